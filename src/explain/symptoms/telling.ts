import type { LoggedError } from "../log/logged-error.js";
import { issue, pull, SHOW, type Symptom } from "./symptom.js";

const UPGRADE = /Cannot (?:upgrade \S+|find upgrade path) from (\d\S*) to (\d\S*)/;

function goesBack({ text }: LoggedError): boolean {
  const [, from = "", to = ""] = UPGRADE.exec(text) ?? [];
  return to.replace(/\.$/, "").localeCompare(from, "en", { numeric: true }) < 0;
}

/** Refusals whose message tells more than the catalog's phrase for them does. They go before the catalog. */
export const TELLING: readonly Symptom[] = [
  {
    rule: "refused-update",
    says: UPGRADE,
    when: goesBack,
    headline: "engine_version is older than the version that runs, which AWS or a person has upgraded",
    fix: "set engine_version to the version that runs; with auto_minor_version_upgrade, name only the major version",
    commands: [SHOW],
    evidence: pull("ministryofjustice/cloud-platform-environments", 25480),
  },
  {
    rule: "name-reserved",
    says: /a secret with this name is already scheduled for deletion/,
    headline: "a deleted secret keeps its name until its recovery window ends",
    fix: "restore the secret first, and then import it; or choose another name or a name_prefix; for secrets that are made again and again, recovery_window_in_days = 0 frees the name at the delete, but loses the value for good",
    commands: [
      "aws secretsmanager describe-secret --secret-id {name}",
      "aws secretsmanager restore-secret --secret-id {name}",
    ],
    evidence: "localstack:secretsmanager/test_secretsmanager",
  },
  {
    rule: "used-outside-plan",
    says: /Cannot delete entity, must (?:detach all|delete) policies first/,
    when: ({ text, type }) => /role/i.test(type ?? text),
    headline: "the role cannot be deleted, because it still has policies",
    causes: ["something outside this state has attached them", "they were only just removed, and IAM is behind"],
    fix: "see who attached them; if the role is meant to go, detach them, or first apply force_detach_policies = true on its own; then apply again",
    commands: [
      "aws iam list-attached-role-policies --role-name {name}",
      "aws iam list-role-policies --role-name {name}",
    ],
    evidence: pull("hashicorp/boundary", 5646),
  },
  {
    rule: "used-outside-plan",
    says: /option group \S+ cannot be deleted because it is in use/,
    headline: "the option group cannot be deleted, because a database or a snapshot still uses it",
    causes: ["a snapshot has it, such as the final one of a deleted database", "a database still has it"],
    fix: "move each database to another group first; while a snapshot that you need has it, keep the group in AWS, with a removed block that has destroy = false",
    commands: [
      "aws rds describe-db-snapshots --query DBSnapshots[].[DBSnapshotIdentifier,OptionGroupName] --output text",
    ],
    evidence: issue("cloudposse/terraform-aws-rds", 74),
  },
  {
    rule: "role-lacks-permission",
    says: /Unable to publish test message to notification target/,
    headline: "the hook's role could not send a test message to its target",
    causes: [
      "the role may not publish to the topic or queue, or was only just allowed to",
      "the target is a FIFO queue, or is in another region",
    ],
    fix: "allow the role in role_arn to publish to the topic or send to the queue, and wait for that policy with depends_on; use a standard queue or a topic in this region",
    evidence: "preflight:autoscaling/pf-asg-lh-fifo-queue-unsupported",
  },
  {
    rule: "target-not-there",
    says: /Policy (?<policy>arn:[\w-]+:iam::\d{12}:policy\/[\w+=,.@/-]+) does not exist or is not attachable/,
    headline: "this account has no policy with that ARN",
    causes: ["it was not made yet", "its name, path or account is wrong; one of AWS's own has `aws` for the account"],
    fix: "take policy_arn from the aws_iam_policy resource or data source",
    commands: ["aws iam get-policy --policy-arn {policy}"],
    evidence: "api:iam-2010-05-08/AttachRolePolicy",
  },
  {
    rule: "delete-refused",
    says: /object protected by object lock/,
    headline: "Object Lock protects the object",
    causes: ["it is under a legal hold", "its retention period has not ended"],
    fix: "to keep it, undo the edit that deletes or replaces it; if it is meant to go, have the legal hold lifted, or wait for the end of its retention",
    evidence: "localstack:s3/test_s3",
  },
  {
    rule: "invalid-combination",
    says: /(?:EXACTLY_ONE_CONDITION_REQUIRED|requires exactly one value\.), field: (?:RULE|OVERRIDE|DEFAULT)_ACTION/,
    headline: "an action must hold exactly one block, such as allow, block or count",
    fix: "put exactly one block in each action, action_to_use, override_action and default_action",
    evidence: pull("umotif-public/terraform-aws-waf-webaclv2", 85),
  },
  {
    rule: "target-not-there",
    says: /Rule \S+ does not exist on EventBus/,
    headline: "the event bus that this step names has no such rule",
    causes: [
      "the rule is on another bus: without event_bus_name, the default one is meant",
      "the rule was not there yet, or its name is wrong",
    ],
    fix: "set event_bus_name to the rule's bus, and take rule from its aws_cloudwatch_event_rule",
    evidence: issue("TerraConstructs/base", 88),
  },
];
