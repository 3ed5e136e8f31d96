import { resolve } from "node:path";
import { InputError } from "../base/errors.js";
import { loadCatalog } from "../catalog/catalog.js";
import { policiesFor } from "../policy/index.js";
import { RUN_KINDS, type RunPolicies } from "../policy/model.js";
import { parseCallers } from "../rehearsal/identity/caller.js";
import { PlanRehearsal, type UnitInput } from "../rehearsal/plan-rehearsal.js";
import { chainsOf } from "../terragrunt/chains.js";
import { Tree } from "../terragrunt/tree.js";
import { openAccount } from "./account.js";
import { requireCallers, requireProviders } from "./callers.js";
import { identify } from "./check-identities.js";
import { readUnits, requireSourceForVariables, typesIn } from "./check-inputs.js";
import type { PlannedTree } from "./discover/model.js";
import { roleOf } from "./discover/terragrunt.js";
import type { PolicyOptions } from "./options.js";
import { loadSettings } from "./settings/load.js";

const FIRST_APPLY = "The apply is a first one, worked out from the source. What a later change needs takes its plan.";

/** `protect` throws if an output would replace one of the files that are read. */
export async function policy(
  options: PolicyOptions,
  protect?: (inputs: Iterable<string>) => void,
): Promise<RunPolicies> {
  const { paths = [], for: runs = ["plan", "apply"], source, why, signal } = options;
  signal?.throwIfAborted();
  if (runs.length === 0 || runs.some((run) => !RUN_KINDS.includes(run))) {
    throw new InputError("a policy is for one or more of plan, apply and destroy");
  }
  requireSourceForVariables(options);
  const cwd = resolve(options.cwd ?? ".");
  const callers = parseCallers(options.callers ?? (options.settings ?? (await loadSettings({ cwd }))).callers ?? []);
  const session = await openAccount({ ...options, cwd });
  try {
    const starter = async (): Promise<string | undefined> =>
      callers.starter?.arn ?? (await session.homes())[0]?.starter;
    const readInputs = source ? (await import("./source-inputs.js")).readSources : readUnits;
    const { units: read, unread, notes, ...rest } = await readInputs(paths, { ...options, cwd, starter, protect });
    const { terragrunt } = rest;
    const planned = terragrunt?.units.size
      ? { tree: new Tree(cwd, terragrunt.reader), units: terragrunt.units }
      : rest.planned;
    const hasMocks = read.some(({ mocks }) => mocks?.length);
    const unmocked = hasMocks ? (await import("../rehearsal/mocked-plan.js")).withoutMocks(read) : read;
    const inputs = unmocked.map((input) => (source && planned ? withUnitRole(input, planned) : withDataRead(input)));
    const sources = inputs.map(({ id, raw }) => {
      const unit = planned?.units.get(id);
      return { raw, chains: planned && unit && chainsOf(unit, planned.tree) };
    });
    const setting = { catalog: await loadCatalog(typesIn(inputs)), callers, facts: session.facts };
    let rehearsal = new PlanRehearsal(inputs, setting, false);
    requireProviders(rehearsal, [...callers.byProvider.keys()]);
    if (session.facts.available)
      rehearsal = new PlanRehearsal(await identify(rehearsal, inputs, session), setting, false);
    const found = await session.settle(() => {
      requireCallers(callers, session.facts, rehearsal);
      return policiesFor(rehearsal, { runs, callers, sources, why });
    });
    signal?.throwIfAborted();
    const taken = source ? (runs.includes("apply") ? [FIRST_APPLY] : []) : notes;
    return { ...found, unchecked: [...unread, ...found.unchecked], assumptions: [...taken, ...found.assumptions] };
  } finally {
    session.close();
  }
}

/** A saved plan of a destroy only drops its data sources, but it has read them first. Its state holds what they read. */
function withDataRead(input: UnitInput): UnitInput {
  const { raw } = input;
  if (raw.mode !== "destroy") return input;
  return { ...input, raw: { ...raw, changes: raw.changes.filter(({ mode }) => mode !== "data") } };
}

function withUnitRole(input: UnitInput, { tree, units }: PlannedTree): UnitInput {
  const unit = units.get(input.id);
  return unit ? { ...input, role: roleOf(unit, tree.reader) } : input;
}
