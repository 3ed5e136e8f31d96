import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writtenOut } from "../../scripts/bench/sources.js";
import { Workspace } from "../../src/servers/lsp/workspace.js";
import { folderWith } from "../support/cli.js";
import { settings } from "../support/properties.js";

const example = (name: string) => readFileSync(join(import.meta.dirname, "../../examples/orders", name), "utf8");
const FILES = {
  "main.tf": example("main.tf"),
  "iam.tf": example("iam.tf"),
  "shop/main.tf": writtenOut(20),
};
const VALUES = ['"shop-0"', '""', "null", "-1", "var.missing", "aws_vpc.main.id", '["a"]', '"10.0.0.0/8"'];

const edits = fc.record({
  file: fc.constantFrom(...Object.keys(FILES)),
  at: fc.nat(999),
  change: fc.constantFrom<(line: string) => string>(
    () => "",
    (line) => `# note\n${line}`,
    (line) => line.replace(/\d/g, (digit) => `${1 - (Number(digit) % 2)}`),
    (line) => line.replace(/\w /, " "),
    (line) => line.slice(0, line.length >> 1),
    ...VALUES.map((value) => (line: string) => line.replace(/=.*[^{[(]$/, `= ${value}`)),
  ),
});

/** Undefined if the text is not good enough to be checked. */
async function answerOf(workspace: Workspace, top: string, texts: Record<string, string>) {
  for (const [name, text] of Object.entries(texts)) workspace.edit(join(top, name), text);
  for (const { group } of await workspace.due()) await workspace.check(group);
  return workspace.currentFor(join(top, "main.tf")) && workspace.diagnostics((path) => path);
}

test("after any edits, the answer is that of a server that has just started", async () => {
  // Calls are not edited, since which folders are root modules is looked at again only on saving.
  const top = folderWith({ ...FILES, "calls.tf": 'module "shop" {\n  source = "./shop"\n}\n' });
  const start = () => Object.assign(new Workspace({ env: {} }, () => {}), { folders: [top] });
  const running = start();
  let texts: Record<string, string> = FILES;
  const answers = [await answerOf(running, top, texts)];
  for (const { file, at, change } of fc.sample(edits, { ...settings(24), unbiased: true })) {
    const lines = texts[file].split("\n");
    const edited = {
      ...texts,
      [file]: lines.map((line, index) => (index === at % lines.length ? change(line) : line)).join("\n"),
    };
    const answer = await answerOf(running, top, edited);
    expect(answer).toEqual(await answerOf(start(), top, edited));
    // The next edit takes back one that broke the syntax.
    if (answer) texts = edited;
    answers.push(answer);
  }
  expect(answers).toContain(undefined);
  expect(new Set(answers.map((answer) => JSON.stringify([...(answer ?? [])]))).size).toBeGreaterThan(5);
}, 60_000);
