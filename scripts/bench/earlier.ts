import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../toolchain/environment.js";
import { mustRun, run } from "../toolchain/run.js";

/** Builds a commit with the packages of its own lock file, and returns its folder. Undefined if the history lacks it. */
export async function buildCommit(commit: string, repository: string, scratch: string): Promise<string | undefined> {
  const env = process.env as Environment;
  const found = await run(["git", "rev-parse", "--verify", "--quiet", "--end-of-options", `${commit}^{commit}`], {
    cwd: repository,
    env,
  });
  if (found.status !== 0) return undefined;
  const hash = found.stdout.trim();
  const cwd = join(scratch, `commit-${hash}`);
  const done = join(cwd, ".built");
  if (existsSync(done)) return cwd;
  console.error(`Building commit ${commit}`);
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd);
  await mustRun(["git", "archive", "--output", join(cwd, "source.tar"), hash], { cwd: repository, env });
  await mustRun(["tar", "xf", "source.tar"], { cwd, env });
  await mustRun(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--prefer-offline"], { cwd, env });
  await mustRun([process.execPath, "scripts/build.js"], { cwd, env });
  mkdirSync(done);
  return cwd;
}
