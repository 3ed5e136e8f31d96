// References that were generated, for the types that have no file and the arguments that a file does not list.
import { entryOf } from "../base/collections.js";
import { loadEntry } from "../base/tables.js";
import { patternOf } from "../value/paths.js";
import type { Reference } from "./references.js";
import type { Row } from "./row.js";
import { serviceWord } from "./schema.js";
import { HELD_IN_EC2, KEY_TYPES } from "./shared/references.js";

/** An entry of `data/references`. */
export interface GeneratedReference {
  readonly to: readonly string[];
  /** The target must be in the user's region. */
  readonly local?: true;
  /** A plain name or id may be that of another account or region. */
  readonly afar?: true;
  /** The user keeps network interfaces in the subnet, or with the group. */
  readonly holds?: true;
}

type ByAttribute = Readonly<Record<string, GeneratedReference>>;

export type PresumedAspect = "exists" | "region" | "in-use";

/** It does not say whether AWS checks the target, nor with which error, so all that follows from it is a warning. */
export interface PresumedReference extends Reference {
  /** The checks that it stands for. */
  readonly presumed: readonly PresumedAspect[];
  readonly afar?: true;
}

const known = new Map<Row | string, readonly PresumedReference[]>();

export function isPresumed(reference: Reference): reference is PresumedReference {
  return "presumed" in reference;
}

export function presumedReferences(type: string, row: Row | undefined): readonly PresumedReference[] {
  return entryOf(known, row ?? type, () => {
    const own = row?.type ?? type;
    const word = serviceWord(own);
    const table = word === undefined ? undefined : loadEntry<ByAttribute>(`references/${word}.json`, own);
    return Object.entries(table ?? {}).flatMap(([attribute, generated]) => {
      const presumed = aspectsLeft(attribute, generated, row);
      const region = generated.local ? undefined : "any";
      const held = presumed.includes("in-use") ? HELD_IN_EC2 : {};
      return presumed.length > 0
        ? [{ attribute, to: generated.to, afar: generated.afar, region, presumed, ...held }]
        : [];
    });
  });
}

/** What a type's file says of an argument wins. One that only says which key encrypts the object leaves its region open. */
function aspectsLeft(attribute: string, { local, holds }: GeneratedReference, row: Row | undefined): PresumedAspect[] {
  const { role = [], key = [], destination = [] } = row?.byKind ?? {};
  const isHere = (link: { readonly attribute: string }): boolean => patternOf(link.attribute) === attribute;
  const stated = row?.references?.filter(isHere) ?? [];
  const region = local ? (["region"] as const) : [];
  if (stated.length === 0 && ![...role, ...key, ...destination].some(isHere))
    return ["exists", ...region, ...(holds ? (["in-use"] as const) : [])];
  const isBare = (each: Reference): boolean =>
    each.to === KEY_TYPES && !(each.missing || each.wrongRegion || each.region || each.when);
  return stated.every(isBare) ? [...region] : [];
}
