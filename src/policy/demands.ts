// Every call that the chosen runs make through the AWS provider.
import { announce } from "../base/activity.js";
import { gapInPolicy } from "../catalog/calls/gaps.js";
import { everyNeedOf, grantsFor } from "../catalog/calls/grants.js";
import type { StepKind } from "../catalog/calls/model.js";
import type { Thing } from "../catalog/thing.js";
import { actionInfo } from "../iam/actions.js";
import type { Rehearsal, Step } from "../rehearsal/model.js";
import type { Unchecked } from "../rehearsal/report.js";
import { directoryFor } from "../rules/permissions/applier.js";
import type { Demand } from "./demand.js";
import type { RunKind } from "./model.js";
import type { Signers } from "./signers.js";

interface Work {
  readonly thing: Thing;
  readonly kind: StepKind;
  readonly step?: Step;
}

export function resourceDemands(
  rehearsal: Rehearsal,
  runs: readonly RunKind[],
  signers: Signers,
  unchecked: Unchecked[],
): Demand[] {
  return workOf(rehearsal, runs).flatMap(({ thing, kind, step }, at, all) => {
    announce("Listing calls", at, all.length);
    const { resource, address } = thing;
    const unit = rehearsal.unitOf(resource);
    const note = (reason: string): void =>
      void unchecked.push({ code: "partly-known", address, unit: unit.name, reason });
    if (resource.provider.type === "awscc") note("the calls of the awscc provider are not known");
    if (resource.provider.type !== "aws") return [];
    const signer = signers.ofProvider(resource.provider, unit);
    const grants = grantsFor(thing, everyNeedOf(thing, kind, directoryFor(rehearsal, thing, step)));
    const gap = gapInPolicy(thing, kind);
    if (gap) note(gap);
    for (const { actions, resources } of grants) {
      if (actions[0] === "iam:PassRole" && resources.some((each) => /^\*$|:role\/\*$/.test(each))) {
        note("the role that it passes is not known, so iam:PassRole is allowed on every role; narrow that");
      }
      if (!actions.some(actionInfo)) note(`it is not known which IAM action allows ${actions[0]}`);
    }
    const by = `${address} (${kind === "read" && resource.mode === "managed" ? "refresh" : kind})`;
    return grants.map((grant) => ({ signer, grant, unit, by, thing, step }));
  });
}

function workOf(rehearsal: Rehearsal, runs: readonly RunKind[]): Work[] {
  const work: Work[] = runs.includes("apply")
    ? rehearsal.steps.map((step) => ({ thing: step.thing, kind: step.kind, step }))
    : [];
  for (const resource of rehearsal.units.flatMap(({ plan }) => plan.resources)) {
    const [old, next] = [rehearsal.oldThing(resource), rehearsal.newThing(resource)];
    // What this plan makes, the next one refreshes. A destroy starts with a refresh too.
    const versions = resource.action === "forget" ? [] : [...new Set([old, next])].filter((each) => each !== undefined);
    if (runs.includes("plan") || runs.includes("destroy"))
      work.push(...versions.map((thing) => ({ thing, kind: "read" as const })));
    if (runs.includes("destroy") && resource.mode === "managed") {
      work.push(...versions.map((thing) => ({ thing, kind: "delete" as const })));
    }
  }
  return work;
}
