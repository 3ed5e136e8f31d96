import { check, dataSource, prerequisite, resource, type Thing, type Wanted } from "../../define.js";
import { onlyIf } from "../../shared/calls.js";

function secretOf(thing: Thing<"secret_id">): Thing | undefined {
  return thing.target("secret_id", "aws_secretsmanager_secret");
}

/** One may name the secret by its ARN, and another by its name. */
function secretKey(thing: Thing<"secret_id">): Wanted {
  return [secretOf(thing)?.get("arn") ?? thing.get("secret_id")];
}

export const secretVersion = resource("aws_secretsmanager_secret_version", {
  noun: "secret version",
  evidence: "api:secretsmanager-2017-10-17/PutSecretValue",
  references: [{ attribute: "secret_id", to: "aws_secretsmanager_secret", missing: "ResourceNotFoundException" }],
  calls: {
    on: { Secret: "{secret_id}" },
    vary: [onlyIf(/GetSecretValue/, (version) => version.isUnset("secret_string_wo_version"))],
    key: {
      write: "GenerateDataKey Decrypt",
      read: "Decrypt",
      via: "secretsmanager",
      heldBy: (version) => [version.target("secret_id", "aws_secretsmanager_secret")],
      evidence: "guide:secretsmanager/latest/userguide/security-encryption.html",
    },
  },
  checks: [
    check("secrets-manager/version-without-value", {
      title: "a secret's version needs a value that is not empty",
      on: "create",
      error: "InvalidRequestException",
      fix: "give it a value, or leave the version out",
      evidence: "api:secretsmanager-2017-10-17/PutSecretValue",
      find: (version) =>
        !version.resource.isConfigured("secret_string_wo") &&
        (["secret_string", "secret_binary", "secret_string_wo_version"] as const).every((path) =>
          version.isUnset(path),
        ) && { attribute: "secret_string" },
    }),
  ],
});

export const secretVersionData = dataSource("aws_secretsmanager_secret_version", {
  noun: "secret version",
  evidence: "api:secretsmanager-2017-10-17/GetSecretValue",
  checks: [
    prerequisite("secrets-manager/value-read-too-early", {
      attribute: "secret_id",
      what: "a value in the secret",
      providers: ["aws_secretsmanager_secret_version", "aws_secretsmanager_secret_rotation"],
      wants: (read) => (secretOf(read)?.status === "created" ? secretKey(read) : undefined),
      offers: secretKey,
      holder: secretOf,
      error: "couldn't find resource",
      evidence: "provider:secretsmanager/dataSourceSecretVersionRead",
    }),
  ],
});
