import { ignoresChanges } from "../../../terraform/ignored.js";
import { concat } from "../../../value/text.js";
import { checkUpdate, knownPrefix, resource, same, type ThingOf, type Value } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";
import { nameChecks } from "./parameter-name.js";
import { valueChecks } from "./parameter-value.js";

function arnOf(parameter: ThingOf<"aws_ssm_parameter">): Value | undefined {
  const { partition, region, account } = parameter.place;
  const name = parameter.get("name");
  const start = knownPrefix(name);
  if (start === "") return undefined;
  return concat(
    `arn:${partition}:ssm:`,
    region,
    ":",
    account,
    start.startsWith("/") ? ":parameter" : ":parameter/",
    name,
  );
}

function isSetElsewhere(old: ThingOf<"aws_ssm_parameter">): boolean {
  const { resource } = old;
  if (resource.block?.ignoreChanges !== undefined)
    return ["value", "insecure_value"].some((attribute) => ignoresChanges(resource, attribute));
  // With no block to read, the sign is a secret that was overwritten, and that no parameter is given again.
  if (old.text("type") !== "SecureString" || !old.isSet("value") || old.number("version") === 1) return false;
  return old.all("aws_ssm_parameter").every((other) => same(other.get("value"), old.get("value")) === "no");
}

export const parameter = resource("aws_ssm_parameter", {
  noun: "parameter",
  evidence: "api:ssm-2014-11-06/PutParameter",
  error: "ValidationException",
  predict: { id: "{name}", arn: arnOf },
  name: { attribute: "name" },
  holds: {
    what: "a value that is not in the configuration",
    evidence: "api:ssm-2014-11-06/DeleteParameter",
    when: isSetElsewhere,
  },
  references: [encryptedWith("key_id")],
  live: { by: ["name"] },
  calls: {
    on: { parameter: "self" },
    self: "{name}",
    key: {
      write: "Encrypt GenerateDataKey Decrypt",
      read: "Decrypt",
      via: "ssm",
      evidence: "guide:kms/latest/developerguide/services-parameter-store.html",
    },
  },
  checks: [
    ...nameChecks,
    ...valueChecks,
    checkUpdate("ssm/update-without-overwrite", {
      title: "overwrite = false forbids the update too",
      error: "ParameterAlreadyExists",
      fix: "remove overwrite, if the parameter is meant to change",
      evidence: "provider:ssm/shouldUpdateParameter",
      find: (after) =>
        after.get("overwrite") === false &&
        after.resource.isConfigured("overwrite") &&
        after.sends("value", "description", "type") && { attribute: "overwrite" },
    }),
  ],
});
