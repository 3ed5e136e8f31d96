import type { Arguments } from "./values.js";

/** What a type's calls are recorded from. Values are in Terraform's JSON syntax, where `${…}` is an expression. */
export interface Specimen {
  readonly type: string;
  readonly least: Arguments;
  /** By argument: values to try, until one works. Arguments are tried one at a time. */
  readonly optional: Readonly<Record<string, readonly unknown[]>>;
  /** The arguments whose values were chosen to show their calls. Undefined if not even `least` was. */
  readonly chosen?: readonly string[];
  /** The arguments of another object that a value refers to. */
  fixture(address: string): Arguments | undefined;
}
