import { limit, resource } from "../../define.js";
import { nameForm, nameIsFree, perAccount, reservedPathElsewhere } from "./names.js";

export const policy = resource("aws_iam_policy", {
  noun: "policy",
  evidence: "api:iam-2010-05-08/CreatePolicy",
  error: "ValidationError",
  global: true,
  arn: "iam::{account}:policy{path}{name}",
  predict: { id: "{arn}", policy_id: "ANPA{*17}" },
  name: { attribute: "name", prefix: "name_prefix" },
  passed: { as: "arn", to: /^(policy_arn|permissions_boundary)$/ },
  policies: [
    {
      attribute: "policy",
      kind: "identity",
      grammar: { version: "current" },
      error: "MalformedPolicyDocument",
      maxSize: 6144,
      sizeError: "LimitExceeded: Cannot exceed quota for PolicySize: 6144",
      evidence: "preflight:iam/pf-iam-managed-policy-size",
    },
  ],
  live: {
    by: ["arn"],
    countable: true,
    held: { error: "DeleteConflict", evidence: "api:iam-2010-05-08/DeletePolicy" },
  },
  calls: {
    on: { policy: "self" },
    also: [
      // A policy keeps five versions, so the oldest makes way.
      { in: ["update"], calls: "IAM:DeletePolicyVersion", if: "policy", evidence: "provider:iam/policyPruneVersions" },
    ],
  },
  checks: [
    nameIsFree("iam/policy-name-taken", "api:iam-2010-05-08/CreatePolicy"),
    nameForm("iam/policy-name-form", "name", 128, "api:iam-2010-05-08/CreatePolicy"),
    limit("iam/policy-description-length", "description", {
      maxLength: 1000,
      evidence: "api:iam-2010-05-08/CreatePolicy",
    }),
    limit("iam/policy-path-form", "path", {
      maxLength: 512,
      pattern: /^(?:\/[\w.,+@=-]+)*\/$/,
      must: "begin and end with /, and hold only letters, digits and _+=,.@-",
      evidence: "api:iam-2010-05-08/CreatePolicy",
    }),
    perAccount("iam/policies-per-account", "customer managed policies", 1500, "L-E95E4862"),
    reservedPathElsewhere,
  ],
});
