import { atLeastOne, check, limit, requires, resource, show, UNSET, uniqueName, within } from "../../define.js";
import { needsFinalSnapshot } from "../../shared/databases.js";
import { encryptedWith, securityGroupsAt } from "../../shared/references.js";
import { finalSnapshot } from "../../shared/remains.js";
import { misplaced } from "../../shared/subnet-groups.js";
import { settingChecks } from "./settings.js";

const FROM_SCRATCH = {
  on: "create",
  onlyNew: true,
  given: { snapshot_identifier: UNSET, snapshot_arn: UNSET },
  evidence: "provider:redshift/resourceClusterCreate",
} as const;

export const cluster = resource("aws_redshift_cluster", {
  noun: "Redshift cluster",
  evidence: "api:redshift-2012-12-01/CreateCluster",
  error: "InvalidParameterValue",
  arn: "redshift:{region}:{account}:cluster:{cluster_identifier}",
  predict: { id: "{cluster_identifier}" },
  name: { attribute: "cluster_identifier" },
  holds: {
    what: "its data",
    evidence: "provider:redshift/resourceClusterDelete",
    afterwards: finalSnapshot("final_snapshot_identifier", "skip_final_snapshot"),
  },
  references: [
    {
      attribute: "cluster_subnet_group_name",
      to: "aws_redshift_subnet_group",
      missing: "ClusterSubnetGroupNotFoundFault",
      blocksDelete: "InvalidClusterSubnetGroupStateFault",
      evidence: "api:redshift-2012-12-01/DeleteClusterSubnetGroup",
    },
    {
      attribute: "cluster_parameter_group_name",
      to: "aws_redshift_parameter_group",
      missing: "ClusterParameterGroupNotFound",
      blocksDelete: "InvalidClusterParameterGroupState",
      evidence: "api:redshift-2012-12-01/DeleteClusterParameterGroup",
    },
    securityGroupsAt("vpc_security_group_ids.*", "InvalidParameterValue"),
    encryptedWith("kms_key_id"),
    encryptedWith("master_password_secret_kms_key_id"),
  ],
  calls: {
    linkedRole: { of: "redshift", evidence: "guide:aws-managed-policy/latest/reference/AmazonRedshiftFullAccess.html" },
  },
  checks: [
    uniqueName("redshift/cluster-name-taken", {
      ignoreCase: true,
      error: "ClusterAlreadyExists",
      evidence: "api:redshift-2012-12-01/CreateCluster",
    }),
    limit("redshift/cluster-name-too-long", "cluster_identifier", {
      maxLength: 63,
      evidence: "api:redshift-2012-12-01/CreateCluster",
    }),
    limit("redshift/password-characters", "master_password", {
      characters: "!#-&(-.0-?A-\\[\\]-~",
      must: "hold only printable ASCII other than / @ \\, quotes and spaces",
      says: "Only printable ASCII characters except for",
      evidence: "preflight:redshift/pf-redshift-master-password-charset",
    }),
    check("redshift/retired-node-type", {
      title: "Redshift no longer offers dc1 and ds2 nodes",
      fix: "use an ra3 type",
      evidence: "api:redshift-2012-12-01/CreateCluster",
      dated: "2026-12-25",
      retired: true,
      find(cluster) {
        const type = cluster.text("node_type") ?? "";
        return (
          /^(dc1|ds2)\./.test(type) && { attribute: "node_type", message: `Redshift no longer offers ${show(type)}` }
        );
      },
    }),
    check("redshift/retiring-node-type", {
      title: "Redshift no longer offers dc2 nodes",
      says: "Invalid node type: dc2",
      doubt: "AWS's API model still lists them",
      fix: "use an ra3 type, such as ra3.large",
      evidence: "report:https://github.com/aws-samples/amazon-bedrock-agents-healthcare-lifesciences/issues/122",
      find: (cluster) => cluster.text("node_type")?.startsWith("dc2.") && { attribute: "node_type" },
    }),
    within("redshift/large-type-with-one-node", {
      given: { node_type: ["ra3.4xlarge", "ra3.16xlarge", "rg.4xlarge", "rg.12xlarge", "dc2.8xlarge"] },
      value: "number_of_nodes",
      min: 2,
      evidence: "preflight:redshift/pf-redshift-node-type-single-node-support",
    }),
    check("redshift/group-in-other-vpc", {
      title: "a cluster's security groups must be in the VPC of its subnet group",
      evidence: "unverified",
      find: (cluster) =>
        misplaced(cluster, {
          attribute: "cluster_subnet_group_name",
          type: "aws_redshift_subnet_group",
          groups: "vpc_security_group_ids.*",
        }),
    }),
    ...settingChecks,
    needsFinalSnapshot("redshift/no-final-snapshot", {
      error: "FinalSnapshotIdentifier is required when a final snapshot is required",
      evidence: "provider:redshift/resourceClusterDelete",
    }),
    requires("redshift/cluster-without-user", {
      ...FROM_SCRATCH,
      title: "a new cluster needs master_username",
      needs: "master_username",
      at: "master_username",
      error: "required field is not set",
      fix: "set master_username",
    }),
    atLeastOne("redshift/cluster-without-password", {
      ...FROM_SCRATCH,
      title: "a new cluster needs a password, or manage_master_password",
      of: ["master_password", "manage_master_password"],
      when: (cluster) =>
        cluster.resource.isConfigured("master_password_wo") !== true && cluster.isUnset("master_password_wo_version"),
      error: 'one of "manage_master_password" or "master_password" is required',
      fix: "set manage_master_password = true",
    }),
  ],
});
