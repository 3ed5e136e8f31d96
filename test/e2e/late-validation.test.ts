import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lateValidation } from "../../src/rules/values/validators/late-validation.js";
import { readPlan } from "../../src/terraform/read/index.js";
import { fixturePath, rehearse } from "../support/rehearse.js";
import { resetAccounts, sharedProvider, workspace } from "./support/lab.js";

const source = (name: string) => readFileSync(fixturePath(`late-validation/${name}.tf`), "utf8");

/** The errors in Terraform's JSON output, by the address of their block. */
function errorsIn(output: string) {
  const errors = new Map<string, string>();
  for (const line of output.trim().split("\n")) {
    const { severity, address, summary, detail } = JSON.parse(line).diagnostic ?? {};
    if (severity === "error") errors.set(address, `${errors.get(address) ?? ""} ${summary}: ${detail}`);
  }
  return errors;
}

test("the findings on a plan that is green are just what the provider refuses during the apply", async () => {
  await resetAccounts();
  const folder = workspace({ "main.tf": source("late") }, await sharedProvider());
  await folder.mustRun("terraform", "init");
  await folder.mustRun("terraform", "plan", "-out=tfplan");
  const plan = readPlan(readFileSync(join(folder.cwd, "tfplan")), "tfplan");
  const { findings } = rehearse(plan, { rules: [lateValidation] });
  const refused = errorsIn((await folder.run("terraform", "apply", "-json", "tfplan")).stdout);

  expect(refused.size).toBe(source("late").match(/"bad\w*" \{/g)?.length);
  expect(findings.map(({ severity, address }) => `${severity} ${address}`).sort()).toEqual(
    [...refused.keys()].map((address) => `error ${address}`).sort(),
  );
  for (const { address = "", awsError = "" } of findings) {
    for (const word of awsError.match(/\w+/g) ?? []) expect(refused.get(address)).toContain(word);
  }
});

test("the provider refuses while planning all that is not taken to be put off", async () => {
  const folder = workspace({ "main.tf": source("early") });
  await folder.mustRun("terraform", "init");
  const refused = errorsIn((await folder.run("terraform", "plan", "-json")).stdout);
  const blocks = [...source("early").matchAll(/"(\w+)" "(bad\w*)" \{/g)].map(([, type, name]) => `${type}.${name}`);
  expect([...refused.keys()].map((address) => address.replace(/\[.*/, "")).sort()).toEqual(blocks.sort());
});
