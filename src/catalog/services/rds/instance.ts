import {
  check,
  checkUpdate,
  excludes,
  keptIfRemoved,
  limit,
  presumed,
  requires,
  resource,
  same,
  show,
  type Thing,
  type ThingOf,
} from "../../define.js";
import { flag, given, isOn, madeOtherwise, managedPassword, onCreate } from "../../shared/calls.js";
import { isGiven } from "../../shared/databases.js";
import { isNew } from "../../shared/named.js";
import { roleAt } from "../../shared/references.js";
import { subnetIn } from "../../shared/subnet-groups.js";
import { missingInternetGateway, vpcOf } from "../../shared/vpcs.js";
import { databaseNameChecks, passwordChecks, userChecks } from "./credentials.js";
import {
  databaseChecks,
  databaseReferences,
  databaseRemains,
  portInRange,
  windowChecks,
  zonesInRegion,
} from "./database.js";
import { engineSettingChecks } from "./engine-settings.js";
import { classChecks, dialectOf, familyFitsEngine, majorOf } from "./engines.js";
import { keepsInsightsKey, keepsSource } from "./fixed-links.js";
import { identifierChecks } from "./identifier.js";
import { usesParameterGroup } from "./links.js";
import { managedPasswordChecks } from "./managed-password.js";
import { advancedNeedsInsights, insightsFitClass } from "./monitoring.js";
import { isFromScratch, NO_SOURCE, NOT_RESTORED } from "./origin.js";
import { keepsPermanentOptions } from "./permanent-options.js";
import { replicaChecks } from "./replicas.js";
import { storageChecks } from "./storage.js";
import { instanceUpgradeChecks } from "./upgrades.js";

function subnetOf(instance: ThingOf<"aws_db_instance">): Thing | undefined {
  return subnetIn(instance.target("db_subnet_group_name", "aws_db_subnet_group"));
}

function publicVpcOf(instance: ThingOf<"aws_db_instance">): Thing | undefined {
  const subnet = instance.flag("publicly_accessible") ? subnetOf(instance) : undefined;
  return subnet && vpcOf(subnet);
}

function changesMajor(after: ThingOf<"aws_db_instance">, before: ThingOf<"aws_db_instance">): boolean {
  const [was, now] = [before, after].map((version) => majorOf(dialectOf(version), version.text("engine_version")));
  return was !== undefined && now !== undefined && was !== now;
}

