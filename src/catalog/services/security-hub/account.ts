import { onePer, resource } from "../../define.js";

export const account = resource("aws_securityhub_account", {
  noun: "Security Hub subscription",
  evidence: "api:securityhub-2018-10-26/EnableSecurityHub",
  arn: "securityhub:{region}:{account}:hub/default",
  predict: { id: "{account}" },
  calls: {
    linkedRole: {
      of: "securityhub",
      evidence: "guide:aws-managed-policy/latest/reference/AWSSecurityHubFullAccess.html",
    },
  },
  checks: [
    onePer("security-hub/enabled-twice", {
      by: [],
      at: "enable_default_standards",
      what: "the one Security Hub subscription of a region",
      error: "ResourceConflictException",
      says: "Account is already subscribed to Security Hub",
      evidence: "report:https://github.com/nozaq/terraform-aws-secure-baseline/issues/110",
    }),
  ],
});
