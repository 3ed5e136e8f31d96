import { IDENTITY_TYPES, MANAGED_POLICY } from "../../catalog/core-types.js";
import type { Thing } from "../../catalog/thing.js";
import { parseIamArn } from "../../iam/arn.js";
import { managedPolicy } from "../../iam/managed.js";
import { type Policy, unreadPolicy } from "../../iam/policy.js";
import { plainText, show } from "../../value/text.js";
import type { Value } from "../../value/value.js";
import type { PolicyHolderFact, PrincipalFact } from "../facts.js";
import type { Rehearsal } from "../model.js";
import { policyFromFact, policyIn } from "./documents.js";
import { type Gift, type Given, givenTo, placeOf } from "./given.js";
import { holdingsIn, onRole, type PolicyHolder, type PolicyHolding } from "./holdings.js";
import type { Inquiry } from "./inquiry.js";
import { fixed, NOTHING, perRehearsal, type Slot } from "./moment.js";

/** What binds a role or a user at one moment. */
export interface IdentityPolicies {
  readonly slots: readonly Slot[];
  /** An option with no policy means no boundary. */
  readonly boundary: Slot;
  /** What the account says of it, unless the apply makes it anew. */
  readonly fact?: PrincipalFact;
}

/** Something that a holder had before the apply. */
interface HeldPolicies {
  readonly what: PolicyHolding["what"];
  readonly handle: Value;
  readonly slots: (inquiry: Inquiry) => readonly Slot[];
}

/** By the fact or the old version that lists them. A new answer from the account is a new fact. */
const unmanagedIn = perRehearsal(() => new WeakMap<PolicyHolderFact | Thing, readonly HeldPolicies[]>());

/** Every version of the role, user or group in the plans. */
export function holderVersions(rehearsal: Rehearsal, holder: PolicyHolder): readonly Thing[] {
  return rehearsal.named(holder.name, IDENTITY_TYPES[holder.kind], placeOf(holder));
}

/** The policies of a role, user or group as the earlier steps have left them. */
export function identityPolicies(inquiry: Inquiry, holder: PolicyHolder): IdentityPolicies {
  const { versions, fact, earlier, planned } = survey(inquiry, holder);
  const unplaced = holdingsIn(inquiry.rehearsal)
    .unplaced(holder)
    .find((thing) => inquiry.presence(thing) !== "never");
  const slots = [
    ...planned.flatMap((gift) => plannedSlots(inquiry, holder, gift)),
    ...(earlier?.flatMap((held) => held.slots(inquiry)) ?? [unreadOf(holder)]),
    ...(unplaced ? [fixed(unreadPolicy(unplaced.address))] : []),
  ];
  const principal = fact && isPrincipal(fact) ? fact : undefined;
  return { slots, boundary: boundaryOf(inquiry, holder, versions, principal), fact: principal };
}

/** The inline policies that a holder is known to have, one for each name. */
export function inlinePolicies(inquiry: Inquiry, holder: PolicyHolder): Policy[] {
  const { earlier = [], planned } = survey(inquiry, holder);
  return [
    ...planned.filter(([first]) => first?.what === "inline").flatMap((gift) => plannedSlots(inquiry, holder, gift)),
    ...earlier.filter(({ what }) => what === "inline").flatMap((held) => held.slots(inquiry)),
  ].flatMap((slot) => slot[0]?.policies ?? []);
}

interface Survey {
  /** The holder's versions that may be in place, or else all of them. */
  readonly versions: readonly Thing[];
  readonly fact?: PolicyHolderFact;
  /** What it had before the apply and the plans do not manage. Undefined if that is not known. */
  readonly earlier?: readonly HeldPolicies[];
  /** What the plans give it, as far as that matters to the inquiry. */
  readonly planned: readonly Gift[];
}

function survey(inquiry: Inquiry, holder: PolicyHolder): Survey {
  const all = holderVersions(inquiry.rehearsal, holder);
  const { present } = inquiry.inPlace(all);
  const versions = present.length > 0 ? present : all;
  const given = givenTo(inquiry.rehearsal, holder);
  const planned = inquiry.sieve(given.gifts);
  if (versions.length > 0 && versions.every(({ status }) => status === "created")) {
    return { versions, earlier: [], planned };
  }
  const answer = inquiry.ask(holder.kind, holder.account, holder.name);
  const fact = answer.state === "present" ? answer.content : undefined;
  const old = fact ? undefined : versionThatLists(all);
  inquiry.usedState ||= old !== undefined;
  const source = fact ?? old;
  return { versions, fact, earlier: source && unmanaged(inquiry.rehearsal, holder, source, given), planned };
}

