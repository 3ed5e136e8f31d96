import { referenceCheck } from "../../catalog/checks/implied.js";
import { mustExist, type Reference, targetTypes } from "../../catalog/references.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import { hasHeadStart, isDelayed } from "../../rehearsal/order/pauses.js";
import type { Draft, Rule, Sink } from "../../rehearsal/rule.js";
import { isSent, presumedUsesOf, targetsOf, type Use, usesOf } from "../../rehearsal/uses.js";
import { isVague, topOf } from "../../value/paths.js";
import { show } from "../../value/text.js";
import { isKnown } from "../../value/value.js";
import { dependsOnFix } from "../suggestions.js";
import { asPresumed } from "./presumed.js";

export const targetNotThere: Rule = {
  id: "target-not-there",
  title: "A step needs an object that is not there yet, or no longer",
  problem:
    "A name or ARN that is written out, rather than taken from the resource, gives Terraform no reason to wait. The step then runs before or beside the create of what it names, or after its delete.",
  errors: ["NoSuchEntity", "ResourceNotFoundException", "NoSuchBucket"],
  fix: "Refer to the resource's attribute, or add depends_on. Keep an object for as long as something names it.",
  sources: [],
  run(rehearsal: Rehearsal, out: Sink): void {
    const stepped = new Set(rehearsal.steps.map(({ thing }) => thing.type));
    const isInPlan = (reference: Reference): boolean => targetTypes(reference).some((type) => stepped.has(type));
    for (const user of rehearsal.changed) {
      for (const use of usesOf(user, mustExist).concat(presumedUsesOf(user, "exists", isInPlan))) {
        // A value that is unknown in the plan comes from its target, so Terraform waits for that.
        if (!isKnown(use.value) && !isWrittenOut(use)) continue;
        const step = rehearsal.makingStep(user);
        const draft = step && isSent(use) ? absenceOf(rehearsal, use, step) : undefined;
        if (draft) out.report(asPresumed(use, "exists", draft));
      }
    }
  },
};

function isWrittenOut({ user, path }: Use): boolean {
  return user.resource.block?.dependenciesOf(topOf(path)).every(({ block }) => /(^|\.)data\./.test(block)) ?? false;
}

function absenceOf(rehearsal: Rehearsal, use: Use, step: Step): Draft | undefined {
  const versions = targetsOf(rehearsal, use);
  const [target] = versions;
  if (!target || versions.some(({ resource }) => resource === use.user.resource)) return undefined;
  if (versions.some((version) => isThere(rehearsal, version, step))) return undefined;
  const steps = versions.flatMap((version) => rehearsal.makingStep(version) ?? rehearsal.endingStep(version) ?? []);
  if (!steps.every((other) => rehearsal.orderIsCertain(other, step))) return undefined;
  const made = versions.find(({ status }) => status === "created");
  if (made && versions.length === 1 && comesInTime(rehearsal, made, use, step)) return undefined;
  // A create that adopts what exists does not show that the object is absent now.
  const mayExist = made?.row?.uniqueName?.duplicate !== undefined && versions.length === 1;
  const never =
    !mayExist &&
    !mayHaveNamesake(rehearsal, target) &&
    versions.every((version) => rehearsal.presence(version, step) === "never");
  const when = made
    ? never
      ? "is created only later"
      : "may not be created yet"
    : never
      ? "is deleted before"
      : "is deleted at the same time";
  return {
    severity: never ? "error" : "warning",
    check: referenceCheck(use.user.row, use.reference, "exists"),
    message: `this ${use.user.noun} names the ${target.noun} ${show(use.value)}, which ${when}`,
    subject: use.user,
    attribute: use.path,
    value: use.value,
    related: [{ subject: made ?? target, role: when }],
    awsError: use.reference.missing,
    fix: made ? waitFix(use, made, never) : `keep ${target.address}, or name another ${target.noun}`,
    variant: target.address,
  };
}

/** Nothing orders the two steps, yet the target is there when it is needed. */
function comesInTime(rehearsal: Rehearsal, target: Thing, { reference }: Use, step: Step): boolean {
  const maker = rehearsal.makingStep(target);
  if (!maker || rehearsal.precedes(step, maker)) return false;
  return reference.missingRetried ? !isDelayed(rehearsal, maker, step) : hasHeadStart(rehearsal, maker, step);
}

/** A new object whose name is not known yet may turn out to be the one that is meant. */
function mayHaveNamesake(rehearsal: Rehearsal, { type, row }: Thing): boolean {
  const name = row?.name?.attribute;
  return name !== undefined && rehearsal.standing(type).some((thing) => isVague(thing.get(name)));
}

/** An object that is only updated is there throughout. */
function isThere(rehearsal: Rehearsal, version: Thing, step: Step): boolean {
  return version.resource.action === "update" || rehearsal.presence(version, step) === "always";
}

function waitFix({ user, path }: Use, target: Thing, waitsForUser: boolean): Draft["fix"] {
  if (waitsForUser) return `${target.address} waits for this resource; turn that dependency around`;
  const summary = `take ${topOf(path)} from ${target.address}, so that Terraform waits for it`;
  const isLocal = target.resource.module === user.resource.module;
  return dependsOnFix(user, [target], isLocal ? `${summary}, or add depends_on` : summary);
}
