import { readFileSync } from "node:fs";
import { loadCatalog } from "../../src/catalog/catalog.js";
import { type Facts, NO_FACTS } from "../../src/rehearsal/facts.js";
import { parseCallers } from "../../src/rehearsal/identity/caller.js";
import { PlanRehearsal, type UnitInput } from "../../src/rehearsal/plan-rehearsal.js";
import type { Report } from "../../src/rehearsal/report.js";
import type { Rule } from "../../src/rehearsal/rule.js";
import { reportOf, runRules } from "../../src/rehearsal/run.js";
import { COMMON_RULES, needsAllRules } from "../../src/rules/common.js";
import { RULES } from "../../src/rules/index.js";
import { readPlan } from "../../src/terraform/read/index.js";
import type { RawPlan } from "../../src/terraform/read/raw.js";
import { sketch } from "./sketch.js";

type Sketch = Parameters<typeof sketch>[0];
/** HCL that is applied to an empty account, a sketch of a change, or a plan that has been read. */
export type Source = string | Sketch | RawPlan;

export interface Options {
  rules?: readonly Rule[];
  callers?: string[];
  facts?: Facts;
  /** What differs for each of several plans, such as `after`. */
  units?: Partial<UnitInput>[];
}

/** The rules that are no single fact, and so cannot stand for a finding's check. */
const OTHER_RULES = RULES.filter((rule) => !COMMON_RULES.includes(rule));
const NEEDS_CHECK = new Set(RULES.filter(({ sources, checks }) => checks || sources.length === 0).map(({ id }) => id));

const catalog = await loadCatalog();

export function fixturePath(path: string) {
  return new URL(`../fixtures/${path}`, import.meta.url);
}

/** A recorded case's plan. */
export function casePlan(name: string, twin: "bad" | "good", form: "tfplan" | "json" = "tfplan") {
  const file = `cases/${name}/${twin}/plan.${form === "json" ? "json.gz" : form}`;
  return readPlan(readFileSync(fixturePath(file)), file);
}

/** Several sources become units named "0", "1" and so on. */
export function stage(sources: Source | Source[], { callers = [], facts = NO_FACTS, units = [] }: Options = {}) {
  const inputs = [sources].flat().map((source, at) => ({
    id: String(at),
    name: Array.isArray(sources) ? String(at) : undefined,
    folder: ".",
    after: [],
    raw: typeof source === "string" ? sketch({ after: source }) : "form" in source ? source : sketch(source),
    ...units[at],
  }));
  return new PlanRehearsal(inputs, { catalog, facts, callers: parseCallers(callers) });
}

/** Runs the rules (all, unless some are named) and gives the report. Throws if one of them breaks down. */
export function rehearse(sources: Source | Source[], options: Options = {}): Report {
  const staged = stage(sources, options);
  const report = reportOf(staged, runRules(staged, options.rules ?? RULES));
  if (!needsAllRules(staged)) {
    const { drafts, unchecked, assumptions } = runRules(staged, OTHER_RULES);
    if (drafts.length + unchecked.length + [...assumptions].length > 0)
      throw new Error("a rule that would not be loaded for this plan has something to say of it");
  }
  const broken = report.unchecked.find(({ code }) => code === "rule-failed");
  if (broken) throw new Error(broken.reason);
  const bare = report.findings.find(({ rule, check }) => check === rule && NEEDS_CHECK.has(rule));
  if (bare) throw new Error(`a finding of ${bare.rule} names no check: ${bare.message}`);
  return report;
}

/** All findings as `error name-collision aws_iam_role.a`, sorted. */
export function findings(sources: Source | Source[], options: Options = {}) {
  return rehearse(sources, options)
    .findings.map(({ severity, rule, address }) => `${severity} ${rule} ${address}`)
    .sort();
}
