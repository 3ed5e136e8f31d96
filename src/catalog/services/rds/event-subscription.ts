import { type Check, check, resource, show, uniqueName } from "../../define.js";
import { sourcesNeedType } from "../../shared/databases.js";
import { tagChecks } from "./tags.js";

export const subscriptionNameIsFree: Check<never> = uniqueName("rds/subscription-name-taken", {
  ignoreCase: true,
  error: "SubscriptionAlreadyExist",
  evidence: "api:rds-2014-10-31/CreateEventSubscription",
});

export const sourcesHaveType: Check<"source_ids" | "source_type"> = sourcesNeedType(
  "rds/sources-need-type",
  "preflight:rds/pf-rds-event-subscription-source-ids-require-type",
);

const ONLY_OF_INSTANCES = ["restoration", "availability", "low storage", "recovery", "security patching"];

export const eventSubscription = resource("aws_db_event_subscription", {
  noun: "event subscription",
  evidence: "api:rds-2014-10-31/CreateEventSubscription",
  arn: "rds:{region}:{account}:es:{name}",
  predict: { id: "{name}" },
  name: { attribute: "name", prefix: "name_prefix" },
  references: [{ attribute: "sns_topic", to: "aws_sns_topic", missing: "SNSTopicArnNotFound" }],
  calls: {
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonRDSFullAccess.html" },
  },
  checks: [
    ...tagChecks,
    subscriptionNameIsFree,
    sourcesHaveType,
    check("rds/category-of-other-source", {
      title: "a subscription takes only the categories that its type of source has",
      error: "SubscriptionCategoryNotFound",
      says: "not found for source type",
      fix: 'take it out, or add a subscription with source_type = "db-instance" for it',
      evidence: "preflight:rds/pf-rds-event-subscription-categories",
      find: (subscription) =>
        subscription.get("source_type") === "db-cluster" &&
        subscription
          .each("event_categories.*")
          .filter(({ value }) => typeof value === "string" && ONLY_OF_INSTANCES.includes(value))
          .map(({ path, value }) => ({
            attribute: path,
            message: `clusters have no events of the category ${show(value)}`,
            doubt: value === "restoration" ? undefined : "AWS may have added it since",
          })),
    }),
  ],
});
