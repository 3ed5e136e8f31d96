import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { installPackages } from "../../scripts/toolchain/install.js";
import { folderWith, ROOT, willapply } from "../support/cli.js";

const tools = installPackages("shell-tools", ["actionlint==1.7.12", "shellcheck==0.11.0", "zsh==5.9", "fish==4.6.0"]);
const env = { ...process.env, PATH: `${tools}:${process.env.PATH}` };
const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const recipes = [...read("docs/ci.md").matchAll(/```yaml\n(.*?)```/gs)].map(([, text = ""]) => text);

function actionlint(workflow: string) {
  const files = { ".git/HEAD": "", "action.yml": read("action.yml"), ".github/workflows/plan.yml": workflow };
  const { status, stdout } = spawnSync("actionlint", [], { cwd: folderWith(files), env, encoding: "utf8" });
  return { status, stdout };
}

test("the documented workflow and the action pass actionlint", () => {
  const workflow = recipes[0]?.replace("OWNER/willapply@COMMIT", "./") ?? "";
  expect(actionlint(workflow)).toEqual({ status: 0, stdout: "" });
  expect(actionlint(workflow.replace("caller:", "calller:")).stdout).toContain('input "calller" is not defined');
});

test("the release workflow passes actionlint", () => {
  expect(actionlint(read(".github/workflows/release.yml"))).toEqual({ status: 0, stdout: "" });
});

test("the action hands its script every input that the script reads", () => {
  const { inputs, runs } = parse(read("action.yml"));
  const variables = [...new Set(read("scripts/action.sh").match(/INPUT_\w+/g))].sort();
  expect(Object.keys(runs.steps[0].env).sort()).toEqual(variables);
  for (const input of Object.keys(inputs)) expect(JSON.stringify(runs)).toContain(`inputs.${input} `);
});

test("the other recipes are YAML, and the shell scripts pass shellcheck", () => {
  expect(recipes.slice(1).map((recipe) => Object.keys(parse(recipe)))).toEqual([["plan", "willapply"], ["workflows"]]);
  const scripts = ["scripts/action.sh", "scripts/check-package.sh", ".ci/run"];
  expect(spawnSync("shellcheck", scripts, { cwd: ROOT, env, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

const COMPLETIONS = [
  ["ch", "check"],
  ["check --fail", "--fail-on"],
  ["check --format sa", "sarif"],
  ["rules name-coll", "name-collision"],
  ["check tfp", "tfplan"],
];

async function inShell(shell: "zsh" | "fish", args: string[]) {
  const cwd = folderWith({ completion: (await willapply(["completion", shell])).out, tfplan: "" });
  return execFileSync(shell, args, { cwd, env: { ...env, HOME: cwd }, encoding: "utf8", timeout: 30_000 });
}

test.each(COMPLETIONS)("fish completes `%s` to `%s`", async (line, word) => {
  const script = `function willapply; end; source completion; complete -C "willapply ${line}"`;
  expect((await inShell("fish", ["--no-config", "-c", script])).split(/\s/)[0]).toBe(word);
});

test.each(COMPLETIONS)("zsh completes `%s` to `%s`", async (line, word) => {
  const script = `zmodload zsh/zpty; zpty typist zsh -f
    zpty -w typist 'autoload compinit; compinit -u -D; source ./completion; willapply() { echo "ran"":\${*}:end" }; echo rea""dy'
    zpty -r typist seen '*ready*'
    zpty -w typist $'willapply ${line}\\t'
    zpty -r typist seen '*:end*'; print -r -- $seen`;
  expect(await inShell("zsh", ["-f", "-c", script])).toContain(`${word}:end`);
});
