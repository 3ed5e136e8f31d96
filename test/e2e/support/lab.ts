import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { inject, onTestFinished } from "vitest";
import { installProvider, PINNED_PROVIDERS } from "../../../scripts/toolchain/install.js";
import { resetMoto } from "../../../scripts/toolchain/moto.js";
import { mustRun, run, writeFiles } from "../../../scripts/toolchain/run.js";

export const lab = inject("lab");

/** Empties the emulator, which all test files share. */
export const resetAccounts = () => resetMoto(lab.endpoint);

/** A new folder with these files, in which to run the real tools. */
export function workspace(files: Record<string, string> = {}, extraEnv: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(lab.scratch, "work-"));
  const env = { ...lab.env, ...extraEnv };
  // `init` would leave a shared provider out of the lock file, and so its version out of the plan.
  const optionsFor = ([, word]: string[]) => ({
    cwd,
    env: word === "init" ? { ...env, TF_REATTACH_PROVIDERS: "" } : env,
  });
  writeFiles(cwd, files);
  return {
    cwd,
    env,
    write: (more: Record<string, string>) => writeFiles(cwd, more),
    run: (...command: string[]) => run(command, optionsFor(command)),
    mustRun: (...command: string[]) => mustRun(command, optionsFor(command)),
  };
}

/** The environment for one AWS provider that serves all of a test's commands. Each would start it several times. */
export async function sharedProvider() {
  const child = spawn(installProvider("aws", PINNED_PROVIDERS.aws), ["-debug"], {
    env: lab.env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  for await (const line of createInterface(child.stdout)) {
    const found = /TF_REATTACH_PROVIDERS='(.*)'/.exec(line);
    if (!found) continue;
    const [address] = Object.values(JSON.parse(found[1]));
    // Without a host, each tool takes it for that of its own registry.
    return { TF_REATTACH_PROVIDERS: JSON.stringify({ "hashicorp/aws": address }) };
  }
  throw new Error("The provider ended without saying where it listens.");
}
