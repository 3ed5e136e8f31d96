import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Between them they run the code that most checks need. Whatever else a plan needs is compiled when it is called. */
const PLANS = [
  "examples/orders/tfplan",
  "test/fixtures/changes/five-edits-at-once.tfplan",
  "test/fixtures/changes/moved-into-module.tfplan",
  ...[
    "asg-updated-with-brand-new-instance-profile",
    "bucket-policy-shuts-out-deployer",
    "function-role-does-not-trust-lambda",
    "log-group-key-keeps-default-policy",
    "sg-rule-module-builtin-repeated-by-caller",
    "subnet-tiers-overlap",
    "target-group-replaced-behind-listener",
  ].map((name) => `test/fixtures/cases/${name}/bad/plan.tfplan`),
];

/** For the chunks of the services alone: every run loads all that is saved of the core, so that is kept small. */
const plansOfManyTypes = () =>
  readdirSync("test/fixtures/cases")
    .map((name) => `test/fixtures/cases/${name}/bad/plan.tfplan`)
    .filter((path) => existsSync(path));

const SOURCES = ["examples/orders"];

/**
 * Checks some plans, and saves what V8 compiled on the way for src/cli/launcher.ts. It is only an optimisation.
 * With `everyChunk`, the chunks that did not run get the bytecode of their top level.
 */
export async function saveBytecode({ node = process.execPath, root = ".", everyChunk = false } = {}) {
  const warmUp = [fileURLToPath(new URL("warm-up.js", import.meta.url)), resolve(root, "dist/cli")];
  const options = { stdio: "ignore", env: { ...process.env, NODE_DISABLE_COMPILE_CACHE: "1" } };
  const check = (which, args) =>
    once(spawn(node, [...warmUp, which, "check", ...args, "--no-config"], options), "exit");
  await check("services", [...PLANS, ...plansOfManyTypes()]);
  await check("used", PLANS);
  await check(everyChunk ? "every" : "used", ["--source", ...SOURCES]);
}
