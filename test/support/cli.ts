import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { run } from "../../src/cli/run.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const EXAMPLE = join(ROOT, "examples/orders/tfplan");

/** A new folder with these files, which is removed after the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "willapply test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

interface Surroundings {
  cwd?: string;
  env?: Record<string, string>;
  /** Without it, standard input is a terminal. */
  input?: Uint8Array | string;
  onTerminal?: boolean;
  /** Without it, no time passes. */
  milliseconds?: () => number;
}

/** Runs the command line in this process. */
export async function willapply(
  args: string[],
  { cwd = ROOT, env = {}, input, onTerminal = false, milliseconds = () => 0 }: Surroundings = {},
) {
  const printed = { out: "", err: "" };
  const channel = (name: "out" | "err") => ({
    isTerminal: onTerminal,
    write: (text: string) => {
      printed[name] += text;
    },
  });
  const code = await run(args, {
    cwd,
    env,
    out: channel("out"),
    err: channel("err"),
    milliseconds,
    inputIsTerminal: () => input === undefined,
    readInput: async () => Buffer.from(input ?? ""),
  });
  return { code, ...printed };
}
