import { addTo, entryOf } from "../base/collections.js";
import { knownPrefix, partsOf, splitText } from "../value/text.js";
import type { Value } from "../value/value.js";
import { parseArn } from "./arn.js";
import { holdsVariable } from "./variables.js";
import { isMadeByApply, mayHoldWildcard } from "./wildcard.js";

/** Up to so many, looking at each is quicker than an index. */
export const FEW = 12;

const ofLists = new WeakMap<readonly Value[], ArnIndex<Value>>();

/** Those of some patterns that may match an ARN, in no order. */
export function patternsNear(patterns: readonly Value[], arn: Value): readonly Value[] {
  if (patterns.length <= FEW) return patterns;
  const index = entryOf(ofLists, patterns, () => {
    const made = new ArnIndex<Value>();
    for (const pattern of patterns) made.add(pattern, pattern);
    return made;
  });
  return index.mayMatch(arn).flat();
}

/**
 * Items filed under ARN patterns, by the last field: the account and the region are often not known. It may give more
 * than match, but never less, whether the patterns are those of `Resource` or of `ArnLike`.
 */
export class ArnIndex<Item> {
  readonly #all: Item[] = [];
  readonly #anywhere: Item[] = [];
  readonly #firm = new NameIndex<Item>();
  /** A `*` in an earlier field may run on past colons, so the pattern's last field may start after any later one. */
  readonly #loose = new NameIndex<Item>();

  add(pattern: Value, item: Item): void {
    this.#all.push(item);
    const arn = holdsVariable(pattern) ? undefined : parseArn(pattern);
    if (!arn) {
      this.#anywhere.push(item);
      return;
    }
    const earlier = [arn.partition, arn.service, arn.region, arn.account].flatMap(partsOf);
    const isLoose = earlier.some((part) => typeof part === "string" && part.includes("*"));
    (isLoose ? this.#loose : this.#firm).add(arn.resource, item);
  }

  /** In lists that may overlap. */
  mayMatch(arn: Value | undefined): (readonly Item[])[] {
    const name = arn === undefined ? undefined : parseArn(arn)?.resource;
    if (name === undefined) return [this.#all];
    const found = [this.#anywhere, ...this.#firm.mayMatch(name)];
    for (let rest: Value | undefined = name; rest !== undefined; rest = splitText(rest, ":", 2)[1]) {
      for (const items of this.#loose.mayMatch(rest)) found.push(items);
    }
    return found;
  }
}

/** Items filed under patterns of the last field. */
class NameIndex<Item> {
  /** By the text before the first wildcard or unknown piece. */
  readonly #byStart = new Map<string, Item[]>();
  readonly #startLengths = new Set<number>();
  /** Those that hold a value which the apply makes, by its id. */
  readonly #bySymbol = new Map<string, Item[]>();

  add(pattern: Value, item: Item): void {
    const symbol = partsOf(pattern).find(isMadeByApply);
    const [start = ""] = knownPrefix(pattern).split(/[*?]/, 1);
    if (symbol) addTo(this.#bySymbol, symbol.id, item);
    else addTo(this.#byStart, start, item);
    this.#startLengths.add(start.length);
  }

  mayMatch(name: Value): Item[][] {
    const start = knownPrefix(name);
    const found: Item[][] = [];
    for (const length of this.#startLengths) {
      const items = length <= start.length && this.#byStart.get(start.slice(0, length));
      if (items) found.push(items);
    }
    if (typeof name === "string") return found;
    for (const [longer, items] of this.#byStart) if (longer.startsWith(start)) found.push(items);
    const parts = partsOf(name);
    if (parts.some(mayHoldWildcard)) return [...found, ...this.#bySymbol.values()];
    return [...found, ...parts.filter(isMadeByApply).map(({ id }) => this.#bySymbol.get(id) ?? [])];
  }
}
