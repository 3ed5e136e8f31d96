import { atLeastOne, excludes, resource, uniqueName } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";

const EXEC = "configuration.0.execute_command_configuration.0";
const LOGS = `${EXEC}.log_configuration` as const;

export const cluster = resource("aws_ecs_cluster", {
  noun: "cluster",
  evidence: "api:ecs-2014-11-13/CreateCluster",
  error: "InvalidParameterException",
  arn: "ecs:{region}:{account}:cluster/{name}",
  predict: { id: "arn:{partition}:ecs:{region}:{account}:cluster/{name}" },
  filledBlocks: ["setting"],
  name: { attribute: "name" },
  importId: "{name}",
  references: [
    encryptedWith("configuration.*.managed_storage_configuration.*.kms_key_id"),
    encryptedWith("configuration.*.managed_storage_configuration.*.fargate_ephemeral_storage_kms_key_id"),
  ],
  live: {
    by: ["name", "arn"],
    held: { error: "ClusterContainsServicesException", idAt: "name", evidence: "api:ecs-2014-11-13/DeleteCluster" },
  },
  calls: {
    on: { cluster: "self" },
    linkedRole: { of: "ecs", evidence: "guide:aws-managed-policy/latest/reference/AmazonECS_FullAccess.html" },
    key: { write: "DescribeKey", evidence: "handler:ecs-cluster" },
  },
  checks: [
    uniqueName("ecs/cluster-name-taken", { duplicate: "adopts", evidence: "api:ecs-2014-11-13/CreateCluster" }),
    atLeastOne("ecs/exec-override-without-logs", {
      title: 'logging = "OVERRIDE" needs a log group or a bucket to log to',
      given: { [`${EXEC}.logging`]: "OVERRIDE" },
      of: [`${LOGS}.0.cloud_watch_log_group_name`, `${LOGS}.0.s3_bucket_name`],
      at: `${EXEC}.logging`,
      says: "must be specified when overriding the default log configuration",
      fix: "add a log_configuration block with cloud_watch_log_group_name or s3_bucket_name",
      evidence: "preflight:ecs/pf-ecs-cluster-execute-command-override-without-log-config",
    }),
    excludes("ecs/exec-logs-without-override", {
      title: 'log_configuration needs logging = "OVERRIDE"',
      given: { [`${EXEC}.logging`]: ["DEFAULT", "NONE"] },
      refuses: LOGS,
      says: "You must set logging to 'OVERRIDE' when you supply a log configuration",
      fix: 'set logging = "OVERRIDE"',
      evidence: "preflight:ecs/pf-ecs-cluster-execute-command-default-with-log-config",
    }),
  ],
});
