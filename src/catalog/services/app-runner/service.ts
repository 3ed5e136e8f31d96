import { resource, uniqueName } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";

export const service = resource("aws_apprunner_service", {
  noun: "App Runner service",
  evidence: "api:apprunner-2020-05-15/CreateService",
  arn: "apprunner:{region}:{account}:service/{service_name}/{*32}",
  predict: { id: "{arn}" },
  name: { attribute: "service_name" },
  references: [encryptedWith("encryption_configuration.*.kms_key")],
  calls: {
    linkedRole: { of: "apprunner", evidence: "guide:aws-managed-policy/latest/reference/AWSAppRunnerFullAccess.html" },
  },
  checks: [
    uniqueName("app-runner/service-name-taken", {
      error: "InvalidRequestException: Service with the provided name already exists",
      evidence: "api:apprunner-2020-05-15/CreateService",
    }),
  ],
});
