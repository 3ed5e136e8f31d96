import { check, eachValue, exactlyOne, limit, onePer, resource, show } from "../../define.js";
import { isOtherAccount, isOtherRegion, resourceStart } from "../../shared/arns.js";
import { namesWebAcl } from "./scope.js";

const PREFIX = "aws-waf-logs-";

export const loggingConfiguration = resource("aws_wafv2_web_acl_logging_configuration", {
  noun: "WAF logging configuration",
  evidence: "api:wafv2-2019-07-29/PutLoggingConfiguration",
  predict: { id: "{resource_arn}" },
  references: [{ attribute: "resource_arn", to: "aws_wafv2_web_acl", missing: "WAFNonexistentItemException" }],
  calls: {
    linkedRole: {
      of: "wafv2",
      evidence: "guide:aws-managed-policy/latest/reference/NetworkSecurityManagerServiceRolePolicy.html",
    },
  },
  checks: [
    onePer("waf/second-logging-configuration", {
      by: ["resource_arn"],
      what: "the logging of one web ACL",
      namespace: "web-acl-logging",
      duplicate: "overwrites",
      evidence: "api:wafv2-2019-07-29/PutLoggingConfiguration",
    }),
    check("waf/log-destination-name", {
      title: `the name of a WAF log destination must start with "${PREFIX}"`,
      error: "WAFInvalidParameterException",
      says: "The ARN isn't valid",
      fix: "log to a new group, bucket or stream with such a name; renaming one replaces it, and loses what it holds",
      evidence: "preflight:wafv2/pf-wafv2-logging-destination",
      *find(logging) {
        for (const { path, value } of logging.each("log_destination_configs.*")) {
          const name = resourceStart(value).replace(/^(log-group:|deliverystream\/)/, "");
          if (name.startsWith(PREFIX) || PREFIX.startsWith(name)) continue;
          const message = `the name of a WAF log destination must start with "${PREFIX}", and ${show(value)} does not`;
          yield { attribute: path, message };
        }
      },
    }),
    namesWebAcl("resource_arn"),
    limit("waf/several-log-destinations", "log_destination_configs", {
      maxItems: 1,
      error: "WAFLimitsExceededException",
      fix: "log to one destination, and pass the logs on from there",
      evidence: "preflight:wafv2/pf-wafv2-logging-destination",
    }),
    eachValue("waf/log-destination-elsewhere", {
      title: "a log group or a delivery stream must be in the web ACL's region and account",
      error: "WAFNonexistentItemException",
      fix: "create it with the provider of the web ACL, or log to a bucket",
      evidence: "preflight:wafv2/pf-wafv2-logging-destination",
      each: "log_destination_configs.*",
      wrong: (arn, { place }) => isOtherRegion(arn, place) || isOtherAccount(arn, place),
    }),
    exactlyOne("waf/not-one-log-condition", {
      of: [
        "logging_filter.0.filter.*.condition.*.action_condition",
        "logging_filter.0.filter.*.condition.*.label_name_condition",
      ],
      error: "WAFInvalidParameterException",
      says: "EXACTLY_ONE_CONDITION_REQUIRED",
      fix: "give each action_condition and each label_name_condition a condition block of its own",
      evidence: "preflight:wafv2/pf-wafv2-logging-filter-condition",
    }),
  ],
});