export const instance = resource("aws_db_instance", {
  noun: "database instance",
  evidence: "api:rds-2014-10-31/CreateDBInstance",
  postponed: {
    unless: "apply_immediately",
    // A group's name changes at once, unless the group is for the version that the instance is yet to get.
    changes: (after, before) =>
      after.isOn("blue_green_update.0.enabled") === false
        ? [
            "option_group_name",
            "db_subnet_group_name",
            "backup_retention_period",
            ...(changesMajor(after, before) ? (["parameter_group_name"] as const) : []),
          ]
        : [],
  },
  error: "InvalidParameterCombination",
  slow: true,
  arn: "rds:{region}:{account}:db:{identifier}",
  // Before provider 5 the id is the identifier. Either way it names only this instance.
  predict: { id: "db-{*26}" },
  importId: "{identifier}",
  name: { attribute: "identifier", prefix: "identifier_prefix" },
  holds: {
    what: "its data",
    evidence: "provider:rds/resourceInstanceDelete",
    when: (old) => !old.isSet("replicate_source_db"),
    afterwards: databaseRemains,
  },
  sideEffect: { makes: "aws_cloudwatch_log_group", named: /^\/aws\/rds\/instance\/([^/.]+)/ },
  references: [
    ...databaseReferences,
    { attribute: "parameter_group_name", ...usesParameterGroup },
    {
      attribute: "option_group_name",
      to: "aws_db_option_group",
      missing: "OptionGroupNotFoundFault",
      blocksDelete: "InvalidOptionGroupStateFault",
      deleteRetried: true,
      evidence: "provider:rds/resourceOptionGroupDelete",
    },
    { attribute: "replicate_source_db", to: "aws_db_instance", missing: "DBInstanceNotFound", region: "any" },
    roleAt("monitoring_role_arn"),
  ],
  live: {
    by: ["name", "arn"],
    countable: true,
    finalSnapshot: { type: "aws_db_snapshot", error: "DBSnapshotAlreadyExists" },
  },
  calls: {
    on: { db: "self", subgrp: "{db_subnet_group_name}", pg: "{parameter_group_name}", og: "{option_group_name}" },
    keys: {
      "rds:DatabaseClass": onCreate(given("instance_class")),
      "rds:DatabaseEngine": given("engine"),
      "rds:StorageEncrypted": onCreate(flag("storage_encrypted")),
      "rds:StorageSize": onCreate(given("allocated_storage")),
      "rds:MultiAz": onCreate(given("multi_az")),
      "rds:PubliclyAccessible": onCreate(flag("publicly_accessible")),
    },
    vary: [madeOtherwise("snapshot_identifier", "replicate_source_db", "restore_to_point_in_time", "s3_import")],
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonRDSFullAccess.html" },
    key: { write: "CreateGrant DescribeKey", via: "rds", evidence: "handler:rds-dbinstance" },
    also: [
      {
        in: ["create"],
        calls: "RDS:ModifyDBInstance RebootDBInstance",
        if: (db) =>
          isOn(db, "snapshot_identifier") || isOn(db, "replicate_source_db") || isOn(db, "restore_to_point_in_time"),
        evidence: "provider:rds/resourceInstanceCreate",
      },
      {
        in: ["delete"],
        calls: "RDS:CreateDBSnapshot",
        if: "final_snapshot_identifier",
        evidence: "handler:rds-dbinstance",
      },
    ],
    onBehalf: managedPassword("manage_master_user_password", "master_user_secret_kms_key_id"),
  },
  checks: [
    ...identifierChecks,
    limit("rds/engine-name", "engine", {
      pattern: /(?!postgresql$|mssql$|sqlserver$|oracle$).*/i,
      must: "be an engine's name in RDS, such as postgres, sqlserver-se or oracle-ee",
      error: "InvalidParameterValue: Invalid DB engine",
      evidence: "api:rds-2014-10-31/CreateDBInstance",
    }),
    portInRange,
    requires("rds/instance-without-user", {
      title: "a new database needs a master user",
      on: "create",
      given: NO_SOURCE,
      needs: "username",
      at: "username",
      error: '"username": required field is not set',
      releasedError: "InvalidParameterValue",
      fix: "set username",
      evidence: "provider:rds/resourceInstanceCreate",
    }),
    ...userChecks("username"),
    ...passwordChecks("password", "username"),
    ...databaseNameChecks("db_name"),
    check("rds/aurora-outside-cluster", {
      title: "an Aurora engine runs only in a cluster",
      releasedError: "InvalidParameterValue",
      says: "Standalone DB Instances are not supported for the specified engine",
      fix: "use aws_rds_cluster and aws_rds_cluster_instance",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-rds/issues/53",
      find: (instance) =>
        isFromScratch(instance) && instance.text("engine")?.startsWith("aurora") && { attribute: "engine" },
    }),
    familyFitsEngine("parameter_group_name", "aws_db_parameter_group"),
    check("rds/option-group-of-other-engine", {
      title: "an option group must be for the instance's engine and major version",
      says: "and your DB instance is",
      fix: "use a group whose engine_name and major_engine_version are those of the instance",
      evidence: "preflight:rds/pf-rds-option-group-engine",
      find(instance) {
        const attribute = "option_group_name";
        const group = isGiven(instance, attribute) ? instance.target(attribute, "aws_db_option_group") : undefined;
        const [engine, own] = [instance.text("engine"), group?.text("engine_name")];
        if (!group || !engine || !own) return;
        const versions = [instance.text("engine_version"), group.text("major_engine_version")];
        const [major, ownMajor] = versions.map((version) => majorOf(dialectOf(instance), version));
        if (engine.toLowerCase() === own.toLowerCase() && (!major || !ownMajor || major === ownMajor)) return;
        const message = `the option group is for ${show(own)} ${show(group.get("major_engine_version"))}, which is not this instance's engine and version`;
        return { attribute, message, related: [group] };
      },
    }),
    ...classChecks,
    ...storageChecks,
    ...windowChecks("backup_window", "maintenance_window"),
    excludes("rds/insights-setting-while-off", {
      title: "a retention period or a key for Performance Insights needs it to be on",
      on: "create",
      // For a restore, the provider sends neither.
      given: { performance_insights_enabled: false, ...NOT_RESTORED },
      refuses: ["performance_insights_kms_key_id", "performance_insights_retention_period"],
      says: "EnablePerformanceInsights must be set to 'true'",
      fix: "set performance_insights_enabled = true, or remove it",
      evidence: "preflight:rds/pf-rds-pi-retention-requires-enable",
    }),
    insightsFitClass,
    zonesInRegion("availability_zone"),
    excludes("rds/zone-on-multi-az", {
      title: "a Multi-AZ instance cannot be given a zone",
      on: "create",
      given: { multi_az: true, ...NO_SOURCE },
      refuses: "availability_zone",
      says: "Requesting a specific availability zone is not valid for Multi-AZ instances",
      evidence: "preflight:rds/pf-rds-multiaz-availability-zone",
    }),
    excludes("rds/multi-az-on-express", {
      title: "SQL Server Express has no Multi-AZ",
      on: "create",
      given: { engine: "sqlserver-ex" },
      refuses: { multi_az: true },
      fix: "remove multi_az, or use another edition",
      evidence: "guide:AmazonRDS/latest/UserGuide/USER_SQLServerMultiAZ.html",
      dated: "2023-06-15",
    }),
    check("rds/public-without-gateway", {
      title: "a public instance needs a VPC with an internet gateway",
      error: "InvalidVPCNetworkStateFault",
      evidence: "guide:AmazonRDS/latest/UserGuide/USER_VPC.WorkingWithRDSInstanceinaVPC.html",
      find: (instance) => missingInternetGateway(publicVpcOf(instance), "publicly_accessible"),
    }),
    check("rds/public-without-host-names", {
      title: "a public instance needs a VPC with DNS host names",
      error: "InvalidVPCNetworkStateFault",
      says: "The specified VPC does not support DNS resolution, DNS hostnames, or both",
      evidence: "report:https://github.com/hackoregon/civic-devops/issues/281",
      find(instance) {
        const vpc = publicVpcOf(instance);
        if (!vpc || !isNew(vpc) || vpc.isOn("enable_dns_hostnames") !== false) return;
        return {
          attribute: "publicly_accessible",
          fix: `set enable_dns_hostnames = true on ${vpc.address}`,
          related: [vpc],
        };
      },
    }),
    checkUpdate("rds/move-within-vpc", {
      title: "an instance cannot move to another subnet group in the same VPC",
      error: "InvalidVPCNetworkStateFault",
      says: "The specified DB subnet group and DB instance are in the same VPC",
      fix: "keep the group's name and change its subnets, or restore a snapshot into the new group",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/512",
      find(after, before) {
        const attribute = "db_subnet_group_name";
        if (same(before.get(attribute), after.get(attribute)) !== "no") return;
        const [from, to] = [subnetOf(before), subnetOf(after)];
        return from && to && same(from.get("vpc_id"), to.get("vpc_id")) === "yes" && { attribute };
      },
    }),
    ...engineSettingChecks,
    ...instanceUpgradeChecks,
    ...managedPasswordChecks("password"),
    keepsPermanentOptions,
    presumed("only a cluster has been seen to be refused for it", advancedNeedsInsights),
    ...replicaChecks,
    ...databaseChecks,
    keptIfRemoved("kept/database-security-groups", {
      attribute: "vpc_security_group_ids",
      to: "aws_security_group",
      keeps: "its security groups",
      evidence: "provider:rds/resourceInstance",
    }),
    keptIfRemoved("kept/database-parameter-group", {
      attribute: "parameter_group_name",
      to: "aws_db_parameter_group",
      keeps: "its parameter group",
      evidence: "provider:rds/resourceInstance",
    }),
    keepsSource("rds/source-changed", "replicate_source_db", {
      error: "cannot elect new source database for replication",
      evidence: "provider:rds/resourceInstanceUpdate",
    }),
    keepsInsightsKey,
  ],
});
