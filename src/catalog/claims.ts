import { entryOf } from "../base/collections.js";
import { keyOf } from "../value/equality.js";
import { foldCase, show } from "../value/text.js";
import type { ClaimCheck, ClaimOn, ClaimTerms, Scope, UniqueName } from "./checks/claims.js";
import type { CheckRecord } from "./checks/record.js";
import type { Row } from "./row.js";
import type { Place, Thing } from "./thing.js";

/** A claim with all its terms. A second taker is refused with `error`, unless `duplicate` says what else happens. */
export interface Claim extends ClaimOn {
  readonly namespace: string;
  readonly check: CheckRecord;
}

/** All that one version of an object holds: its name, and its row's other claims. */
export function claimsOf(thing: Thing): readonly Claim[] {
  const name = nameClaimOf(thing);
  const claims = name ? [name] : [];
  for (const check of thing.row?.byKind.claim ?? [])
    for (const each of check.claims(thing)) claims.push(withTerms(each, check, thing));
  return claims;
}

function withTerms(claim: ClaimOn, check: ClaimCheck | UniqueName, thing: Thing): Claim {
  const { namespace = thing.type, scope, ignoreCase, doubt } = check;
  const { error, duplicate } = claim.error === undefined && claim.duplicate === undefined ? check : claim;
  return { namespace, scope, ignoreCase, doubt, ...claim, error, duplicate, check };
}

function nameClaimOf(thing: Thing): Claim | undefined {
  const [check, attribute] = [thing.row?.uniqueName, thing.row?.name?.attribute];
  if (!check || attribute === undefined || check.when?.(thing) === false || thing.isUnset(attribute)) return undefined;
  const name = thing.get(attribute);
  // A parent that is left to the provider is the default one, such as the default VPC.
  const parents = (check.within ?? []).map((path) => thing.ifSet(path) ?? null);
  const content = check.content === undefined ? undefined : thing.get(check.content);
  const describe = (): string => `the name ${show(name)}`;
  return withTerms({ attribute, key: [...parents, name], content, describe, rule: "name-collision" }, check, thing);
}

export function scopeOf(terms: Pick<ClaimTerms, "scope">, row: Row | undefined): Scope {
  return terms.scope ?? (row?.global ? "account" : "region");
}

/** A text that two claims in one place share only if they compete. Undefined if a part of the key is opaque. */
export function claimKey({
  namespace,
  key,
  ignoreCase,
}: Pick<Claim, "namespace" | "key" | "ignoreCase">): string | undefined {
  const parts = keyOf(ignoreCase ? key.map(foldCase) : key);
  return parts === undefined ? undefined : `${namespace} ${parts}`;
}

/** A text that two claims share only if they are certainly made in the same place. */
export function placeKey(terms: Pick<ClaimTerms, "scope">, thing: Thing): string {
  return placeKeysOf(thing.place)[scopeOf(terms, thing.row)];
}

const placeKeys = new WeakMap<Place, Readonly<Record<Scope, string>>>();

/** Thousands of objects share a place. */
export function placeKeysOf(place: Place): Readonly<Record<Scope, string>> {
  return entryOf(placeKeys, place, () => {
    const account = `${keyOf(place.account)} `;
    return { partition: place.partition, account, region: `${account}${keyOf(place.region)}` };
  });
}
