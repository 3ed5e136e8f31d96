import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND_NAMES } from "../../src/cli/grammar.js";
import { MANUALS } from "../../src/rules/index.js";
import { EXAMPLE, folderWith, ROOT, willapply } from "../support/cli.js";

const plan = readFileSync(EXAMPLE);

test("help and version exit 0, and no command exits 2", async () => {
  for (const name of COMMAND_NAMES) {
    expect(await willapply([name, "-h"])).toMatchObject({
      code: 0,
      out: expect.stringContaining(`Usage: willapply ${name}`),
    });
  }
  expect(await willapply(["--version"])).toMatchObject({ code: 0, out: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(await willapply([])).toMatchObject({ code: 2, out: "", err: expect.stringContaining("Commands:") });
});

test.each([
  ["chekc", 'Did you mean "check"?'],
  ["tfplan", "willapply check PATH"],
  ["--live check", "name a command before --live"],
  ["check --fromat json", 'Did you mean "--format"?'],
  ["check -live", 'Did you mean "--live"?'],
  ["check -format=json", 'Did you mean "--format"?'],
  ["check tfplan -out=tfplan", "check has no option -out"],
  ["check -json", "--format json"],
  ["check --sarif", "--format sarif"],
  ["check --format jsn", 'Did you mean "json"?'],
  ["check --format", "--format needs a value"],
  ["check --caller --live", "--caller needs a value"],
  ["check --live=no", "--live takes no value"],
  ["check --fail-on high", "Choose error, warning, unchecked or never."],
  ["check -f json -f sarif", "json and sarif cannot both be printed"],
  ["check -f json=a -f sarif=./a", "the json report and the sarif report would both be written to"],
  ["check -f json=", "names no file"],
  ["check missing.tfplan", "missing.tfplan"],
  ["check -", "nothing is piped to standard input"],
  ["check tfplan --baseline b.json", "--write-baseline b.json"],
  ["check tfplan -o tfplan", "would overwrite the input tfplan"],
  ["check tfplan -o tfplan/report", "cannot write"],
  ["explain --fix", "explain has no option --fix"],
  ["roles a b", "takes at most 1 argument"],
  ["rules name-colision", 'Did you mean "name-collision"?'],
  ["completion", "SHELL is missing"],
  ["completion powershell", "Choose bash, zsh or fish."],
])("`%s` exits 2 and says why", async (line, cause) => {
  const { code, out, err } = await willapply(line.split(" "), { cwd: folderWith({ tfplan: plan }) });
  expect({ code, out }).toEqual({ code: 2, out: "" });
  expect(err).toContain(cause);
  expect(err).not.toContain("internal error");
});

describe("check", () => {
  test("exits 1 on an error, from a file or standard input, and 2 on empty input", async () => {
    expect(await willapply(["check", EXAMPLE])).toMatchObject({ code: 1, err: "" });
    expect(await willapply(["check", "-"], { input: plan })).toMatchObject({ code: 1, err: "" });
    expect(await willapply(["check", "-"], { input: "" })).toMatchObject({ code: 2, out: "" });
  });

  test("does not pass when one plan of several is unreadable", async () => {
    const good = readFileSync(join(ROOT, "test/fixtures/cases/subnet-tiers-overlap/good/plan.tfplan"));
    const cwd = folderWith({ good, bad: plan, cut: plan.subarray(0, 500) });
    const { code, out } = await willapply(["check", "good", "cut"], { cwd });
    expect(code).toBe(2);
    expect(out).toMatch(/1 input could not be read\.\n$/);
    expect((await willapply(["check", "bad", "cut"], { cwd })).code).toBe(1);
  });

  test("writes several formats in one run, and still prints the text", async () => {
    const cwd = folderWith({ tfplan: plan });
    const { out } = await willapply(["check", "tfplan", "--format", "json=out/a.json", "--format=junit=out/a.xml"], {
      cwd,
    });
    expect(out).toContain("error[name-collision]");
    expect(readdirSync(join(cwd, "out"))).toEqual(["a.json", "a.xml"]);
    expect(await willapply(["check", "tfplan", "-f", "json", "-o", "b.json"], { cwd })).toMatchObject({
      code: 1,
      out: "",
    });
    expect(readFileSync(join(cwd, "b.json"))).toEqual(readFileSync(join(cwd, "out/a.json")));
  });

  test.each([
    [[], {}, false],
    [[], { onTerminal: true }, true],
    [[], { onTerminal: true, env: { NO_COLOR: "1" } }, false],
    [["--no-color"], { onTerminal: true }, false],
    [["--color"], {}, true],
  ])("with %j and %j, colour is %s", async (flags, surroundings, coloured) => {
    expect((await willapply(["check", EXAMPLE, ...flags], surroundings)).out.includes("\u001b[")).toBe(coloured);
  });

  test("follows the settings file, unless a flag says otherwise", async () => {
    const cwd = folderWith({
      tfplan: plan,
      ".willapply.yaml": "fail-on: never",
      "other.yaml": "rules: {name-collision: warning}",
    });
    const codeWith = async (...flags: string[]) => (await willapply(["check", "tfplan", ...flags], { cwd })).code;
    expect(await codeWith()).toBe(0);
    expect(await codeWith("--fail-on", "error")).toBe(1);
    expect(await codeWith("--no-config")).toBe(1);
    expect(await codeWith("--config", "other.yaml")).toBe(0);
    expect(await codeWith("--config", "other.yaml", "--fail-on", "warning")).toBe(1);
  });

  test("a baseline accepts today's findings and no others", async () => {
    const other = readFileSync(join(ROOT, "test/fixtures/cases/subnet-tiers-overlap/bad/plan.tfplan"));
    const cwd = folderWith({ tfplan: plan, other });
    expect((await willapply(["check", "tfplan", "--write-baseline", "b.json"], { cwd })).code).toBe(0);
    const { code, out } = await willapply(["check", "tfplan", "--baseline", "b.json"], { cwd });
    expect(code).toBe(0);
    expect(out).toContain("will still fail: 1 accepted error");
    expect((await willapply(["check", "other", "--baseline", "b.json"], { cwd })).code).toBe(1);
  });
});

test("rules lists every rule once, and shows a manual", async () => {
  const ids = JSON.parse((await willapply(["rules", "-f", "json"])).out).map(({ id }) => id);
  expect(ids).toEqual([...new Set(MANUALS.map(({ id }) => id))].sort());
  expect((await willapply(["rules", "name-collision"])).out).toMatch(/^name-collision: .*\nFix:\n/s);
});

test.each([
  ["ch", "check"],
  ["check --fail", "--fail-on"],
  ["check tfplan -f sa", "sarif"],
  ["policy --format h", "hcl"],
  ["rules name-coll", "name-collision"],
  ["check tf", ""],
])("bash completes `%s` to `%s`", async (line, expected) => {
  const { out: script } = await willapply(["completion", "bash"]);
  const ask = `COMP_WORDS=(willapply ${line}); COMP_CWORD=${line.split(" ").length}; _willapply; echo "\${COMPREPLY[*]}"`;
  expect(execFileSync("bash", ["--norc", "-c", script + ask], { encoding: "utf8" }).trim()).toBe(expected);
});
