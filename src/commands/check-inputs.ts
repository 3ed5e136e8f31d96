import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { announcing } from "../base/activity.js";
import { remembered } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { parseHcl } from "../hcl/parse.js";
import type { UnitInput } from "../rehearsal/plan-rehearsal.js";
import type { Unchecked } from "../rehearsal/report.js";
import { type RawPlan, readPlan } from "../terraform/read/index.js";
import { MAKE_PLAN } from "../terraform/read/refusals.js";
import type { Templates } from "../terraform/read/template.js";
import type { TreeReader } from "../terragrunt/reader.js";
import { discoverPlans } from "./discover/index.js";
import type { DiscoverOptions, PlannedTree } from "./discover/model.js";
import type { SourceOptions } from "./options.js";

export interface Inputs {
  readonly units: readonly UnitInput[];
  /** Files that could not be read, when others could. */
  readonly unread: readonly Unchecked[];
  /** What finding them took for granted. */
  readonly notes: readonly string[];
  readonly planned?: PlannedTree;
  /** From the source alone: the Terragrunt units by id, and what read them. */
  readonly terragrunt?: { readonly reader: TreeReader; readonly units: PlannedTree["units"] };
}

/** What reading one plan saves the next. */
interface Shared {
  readonly templates: Templates;
  readonly soundLocks: Set<string>;
}

/** Finds and reads the plans. One that cannot be read does not hide the others; if none can, that is the error. */
export async function readUnits(paths: readonly string[], options: DiscoverOptions): Promise<Inputs> {
  const { plans, problems, notes, planned } = await discoverPlans(paths, options);
  const units: UnitInput[] = [];
  const shared: Shared = { templates: new Map(), soundLocks: new Set() };
  const failures: { unit?: string; error: InputError }[] = problems.map((error) => ({ error }));
  for (const { name, unit, read, ...rest } of announcing("Reading plans", plans)) {
    // Lets an abort through between two plans.
    if (options.signal) await new Promise((done) => setImmediate(done));
    options.signal?.throwIfAborted();
    try {
      // Terragrunt runs in a copy of its own.
      const hasFile = rest.terragrunt === undefined ? filesIn(resolve(options.cwd ?? ".", rest.folder)) : undefined;
      units.push({ ...rest, hasFile, id: name, name: unit, raw: readWhole(read(), name, shared) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push({ unit, error });
    }
  }
  if (units.length === 0) throw failures.at(-1)?.error;
  return {
    units,
    notes,
    planned,
    unread: failures.map(({ unit, error }) => ({ code: "unreadable-input", unit, reason: error.message })),
  };
}

function filesIn(folder: string): (path: string) => boolean {
  return remembered((path) => existsSync(resolve(folder, path)));
}

/** Reads the parts that otherwise wait until a rule asks, so that damage in one is laid to its plan. */
function readWhole(bytes: Uint8Array, name: string, { templates, soundLocks }: Shared): RawPlan {
  const raw = readPlan(bytes, name, templates);
  if (raw.form !== "saved") return raw;
  raw.previous();
  const { lockFile = "" } = raw;
  try {
    if (!soundLocks.has(lockFile)) parseHcl(lockFile, ".terraform.lock.hcl");
    soundLocks.add(lockFile);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name} is cut off or damaged: its lock file cannot be parsed`, MAKE_PLAN);
  }
  return raw;
}

export function typesIn(units: readonly UnitInput[]): Set<string> {
  const types = new Set<string>();
  for (const { raw } of units)
    for (const objects of [raw.changes, raw.prior])
      for (const { type, mode } of objects) {
        types.add(type);
        if (mode === "data") types.add(`data.${type}`);
      }
  return types;
}

export function requireSourceForVariables({ source, vars = [], varFiles = [] }: SourceOptions): void {
  if (!source && vars.length + varFiles.length > 0)
    throw new InputError("--var and --var-file go only with --source", "A plan holds its variables already.");
}
