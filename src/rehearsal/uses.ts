import { NONE } from "../base/collections.js";
import { type PresumedAspect, presumedReferences } from "../catalog/presumed-references.js";
import { type Reference, targetTypes } from "../catalog/references.js";
import type { Thing } from "../catalog/thing.js";
import { same } from "../value/equality.js";
import { topOf } from "../value/paths.js";
import { knownPrefix, splitText } from "../value/text.js";
import type { Value } from "../value/value.js";
import type { Rehearsal } from "./model.js";

/** One value by which an object refers to another. */
export interface Use {
  readonly user: Thing;
  readonly reference: Reference;
  readonly path: string;
  readonly value: Value;
}

function valuesOf(user: Thing, { attribute, prefix, names }: Reference): ReturnType<Thing["each"]> {
  const entries = user.each(attribute);
  if (names) return entries.flatMap(({ path, value }) => names(value).map((name) => ({ path, value: name })));
  if (prefix === undefined) return entries;
  return entries
    .filter(({ value }) => knownPrefix(value).startsWith(prefix))
    .map(({ path, value }) => ({ path, value: splitText(value, prefix)[1] ?? null }));
}

/** A dozen rules ask for them, and most references of a type are not set. */
const ownUses = new WeakMap<Thing, readonly Use[]>();

/** The values of an object's references, or of those that `wanted` picks. */
export function usesOf(user: Thing, wanted?: (reference: Reference) => boolean): readonly Use[] {
  const references = user.row?.references;
  if (!references) return NONE;
  let uses = ownUses.get(user);
  if (!uses) {
    uses = usesAmong(user, references);
    ownUses.set(user, uses);
  }
  return wanted && uses.length > 0 ? uses.filter(({ reference }) => wanted(reference)) : uses;
}

/** The same for the generated references that stand for this check. A finding on one goes through `asPresumed`. */
export function presumedUsesOf(
  user: Thing,
  aspect: PresumedAspect,
  wanted: (reference: Reference) => boolean = () => true,
): readonly Use[] {
  const { resource, status } = user;
  if (resource.provider.type !== "aws" || resource.mode !== "managed") return NONE;
  const references = presumedReferences(user.type, user.row);
  if (references.length === 0) return NONE;
  // What AWS has filled in by itself is there.
  const isGiven = ({ attribute }: Reference): boolean =>
    status === "removed" || resource.isConfigured(topOf(attribute)) !== false;
  return usesAmong(
    user,
    references.filter(
      (each) => each.presumed.includes(aspect) && mayHold(user, each.attribute) && wanted(each) && isGiven(each),
    ),
  );
}

/** Looks at the plan alone, so that nothing is evaluated. */
function mayHold({ status, resource }: Thing, attribute: string): boolean {
  return status !== "created" || (resource.planned?.[topOf(attribute)] ?? null) !== null;
}

function usesAmong(user: Thing, references: readonly Reference[]): readonly Use[] {
  const uses: Use[] = [];
  for (const reference of references) {
    if (mayHold(user, reference.attribute) && (reference.when?.(user) ?? true))
      for (const { path, value } of valuesOf(user, reference)) uses.push({ user, reference, path, value });
  }
  return uses.length > 0 ? uses : NONE;
}

/** Every version of the managed objects that a use certainly names. */
export function targetsOf(rehearsal: Rehearsal, { user, reference, value }: Use): Thing[] {
  return targetTypes(reference).flatMap((type) => rehearsal.named(value, type, user.place));
}

/** Whether the step that makes the user sends this value to AWS. An update leaves alone what it does not change. */
export function isSent({ user, reference, value }: Use): boolean {
  if (user.status !== "updated") return user.status === "created";
  return !user.previous || !valuesOf(user.previous, reference).some((old) => same(old.value, value) === "yes");
}

/** Whether the configuration sets the use, rather than state mirroring what another resource has made. */
export function isConfigured({ user, path }: Use): boolean | undefined {
  return user.resource.isConfigured(topOf(path));
}
