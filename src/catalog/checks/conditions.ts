import { listed } from "../../base/wording.js";
import { type Answer, answer, every, not, some } from "../../value/answer.js";
import { same } from "../../value/equality.js";
import type { Fields } from "../thing.js";
import { spellOut } from "./forms.js";

type Literal = string | number | boolean;
type Among = Literal | readonly Literal[] | RegExp;

/** What one argument holds: a value, any of several or a text of some form; none of those; or anything at all. */
export type Holds = Among | { readonly not: Among } | { readonly includes: Literal } | { readonly set: boolean };

export const SET: Holds = { set: true };
export const UNSET: Holds = { set: false };

/** A path, which must be set, or what each of several paths must hold. `false` and 0 count as not set. */
export type Condition<Path extends string = string> = Path | { readonly [Each in Path]?: Holds };

export type Clause = readonly [path: string, holds: Holds];

export function clausesOf(condition: Condition | undefined): Clause[] {
  if (typeof condition === "string") return [[condition, SET]];
  return Object.entries(condition ?? {}) as [string, Holds][];
}

/** Turns a pattern into the path within one element: `rule.*.action` into `rule.2.action`. */
export type Locate = (pattern: string) => string;

const AS_WRITTEN: readonly Locate[] = [(pattern) => pattern];

/** The part of the patterns that ends in their deepest `*`. Empty if they have none. */
export function deepestOf(patterns: readonly string[]): string {
  return patterns
    .map((each) => each.slice(0, each.lastIndexOf("*") + 1))
    .reduce((a, b) => (b.length > a.length ? b : a), "");
}

/** One way to locate paths for each element that the last `*` of `deepest` stands for. */
export function elementsOf(fields: Fields, deepest: string): readonly Locate[] {
  if (deepest === "") return AS_WRITTEN;
  return fields.each(deepest).map(({ path }) => {
    const steps = path.split(".");
    return (pattern) =>
      pattern
        .split(".")
        .map((step, at) => (step === "*" ? steps[at] : step))
        .join(".");
  });
}

export function allHold(fields: Fields, clauses: readonly Clause[], locate: Locate): Answer {
  return every(clauses, ([pattern, holds]) => test(fields, locate(pattern), holds));
}

function isAmong(holds: Holds): holds is Among {
  return typeof holds !== "object" || Array.isArray(holds) || holds instanceof RegExp;
}

/** The one value that satisfies it, or null if the argument must be left out. Undefined if there is a choice. */
export function onlyValue(holds: Holds): Literal | null | undefined {
  if (typeof holds !== "object") return holds;
  if (Array.isArray(holds)) return holds.length === 1 ? holds[0] : undefined;
  return "set" in holds && !holds.set ? null : undefined;
}

export function test(fields: Fields, path: string, holds: Holds): Answer {
  if (isAmong(holds)) return matches(fields, path, holds);
  if ("not" in holds) return not(matches(fields, path, holds.not));
  if ("includes" in holds) {
    const items = fields.list(path);
    return items ? some(items, (item) => same(item, holds.includes)) : "unknown";
  }
  const value = fields.get(path);
  const isSet = value === false || value === 0 ? "no" : fields.has(path);
  return holds.set ? isSet : not(isSet);
}

function matches(fields: Fields, path: string, among: Among): Answer {
  const wanted = among instanceof RegExp ? [] : typeof among === "object" ? among : [among];
  const sample = wanted[0];
  const value =
    typeof sample === "boolean"
      ? fields.isOn(path)
      : typeof sample === "number"
        ? fields.number(path)
        : fields.text(path);
  if (value !== undefined) return answer(among instanceof RegExp ? among.test(String(value)) : wanted.includes(value));
  // What is left to the provider could be anything, unless the type states its default.
  return fields.get(path) === null || fields.get(path) === "" ? "no" : "unknown";
}

/** A path as people write it: `vpc_config.subnet_ids`. */
export function argumentName(path: string): string {
  return path.includes(".") ? path.replace(/\.(\*|\d+)(?=\.|$)/g, "") : path;
}

/** Such as `fifo_queue = true and name`. Long paths keep only their last two names. */
export function describeClauses(clauses: readonly Clause[], joiner = "and"): string {
  return listed(clauses.map(describeClause), clauses.length, joiner);
}

function describeClause([path, holds]: Clause): string {
  const name = argumentName(path).split(".").slice(-2).join(".");
  const anyOf = (among: Among): string =>
    among instanceof RegExp
      ? (spellOut(among) ?? String(among))
      : listed(
          [among].flat().map((value) => JSON.stringify(value)),
          8,
          "or",
        );
  if (isAmong(holds)) return `${name} = ${anyOf(holds)}`;
  if ("not" in holds) return `${name} other than ${anyOf(holds.not)}`;
  if ("includes" in holds) return `${anyOf(holds.includes)} in ${name}`;
  return holds.set ? name : `no ${name}`;
}
