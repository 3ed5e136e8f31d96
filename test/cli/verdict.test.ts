import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { withAccountSource } from "../../src/commands/account-source.js";
import { check, fails, render } from "../../src/index.js";
import { FORMAT_NAMES } from "../../src/report/formats.js";
import { RULES } from "../../src/rules/index.js";
import { EXAMPLE, folderWith, ROOT, willapply } from "../support/cli.js";
import { report } from "../support/reports.js";
import { reportViolations, sarifViolations } from "../support/schemas.js";

const GOOD = readFileSync(join(ROOT, "test/fixtures/cases/subnet-tiers-overlap/good/plan.tfplan"));
const BAD = readFileSync(EXAMPLE);

async function everyFormat(cwd: string, ...args: string[]) {
  const { code } = await willapply(["check", ...args, ...FORMAT_NAMES.map((name) => `--format=${name}=out/${name}`)], {
    cwd,
  });
  return {
    code,
    texts: Object.fromEntries(FORMAT_NAMES.map((name) => [name, readFileSync(join(cwd, "out", name), "utf8")])),
  };
}

test("a sound plan passes in one line, and no format adds a caveat", async () => {
  const { code, texts } = await everyFormat(folderWith({ tfplan: GOOD }), "tfplan");
  expect([code, texts.text]).toEqual([
    0,
    expect.stringMatching(/^✓ No failure found. Ran \d+ checks on 7 changes offline; --live would check more.\n$/),
  ]);
  expect([texts.gitlab, texts.github.includes("::"), texts.junit.includes("<error")]).toEqual(["[]\n", false, false]);
});

test("a rule that fails to run is no pass in any format", async () => {
  const broken = vi.spyOn(RULES[0], "run").mockImplementation(() => {
    throw new Error("oops");
  });
  const cwd = folderWith({ tfplan: GOOD });
  const { code, texts } = await everyFormat(cwd, "tfplan");
  const fromLibrary = await check({ cwd, paths: ["tfplan"] });
  broken.mockRestore();
  expect([code, fails(fromLibrary), fails(fromLibrary, "never")]).toEqual([2, true, false]);
  for (const text of Object.values(texts)) {
    expect(text).toContain("incomplete");
    expect(text).not.toMatch(/[✓✅]/);
  }
  expect(texts.junit).toMatch(/errors="1".*<error /s);
  expect(texts.github).toMatch(/^::error /);
  expect(JSON.parse(texts.sarif).runs[0].invocations[0].executionSuccessful).toBe(false);
  expect([reportViolations(JSON.parse(texts.json)), sarifViolations(JSON.parse(texts.sarif))]).toEqual([[], []]);
});

describe("a damaged part of a saved plan is no pass", () => {
  const members = unzipSync(GOOD);
  const outcome = async (tfplan: Uint8Array) => {
    const { code, out, err } = await willapply(["check", "tfplan"], { cwd: folderWith({ tfplan }) });
    return [code, /✓|internal error/.test(out + err)];
  };

  test.each(Object.keys(members))("%s", async (name) => {
    expect(await outcome(zipSync({ ...members, [name]: Buffer.from('{"{ (') }))).toEqual([2, false]);
    for (const level of [0, 6] as const) {
      const zip = Buffer.from(zipSync({ [name]: members[name], ...members }, { level }));
      zip[30 + name.length + 20] ^= 1;
      expect(await outcome(zip)).toEqual([2, false]);
    }
    const renamed = Buffer.from(GOOD);
    renamed[renamed.lastIndexOf(name) + 1] ^= 1;
    expect(await outcome(renamed)).toEqual([2, false]);
  });

  test.each(["tfstate", "tfconfig/modules.json", "tfconfig/m-app/main.tf"])("%s is missing", async (name) => {
    const { [name]: _, ...rest } = members;
    expect(await outcome(zipSync(rest))).toEqual([2, false]);
  });

  test("but one that was only packed again passes", async () => {
    expect(await outcome(zipSync(members, { level: 0 }))).toEqual([0, true]);
  });
});

test.each([
  ["a baseline", "{}", ["--write-baseline", "b.json"]],
  ["an ignore", "ignore: [{rule: name-collision, reason: later}]", []],
  ["a rule that is off", 'rules: {name-collision: "off"}', []],
  ["a lowered severity", "rules: {name-collision: warning}", []],
])("with %s, every format says that the apply still fails", async (_, settings, flags) => {
  const { code, texts } = await everyFormat(
    folderWith({ tfplan: BAD, ".willapply.yaml": settings }),
    "tfplan",
    ...flags,
  );
  const { json, ...others } = texts;
  expect([code, JSON.parse(json).acceptedErrors]).toEqual([0, 1]);
  for (const text of Object.values(others)) expect(text).toContain("This apply will still fail: 1 accepted error.");
  expect(texts.text + texts.markdown).not.toMatch(/[✓✅]/);
  expect(texts.html).toContain("✗ fails: 1");
});

test("failed reads fail only an audit that they leave with nothing", () => {
  const unchecked = [{ code: "read-failed", reason: "denied" }] as const;
  const failed = (command: "audit" | "check", checked: number) =>
    fails(report([], { unchecked, view: { command }, coverage: { changes: 1, checked } }));
  expect([failed("audit", 0), failed("audit", 1), failed("check", 0)]).toEqual([true, false, false]);
});

test("a live run does not advise --live", async () => {
  const unchecked = [
    { code: "needs-account", address: "a.a", reason: "the account files do not say enough; --live would" },
    { code: "needs-caller", address: "b.b", reason: "perhaps in another account; --caller or --live would tell" },
  ] as const;
  const shown = (options: object) =>
    render(withAccountSource(report([], { unchecked }), options), "text", { showUnchecked: true });
  expect(await shown({ live: true })).not.toContain("--live");
  expect(await shown({ accounts: ["a.json"] })).toContain("against the account files; --live would check more");
});

test("a run that fails only for what it did not check says so", async () => {
  const cwd = folderWith({ "main.tf": 'resource "aws_sqs_queue" "a" {\n  name = "orders"\n}\n' });
  expect(await willapply(["check", "--source"], { cwd })).toMatchObject({ code: 0, err: "" });
  const strict = await willapply(["check", "--source", "--fail-on", "unchecked"], { cwd });
  expect(strict).toMatchObject({ code: 1, err: expect.stringContaining("not all was checked") });
});
