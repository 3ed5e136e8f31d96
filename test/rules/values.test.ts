import { describe, expect, test } from "vitest";
import { limit } from "../../src/catalog/checks/limits.js";
import { rowOf } from "../../src/catalog/resource.js";
import { breachOf } from "../../src/rules/values/bounds.js";
import { VALUE_RULES } from "../../src/rules/values/index.js";
import { limitTree } from "../../src/rules/values/limit-tree.js";
import { concat } from "../../src/value/text.js";
import { Opaque, Symbolic } from "../../src/value/value.js";
import { casePlan, findings, rehearse, type Source } from "../support/rehearse.js";

const only = { rules: VALUE_RULES };
const resource = (type: string, ...lines: string[]) => `resource "${type}" "a" {\n${lines.join("\n")}\n}\n`;
const role = (...lines: string[]) => resource("aws_iam_role", 'assume_role_policy = "{}"', ...lines);
const lambda = (...lines: string[]) => resource("aws_lambda_function", 'function_name = "f"', ...lines);
const vpc = resource("aws_vpc", 'cidr_block = "10.0.0.0/16"');
const x = (length: number) => "x".repeat(length);
const list = (length: number) => JSON.stringify(Array.from({ length }, (_, at) => `sg-${at}`));
const messages = (source: Source) =>
  rehearse(source, only).findings.map(({ severity, message }) => `${severity}: ${message}`);

describe("a value just past a limit is an error, and one just inside is clean", () => {
  test.each([
    ["length", role(`name = "${x(65)}"`), role(`name = "${x(64)}"`), /name is 65 characters long.* at most 64/],
    ["a character", role('description = "a — b"'), role('description = "a - é"'), /contains "—" \(U\+2014\)/],
    ["a range", role("max_session_duration = 900"), role("max_session_duration = 3600"), /is 900.* at least 3600/],
    ["a tag's value", role('tags = { "a.b" = "x, y" }'), role('tags = { "a.b" = "x y", e = "" }'), /contains ","/],
    ["a tag's key", role('tags = { "a&b" = "c" }'), role('tags = { "aws:a&b" = "c" }'), /the key "a&b" of tags/],
    [
      "a list in a nested block",
      lambda(`vpc_config {\n security_group_ids = ${list(6)}\n}`),
      lambda(`vpc_config {\n security_group_ids = ${list(5)}\n}`),
      /vpc_config.0.security_group_ids has 6 entries/,
    ],
    [
      "a pattern on keys",
      lambda('environment {\n variables = { "1ST" = "a" }\n}'),
      lambda('environment {\n variables = { FIRST = "a" }\n}'),
      /the key "1ST" .* must start with a letter/,
    ],
    [
      "a generated name",
      role(`name_prefix = "${x(39)}"`),
      role(`name_prefix = "${x(38)}"`),
      /name will be 65 characters long/,
    ],
    [
      "the length of a partly known string",
      vpc + role(`name = "${x(44)}\${aws_vpc.a.id}"`),
      vpc + role(`name = "${x(43)}\${aws_vpc.a.id}"`),
      /name will be 65 characters long/,
    ],
    [
      "the known characters of a partly known string",
      vpc + role('name = "for ${aws_vpc.a.id}"'),
      vpc + role('name = "for-${aws_vpc.a.id}"'),
      /name contains a space/,
    ],
    [
      "a type without a row",
      resource("aws_sagemaker_model", `name = "${x(64)}"`),
      resource("aws_sagemaker_model", `name = "${x(63)}"`),
      /at most 63/,
    ],
  ])("%s", (_, bad, good, expected) => {
    expect(messages(bad)).toEqual([expect.stringMatching(new RegExp(`^error: .*${expected.source}`))]);
    expect(messages(good)).toEqual([]);
  });
});

test.each(["tfplan", "json"] as const)("a row's own limit, in a recorded %s", (form) => {
  const of = (twin: "bad" | "good") => findings(casePlan("security-group-description-character", twin, form), only);
  expect(of("bad")).toEqual([expect.stringMatching(/^error invalid-value aws_/)]);
  expect(of("good")).toEqual([]);
});

test("a row's bound takes the place of the generated one of its kind, and leaves the others", () => {
  const checks = [limit("iam/long-name", "name", { maxLength: 99, error: "E", evidence: "unverified" })];
  const row = rowOf("aws_iam_role", { noun: "role", evidence: "unverified", checks });
  const limits = limitTree(row.type, row).children.find(({ step }) => step === "name")?.limits ?? [];
  expect(limits.map((limit) => limit()).map(({ bounds }) => [bounds.maxLength, bounds.characters])).toEqual([
    [99, undefined],
    [undefined, "\\w+=,.@-"],
  ]);
});

