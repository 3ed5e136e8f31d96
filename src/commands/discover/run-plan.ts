import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onExit } from "signal-exit";
import { announce } from "../../base/activity.js";
import { InputError } from "../../base/errors.js";
import { escapeControls } from "../../base/quote.js";
import type { Files } from "../../terragrunt/files.js";
import type { DiscoverOptions } from "./model.js";

const MOST_ERROR_TEXT = 100_000;

/** Plans a root module into a folder that only this user can read, and that is gone again however the run ends. */
export async function runPlan(
  folder: string,
  files: Files,
  options: DiscoverOptions,
  { program: given, flags = [] }: { readonly program?: string; readonly flags?: readonly string[] } = {},
): Promise<Uint8Array> {
  const scratch = mkdtempSync(join(tmpdir(), "willapply-"));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true });
  const forget = onExit(remove);
  try {
    const file = join(scratch, "tfplan");
    for (const program of given ? [given] : programsFor(folder, files)) {
      announce("Waiting for the plan");
      // Without the lock, planning writes nothing to the backend, and an interruption leaves nothing held.
      const errors = await run(
        program,
        ["plan", "-input=false", "-lock=false", "-no-color", ...flags, `-out=${file}`],
        folder,
        options,
      );
      options.signal?.throwIfAborted();
      if (errors === undefined) continue;
      // A plan that failed is still saved, and checking it may tell why.
      if (files.isFile(file)) return files.bytes(file);
      throw planFailed(program, files.nameOf(folder), errors);
    }
    throw new InputError(
      "--plan found neither terraform nor tofu",
      "Put one of them on the PATH, or name a saved plan.",
    );
  } finally {
    forget();
    remove();
  }
}

function programsFor(folder: string, files: Files): string[] {
  const lock = join(folder, ".terraform.lock.hcl");
  const isOpenTofu =
    files.namesIn(folder).some((name) => /\.tofu(\.json)?$/.test(name)) ||
    (files.isFile(lock) && files.text(lock).includes("opentofu.org/"));
  return isOpenTofu ? ["tofu", "terraform"] : ["terraform", "tofu"];
}

/** What the program wrote to standard error, once it has ended. Undefined if it could not be started. */
function run(
  program: string,
  args: readonly string[],
  cwd: string,
  { env, signal }: DiscoverOptions,
): Promise<string | undefined> {
  return new Promise((settle) => {
    const child = spawn(program, args, { cwd, env, signal, killSignal: "SIGINT", stdio: ["ignore", "ignore", "pipe"] });
    let errors = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (errors.length < MOST_ERROR_TEXT) errors += text;
    });
    child.on("error", () => child.pid === undefined && settle(undefined));
    child.on("close", () => settle(errors));
  });
}

/** Only an error's heading is passed on: its details can quote values. */
function planFailed(program: string, folder: string, errors: string): InputError {
  const heading = /^\W*Error: ([^:"\n]+)/m.exec(stripVTControlCharacters(errors))?.[1]?.trim();
  const hint = new RegExp(`${program}\\s+init`).test(errors)
    ? `Run \`${program} init\` there first.`
    : `Run \`${program} plan\` there to see why, and \`willapply explain\` on its output.`;
  return new InputError(
    `${program} plan saved no plan in ${folder}${heading ? `: ${escapeControls(heading)}` : ""}`,
    hint,
  );
}
