import { excludes, resource } from "../../define.js";
import { disks } from "./disks.js";
import { launchChecks, launchReferences, ONE_TIME_CANNOT_STOP } from "./launching.js";

export const spotInstanceRequest = resource("aws_spot_instance_request", {
  noun: "Spot request",
  evidence: "api:ec2-2016-11-15/RequestSpotInstances",
  predict: { id: "sir-{*}" },
  holds: disks,
  references: launchReferences,
  calls: {
    linkedRole: { of: "spot", evidence: "guide:aws-managed-policy/latest/reference/AmazonEC2FullAccess.html" },
  },
  checks: [
    ...launchChecks,
    excludes("ec2/one-time-spot-stops", {
      given: { spot_type: "one-time" },
      refuses: { instance_interruption_behavior: "stop" },
      ...ONE_TIME_CANNOT_STOP,
    }),
  ],
});
