import { type Check, check, type Knowledge, limit, type PathOf, resource, show, uniqueName } from "../../define.js";
import type { Evidence } from "../../evidence.js";
import { IDENTIFIER } from "../../shared/databases.js";
import { descriptionIsAscii } from "./descriptions.js";
import { dialectIn, isListed, type WordsByDialect } from "./engines.js";
import { parametersExist } from "./offerings.js";
import { tagChecks } from "./tags.js";

type Path = PathOf<"aws_db_parameter_group"> & PathOf<"aws_rds_cluster_parameter_group">;

/** No one page lists the parameters that take effect only at a restart, so each source has a check of its own. */
function restartOnly(
  id: string,
  what: string,
  evidence: Evidence,
  names: WordsByDialect,
  familyStart = "",
): Check<Path> {
  return check(id, {
    title: `${what} cannot be applied immediately`,
    error: "InvalidParameterCombination: cannot use immediate apply method for static parameter",
    fix: 'set apply_method = "pending-reboot" on it',
    evidence,
    *find(group) {
      const family = group.text("family");
      if (!family?.startsWith(familyStart)) return;
      for (const parameter of group.blocks("parameter")) {
        const name = parameter.text("name");
        if (name && isListed(names, dialectIn(family), name) && parameter.text("apply_method") === "immediate")
          yield {
            attribute: parameter.at("name"),
            message: `${show(name)} is a static parameter, and cannot be applied immediately`,
          };
      }
    },
  });
}

const PRESUMED_IN_MYSQL =
  "back_log enforce_gtid_consistency ft_max_word_len ft_min_word_len gtid-mode innodb_autoinc_lock_mode innodb_buffer_pool_instances innodb_ft_min_token_size innodb_log_file_size innodb_read_io_threads innodb_write_io_threads lower_case_table_names skip_name_resolve table_open_cache_instances";

export const groupNameIsFree: Check<never> = uniqueName("rds/parameter-group-name-taken", {
  ignoreCase: true,
  error: "DBParameterGroupAlreadyExists",
  evidence: "api:rds-2014-10-31/CreateDBParameterGroup",
});

const checks: readonly Check<Path>[] = [
  ...tagChecks,
  groupNameIsFree,
  // The provider lets dots through.
  limit("rds/parameter-group-name-form", "name", {
    ...IDENTIFIER,
    maxLength: 255,
    evidence: "api:rds-2014-10-31/CreateDBParameterGroup",
  }),
  limit("rds/family-form", "family", {
    pattern: /(?!postgresql|aurora-postgres\d|(postgres|aurora-postgresql)[1-9]\d\.|mysql\d+$|mysql\d+\.\d+\.).*/,
    must: "be an engine and its major version, such as postgres16 or mysql8.0",
    error: "InvalidParameterValue",
    says: "is not a valid parameter group family",
    evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-rds/issues/173",
  }),
  restartOnly(
    "rds/static-postgres-parameter",
    "a parameter that PostgreSQL reads only when it starts",
    "guide:AmazonRDS/latest/UserGuide/Appendix.PostgreSQL.CommonDBATasks.Parameters.html",
    {
      postgres:
        "autovacuum_freeze_max_age max_connections max_files_per_process max_locks_per_transaction max_prepared_transactions shared_buffers shared_preload_libraries track_activity_query_size wal_buffers",
    },
  ),
  restartOnly(
    "rds/static-logical-replication",
    "rds.logical_replication",
    "guide:AmazonRDS/latest/UserGuide/PostgreSQL.Concepts.General.FeatureSupport.html",
    { postgres: "rds.logical_replication" },
  ),
  restartOnly(
    "rds/static-force-ssl",
    "rds.force_ssl of SQL Server",
    "guide:AmazonRDS/latest/UserGuide/SQLServer.Concepts.General.SSL.Using.html",
    { sqlserver: "rds.force_ssl" },
  ),
  restartOnly(
    "rds/static-performance-schema",
    "performance_schema",
    "guide:AmazonRDS/latest/UserGuide/USER_PerfInsights.EnableMySQL.html",
    { mysql: "performance_schema", mariadb: "performance_schema" },
  ),
  restartOnly(
    "rds/static-binlog-format",
    "binlog_format of Aurora MySQL",
    "guide:AmazonRDS/latest/AuroraUserGuide/AuroraMySQL.Replication.CrossRegion.html",
    { mysql: "binlog_format" },
    "aurora-",
  ),
  restartOnly("rds/presumed-static-parameter", "a parameter that is thought to need a restart", "unverified", {
    postgres:
      "cron.database_name huge_pages max_logical_replication_workers max_replication_slots max_wal_senders max_worker_processes pg_stat_statements.max track_commit_timestamp",
    mysql: PRESUMED_IN_MYSQL,
    mariadb: PRESUMED_IN_MYSQL,
  }),
  parametersExist,
  descriptionIsAscii("description"),
];

/** `kind` is what ARNs and IAM call it. */
function group(noun: string, kind: string, call: string): Knowledge<Path> {
  return {
    noun,
    evidence: `api:rds-2014-10-31/Create${call}`,
    arn: `rds:{region}:{account}:${kind}:{name}`,
    predict: { id: "{name}" },
    defaults: { "parameter.*.apply_method": "immediate" },
    name: { attribute: "name", prefix: "name_prefix" },
    live: {
      by: ["name"],
      countable: true,
      held: { error: "InvalidDBParameterGroupState", evidence: `api:rds-2014-10-31/Delete${call}` },
    },
    calls: {
      on: { [kind]: "self" },
      linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonRDSFullAccess.html" },
      also: [
        {
          in: ["update"],
          calls: `RDS:Modify${call} Reset${call}`,
          if: "parameter",
          evidence: `provider:rds/resource${call.slice("DB".length)}Update`,
        },
      ],
    },
    checks,
  };
}

export const parameterGroup = resource("aws_db_parameter_group", {
  ...group("parameter group", "pg", "DBParameterGroup"),
  passed: { as: "name", to: /parameter_group_name$/, lookAlikes: ["aws_rds_cluster_parameter_group"] },
});

export const clusterParameterGroup = resource("aws_rds_cluster_parameter_group", {
  ...group("cluster parameter group", "cluster-pg", "DBClusterParameterGroup"),
  passed: { as: "name", to: /parameter_group_name$/, lookAlikes: ["aws_db_parameter_group"] },
});
