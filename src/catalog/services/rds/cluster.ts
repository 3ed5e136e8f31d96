import { check, excludes, keptIfRemoved, resource, show } from "../../define.js";
import { given, isOn, madeOtherwise, managedPassword, onCreate, onlyIf } from "../../shared/calls.js";
import { joinsOnlyWhenNew } from "../../shared/global-clusters.js";
import { auroraChecks } from "./aurora.js";
import {
  atMostThreeZones,
  capacityInOrder,
  capacityInSteps,
  cloneIsOfNow,
  clusterHasUser,
  clusterNameForm,
  clusterNameIsFree,
} from "./clustering.js";
import { databaseNameChecks, passwordChecks, userChecks } from "./credentials.js";
import {
  databaseChecks,
  databaseReferences,
  databaseRemains,
  portInRange,
  windowChecks,
  zonesInRegion,
} from "./database.js";
import { dialectOf, familyFitsEngine, majorOf } from "./engines.js";
import { keepsSource } from "./fixed-links.js";
import { usesParameterGroup } from "./links.js";
import { managedPasswordChecks } from "./managed-password.js";
import { globalMemberChecks } from "./membership.js";
import { advancedNeedsInsights, intervalIsOffered, retentionIsOffered } from "./monitoring.js";
import { classOffered } from "./offerings.js";
import { isFromScratch } from "./origin.js";
import { upgradeNamesInstanceGroup } from "./upgrades.js";

