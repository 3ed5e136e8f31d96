import { announcing } from "../base/activity.js";
import { addTo, lazy } from "../base/collections.js";
import { messageOf } from "../base/errors.js";
import { unmarkedSecrets } from "../catalog/schema.js";
import { Secrets } from "../value/secrets.js";
import { withCauses } from "./changes/blame.js";
import { destroysOf, successorOf } from "./changes/destroys.js";
import { Aftermaths, timelineOf } from "./findings/aftermath.js";
import { coverageOf, noteBlindSpots } from "./findings/coverage.js";
import { resourceOf } from "./findings/describe.js";
import { ignoresFor, ignoresIn } from "./findings/inline-ignores.js";
import { type Pass, type RuleDraft, reportFrom } from "./findings/pass.js";
import { withoutRepeats } from "./findings/repeats.js";
import { withStoppedUnits } from "./findings/stopped-units.js";
import { summariesOf } from "./findings/unit-summaries.js";
import { allowingForGuesses } from "./guesses.js";
import { allowingForMocks } from "./mock-doubts.js";
import type { Step, Unit } from "./model.js";
import type { PlanRehearsal } from "./plan-rehearsal.js";
import type { Report, Unchecked } from "./report.js";
import { type Draft, type Rule, type Sink, type Subject, weighed } from "./rule.js";

import { allowingForSource } from "./source-doubts.js";

export type RulesPass = Required<Omit<Pass, "placed" | "stated">> &
  Pick<Pass, "placed" | "stated"> & {
    /** Those of the files that the placed findings quote. */
    readonly secrets?: Secrets;
  };

/** Runs the rules. One that throws is reported as unchecked, and the others still run. */
export function runRules(rehearsal: PlanRehearsal, rules: readonly Pick<Rule, "id" | "sources" | "run">[]): RulesPass {
  const pass = runOnce(rehearsal, rules);
  const { unguessed } = rehearsal;
  if (!unguessed) return pass;
  const again = (ids: readonly string[]): readonly RuleDraft[] =>
    runOnce(
      unguessed(),
      rules.filter(({ id }) => ids.includes(id)),
    ).drafts;
  return { ...pass, drafts: allowingForGuesses(pass.drafts, again) };
}

function runOnce(rehearsal: PlanRehearsal, rules: readonly Pick<Rule, "id" | "sources" | "run">[]): RulesPass {
  const drafts: RuleDraft[] = [];
  const unchecked: Parameters<Sink["unchecked"]>[] = [];
  const assumptions = new Set<string>();
  for (const rule of announcing("Running rules", rules)) {
    const out: Sink = {
      report(stated: Draft): void {
        const draft = allowingForSource(rehearsal, allowingForMocks(rehearsal, weighed(stated)));
        if (draft) drafts.push({ rule: rule.id, draft: { ...draft, step: stepOf(rehearsal, draft) } });
      },
      unchecked: (...entry) => void unchecked.push(entry),
      assume: (assumption) => void assumptions.add(assumption),
    };
    try {
      rule.run(rehearsal, out);
    } catch (error) {
      out.unchecked("rule-failed", undefined, `the rule ${rule.id} broke down: ${messageOf(error)}`);
    }
  }
  return { manuals: rules, drafts, unchecked, assumptions };
}

function stepOf(rehearsal: PlanRehearsal, { step, subject }: Draft): Step | undefined {
  if (step || !subject || !("resource" in subject)) return step;
  return rehearsal.makingStep(subject) ?? rehearsal.endingStep(subject);
}

/** Every secret that the plans hold, or that evaluating them has turned up so far. */
export function secretsOf(rehearsal: PlanRehearsal): Secrets {
  const secrets = new Secrets();
  for (const { plan } of rehearsal.units) {
    secrets.addAll(plan.secrets);
    secrets.add(unmarkedSecrets(plan));
  }
  return secrets;
}

