import { serviceOf } from "../../catalog/calls/actions.js";
import type { Need, Way } from "../../catalog/calls/model.js";
import { needsOf } from "../../catalog/calls/needs.js";
import { summaryOf } from "../../catalog/catalog.js";
import { serviceWord } from "../../catalog/schema.js";
import type { AccessVerdict } from "../../rehearsal/access/may.js";
import { policySetters } from "../../rehearsal/access/resource-policies.js";
import { targetOfArn } from "../../rehearsal/access/targets.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import { isWithin } from "../../terraform/provider-version.js";
import { type Applier, directoryFor } from "./applier.js";

/** A need that is not met in every order, or may not be. */
export interface Refusal {
  readonly need: Need;
  readonly way: Way;
  readonly verdict: AccessVerdict;
  /** Why the step may succeed all the same, apart from the order and from who applies it. */
  readonly doubts: readonly string[];
}

export function refusalsOf(rehearsal: Rehearsal, step: Step, applier: Applier): Refusal[] {
  const { thing, kind, resource } = step;
  if (kind !== "create" && kind !== "update" && kind !== "delete") return [];
  const isOtherRelease = isWithin(resource.provider, { from: "6.0.0", before: "7.0.0" }) === "no";
  const [before, after] = [{ before: step }, { after: step }];
  const needs = needsOf(thing, kind, directoryFor(rehearsal, thing, step), isOtherRelease);
  const refusals = needs.flatMap((need): Refusal[] => {
    const found = !need.may && applier.judge(need, step, need.time === "after" ? after : before);
    if (!found || isLockout(rehearsal, step, applier, found)) return [];
    const { verdict } = found;
    const isRefused = verdict.allowed !== "unknown";
    const isOwnDoing =
      isRefused && need.time === "after" && serviceWord(thing.type) === "iam" && !applier.judge(need, step, before);
    const doubts = [
      need.doubt,
      isOwnDoing
        ? "this step takes the permission away itself, and IAM may be slow enough to let the call in"
        : undefined,
      verdict.usedState && verdict.decision.reason === "implicit-deny"
        ? "its policies are taken from the state; --live would read them"
        : undefined,
    ];
    return [{ way: found.way, verdict, need, doubts: doubts.filter((doubt) => doubt !== undefined) }];
  });
  if (refusals.length > 0) applier.refusedNeeds.set(step, needs);
  return refusals;
}

/** A policy that the plan sets, and that leaves the caller unable to change it, is the lockout rules' to report. */
function isLockout(
  rehearsal: Rehearsal,
  step: Step,
  applier: Applier,
  { way, verdict }: Pick<Refusal, "way" | "verdict">,
): boolean {
  const target = verdict.decision.layer === "resource" && targetOfArn(rehearsal, way.resource, step.thing.place);
  if (!target) return false;
  const setters = [...policySetters(rehearsal, target), ...target.versions.filter(({ row }) => row?.policies)].filter(
    ({ status }) => status === "created" || status === "updated",
  );
  const management = summaryOf(target.type)?.ownPolicy?.management;
  const actions = serviceOf(way.action) === "kms" ? ["kms:PutKeyPolicy"] : [management?.read, management?.write];
  return setters.some((setter) => {
    const maker = rehearsal.makingStep(setter);
    if (!maker || rehearsal.precedes(step, maker)) return false;
    const refuses = (moment: { before: Step } | { after: Step }, action: string): boolean => {
      const found = applier.may(moment, { action, resource: target.arn, context: {} });
      return found !== undefined && found.allowed !== "always" && found.decision.layer === "resource";
    };
    const isNew = setter.status === "created" && target.versions.includes(setter);
    return actions.some(
      (action) => action && refuses({ after: maker }, action) && (isNew || !refuses({ before: maker }, action)),
    );
  });
}
