/** A Terraform value. What is known is plain JSON; what is not is an `Unknown`, at any depth. */
export type Value = null | boolean | number | string | Unknown | readonly Value[] | ValueObject;

export interface ValueObject {
  readonly [key: string]: Value;
}

export type Unknown = Symbolic | Template | Encoded | Opaque;

/**
 * - `fresh`: AWS makes it up when it creates the object (a group's id).
 * - `generated`: the provider makes it up (what follows a `name_prefix`).
 * - `ambient`: an account or region that was not given. It holds no colon, and nothing fresh.
 * - `chosen`: the argument is not set, and the provider or AWS picks the value.
 * - `plain`: nothing is known but that it equals itself.
 *
 * Only fresh and generated symbols are known to differ from other values.
 */
export type Nature = "fresh" | "generated" | "ambient" | "chosen" | "plain";

export interface SymbolDetails {
  /** How messages show it, such as `aws_vpc.main.id`. Defaults to the id. */
  readonly label?: string;
  /** The resource instance and attribute that it stands for. */
  readonly origin?: { readonly address: string; readonly attribute: string };
  /** Known text before it that its label already stands for, such as `sg-`. */
  readonly follows?: string;
  /** The characters that a random string is drawn from. */
  readonly alphabet?: string;
  /** Least and greatest length, for a string. */
  readonly length?: readonly [number, number];
}

abstract class UnknownValue {
  // Keeps the classes apart from `ValueObject` for the type checker.
  declare protected readonly unknown: true;
}

/** An unknown value with an identity: two symbols with one id are equal. */
export class Symbolic extends UnknownValue {
  constructor(
    readonly id: string,
    readonly nature: Nature,
    readonly details: SymbolDetails = {},
  ) {
    super();
  }
}

/** A partly known string. Make one with `concat`, which merges neighbouring text. */
export class Template extends UnknownValue {
  constructor(readonly parts: readonly TemplatePart[]) {
    super();
  }
}

export type TemplatePart = string | Symbolic | Opaque;

/** The JSON text of a value that has unknown parts: the result of `jsonencode` or a deferred policy document. */
export class Encoded extends UnknownValue {
  constructor(readonly value: Value) {
    super();
  }
}

/** A value that could not be worked out. It is not known to equal anything, itself included. */
export class Opaque extends UnknownValue {
  constructor(readonly reason: string) {
    super();
  }
}

/** What a plan holds where it says "known after apply". */
export const AFTER_APPLY: Opaque = new Opaque("known only after apply");

export function isUnknown(value: Value | undefined): value is Unknown {
  // Most values are plain, and `instanceof` is slow until the optimiser has run.
  return typeof value === "object" && value !== null && value instanceof UnknownValue;
}

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

export function isObject(value: Value | undefined): value is ValueObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof UnknownValue);
}

/** True if no part of the value is unknown. */
export function isKnown(value: Value): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (value === AFTER_APPLY) return false;
  if (isList(value)) return value.length === 0 || value.every(isKnown);
  return !(value instanceof UnknownValue) && Object.values(value).every(isKnown);
}

/** An object's own entry. Users' keys include `constructor` and `__proto__`. */
export function member(object: ValueObject, key: string): Value | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}
