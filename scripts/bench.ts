// Times the built program, and prints the tables of docs/speed.md, which also gives the flags. Needs Linux and GNU time.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Bench, MissingInput, PROGRAM, ROOT } from "./bench/bench.js";
import { timeKeystrokes } from "./bench/keystroke.js";
import { barTable, type Comparison, comparisonTable, costTable, isReached } from "./bench/tables.js";
import { WORKLOADS } from "./bench/workloads.js";

const NAMES = [...Object.keys(WORKLOADS), "keystroke"];
const SHARED = join(ROOT, "../shared");

const { values: flags } = parseArgs({
  options: {
    plans: { type: "string", default: join(SHARED, "bench") },
    repositories: { type: "string", default: join(SHARED, "corpus/repositories") },
    source: { type: "string", default: join(SHARED, "changes/first-apply") },
    against: { type: "string", default: "5b69f85" },
    node: { type: "string", multiple: true, default: [] },
    only: { type: "string", multiple: true },
    rounds: { type: "string", default: "5" },
    keep: { type: "string" },
    "no-peers": { type: "boolean", default: false },
    "whole-env": { type: "boolean", default: false },
  },
});
const chosen = flags.only ?? NAMES;
const rounds = Number(flags.rounds);
if (!Number.isInteger(rounds) || rounds < 1) refuse("--rounds takes a whole number.");
if (!chosen.every((name) => NAMES.includes(name))) refuse(`--only takes one of: ${NAMES.join(", ")}.`);

const scratch = flags.keep ? resolve(flags.keep) : mkdtempSync(join(tmpdir(), "willapply-bench-"));
mkdirSync(scratch, { recursive: true });
const bench = new Bench({
  scratch,
  rounds,
  plans: resolve(flags.plans),
  repositories: resolve(flags.repositories),
  source: resolve(flags.source),
  against: flags.against,
  nodes: flags.node.map((path) => resolve(path)),
  hasPeers: !flags["no-peers"],
  hasWholeEnvironment: flags["whole-env"],
});
try {
  const environment = flags["whole-env"] ? "the whole environment" : "a bare environment";
  console.log(
    `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}, ${rounds} rounds, ${environment}.\n`,
  );
  const comparisons = await runWorkloads();
  for (const table of [costTable(bench.costs), barTable(comparisons), comparisonTable(comparisons)]) {
    if (table) console.log(table);
  }
  if (!comparisons.every(isReached)) process.exitCode = 1;
  if (chosen.includes("keystroke")) {
    const keystrokes = await timeKeystrokes(PROGRAM, scratch);
    console.log(keystrokes.table);
    if (!keystrokes.isReached) process.exitCode = 1;
  }
  for (const omission of bench.omissions) console.log(`Skipped: ${omission}`);
} finally {
  if (!flags.keep) rmSync(scratch, { recursive: true, force: true });
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

async function runWorkloads(): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    if (!chosen.includes(name)) continue;
    console.error(`Timing ${name}`);
    try {
      comparisons.push(...(await workload(bench)));
    } catch (error) {
      if (!(error instanceof MissingInput)) throw error;
      bench.omissions.add(`${name}, because ${error.message}`);
      if (flags.only) process.exitCode = 2;
    }
  }
  return comparisons;
}
