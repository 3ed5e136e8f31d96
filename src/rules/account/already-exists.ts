import { groupBy } from "../../base/collections.js";
import type { Claim } from "../../catalog/claims.js";
import { claimKey, claimsOf } from "../../catalog/claims.js";
import { isFindable } from "../../catalog/handles.js";
import { overlaps, parseCidr } from "../../catalog/languages/cidr.js";
import type { Thing } from "../../catalog/thing.js";
import { claimsIn } from "../../rehearsal/claims/conflicts.js";
import type { Holding } from "../../rehearsal/claims/ledger.js";
import type { Found } from "../../rehearsal/facts.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Rule, Sink } from "../../rehearsal/rule.js";
import { targetsOf, usesOf } from "../../rehearsal/uses.js";
import { same } from "../../value/equality.js";
import { partsOf } from "../../value/text.js";
import { isKnown, Symbolic, type Value } from "../../value/value.js";
import { ask, noteUnanswered, noteUnfindable, type Unanswered } from "./ask.js";
import { existenceDraft, type Occupant } from "./existence-draft.js";
import { hasOldParent, Neighbours } from "./neighbours.js";
import type { ThingInAccount } from "./thing-in-account.js";
import { ThingWithAccount } from "./thing-with-account.js";

export const alreadyExists: Rule = {
  id: "already-exists",
  title: "The account already holds what a step creates",
  problem:
    "Terraform knows only what is in its state. A name, an address range, a rule, a route or a record may be taken by another stack, by hand, by an apply that was cut short, or by AWS itself, as when a service makes its own log group. A deleted secret keeps its name until its recovery window ends, and bucket names are shared by all accounts.",
  errors: [
    "EntityAlreadyExists",
    "ResourceAlreadyExistsException",
    "BucketAlreadyExists",
    "BucketAlreadyOwnedByYou",
    "InvalidPermission.Duplicate",
    "InvalidSubnet.Conflict",
    "already scheduled for deletion",
  ],
  fix: "If it is the object that you mean, import it. If something else owns it, choose another value. A bucket of another account cannot be imported.",
  sources: [],
  run(rehearsal: Rehearsal, out: Sink): void {
    const neighbours = new Neighbours(rehearsal, claimsAmong);
    for (const holdings of claimsIn(rehearsal).ledger.byKey.values()) {
      // What a resource of this run holds already is judged from the plan, in the order of the steps.
      const kept = holdings.filter(({ takenAt }) => !takenAt);
      if (kept.length === holdings.length) continue;
      const held = kept.length > 0 ? new Set(kept.map(({ place, claim }) => `${place} ${claim.cidr}`)) : undefined;
      for (const holding of holdings) {
        const { claim, thing, place, takenAt } = holding;
        if (!takenAt || !couldBeTaken(rehearsal, holding) || held?.has(`${place} ${claim.cidr}`)) continue;
        const occupants = occupantsOf(rehearsal, holding, neighbours, out);
        const occupant = occupants.find(
          (other) => !held?.has(`${place} ${other.claim.cidr}`) && !isManaged(rehearsal, other, thing),
        );
        if (occupant) out.report(existenceDraft(rehearsal, thing, claim, takenAt, occupant));
      }
    }
  },
};

function couldBeTaken(rehearsal: Rehearsal, { claim, thing }: Holding): boolean {
  if (claim.implicit || claim.observed) return false;
  // Taking an attachment or a record over is harmless, or is what was asked for.
  const meantTo = claim.repeatable || thing.get("allow_overwrite") === true || thing.get("overwrite") === true;
  if (claim.duplicate && meantTo) return false;
  // A key that holds a value made by this apply is new.
  if (claim.key.some(isMadeUp)) return false;
  if (claim.key.length === 1 && claim.rule === "name-collision") return true;
  return !usesOf(thing).some(
    (use) => claim.key.includes(use.value) && targetsOf(rehearsal, use).some(({ status }) => status === "created"),
  );
}