/** The report of a pass. `unread` are inputs that never reached the rehearsal. */
export function reportOf(rehearsal: PlanRehearsal, pass: RulesPass, unread: readonly Unchecked[] = []): Report {
  const byPlan = new Map(rehearsal.units.map((unit) => [unit.plan, unit]));
  const unitOf = (subject: Subject): Unit | undefined => {
    const resource = resourceOf(subject);
    if (resource) return rehearsal.unitOf(resource);
    return "plan" in subject && subject.plan ? byPlan.get(subject.plan) : undefined;
  };
  const found = withoutNeedlessFallbacks(withoutRepeats(pass.drafts), unitOf);
  const aftermaths = lazy(() => aftermathsOf(rehearsal, found));
  const drafts = withCauses(
    rehearsal,
    found.map((each) => withAftermath(each, aftermaths())),
  );
  const [unchecked, assumptions] = [[...pass.unchecked, ...unread], [...pass.assumptions]];
  noteBlindSpots(rehearsal, {
    unchecked: (...entry) => void unchecked.push(entry),
    assume: (text) => void assumptions.push(text),
  });
  const secrets = secretsOf(rehearsal);
  if (pass.secrets) secrets.addAll(pass.secrets);
  const sources = { secrets, describer: { unitOf, ignoresFor }, plans: [...byPlan.keys()] };
  const report = reportFrom({ ...pass, drafts, unchecked, assumptions }, sources, (collected) => ({
    view: {
      command: "check",
      fromSource: rehearsal.units.some(({ plan }) => plan.fromSource) || undefined,
      planningFailed: rehearsal.units.length > 0 && rehearsal.units.every(({ plan }) => plan.errored),
      plans: summariesOf(rehearsal),
      timeline: () => timelineOf(rehearsal.schedule, byStep(drafts, collected.fingerprints)),
      inlineIgnores: rehearsal.units.flatMap(ignoresIn),
    },
    coverage: coverageOf(rehearsal, collected.unchecked),
  }));
  return {
    ...report,
    findings: withStoppedUnits(report.findings, rehearsal.units),
    destroys: destroysOf(rehearsal, (step) => aftermaths().isUndone(step)),
  };
}

function withoutNeedlessFallbacks(
  drafts: readonly RuleDraft[],
  unitOf: (subject: Subject) => Unit | undefined,
): readonly RuleDraft[] {
  const home = ({ subject }: Draft): Unit | undefined => subject && unitOf(subject);
  // A step of the apply that would fail does not say why planning did.
  const explains = ({ severity, fallback, step }: Draft): boolean =>
    severity === "error" && !fallback && (!step || step.kind === "read");
  const explained = new Set(drafts.filter(({ draft }) => explains(draft)).map(({ draft }) => home(draft)));
  return drafts.filter(({ draft }) => !draft.fallback || !explained.has(home(draft)));
}

function aftermathsOf(rehearsal: PlanRehearsal, drafts: readonly RuleDraft[]): Aftermaths {
  const failing = drafts.flatMap(({ draft }) => (draft.severity === "error" && draft.step ? [draft.step] : []));
  const predecessors = new Map<Step, Step>();
  for (const step of rehearsal.steps) {
    const successor = step.kind === "delete" && successorOf(rehearsal, step);
    if (successor) predecessors.set(successor, step);
  }
  return new Aftermaths(rehearsal.schedule, failing, predecessors);
}

function withAftermath(found: RuleDraft, aftermaths: Aftermaths): RuleDraft {
  const { step, succeeds } = found.draft;
  return step && !succeeds && !step.unit.plan.errored ? { ...found, more: { aftermath: aftermaths.of(step) } } : found;
}

function byStep(drafts: readonly RuleDraft[], fingerprints: readonly string[]): Map<Step, string[]> {
  const findingsAt = new Map<Step, string[]>();
  for (const [at, { draft }] of drafts.entries()) if (draft.step) addTo(findingsAt, draft.step, fingerprints[at] ?? "");
  return findingsAt;
}
