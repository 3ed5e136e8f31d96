import type { Value } from "../value/value.js";

/**
 * The condition keys of a request, in any letter case. A key that is left out is unknown; `null` says that the request
 * is known not to carry it. A list is a key with several values. A name that ends in `*`, such as `aws:RequestTag/*`,
 * stands for all the other keys that start so.
 */
export type Context = Readonly<Record<string, Value | undefined>>;

/** A key's value, null if it is known to be absent, or undefined if nothing is known of it. */
export type KeyLookup = (key: string) => Value | undefined;

/** Later contexts win. A spread does the same several times more slowly, and this is done for each call. */
export function mergedContext(...contexts: readonly (Context | undefined)[]): Context {
  return Object.assign({}, ...contexts);
}

/** Later contexts win. */
export function lookupIn(...contexts: readonly Context[]): KeyLookup {
  let keys: Map<string, Value | undefined> | undefined;
  return (name) => {
    // Most requests meet no condition, so the index is built on first use.
    keys ??= indexOf(contexts);
    const key = name.toLowerCase();
    if (keys.has(key)) return keys.get(key);
    let family = "";
    for (const other of keys.keys()) {
      if (other.endsWith("*") && other.length > family.length && key.startsWith(other.slice(0, -1))) family = other;
    }
    return keys.get(family);
  };
}

function indexOf(contexts: readonly Context[]): Map<string, Value | undefined> {
  const keys = new Map<string, Value | undefined>();
  for (const context of contexts) for (const key in context) keys.set(key.toLowerCase(), context[key]);
  return keys;
}
