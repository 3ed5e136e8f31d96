import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { gunzipSync } from "node:zlib";

/**
 * V8 is tuned for servers. In a run of a second, its optimiser and its helper threads cost more than they save, so
 * these keep the optimiser for the hottest code and collect garbage less often. docs/speed.md has the figures.
 */
const FLAGS = [
  "--no-parallel-scavenge",
  "--no-minor-gc-task",
  "--no-incremental-marking",
  "--regexp-tier-up-ticks=100",
  "--no-regexp-peephole-optimization",
];

/** On Node 26 it saves no time, and takes 30 MB more. */
const YOUNG_HEAP = "--semi-space-growth-factor=16";

/** By V8's major version. V8 complains of a flag that it lacks, so a version that was not tried gets none. */
const BY_VERSION: Readonly<Record<string, readonly string[]>> = {
  11: [YOUNG_HEAP, "--interrupt-budget=1000000"],
  12: [YOUNG_HEAP, "--invocation-count-for-turbofan=30000"],
  13: [YOUNG_HEAP, "--invocation-count-for-turbofan=30000", "--invocation-count-for-maglev=4000"],
  14: ["--invocation-count-for-turbofan=30000", "--invocation-count-for-maglev=4000"],
};

export function engineFlags(): string[] {
  const own = BY_VERSION[Number.parseInt(process.versions.v8, 10)];
  return own ? [...FLAGS, ...own] : [];
}

/** For the command line only: the library leaves its host's engine alone. */
export function tuneEngine(): void {
  // The language server runs for hours, and answers a third sooner with the optimiser and the helper threads.
  if (process.argv[2] === "lsp") return;
  const flags = engineFlags();
  // V8 refuses Node's own bytecode once a flag has changed, so what every run needs is loaded before.
  void [gunzipSync, parseArgs];
  if (flags.length > 0) setFlagsFromString(flags.join(" "));
}
