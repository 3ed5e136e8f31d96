import type { Thing } from "../../catalog/thing.js";
import { ThingView } from "../../rehearsal/things/view.js";
import { same } from "../../value/equality.js";
import { stepInto, topOf } from "../../value/paths.js";
import { knownPrefix } from "../../value/text.js";
import { isKnown, isList, isObject, isUnknown, member, type Value, type ValueObject } from "../../value/value.js";
import { type Breach, breachOf } from "./bounds.js";
import type { LimitTree, PlacedLimit } from "./limit-tree.js";

export interface Violation {
  readonly path: string;
  /** Set if it is a key of the map at `path` that breaks the limit. */
  readonly key?: string;
  readonly value: Value;
  readonly limit: PlacedLimit;
  readonly breach: Breach;
}

/** The last new object of each type that kept to all its limits. */
const lastPassed = new WeakMap<LimitTree, ValueObject>();

/** The values that a create or an update will send and that break a limit. */
export function violationsOf(thing: Thing, tree: LimitTree): Violation[] {
  const found: Violation[] = [];
  // A block that stands for a resource has no planned object of its own.
  const planned = thing instanceof ThingView ? undefined : (thing.resource.planned ?? {});
  const passed = lastPassed.get(tree);
  for (const node of tree.children) {
    const name = node.step;
    const value = planned ? (planned[name] ?? null) : thing.get(name);
    if (value === null && name !== "tags") continue;
    // The objects of a type share the values that they have in common.
    const isSame = passed?.[name] === value && (name !== "tags" || passed.tags_all === planned?.tags_all);
    if (planned && isSame && isKnown(value)) continue;
    if (name === "tags") visit(thing, node, name, sentTags(thing, value), found);
    else if (!isUnknown(value) || isGiven(thing, name)) visit(thing, node, name, value, found);
  }
  if (found.length === 0) {
    if (planned && !thing.previous) lastPassed.set(tree, planned);
    return found;
  }
  const given = found.filter(({ path, limit }) => limit.origin === undefined || isGiven(thing, topOf(path)));
  return withoutCopies(thing, given);
}

function visit(thing: Thing, node: LimitTree, path: string, given: Value, found: Violation[]): void {
  const value = isUnknown(given) ? workOut(thing, path, given) : given;
  if (value === null || value === "") return;
  if (node.limits.length > 0) checkValue(thing, node, path, value, found);
  if (node.children.length === 0 || !(isList(value) ? value.length > 0 : isObject(value))) return;
  for (const child of node.children) {
    if (child.step !== "*") visit(thing, child, `${path}.${child.step}`, stepInto(value, child.step), found);
    else for (const [key, item] of Object.entries(value)) visit(thing, child, `${path}.${key}`, item, found);
  }
}

/** The provider may copy one argument into another, as a certificate's domain into its other names. */
function withoutCopies({ row }: Thing, violations: readonly Violation[]): Violation[] {
  const isRewritten = ({ path }: Violation): boolean => Object.hasOwn(row?.stored ?? {}, topOf(path));
  const originals = new Set(violations.filter((each) => !isRewritten(each)).map(({ value }) => value));
  return violations.filter((each) => !isRewritten(each) || !originals.has(each.value));
}

/** Whether the configuration may be behind an attribute. The provider often does not send a default of its own. */
function isGiven(thing: Thing, attribute: string): boolean {
  if (attribute === "tags" || attribute === thing.row?.name?.attribute) return true;
  return thing.resource.isConfigured(attribute) !== false;
}

/** Evaluates only what the plan leaves unknown. A key with a dot in it has no path, but its map is evaluated by then. */
function workOut(thing: Thing, path: string, given: Value): Value {
  // Asking for it as text is what counts a value that stays unknown as unchecked.
  return thing.text(path) ?? thing.get(path) ?? given;
}

/** With the provider's default tags, and without the `aws:` tags that it never sends. */
function sentTags(thing: Thing, planned: Value): Value {
  const all = member(thing.resource.planned ?? {}, "tags_all");
  const own = planned === null || isKnown(planned) ? planned : thing.get("tags");
  if (!isObject(all) && !isObject(own)) return own;
  const tags = isObject(all) && isObject(own) ? { ...all, ...own } : ((isObject(all) ? all : own) as ValueObject);
  const keys = Object.keys(tags);
  if (!keys.some(isReserved)) return keys.length === 0 ? null : tags;
  return Object.fromEntries(Object.entries(tags).filter(([key]) => !isReserved(key)));
}

function isReserved(key: string): boolean {
  return key.startsWith("aws:");
}

function checkValue(thing: Thing, node: LimitTree, path: string, value: Value, found: Violation[]): void {
  for (const placed of node.limits) {
    const limit = placed();
    if (limit.onKeys) {
      for (const key of isObject(value) ? Object.keys(value) : []) {
        const breach = breachOf(key, limit.bounds);
        if (breach && !hadKey(thing, node.pattern, key)) found.push({ path, key, value: key, limit, breach });
      }
      continue;
    }
    const breach = breachOf(value, limit.bounds);
    if (!breach || (limit.origin !== undefined && mayBeRewritten(value))) continue;
    if (!hadValue(thing, node.pattern, value, limit)) found.push({ path, value, limit, breach });
    return;
  }
}

/** Providers take zero and below for "not set" or "no limit", and an ARN for the name in it. */
function mayBeRewritten(value: Value): boolean {
  return typeof value === "number" ? value <= 0 : knownPrefix(value).startsWith("arn:");
}

/** An update does not send a value again, and one that AWS holds already is within its real limits. */
function hadValue(thing: Thing, pattern: string, value: Value, limit: PlacedLimit): boolean {
  if (thing.status !== "updated" && limit.origin === undefined) return false;
  return oldValues(thing, pattern).some((old) => same(old, value) === "yes");
}

function hadKey(thing: Thing, pattern: string, key: string): boolean {
  return oldValues(thing, pattern).some((old) => isObject(old) && member(old, key) !== undefined);
}

function oldValues({ previous }: Thing, pattern: string): Value[] {
  const patterns = /^tags(\.|$)/.test(pattern) ? [pattern, pattern.replace("tags", "tags_all")] : [pattern];
  return patterns.flatMap((each) => previous?.each(each) ?? []).map(({ value }) => value);
}