export const cluster = resource("aws_rds_cluster", {
  noun: "database cluster",
  evidence: "api:rds-2014-10-31/CreateDBCluster",
  error: "InvalidParameterCombination",
  arn: "rds:{region}:{account}:cluster:{cluster_identifier}",
  predict: { id: "{cluster_identifier}" },
  defaults: { engine_mode: "provisioned" },
  name: { attribute: "cluster_identifier", prefix: "cluster_identifier_prefix" },
  holds: {
    what: "its data",
    evidence: "provider:rds/resourceClusterDelete",
    // The secondary of a global cluster has a source too.
    when: (old) => !old.isSet("replication_source_identifier"),
    afterwards: databaseRemains,
  },
  sideEffect: { makes: "aws_cloudwatch_log_group", named: /^\/aws\/rds\/cluster\/([^/]+)/ },
  references: [
    ...databaseReferences,
    {
      ...usesParameterGroup,
      attribute: "db_cluster_parameter_group_name",
      to: "aws_rds_cluster_parameter_group",
      missing: "DBClusterParameterGroupNotFound",
      evidence: "api:rds-2014-10-31/DeleteDBClusterParameterGroup",
    },
    {
      attribute: "global_cluster_identifier",
      to: "aws_rds_global_cluster",
      missing: "GlobalClusterNotFoundFault",
      blocksDelete: (global) => (global.flag("force_destroy") === false ? "InvalidGlobalClusterStateFault" : undefined),
      deleteRetried: true,
      evidence: "api:rds-2014-10-31/DeleteGlobalCluster",
      region: "any",
    },
  ],
  live: {
    by: ["name", "arn"],
    countable: true,
    held: {
      error: "InvalidDBClusterStateFault",
      evidence: "guide:AmazonRDS/latest/AuroraUserGuide/USER_DeleteCluster.html",
    },
    finalSnapshot: { type: "aws_db_cluster_snapshot", error: "DBClusterSnapshotAlreadyExistsFault" },
  },
  calls: {
    on: {
      cluster: "self",
      "global-cluster": "{*}",
      subgrp: "{db_subnet_group_name}",
      "cluster-pg": "{db_cluster_parameter_group_name}",
    },
    keys: { "rds:DatabaseEngine": given("engine"), "rds:StorageEncrypted": onCreate(given("storage_encrypted")) },
    vary: [
      madeOtherwise("snapshot_identifier", "restore_to_point_in_time", "s3_import"),
      onlyIf(/DescribeGlobalClusters/, (cluster) => cluster.get("engine_mode") === "provisioned"),
    ],
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonRDSFullAccess.html" },
    key: { write: "CreateGrant DescribeKey", via: "rds", evidence: "handler:rds-dbinstance" },
    also: [
      {
        in: ["create"],
        calls: "RDS:ModifyDBCluster",
        if: (cluster) => isOn(cluster, "snapshot_identifier") || isOn(cluster, "restore_to_point_in_time"),
        evidence: "provider:rds/resourceClusterCreate",
      },
      {
        in: ["delete"],
        calls: "RDS:CreateDBClusterSnapshot",
        if: "final_snapshot_identifier",
        evidence: "handler:rds-dbcluster",
      },
    ],
    onBehalf: managedPassword("manage_master_user_password", "master_user_secret_kms_key_id"),
  },
  checks: [
    clusterNameIsFree,
    clusterNameForm,
    clusterHasUser,
    ...userChecks("master_username"),
    ...passwordChecks("master_password", "master_username"),
    ...databaseNameChecks("database_name"),
    familyFitsEngine("db_cluster_parameter_group_name", "aws_rds_cluster_parameter_group"),
    ...windowChecks("preferred_backup_window", "preferred_maintenance_window"),
    check("rds/serverless-v1-retired", {
      title: 'engine_mode "serverless" is Aurora Serverless v1, which AWS has retired',
      on: "create",
      error: "InvalidParameterValue",
      says: "The engine mode serverless you requested is currently unavailable",
      fix: 'use "provisioned" with a serverlessv2_scaling_configuration and an instance of class db.serverless',
      evidence: "preflight:rds/pf-rds-engine-mode-serverless-retired",
      find(cluster) {
        if (cluster.text("engine_mode") !== "serverless") return;
        const major = Number(majorOf(dialectOf(cluster), cluster.text("engine_version")));
        const neverRan = major === 8 || major >= 14 || cluster.isSet("serverlessv2_scaling_configuration");
        return {
          attribute: "engine_mode",
          doubt: neverRan ? undefined : "AWS may still offer it for an older version",
        };
      },
    }),
    excludes("rds/scaling-needs-serverless-v1", {
      title: "scaling_configuration is only for Aurora Serverless v1",
      on: "create",
      given: { engine_mode: "provisioned" },
      refuses: "scaling_configuration",
      says: "You can only specify scaling configuration for an Aurora Serverless v1 cluster",
      fix: "use serverlessv2_scaling_configuration",
      evidence: "preflight:rds/pf-rds-scaling-configuration-serverless-v1-only",
    }),
    capacityInOrder(
      "serverlessv2_scaling_configuration.0.min_capacity",
      "serverlessv2_scaling_configuration.0.max_capacity",
    ),
    check("rds/multi-az-cluster-incomplete", {
      title: "a Multi-AZ cluster needs db_cluster_instance_class and allocated_storage",
      evidence: "api:rds-2014-10-31/CreateDBCluster",
      find(cluster) {
        const engine = isFromScratch(cluster) && cluster.text("engine");
        if (engine !== "mysql" && engine !== "postgres") return;
        const lacking = (["db_cluster_instance_class", "allocated_storage"] as const).find((path) =>
          cluster.isUnset(path),
        );
        const message = `${show(engine)} makes a Multi-AZ cluster, which needs ${lacking}`;
        return lacking && { attribute: "engine", message, fix: `set ${lacking}, or use an Aurora engine` };
      },
    }),
    check("rds/backtrack-needs-mysql", {
      title: "only Aurora MySQL can backtrack",
      error: "InvalidParameterValue",
      says: "Backtrack is not enabled for the",
      fix: "remove backtrack_window",
      evidence: "preflight:rds/pf-rds-backtrack",
      find: (cluster) =>
        cluster.positive("backtrack_window") !== undefined &&
        dialectOf(cluster) === "postgres" && { attribute: "backtrack_window" },
    }),
    capacityInSteps(
      "serverlessv2_scaling_configuration.0.min_capacity",
      "serverlessv2_scaling_configuration.0.max_capacity",
    ),
    ...auroraChecks,
    cloneIsOfNow,
    intervalIsOffered,
    retentionIsOffered,
    advancedNeedsInsights,
    upgradeNamesInstanceGroup,
    ...managedPasswordChecks("master_password"),
    atMostThreeZones,
    zonesInRegion("availability_zones.*"),
    ...globalMemberChecks,
    ...databaseChecks,
    portInRange,
    keptIfRemoved("kept/cluster-security-groups", {
      attribute: "vpc_security_group_ids",
      to: "aws_security_group",
      keeps: "its security groups",
      evidence: "provider:rds/resourceCluster",
    }),
    keptIfRemoved("kept/cluster-parameter-group", {
      attribute: "db_cluster_parameter_group_name",
      to: "aws_rds_cluster_parameter_group",
      keeps: "its parameter group",
      evidence: "provider:rds/resourceCluster",
    }),
    classOffered("db_cluster_instance_class"),
    joinsOnlyWhenNew("rds/joins-global-database", "test:rds/cluster_test.go"),
    keepsSource(
      "rds/cluster-source-changed",
      "replication_source_identifier",
      { error: "promoting to standalone is not supported", evidence: "provider:rds/resourceClusterUpdate" },
      "6.0.0",
    ),
  ],
});
