import { InputError } from "../base/errors.js";
import { loadCatalog } from "../catalog/catalog.js";
import { PARTIAL_PLAN } from "../rehearsal/findings/coverage.js";
import { parseCallers } from "../rehearsal/identity/caller.js";
import { PlanRehearsal } from "../rehearsal/plan-rehearsal.js";
import type { Report } from "../rehearsal/report.js";
import type { Draft } from "../rehearsal/rule.js";
import { reportOf, runRules, secretsOf } from "../rehearsal/run.js";
import { COMMON_RULES, needsAllRules } from "../rules/common.js";
import { type AccountOptions, openAccount } from "./account.js";
import { requireCallers, requireProviders } from "./callers.js";
import { identify, identityRule } from "./check-identities.js";
import { readUnits, requireSourceForVariables, typesIn } from "./check-inputs.js";
import type { DiscoverOptions } from "./discover/model.js";
import type { SourceOptions } from "./options.js";
import type { CommandContext } from "./run-command.js";
import type { SourceRun } from "./source-inputs.js";

export interface CheckRun extends AccountOptions, SourceOptions, Omit<DiscoverOptions, "cwd"> {
  /** Saved plans, plan JSON, `-` or folders. With none, the working folder. */
  readonly paths?: readonly string[];
  /** Who runs the apply: `ARN`, or `PROVIDER=ARN` for one provider configuration. */
  readonly callers?: readonly string[];
  readonly offer?: CommandContext["offer"];
  readonly known?: SourceRun["known"];
}

export async function check(options: CheckRun): Promise<Report> {
  const { paths = [], cwd = process.cwd(), signal } = options;
  requireSourceForVariables(options);
  requireOneInput(options);
  const callers = parseCallers(options.callers ?? []);
  const session = await openAccount({ ...options, cwd });
  try {
    const named = callers.starter?.arn;
    const starter = async (): Promise<string | undefined> => named ?? (await session.homes())[0]?.starter;
    const readInputs = options.source ? (await import("./source-inputs.js")).readSources : readUnits;
    const { units: read, unread, notes, planned } = await readInputs(paths, { ...options, cwd, starter });
    const hasMocks = read.some(({ mocks }) => mocks?.length);
    const units = hasMocks ? (await import("../rehearsal/mocked-plan.js")).withoutMocks(read) : read;
    const catalog = await loadCatalog(typesIn(units));
    const setting = { catalog, callers, facts: session.facts };
    let rehearsal = new PlanRehearsal(units, setting);
    requireProviders(rehearsal, [...callers.byProvider.keys()]);
    const identified = session.facts.available ? await identify(rehearsal, units, session) : undefined;
    // Predicted ARNs rest on the accounts, so the plans are set up again once those are known.
    if (identified) rehearsal = new PlanRehearsal(identified, setting);
    const needed = needsAllRules(rehearsal) ? (await import("../rules/index.js")).RULES : COMMON_RULES;
    const rules = [identityRule(identified ?? units), ...needed];
    const hops = planned && identified && (await import("./check-hops.js"));
    const pass = await session.settle(() => {
      requireCallers(callers, session.facts, rehearsal);
      const found = runRules(rehearsal, rules);
      return hops ? hops.withHops(found, planned, { rehearsal, inputs: identified, named }) : found;
    });
    signal?.throwIfAborted();
    const stated = new Map<string, Draft>();
    const report = reportOf(rehearsal, { ...pass, stated }, unread);
    if ([...stated.values()].some(({ fix }) => typeof fix === "object" && fix.configEdits)) {
      const { proposalsForPlans } = await import("../fix/index.js");
      const isPartial = unread.length > 0;
      const proposalFor = proposalsForPlans(stated, rehearsal, { cwd, isPartial, unsaved: options.unsaved });
      options.offer?.({ proposalFor, secrets: secretsOf(rehearsal) });
    }
    const withheld = options.saveAccount === undefined ? 0 : session.save(secretsOf(rehearsal)).withheld;
    const omission =
      withheld > 0 ? [`The snapshot leaves out ${withheld} of the facts, because they hold sensitive values.`] : [];
    const partial = report.assumptions.filter((assumption) => assumption === PARTIAL_PLAN);
    return {
      ...report,
      assumptions: [...notes, ...report.assumptions, ...omission],
      view: { ...report.view, notes: [...notes, ...partial, ...omission] },
    };
  } finally {
    session.close();
  }
}

function requireOneInput({ source, live, accounts = [], plan, beforeApply }: CheckRun): void {
  if (source && (plan || beforeApply !== undefined))
    throw new InputError(`--source reads no plan, so it does not go with ${plan ? "--plan" : "--before-apply"}`);
  if (source && (live || accounts.length > 0))
    throw new InputError(
      "--source does not go with --live or --account",
      "Without the state, all that you have applied before would seem to be in the way. Check a plan instead.",
    );
}
