import { onePer, resource } from "../../define.js";

export const detector = resource("aws_guardduty_detector", {
  noun: "GuardDuty detector",
  evidence: "api:guardduty-2017-11-28/CreateDetector",
  arn: "guardduty:{region}:{account}:detector/{id}",
  predict: { id: "{*32}" },
  holds: {
    what: "its findings",
    evidence: "page:https://registry.terraform.io/providers/hashicorp/aws/5.45.0/docs/resources/guardduty_detector",
  },
  calls: {
    linkedRole: {
      of: "guardduty",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonGuardDutyFullAccess.html",
    },
  },
  checks: [
    onePer("guardduty/second-detector", {
      by: [],
      at: "enable",
      what: "the one GuardDuty detector of a region",
      error: "BadRequestException: The request is rejected because a detector already exists for the current account",
      evidence: "api:guardduty-2017-11-28/CreateDetector",
    }),
  ],
});
