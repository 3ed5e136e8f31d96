import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { boundsOfPattern } from "../../scripts/generate/limits/patterns.js";
import { dataFile, loadTable } from "../../src/base/tables.js";
import type { TypeLimits } from "../../src/catalog/limits.js";
import {
  type BlockSchema,
  dataSchema,
  hasPath,
  resourceSchema,
  sensitiveValues,
  unmarkedSecrets,
} from "../../src/catalog/schema.js";
import { breachOf } from "../../src/rules/values/bounds.js";
import { type LimitTree, limitTree } from "../../src/rules/values/limit-tree.js";

describe("the provider's schema", () => {
  test.each([
    ["vpc_config.0.subnet_ids.*", true],
    ["environment.*.variables.ANY", true],
    ["timeouts.create", true],
    ["vpc_config.subnet_ids", false],
    ["function_name.0", false],
    ["constructor", false],
  ])("a function has %s: %s", (path, expected) => {
    expect(hasPath(resourceSchema("aws_lambda_function") as BlockSchema, path)).toBe(expected);
  });

  test("keeps data sources apart, and knows no other provider", () => {
    expect(dataSchema("aws_caller_identity")?.attributes.arn).toEqual({ type: "string", computed: true });
    expect([resourceSchema("aws_caller_identity"), resourceSchema("../package")]).toEqual([undefined, undefined]);
  });

  test("supplies the secrets that an early saved plan leaves unmarked", () => {
    const resources = [{ type: "aws_ssm_parameter", mode: "managed", before: null, planned: { value: "s" } }] as never;
    const of = (toolVersion: string) => unmarkedSecrets({ form: "saved", tool: "terraform", toolVersion, resources });
    expect(of("1.5.7")).toContain("s");
    expect(of("1.15.5")).toEqual([]);
  });

  test("finds sensitive values in nested blocks", () => {
    expect(sensitiveValues("aws_mq_broker", { user: [{ username: "a", password: "b" }] })).toEqual(["b"]);
  });
});

describe("generated limits", () => {
  const types = readdirSync(dataFile("limits")).flatMap((file) =>
    Object.entries(loadTable<Record<string, TypeLimits>>(`limits/${file}`) ?? {}),
  );

  test("cover at least 1,000 types, by paths that the schema has", () => {
    expect(types.length).toBeGreaterThanOrEqual(1000);
    const paths = types.flatMap(([type, { limits }]) => Object.keys(limits).map((path) => [type, path] as const));
    expect(paths.filter(([type, path]) => !hasPath(resourceSchema(type) as BlockSchema, path))).toEqual([]);
  });

  test.each([
    ["aws_codedeploy_app", "name", "codedeploy:CreateApplication applicationName"],
    ["aws_fsx_ontap_file_system", "ha_pairs", "fsx:CreateFileSystem OntapConfiguration.HAPairs"],
    ["aws_budgets_budget", "tags", "budgets:CreateBudget ResourceTags"],
    [
      "aws_bedrockagentcore_agent_runtime",
      "lifecycle_configuration.*.max_lifetime",
      "bedrock-agentcore-control:CreateAgentRuntime lifecycleConfiguration.maxLifetime",
    ],
  ])("%s sends %s as %s", (type, path, expected) => {
    const { operation, limits } = Object.fromEntries(types)[type];
    expect(`${limits[path].operation ?? operation} ${limits[path].field}`).toBe(expected);
  });

  test("all compile, and finish on texts that make a pattern backtrack", () => {
    const all = (tree: LimitTree): LimitTree["limits"] => [...tree.limits, ...[...tree.children.values()].flatMap(all)];
    const patterns = new Map(
      types
        .flatMap(([type]) => all(limitTree(type, undefined)))
        .map((limit) => limit())
        .map(({ bounds }) => [`${bounds.pattern} ${bounds.characters}`, bounds]),
    );
    for (const { pattern, characters } of patterns.values()) {
      for (const piece of ["a", "a-", "a.", "/a", "1", " "]) {
        expect(() => breachOf(`${piece.repeat(60)}\0`, { pattern })).not.toThrow();
      }
      expect(() => breachOf("a", { characters })).not.toThrow();
    }
  });

  test.each([
    ["[\\w+=,.@-]+", { characters: "\\w+=,.@-", minLength: 1 }],
    ["^[\\p{Alnum}\\s\\_]{3,9}$", { characters: "a-zA-Z0-9\\t-\\r _", minLength: 3, maxLength: 9 }],
    ["[\\w-.]*", { characters: "\\w\\-.", minLength: 0 }],
    ["\\A[a-z]\\d\\z", { characters: "0-9a-z", pattern: "^[a-z]\\d$" }],
    ["s3://.+", { pattern: "s3://.+", unanchored: true }],
    ["^([a-z]+-?)*$", { characters: "\\-a-z" }],
    ["[\\p{Print}&&[^|]]+", {}],
    ["(?i)abc", {}],
    [".*", {}],
  ])("Java's %s", (java, expected) => {
    expect(boundsOfPattern(java, false)).toEqual(expected);
  });
});
