import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { actionInfo } from "../../src/iam/actions.js";

const FOLDER = fileURLToPath(new URL("../../src/explain/", import.meta.url));
const source = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => readFileSync(FOLDER + file, "utf8"))
  .join("\n");

/** A template, a row of the table of calls that show an object, or the words of a shellCommand. */
const CALL = /(?:"aws |\$\/, "|"aws",\s+")([a-z\d-]+)(?: |",\s+")([a-z][a-z-]+)/g;
const OF_THE_CLI = ["configure list", "sso login"];
const PREFIXES = { elbv2: "elasticloadbalancing", opensearch: "es", "service-quotas": "servicequotas", s3api: "s3" };
/** S3 names these actions otherwise than their calls. */
const ACTIONS = {
  "get-public-access-block": "GetBucketPublicAccessBlock",
  "list-object-versions": "ListBucketVersions",
};

const calls = [...source.matchAll(CALL)].filter(([, service, name]) => !OF_THE_CLI.includes(`${service} ${name}`));

it("every aws command that explain suggests is a call that AWS has", () => {
  const unknown = calls.filter(
    ([, service, name]) => !actionInfo(`${PREFIXES[service] ?? service}:${ACTIONS[name] ?? name.replaceAll("-", "")}`),
  );
  expect(calls.length).toBeGreaterThan(40);
  expect(unknown.map(([call]) => call)).toEqual([]);
});

it("only the fixes for an empty instance profile and a deleted secret change anything", () => {
  const writes = calls.map(([, , name]) => name).filter((name) => !/^(?:describe|get|list|decode)-/.test(name));
  expect(writes).toEqual(["add-role-to-instance-profile", "restore-secret"]);
});
