import { concat } from "../../../value/text.js";
import {
  assumesRole,
  checkUpdate,
  claim,
  excludes,
  protectedBy,
  quota,
  requires,
  resource,
  SET,
  same,
  show,
  uniqueName,
} from "../../define.js";
import { ownRoleOnly } from "../../shared/own-account.js";
import { KEY_TYPES, roleAt, securityGroupsAt, subnetsAt } from "../../shared/references.js";
import { accessChecks } from "./access.js";
import { networkChecks } from "./cluster-network.js";
import { hybridChecks } from "./hybrid-nodes.js";
import { clusterVersionChecks } from "./versions.js";

export const cluster = resource("aws_eks_cluster", {
  noun: "cluster",
  evidence: "api:eks-2017-11-01/CreateCluster",
  error: "InvalidParameterException",
  slow: true,
  arn: "eks:{region}:{account}:cluster/{name}",
  predict: { id: "{name}", "vpc_config.0.cluster_security_group_id": "sg-{*17}" },
  filledBlocks: [
    "access_config",
    "compute_config",
    "control_plane_scaling_config",
    "elastic_load_balancing",
    "kubernetes_network_config",
    "storage_config",
    "upgrade_policy",
  ],
  name: { attribute: "name" },
  sideEffect: { makes: "aws_cloudwatch_log_group", named: /^\/aws\/eks\/([^/]+)\/cluster$/ },
  holds: { what: "its Kubernetes objects", evidence: "api:eks-2017-11-01/DeleteCluster" },
  references: [
    roleAt("role_arn", "InvalidParameterException"),
    subnetsAt("vpc_config.*.subnet_ids.*", "InvalidParameterException"),
    securityGroupsAt("vpc_config.*.security_group_ids.*", "InvalidParameterException"),
    { attribute: "encryption_config.*.provider.*.key_arn", to: KEY_TYPES, missing: "InvalidParameterException" },
  ],
  live: {
    by: ["name", "arn"],
    described: true,
    held: { error: "ResourceInUseException", evidence: "api:eks-2017-11-01/DeleteCluster" },
  },
  calls: {
    on: { cluster: "self" },
    linkedRole: { of: "eks", evidence: "guide:aws-managed-policy/latest/reference/AmazonEKSServicePolicy.html" },
    key: { write: "CreateGrant DescribeKey", evidence: "handler:eks-cluster" },
  },
  checks: [
    uniqueName("eks/cluster-name-taken", {
      error: "ResourceInUseException",
      says: "Cluster already exists with name",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1262",
    }),
    assumesRole("eks/cluster-role-trust", {
      attribute: "role_arn",
      service: "eks.amazonaws.com",
      // A local cluster's control plane runs on instances of the Outpost.
      alternatives: (thing) => (thing.isUnset("outpost_config") ? [] : ["ec2.amazonaws.com"]),
      error: "InvalidParameterException: Role could not be assumed because the trusted entity is not correct",
      evidence: "provider:eks/resourceClusterCreate",
    }),
    quota("eks/too-many-clusters", {
      counts: "EKS clusters",
      limit: 100,
      adjustable: { service: "eks", code: "L-1194D53C" },
      error: "ResourceLimitExceededException",
      evidence: "report:https://github.com/awsdocs/amazon-eks-user-guide/pull/291",
      dated: "2021-01-22",
    }),
    ...accessChecks,
    claim("eks/cluster-makes-log-group", {
      title: "a cluster that logs makes its own log group, unless that is there first",
      namespace: "aws_cloudwatch_log_group",
      error: "ResourceAlreadyExistsException",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-eks/issues/411",
      claims(thing) {
        if (thing.status !== "created" || !thing.isSet("enabled_cluster_log_types")) return [];
        const name = concat("/aws/eks/", thing.get("name"), "/cluster");
        const summary = `build the log group's name without referring to ${thing.address}, and make the cluster depend on the group`;
        return [
          {
            key: [name],
            attribute: "enabled_cluster_log_types",
            describe: () => `the name ${show(name)}`,
            implicit: "a cluster that logs makes its own log group",
            onlyOnceMade: true,
            fix: { summary },
          },
        ];
      },
    }),
    excludes("eks/auto-mode-with-own-addons", {
      title: "Auto Mode brings its own add-ons, so the self-managed ones cannot be installed",
      on: "create",
      onlyNew: true,
      given: "compute_config.0.enabled",
      refuses: "bootstrap_self_managed_addons",
      error:
        "InvalidParameterException: When EKS Auto Mode is enabled, bootstrapSelfManagedAddons must be set to false",
      fix: "set bootstrap_self_managed_addons = false",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/pull/40483",
    }),
    requires("eks/node-pools-need-role", {
      title: "Auto Mode's node pools need a node role",
      given: { "compute_config.0.node_pools": SET, "compute_config.0.enabled": true },
      needs: "compute_config.0.node_role_arn",
      says: "nodePool list cannot be populated",
      fix: "set node_role_arn",
      evidence: "preflight:eks/pf-eks-cluster-automode-nodepools-need-noderole",
    }),
    protectedBy("eks/cluster-protected", "deletion_protection", {
      error: "InvalidRequestException",
      evidence: "api:eks-2017-11-01/CreateCluster",
    }),
    ownRoleOnly("eks/cluster-role-of-other-account", {
      each: "role_arn",
      evidence: "preflight:eks/pf-eks-cluster-role-arn-account",
    }),
    checkUpdate("eks/secrets-key-changed", {
      title: "a cluster keeps its first key for secrets: the provider sends nothing, and plans the change again",
      succeeds: true,
      fix: "name the first key again, and keep it enabled: the cluster cannot work without it",
      evidence: "provider:eks/resourceClusterUpdate",
      find(after, before) {
        const attribute = "encryption_config.0.provider.0.key_arn";
        const [was, now] = [before.ifSet(attribute), after.ifSet(attribute)];
        return was !== undefined && now !== undefined && same(was, now) === "no" && { attribute };
      },
    }),
    ...networkChecks,
    ...hybridChecks,
    ...clusterVersionChecks,
  ],
});
