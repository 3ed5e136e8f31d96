import { NONE } from "../../base/collections.js";
import { isList, isObject, type Value, type ValueObject } from "../../value/value.js";
import { Malformed } from "./malformed.js";

export function textOf(value: Value | undefined): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** An object that may be left out or null. */
export function objectOf(value: Value | undefined, what: string): ValueObject | null {
  if (value === undefined || value === null || isObject(value)) return value ?? null;
  throw new Malformed(`${what} is not an object`);
}

/** A list of objects that may be left out or null. */
export function objectsOf(value: Value | undefined, what: string): readonly ValueObject[] {
  if (value === undefined || value === null) return NONE;
  if (isList(value) && value.every(isObject)) return value;
  throw new Malformed(`${what} is not a list of objects`);
}

export function textsOf(value: Value | undefined): readonly string[] {
  return isList(value) ? value.filter((item) => typeof item === "string") : NONE;
}
