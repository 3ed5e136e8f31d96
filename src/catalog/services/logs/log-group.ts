import { parseArn } from "../../../iam/arn.js";
import { check, resource, uniqueName, usesKey } from "../../define.js";
import { regionalService } from "../../shared/policies.js";
import { KEY_TYPES } from "../../shared/references.js";
import { unlessSkipped } from "../../shared/remains.js";

export const logGroup = resource("aws_cloudwatch_log_group", {
  noun: "log group",
  evidence: "api:logs-2014-03-28/CreateLogGroup",
  arn: "logs:{region}:{account}:log-group:{name}",
  predict: { id: "{name}" },
  name: { attribute: "name", prefix: "name_prefix" },
  holds: {
    what: "its log events",
    evidence: "provider:logs/resourceGroupDelete",
    afterwards: unlessSkipped("skip_destroy"),
  },
  passed: { as: "name", to: /^log_group_name$/ },
  references: [{ attribute: "kms_key_id", to: KEY_TYPES, missing: "AccessDeniedException" }],
  live: { by: ["name", "arn"] },
  calls: {
    on: { "log-group": "self" },
    key: { write: "DescribeKey", evidence: "guide:AmazonCloudWatch/latest/logs/encrypt-log-data-kms.html" },
  },
  checks: [
    uniqueName("logs/group-name-taken", {
      error: "ResourceAlreadyExistsException",
      says: "The specified log group already exists",
      evidence: "localstack:logs/test_logs_groups",
    }),
    check("logs/key-id-for-arn", {
      title: "CloudWatch Logs takes a key's ARN, not its id",
      error: "InvalidParameterException: The specified KMS Key Id could not be found",
      releasedError: "AccessDeniedException",
      evidence: "report:https://github.com/aws-samples/hub-and-spoke-with-inspection-vpc-terraform/pull/2",
      find(group) {
        const given = group.get("kms_key_id");
        const key = group.isSet("kms_key_id") && !parseArn(given) && group.find(given, "aws_kms_key");
        return key && { attribute: "kms_key_id", related: [key], fix: `use ${key.address}.arn` };
      },
    }),
    usesKey("logs/key-refuses-logs", {
      title: "a log group's key must admit CloudWatch Logs",
      attribute: "kms_key_id",
      service: regionalService("logs"),
      actions: ["kms:Encrypt", "kms:Decrypt", "kms:GenerateDataKey"],
      context: (group) => ({ "kms:EncryptionContext:aws:logs:arn": group.get("arn") }),
      error: "AccessDeniedException: The specified KMS key does not exist or is not allowed to be used",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/29282",
    }),
    check("logs/group-protected", {
      title: "it cannot be deleted while deletion_protection_enabled is on",
      on: "delete",
      fix: "if it is meant to go, apply deletion_protection_enabled = false on its own first",
      find: (old) =>
        old.flag("deletion_protection_enabled") &&
        !old.flag("skip_destroy") && { attribute: "deletion_protection_enabled" },
      error: "ValidationException",
      evidence: "api:logs-2014-03-28/PutLogGroupDeletionProtection",
    }),
  ],
});