test("a limit that is in doubt warns, and says why", () => {
  const { findings } = rehearse(resource("aws_amplify_backend_environment", `environment_name = "${x(256)}"`), only);
  expect(findings).toMatchObject([
    { severity: "warning", notes: [expect.stringContaining("may not hold to its model")] },
  ]);
});

test("what AWS holds already, and what means `not set`, is left alone", () => {
  const odd = ['name = "a"', 'description = "a — b"'];
  expect(messages({ before: role(...odd), after: role(...odd, 'tags = { a = "b" }') })).toEqual([]);
  expect(messages({ before: role('name = "a"'), after: role(...odd) })).toHaveLength(1);
  expect(
    messages(
      resource(
        "aws_sfn_activity",
        'name = "a"',
        "encryption_configuration {\n kms_data_key_reuse_period_seconds = 0\n}",
      ),
    ),
  ).toEqual([]);
});

test("the provider's default tags count", () => {
  const plan = casePlan("iam-role-name-shared-through-local", "good");
  const changes = plan.changes.map((change) =>
    change.type === "aws_iam_role" ? { ...change, planned: { ...change.planned, tags_all: { Owner: "R&D" } } } : change,
  );
  expect(new Set(messages({ ...plan, changes }))).toEqual(
    new Set([expect.stringMatching(/^error: tags.Owner contains "&"/)]),
  );
});

test("nothing of a sensitive value is told: not a character, nor its length", () => {
  const variable = (text: string) => `variable "s" {\n default = "${text}"\n sensitive = true\n}\n`;
  expect(messages(variable("hunter§two") + role("name = var.s"))).toEqual([
    expect.stringMatching(/^error: name contains a character that is not allowed, but must [^§]*$/),
  ]);
  const store = resource("aws_kms_custom_key_store", 'custom_key_store_name = "a"', "key_store_password = var.s");
  expect(messages(variable("hunter") + store)).toEqual([
    "error: key_store_password is too short, but must have at least 7 characters",
  ]);
});

describe("bounds", () => {
  const unknown = new Opaque("unknown");

  test("an unknown part breaks nothing by itself", () => {
    const bounds = { minLength: 5, maxLength: 6, characters: "a-z", pattern: /[a-z]{5}/ };
    expect(breachOf(concat("a", unknown), bounds)).toBeUndefined();
    expect(breachOf(concat("a", new Symbolic("s", "fresh", { length: [2, 3] })), bounds)?.is).toBe(
      "is at most 4 characters long",
    );
  });

  test("a character beyond U+FFFF counts in the user's favour", () => {
    expect(breachOf("🙂🙂", { minLength: 4 })).toBeUndefined();
    expect(breachOf("🙂🙂", { maxLength: 2 })).toBeUndefined();
  });

  test("unknown elements may merge, and an unanchored pattern may be met in part", () => {
    expect(breachOf(["a", unknown], { maxItems: 1 })?.doubtful).toBe(true);
    const pattern = /[a-z]\d/;
    expect(["a1!", "!!"].map((text) => breachOf(text, { pattern, partialPattern: pattern })?.doubtful)).toEqual([
      true,
      false,
    ]);
  });
});

test("a pattern on what is not a name or a label does not give an error", () => {
  const url = resource("aws_sagemaker_workforce", 'oidc_config {\n issuer = "ftp://a"\n}');
  expect(messages(url)).toEqual([expect.stringMatching(/^warning: oidc_config.0.issuer is "ftp:/)]);
});

test("a pattern that the field's own documentation breaks is not applied", () => {
  expect(messages(resource("aws_cognito_user_pool_domain", 'domain = "auth.example.com"'))).toEqual([]);
});

test.each([
  ["aws_connect_routing_profile", "queue_configs {\n priority = 1\n}\n".repeat(11)],
  ["aws_connect_queue", `quick_connect_ids = ${list(51)}`],
  ["aws_lakeformation_lf_tag", `values = ${list(51)}`],
  ["aws_backup_region_settings", 'resource_type_opt_in_preference = { "Storage Gateway" = false }'],
])("%s is not held to a bound that the provider or AWS gets around", (type, body) => {
  expect(messages(resource(type, body))).toEqual([]);
});
