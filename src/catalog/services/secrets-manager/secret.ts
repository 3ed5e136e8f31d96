import { check, excludes, limit, resource, same, show, uniqueName } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";
import { SECRET_POLICY } from "./secret-policy.js";

export const secret = resource("aws_secretsmanager_secret", {
  noun: "secret",
  evidence: "api:secretsmanager-2017-10-17/CreateSecret",
  arn: "secretsmanager:{region}:{account}:secret:{name}-{*6}",
  predict: { id: "{arn}" },
  filledBlocks: ["replica"],
  name: { attribute: "name", prefix: "name_prefix" },
  holds: {
    what: "every version of its value",
    evidence: "provider:secretsmanager/resourceSecretDelete",
    afterwards(old) {
      const days = old.number("recovery_window_in_days") ?? 30;
      return days === 0
        ? { kept: "nothing", says: "recovery_window_in_days is 0, so it cannot be restored" }
        : { kept: "copy", says: `it can be restored for ${days} days` };
    },
  },
  ownPolicy: {
    slashInName: true,
    audited: true,
    management: {
      read: "secretsmanager:GetResourcePolicy",
      write: "secretsmanager:PutResourcePolicy",
      denied: "AccessDeniedException",
    },
  },
  references: [
    {
      ...encryptedWith<"kms_key_id">("kms_key_id"),
      wrongRegion: "InvalidParameterException: The operation failed because of an invalid KMS key",
    },
    { ...encryptedWith("replica.*.kms_key_id"), region: "any" },
  ],
  policies: [SECRET_POLICY],
  // A longer ARN picks a key or a version of the secret.
  live: { by: ["name", /^arn:[\w-]+:secretsmanager:[\w-]*:\w*:secret:[^:]+$/] },
  calls: {
    on: { Secret: "self" },
    key: {
      write: "GenerateDataKey Decrypt",
      via: "secretsmanager",
      evidence: "api:secretsmanager-2017-10-17/CreateSecret",
    },
    also: [
      {
        in: ["create", "update"],
        calls: "SecretsManager:ReplicateSecretToRegions",
        if: "replica",
        evidence: "api:secretsmanager-2017-10-17/CreateSecret",
      },
    ],
  },
  checks: [
    uniqueName("secrets-manager/secret-name-taken", {
      error: "ResourceExistsException",
      evidence: "localstack:secretsmanager/test_secretsmanager",
    }),
    check("secrets-manager/name-kept-in-recovery", {
      title: "a deleted secret keeps its name until its recovery window ends",
      on: "reuse",
      error:
        "InvalidRequestException: You can't create this secret because a secret with this name is already scheduled for deletion",
      fix: "keep the secret: use a moved block, or undo what replaces it; or give the new one another name; a recovery window of 0, applied first, frees the name but loses the old value for good",
      evidence: "localstack:secretsmanager/test_secretsmanager",
      find(old) {
        const days = old.positive("recovery_window_in_days");
        const message = `the deleted secret keeps the name ${show(old.get("name"))} for ${days} days`;
        return days !== undefined && { attribute: "name", message };
      },
    }),
    limit("secrets-manager/secret-name-form", "name", {
      maxLength: 512,
      characters: "\\w/+=.@!\\-",
      must: "hold only letters, digits and / _ + = . @ -",
      error: "ValidationException",
      says: "Invalid name",
      evidence: "localstack:secretsmanager/test_secretsmanager",
    }),
    check("secrets-manager/replica-in-own-region", {
      title: "a replica cannot be in the secret's own region",
      error: "InvalidParameterException",
      says: "Invalid replica region",
      fix: "list only the other regions",
      evidence: "preflight:secretsmanager/pf-secretsmanager-replica-regions",
      find: (secret) =>
        secret
          .each("replica.*.region")
          .flatMap(({ path, value }) => (same(value, secret.place.region) === "yes" ? [{ attribute: path }] : [])),
    }),
    limit("secrets-manager/replica-region-form", "replica.*.region", {
      pattern: /[a-z]{2,4}(-[a-z]+)+-\d+/,
      must: "be the name of a region, such as eu-west-1",
      error: "InvalidParameterException",
      says: "Invalid replica region",
      evidence: "preflight:secretsmanager/pf-secretsmanager-replica-regions",
    }),
    excludes("secrets-manager/key-of-other-service", {
      title: "of the keys that AWS manages, a secret can use only that of Secrets Manager",
      on: "create",
      refuses: { kms_key_id: /(^|:)alias\/aws\/(?!secretsmanager$)/ },
      error: "AccessDeniedException",
      says: "Access to KMS is not allowed",
      fix: "leave kms_key_id out, or use a key of your own",
      doubt: "an empty secret may be created, and the refusal come with its first value",
      evidence: "preflight:secretsmanager/pf-secretsmanager-kms-key",
    }),
  ],
});
