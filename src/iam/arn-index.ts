import { addTo } from "../base/collections.js";
import { knownPrefix, partsOf } from "../value/text.js";
import type { Value } from "../value/value.js";
import { parseArn } from "./arn.js";
import { holdsVariable } from "./variables.js";
import { isMadeByApply, mayHoldWildcard } from "./wildcard.js";

/**
 * Items filed under ARN patterns, by the last field: the account and the region are often not known. It may give more
 * than match, but never less, whether the patterns are those of `Resource` or of `ArnLike`.
 */
export class ArnIndex<Item> {
  readonly #all: Item[] = [];
  readonly #anywhere: Item[] = [];
  /** By the text before the first wildcard or unknown piece. */
  readonly #byStart = new Map<string, Item[]>();
  readonly #startLengths = new Set<number>();
  /** By the id of a value that the apply makes. */
  readonly #bySymbol = new Map<string, Item[]>();

  add(pattern: Value, item: Item): void {
    this.#all.push(item);
    const name = nameIn(pattern);
    if (name === undefined) {
      this.#anywhere.push(item);
      return;
    }
    const symbol = partsOf(name).find(isMadeByApply);
    const [start = ""] = knownPrefix(name).split(/[*?]/, 1);
    if (symbol) addTo(this.#bySymbol, symbol.id, item);
    else addTo(this.#byStart, start, item);
    this.#startLengths.add(start.length);
  }

  /** In lists that may overlap. */
  mayMatch(arn: Value | undefined): (readonly Item[])[] {
    const name = arn === undefined ? undefined : parseArn(arn)?.resource;
    if (name === undefined) return [this.#all];
    const start = knownPrefix(name);
    const found = [this.#anywhere];
    for (const length of this.#startLengths) {
      if (length <= start.length) found.push(this.#byStart.get(start.slice(0, length)) ?? []);
    }
    if (typeof name === "string") return found;
    for (const [longer, items] of this.#byStart) if (longer.startsWith(start)) found.push(items);
    const parts = partsOf(name);
    if (parts.some(mayHoldWildcard)) return [...found, ...this.#bySymbol.values()];
    return [...found, ...parts.filter(isMadeByApply).map(({ id }) => this.#bySymbol.get(id) ?? [])];
  }
}

/** The last field. Undefined if a variable, or a `*` in an earlier field, may move it. */
function nameIn(pattern: Value): Value | undefined {
  const arn = parseArn(pattern);
  if (!arn || holdsVariable(pattern)) return undefined;
  const earlier = [arn.partition, arn.service, arn.region, arn.account].flatMap(partsOf);
  return earlier.some((part) => typeof part === "string" && part.includes("*")) ? undefined : arn.resource;
}
