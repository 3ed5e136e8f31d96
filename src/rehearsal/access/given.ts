import { groupBy } from "../../base/collections.js";
import { MANAGED_POLICY } from "../../catalog/core-types.js";
import type { Place, Thing } from "../../catalog/thing.js";
import type { Statement } from "../../iam/policy.js";
import { StatementIndex } from "../../iam/statement-index.js";
import { keyOf } from "../../value/equality.js";
import { foldCase, plainText } from "../../value/text.js";
import type { Rehearsal } from "../model.js";
import { policyIn } from "./documents.js";
import { holdingsIn, type PolicyHolder, type PolicyHolding } from "./holdings.js";

/** Every version of every resource that gives a holder one and the same thing. */
export type Gift = readonly PolicyHolding[];

/** What the plans give one role, user or group. */
export interface Given {
  readonly gifts: StatementIndex<Gift>;
  /** Whether the plans manage something that it had before the apply. */
  manages(held: Pick<PolicyHolding, "what" | "handle">): boolean;
}

const NOTHING_GIVEN: Given = { gifts: new StatementIndex<Gift>([], () => []), manages: () => false };
const byHoldings = new WeakMap<readonly PolicyHolding[], Given>();

export function givenTo(rehearsal: Rehearsal, holder: PolicyHolder): Given {
  const holdings = holdingsIn(rehearsal).of(holder);
  if (holdings.length === 0) return NOTHING_GIVEN;
  const known = byHoldings.get(holdings);
  if (known) return known;
  const gifts = groupBy(holdings, (holding) => giftKey(holding) ?? holding);
  const given: Given = {
    gifts: new StatementIndex<Gift>([...gifts.values()], (gift) => statementsIn(rehearsal, gift, placeOf(holder))),
    manages: (held) =>
      gifts.get(giftKey(held) ?? "")?.some(({ thing, what }) => thing.status !== "created" || what === "inline") ??
      false,
  };
  byHoldings.set(holdings, given);
  return given;
}

export function placeOf({ partition, account }: PolicyHolder): Place {
  return { partition: plainText(partition), account, region: "" };
}

function giftKey({ what, handle }: Pick<PolicyHolding, "what" | "handle">): string | undefined {
  return keyOf([what, foldCase(handle)]);
}

/** All that it holds at any moment. Undefined unless the plans alone tell. */
function statementsIn(rehearsal: Rehearsal, gift: Gift, place: Place): Statement[] | undefined {
  const statements: Statement[][] = [];
  for (const { thing, what, handle, path = "" } of gift) {
    const versions = what === "attached" ? rehearsal.named(handle, MANAGED_POLICY, place) : [];
    if (what !== "inline" && !versions.some((version) => outlasts(rehearsal, version, thing, versions)))
      return undefined;
    const policies = what === "inline" ? [policyIn(thing, path)] : versions.map((one) => policyIn(one, "policy"));
    statements.push(policies.flatMap((policy) => policy.statements));
  }
  return statements.flat();
}

/** Whether a policy is there whenever its attachment may be, in this version or the one that it updates. */
function outlasts(rehearsal: Rehearsal, policy: Thing, attachment: Thing, versions: readonly Thing[]): boolean {
  if (policy.status === "unchanged") return true;
  if (policy.status === "updated") return policy.previous !== undefined && versions.includes(policy.previous);
  const [made, attached] = [rehearsal.makingStep(policy), rehearsal.makingStep(attachment)];
  return made !== undefined && attached !== undefined && rehearsal.precedes(made, attached);
}