function isMadeUp(value: Value): boolean {
  return partsOf(value).some(
    (part) => part instanceof Symbolic && (part.nature === "fresh" || part.nature === "generated"),
  );
}

/** What the account holds that competes with the claim. Says so if that cannot be known. */
function occupantsOf(
  rehearsal: Rehearsal,
  { thing, claim }: Holding,
  neighbours: Neighbours<ClaimIndex>,
  out: Sink,
): readonly Occupant[] {
  const neighbourhood = thing.row?.live?.among;
  const { name, uniqueName = claim.check } = thing.row ?? {};
  // Another claim on the name may be for a place that the look-up does not reach, such as another account's catalog.
  const isName = claim.check === uniqueName && claim.attribute === name?.attribute && isFindable(thing.type);
  if (neighbourhood ? !hasOldParent(thing, neighbourhood) : !isName) {
    const isOpen = !neighbourhood && claim.error !== undefined && isKnown(claim.key);
    if (isOpen) noteUnfindable(out, thing, `another ${thing.noun} that takes the same`);
    return [];
  }
  const unanswered = (fact: Unanswered): [] => {
    noteUnanswered(rehearsal, out, thing, fact, "whether the account already holds it");
    return [];
  };
  if (!rehearsal.facts.available) return unanswered({ state: "unknown" });
  if (!isKnown(claim.key)) {
    out.unchecked(
      "unknown-value",
      thing,
      "whether the account already holds it depends on a value that is not known until the apply",
    );
    return [];
  }
  if (neighbourhood) {
    // The key may rest on what only the account knows, such as a zone's name or a subnet's zone.
    const mine = informedClaim(rehearsal, thing, claim);
    const theirs = neighbours.of(thing, neighbourhood);
    if (theirs.state === "unknown") return unanswered(theirs);
    return (theirs.digest.get(claimKey(mine)) ?? []).filter((other) => competes(mine, other.claim));
  }
  const fact = ask(rehearsal, thing, "object", thing.type, String(claim.key.at(-1)));
  if (fact.state === "unknown") return unanswered(fact);
  return fact.state === "present" && bearsName(fact.content, claim)
    ? [{ found: fact.content, type: thing.type, claim }]
    : [];
}

/** A look-up may also match an id, or a name in other letters, which only some services take for the same. */
function bearsName({ name }: Found, { key, ignoreCase }: Claim): boolean {
  const wanted = String(key.at(-1));
  return name === undefined || name === wanted || (ignoreCase === true && name.toLowerCase() === wanted.toLowerCase());
}

function informedClaim(rehearsal: Rehearsal, thing: Thing, claim: Claim): Claim {
  const alike = claimsOf(new ThingWithAccount(rehearsal, thing)).filter(
    ({ namespace, attribute }) => namespace === claim.namespace && attribute === claim.attribute,
  );
  return (alike.length === 1 && alike[0]) || claim;
}

type ClaimIndex = ReadonlyMap<string | undefined, readonly Occupant[]>;

function claimsAmong(outsiders: readonly ThingInAccount[]): ClaimIndex {
  return groupBy(
    outsiders.flatMap((other) => claimsOf(other).map((claim) => ({ found: other.found, type: other.type, claim }))),
    ({ claim }) => claimKey(claim),
  );
}

function competes(mine: Claim, theirs: Claim): boolean {
  const mayShare = mine.content !== undefined && mine.looksFirst !== "yes";
  if (mayShare && same(mine.content, theirs.content ?? null) === "yes") return false;
  if (mine.cidr === undefined) return true;
  const [a, b] = [parseCidr(mine.cidr), parseCidr(theirs.cidr)];
  return a !== undefined && b !== undefined && overlaps(a, b);
}

/** The plan may spell a parent otherwise than the resource that has the object in its state. */
function isManaged(rehearsal: Rehearsal, { found, type }: Occupant, { place }: Thing): boolean {
  return rehearsal.named(found.id, type, place).some(({ status }) => status === "removed" || status === "unchanged");
}
