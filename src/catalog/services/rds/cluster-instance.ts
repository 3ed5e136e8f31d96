import { check, limit, oneAtATime, resource } from "../../define.js";
import { encryptedWith, roleAt } from "../../shared/references.js";
import { clusterOf, instancesPerCluster, serverlessNeedsRange } from "./clustering.js";
import { maintenanceLasts, zonesInRegion } from "./database.js";
import { classChecks, familyFitsEngine } from "./engines.js";
import { keepsInsightsKey } from "./fixed-links.js";
import { identifierChecks } from "./identifier.js";
import { inSubnetGroup, usesParameterGroup } from "./links.js";
import { otherEngine } from "./membership.js";
import { insightsFitClass, intervalIsOffered, monitoringChecks } from "./monitoring.js";
import { tagChecks } from "./tags.js";

export const clusterInstance = resource("aws_rds_cluster_instance", {
  noun: "cluster instance",
  evidence: "api:rds-2014-10-31/CreateDBInstance",
  error: "InvalidParameterCombination",
  slow: true,
  arn: "rds:{region}:{account}:db:{identifier}",
  predict: { id: "{identifier}" },
  name: { attribute: "identifier", prefix: "identifier_prefix" },
  references: [
    {
      attribute: "cluster_identifier",
      to: "aws_rds_cluster",
      missing: "DBClusterNotFoundFault",
      blocksDelete: "InvalidDBClusterStateFault",
      evidence: "guide:AmazonRDS/latest/AuroraUserGuide/USER_DeleteCluster.html",
    },
    inSubnetGroup,
    { attribute: "db_parameter_group_name", ...usesParameterGroup },
    roleAt("monitoring_role_arn"),
    encryptedWith("performance_insights_kms_key_id"),
  ],
  live: { by: ["name"] },
  calls: {
    key: { write: "CreateGrant DescribeKey", via: "rds", evidence: "handler:rds-dbinstance" },
  },
  checks: [
    ...tagChecks,
    ...identifierChecks,
    instancesPerCluster,
    familyFitsEngine("db_parameter_group_name", "aws_db_parameter_group"),
    check("rds/engine-differs-from-cluster", {
      title: "an instance must have the engine of its cluster",
      evidence: "page:https://registry.terraform.io/providers/hashicorp/aws/5.45.0/docs/resources/db_instance",
      find: (member) => otherEngine(member, clusterOf(member, "aws_rds_cluster")),
    }),
    check("rds/instance-in-serverless-v1", {
      title: "an Aurora Serverless v1 cluster takes no instances",
      error: "InvalidParameterValue",
      evidence: "unverified",
      find(member) {
        const cluster = clusterOf(member, "aws_rds_cluster");
        if (cluster?.text("engine_mode") !== "serverless") return;
        const fix = `remove this instance, or move the data of ${cluster.address} to a provisioned cluster`;
        return { attribute: "cluster_identifier", fix, related: [cluster] };
      },
    }),
    check("rds/instance-in-multi-az-cluster", {
      title: "a Multi-AZ cluster makes its own three instances, and takes no others",
      on: "create",
      onlyNew: true,
      error: "InvalidParameterValue",
      says: "CreateDBInstance can't be used to create a DB instance in a Multi-AZ DB cluster",
      fix: "remove this instance; db_cluster_instance_class on the cluster sets the size of its own",
      evidence: "report:https://github.com/cloudposse/terraform-aws-rds-cluster/issues/206",
      find(member) {
        const cluster = clusterOf(member, "aws_rds_cluster");
        const engine = cluster?.text("engine");
        return (engine === "mysql" || engine === "postgres") && { attribute: "cluster_identifier", related: [cluster] };
      },
    }),
    serverlessNeedsRange("aws_rds_cluster", "serverlessv2_scaling_configuration"),
    ...classChecks,
    ...monitoringChecks,
    insightsFitClass,
    oneAtATime("rds/cluster-instances-at-once", {
      on: "create",
      by: ["cluster_identifier"],
      what: "one cluster",
      crowd: 6,
      error: "InvalidDBClusterStateFault",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/50115",
    }),
    maintenanceLasts("preferred_maintenance_window"),
    zonesInRegion("availability_zone"),
    keepsInsightsKey,
    intervalIsOffered,
    limit("rds/promotion-tier-range", "promotion_tier", {
      min: 0,
      max: 15,
      error: "InvalidParameterValue",
      evidence: "api:rds-2014-10-31/CreateDBInstance",
    }),
    check("rds/last-instance-of-replica", {
      title: "the last instance of a cluster that replicates another cannot be deleted",
      on: "delete",
      error: "InvalidDBClusterStateFault",
      says: "Cannot delete the last instance of the read replica DB cluster",
      fix: "if it is meant to go, apply force_destroy = true on its own first, which promotes the cluster and ends its replication for good",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/pull/40409",
      find(old) {
        const cluster = old.flag("force_destroy") === false ? clusterOf(old, "aws_rds_cluster") : undefined;
        if (!cluster?.isSet("replication_source_identifier") || !cluster.isUnset("global_cluster_identifier"))
          return false;
        if (cluster.referrers("aws_rds_cluster_instance", "cluster_identifier").length > 0) return false;
        const isAlone = cluster.list("cluster_members")?.length === 1;
        return {
          related: [cluster],
          doubt: isAlone ? undefined : "the cluster may have an instance outside this plan",
        };
      },
    }),
  ],
});
