import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { explain } from "../../src/index.js";
import { lab, resetAccounts, sharedProvider, workspace } from "./support/lab.js";

const BACKEND = `terraform {
  backend "s3" {
    bucket         = "state"
    key            = "app"
    use_lockfile   = true
    use_path_style = true
  }
}
`;
/** Holds its resource's create open until the test lets go. */
const GATE = `provisioner "local-exec" { command = "touch reached; until [ -e go ] || [ ! -e reached ]; do sleep 0.1; done" }`;

const makeBucket = () => fetch(`${lab.endpoint}/state`, { method: "PUT" });

async function prepared(source: string, env = {}) {
  await resetAccounts();
  await makeBucket();
  const folder = workspace({ "main.tf": BACKEND + source }, env);
  await folder.mustRun("terraform", "init");
  await folder.mustRun("terraform", "plan", "-out=tfplan");
  return folder;
}

/** The log of an apply that something happens to while it is at the gate. */
async function disturbedApply({ cwd, env, write }, disturb: (pid: number) => unknown) {
  const child = spawn("sh", ["-c", "exec terraform apply tfplan 2>&1"], { cwd, env, detached: true });
  const ended = Promise.all([child.stdout.setEncoding("utf8").toArray(), once(child, "close")]);
  while (!existsSync(join(cwd, "reached")) && child.exitCode === null) await setTimeout(50);
  try {
    await disturb(child.pid);
  } finally {
    write({ go: "" });
  }
  write({ "apply.log": (await ended)[0].join("") });
}

/** Runs the printed commands as a person would, up to the last apply, and returns the output of each. */
async function follow(folder, { recovery }) {
  const outputs = new Map<string, string>();
  for (const printed of recovery[0].steps.flatMap(({ commands }) => commands).slice(0, -1)) {
    const lock = /ID: +([\w-]{36})/.exec(outputs.get("terraform plan") ?? "")?.[1];
    if (printed.includes("LOCK_ID") && !lock) continue;
    const command = printed.replace("force-unlock LOCK_ID", `force-unlock -force ${lock}`);
    const { status, stdout, stderr } = await folder.run("sh", "-c", command);
    // These two are there to show what the state is like, even if that is locked or empty.
    if (!/plan$|state list$/.test(printed)) expect(status, `${command}\n${stderr}`).toBe(0);
    outputs.set(printed, stdout + stderr);
  }
  return outputs;
}

test("after an apply is killed, the printed steps give a clean plan", async () => {
  const folder = await prepared(
    `
    resource "aws_cloudwatch_log_group" "done" { name = "done" }
    resource "aws_cloudwatch_log_group" "in_flight" {
      name       = "in-flight"
      depends_on = [aws_cloudwatch_log_group.done]
      ${GATE}
    }`,
    await sharedProvider(),
  );
  await disturbedApply(folder, (pid) => process.kill(-pid, "SIGKILL"));

  const report = await explain({ cwd: folder.cwd, log: "apply.log", planFile: "tfplan", settings: {} });
  expect(report).toMatchObject({
    findings: [{ rule: "run-stopped", address: "aws_cloudwatch_log_group.in_flight" }],
    recovery: [{ done: [{ address: "aws_cloudwatch_log_group.done" }], secondApply: "unsafe" }],
  });
  const outputs = await follow(folder, report);
  expect(outputs.get("terraform plan")).toContain("Error acquiring the state lock");
  expect(outputs.get("terraform plan -out=recovery.tfplan")).toContain("No changes.");
});

test("after the state could not be written, the printed steps give a clean plan", async () => {
  const folder = await prepared(`resource "terraform_data" "app" {\n${GATE}\n}`);
  // That takes the state's bucket away.
  await disturbedApply(folder, resetAccounts);

  const report = await explain({ cwd: folder.cwd, log: "apply.log", settings: {} });
  expect(report.findings.map(({ rule }) => rule)).toContain("state-not-saved");
  expect(report.recovery).toMatchObject([{ erroredState: true, secondApply: "unsafe" }]);
  await makeBucket();
  const outputs = await follow(folder, report);
  expect(outputs.get("terraform plan -out=recovery.tfplan")).toContain("No changes.");
});