function unmanaged(
  rehearsal: Rehearsal,
  holder: PolicyHolder,
  source: PolicyHolderFact | Thing,
  given: Given,
): readonly HeldPolicies[] {
  const known = unmanagedIn(rehearsal);
  const held =
    known.get(source) ??
    ("resource" in source ? heldByState(holder, source) : heldByFact(holder, source)).filter(
      (one) => !given.manages(one),
    );
  known.set(source, held);
  return held;
}

function unreadOf({ kind, name }: PolicyHolder): Slot {
  return fixed(unreadPolicy(`the policies of the ${kind} ${show(name)}`));
}

/** A managed policy's document: from the plan, the account or the bundled table, in that order. */
export function managedSlot(inquiry: Inquiry, arn: Value, holder: PolicyHolder): Slot {
  const { present } = inquiry.inPlace(inquiry.rehearsal.named(arn, MANAGED_POLICY, placeOf(holder)));
  if (present.length > 0) return present.map((thing) => ({ policies: [policyIn(thing, "policy")], from: [thing] }));
  const name = `the managed policy ${plainText(parseIamArn(arn)?.name ?? arn)}`;
  const fact = inquiry.ask("policy", holder.account, arn);
  return fixed(
    fact.state === "present" ? policyFromFact(fact.content.document, name) : (managedPolicy(arn) ?? unreadPolicy(name)),
  );
}

function isPrincipal(fact: PolicyHolderFact): fact is PrincipalFact {
  return "tags" in fact;
}

function plannedSlots(inquiry: Inquiry, holder: PolicyHolder, gift: Gift): readonly Slot[] {
  const { present, gap } = inquiry.inPlace(gift.map(({ thing }) => thing));
  const isPresent = new Set(present);
  const holdings = gift.filter(({ thing }) => isPresent.has(thing));
  const [first] = holdings;
  if (!first) return [];
  const slots =
    first.what === "inline"
      ? [holdings.flatMap((holding) => slotsOf(inquiry, holder, holding).flat())]
      : slotsOf(inquiry, holder, first).map((slot) =>
          slot.map((option) => ({ ...option, from: [...present, ...option.from] })),
        );
  return gap ? slots.map((slot) => [...slot, NOTHING]) : slots;
}

function slotsOf(
  inquiry: Inquiry,
  holder: PolicyHolder,
  { thing, what, handle, path = "" }: PolicyHolding,
): readonly Slot[] {
  return what === "inline"
    ? [[{ policies: [policyIn(thing, path)], from: [thing] }]]
    : linkedSlots(inquiry, holder, what, handle);
}

function linkedSlots(
  inquiry: Inquiry,
  holder: PolicyHolder,
  what: "attached" | "group",
  handle: Value,
): readonly Slot[] {
  if (what === "attached") return [managedSlot(inquiry, handle, holder)];
  return identityPolicies(inquiry, { ...holder, kind: "group", name: handle }).slots;
}

function heldByFact(
  holder: PolicyHolder,
  fact: PolicyHolderFact & { readonly groups?: readonly string[] },
): HeldPolicies[] {
  const linked = (what: "attached" | "group", handles: readonly string[]): HeldPolicies[] =>
    handles.map((handle) => ({ what, handle, slots: (inquiry) => linkedSlots(inquiry, holder, what, handle) }));
  const inline = fact.inline.map(({ name, document }): HeldPolicies => {
    const label = `the inline policy ${name} of ${fact.name}`;
    return { what: "inline", handle: name, slots: () => [fixed(policyFromFact(document, label))] };
  });
  return [...inline, ...linked("attached", fact.attached), ...linked("group", fact.groups ?? [])];
}

/** Undefined unless the state lists the holder's policies, as it does for a role. */
function versionThatLists(versions: readonly Thing[]): Thing | undefined {
  const old = versions.find(({ status }) => status === "unchanged" || status === "removed");
  return old && old.get("managed_policy_arns") !== null && old.get("inline_policy") !== null ? old : undefined;
}

function heldByState(holder: PolicyHolder, old: Thing): HeldPolicies[] {
  return onRole(old, () => true).map((holding) => ({
    ...holding,
    slots: (inquiry) => slotsOf(inquiry, holder, holding),
  }));
}

function boundaryOf(
  inquiry: Inquiry,
  holder: PolicyHolder,
  versions: readonly Thing[],
  fact: PrincipalFact | undefined,
): Slot {
  if (holder.kind === "group") return [NOTHING];
  if (versions.length > 0) {
    return versions.flatMap((thing) =>
      thing.has("permissions_boundary") === "no"
        ? [NOTHING]
        : managedSlot(inquiry, thing.get("permissions_boundary"), holder).map((option) => ({
            ...option,
            from: [thing, ...option.from],
          })),
    );
  }
  if (!fact) return unreadOf(holder);
  return fact.boundary === undefined ? [NOTHING] : managedSlot(inquiry, fact.boundary, holder);
}
