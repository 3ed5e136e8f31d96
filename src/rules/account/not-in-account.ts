import { lazy, unique } from "../../base/collections.js";
import { summaryOf } from "../../catalog/catalog.js";
import { referenceCheck } from "../../catalog/checks/implied.js";
import { BUCKET, KEY_POLICY } from "../../catalog/core-types.js";
import { isPresumed } from "../../catalog/presumed-references.js";
import { mustExist } from "../../catalog/references.js";
import { serviceWord } from "../../catalog/schema.js";
import { globalRegionOf } from "../../iam/arn.js";
import type { Fact, Found } from "../../rehearsal/facts.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import type { Draft, Rule, Sink } from "../../rehearsal/rule.js";
import { isSent, presumedUsesOf } from "../../rehearsal/uses.js";
import { topOf } from "../../value/paths.js";
import { plainText, show } from "../../value/text.js";
import { asPresumed } from "../references/presumed.js";
import { noteUnanswered, noteUnfindable } from "./ask.js";
import { isGlobal } from "./findable.js";
import { scriptBefore } from "./scripts.js";
import { allUsesOf, lookFor, mayBeMade, type OutsideTarget, outsideTargetOf } from "./targets.js";

/** A rule may name a group in a peered VPC of another account, which this one cannot describe. */
const MAY_BE_FOREIGN = /^(source|referenced)_security_group_id$/;

export const notInAccount: Rule = {
  id: "not-in-account",
  title: "A step names an object that the account does not have",
  problem:
    "A name, id or ARN that is written out is not checked while planning. The object may be misspelt or deleted, may not have been made yet, or may be in another region or account. A key or secret that awaits deletion is still listed, but cannot be used.",
  errors: [
    "InvalidKeyPair.NotFound",
    "NoSuchEntity",
    "InvalidSubnetID.NotFound",
    "InvalidAMIID.NotFound",
    "KMSInvalidStateException",
  ],
  fix: "Correct the value, or create the object first in the right account and region. A data source finds such a mistake while planning.",
  sources: [],
  run(rehearsal: Rehearsal, out: Sink): void {
    const regions = lazy(() =>
      unique([
        ...rehearsal.changed.map(({ place }) => place.region),
        ...rehearsal.changed.map(({ place }) => globalRegionOf(place.partition)),
      ]).filter((region) => typeof region === "string"),
    );
    for (const user of rehearsal.changed) {
      const step = rehearsal.makingStep(user);
      for (const use of allUsesOf(user, mustExist)) {
        const target = step && isSent(use) ? outsideTargetOf(rehearsal, use) : undefined;
        if (!step || !target) continue;
        const attribute = topOf(use.path);
        const fact = existenceOf(rehearsal, target, regions);
        if (target.type === undefined) noteUnfindable(out, user, `what ${attribute} names`);
        else if (fact.state === "unknown")
          noteUnanswered(rehearsal, out, user, fact, `whether what ${attribute} names exists`);
        else if (fact.state === "present") reportUnusable(target, step, fact.content, out);
        else if (mayBeMade(rehearsal, target))
          out.unchecked("unknown-value", user, `what ${attribute} names does not exist yet, but this run may make it`);
        else out.report(absenceDraft(rehearsal, target, step, regions()));
      }
      if (step && rehearsal.facts.available) lookForPresumed(rehearsal, step, regions, out);
    }
  },
};

/** Nothing claims that a generated reference was checked, so one that cannot be looked up is passed over. */
function lookForPresumed(rehearsal: Rehearsal, step: Step, regions: () => readonly string[], out: Sink): void {
  for (const use of presumedUsesOf(step.thing, "exists", (reference) => !isPresumed(reference) || !reference.afar)) {
    const target = isSent(use) ? outsideTargetOf(rehearsal, use) : undefined;
    if (target?.type === undefined) continue;
    const fact = existenceOf(rehearsal, target, regions);
    if (fact.state === "present") reportUnusable(target, step, fact.content, out);
    else if (fact.state === "absent" && !mayBeMade(rehearsal, target))
      out.report(asPresumed(use, "exists", absenceDraft(rehearsal, target, step, regions())));
  }
}

/** An image's id belongs to one region, so finding it in another settles what its own region would not say. */
function existenceOf(rehearsal: Rehearsal, target: OutsideTarget, regions: () => readonly string[]): Fact<Found> {
  const fact = lookFor(rehearsal, target);
  const isUnsaid =
    summaryOf(target.type ?? "")?.live?.oneRegion && fact.state === "unknown" && fact.failure !== undefined;
  return isUnsaid && regionThatHas(rehearsal, target, regions()) ? { state: "absent" } : fact;
}

function draftOf(
  { use }: OutsideTarget,
  step: Step,
): Pick<Draft, "check" | "subject" | "attribute" | "value" | "step" | "awsError" | "variant"> {
  const { user, path, value, reference } = use;
  return {
    subject: user,
    check: referenceCheck(user.row, reference, "exists"),
    attribute: path,
    value,
    step,
    awsError: reference.missing,
    variant: plainText(value),
  };
}

function absenceDraft(rehearsal: Rehearsal, target: OutsideTarget, step: Step, regions: readonly string[]): Draft {
  const { use, handle, type = "", where } = target;
  const noun = summaryOf(type)?.noun ?? "object";
  const place = isGlobal(type)
    ? `account ${plainText(where.account ?? use.user.place.account)}`
    : plainText(where.region ?? "");
  const home = isGlobal(type) || handle.includes(":") ? undefined : regionThatHas(rehearsal, target, regions);
  const script = scriptBefore(rehearsal, step);
  const notes = [
    script && `${script} runs first, and may make it`,
    MAY_BE_FOREIGN.test(use.path) && "it may belong to a peered VPC of another account",
  ].filter((note) => typeof note === "string");
  const absence = type === BUCKET || handle.includes(":aws:policy/") ? "does not exist" : `does not exist in ${place}`;
  return {
    ...draftOf(target, step),
    severity: notes.length === 0 ? "error" : "warning",
    message: `the ${noun} ${show(handle)} ${absence}${home ? `, but in ${home}` : ""}`,
    notes: notes.length > 0 ? notes : undefined,
    fix: home
      ? `create the ${noun} in ${place} too, or put this ${use.user.noun} in ${home}`
      : `correct ${topOf(use.path)}, or create the ${noun} first`,
  };
}

/** Looks only where the run itself works, and in the region that the console starts in. */
function regionThatHas(rehearsal: Rehearsal, target: OutsideTarget, regions: readonly string[]): string | undefined {
  return regions
    .filter((region) => region !== target.where.region)
    .filter((region) => lookFor(rehearsal, { ...target, where: { ...target.where, region } }).state === "present")[0];
}

function reportUnusable(target: OutsideTarget, step: Step, found: Found, out: Sink): void {
  const doomed = found.standing === "pending-deletion";
  if (!doomed && found.is_enabled !== false) return;
  const noun = summaryOf(target.type ?? "")?.noun ?? "object";
  // KMS still lets a key's own settings be changed in either state.
  const onlyManagesIt = serviceWord(target.use.user.type) === "kms";
  if (onlyManagesIt && (!doomed || target.use.user.type === KEY_POLICY)) return;
  const draft: Draft = {
    ...draftOf(target, step),
    severity: doomed ? "error" : "warning",
    message: `the ${noun} ${show(target.handle)} is ${doomed ? "scheduled for deletion" : "disabled"}, so it cannot be used`,
    fix: `${doomed ? "cancel its deletion" : "enable it"}, or use another ${noun}`,
  };
  out.report(asPresumed(target.use, "exists", draft));
}
