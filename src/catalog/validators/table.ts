// What the AWS provider's own validators refuse, as `scripts/generate/validators.ts` found by asking the provider.
import { remembered } from "../../base/collections.js";
import { loadEntry } from "../../base/tables.js";
import { serviceWord } from "../schema.js";

/** The table is of the first. A fact says if the second agrees. */
export const PROBED_VERSIONS = ["6.46.0", "5.100.0"] as const;

export type Form = "arn" | "json" | "cidr" | "address" | "account" | "time";

export type Demand =
  | { readonly kind: "oneOf"; readonly values: readonly string[]; readonly anyCase?: true }
  | { readonly kind: "range" | "length" | "size"; readonly min?: number; readonly max?: number }
  | { readonly kind: "multiple"; readonly of: number }
  /** In RE2's syntax. `says`: what the provider tells the user in place of it. */
  | { readonly kind: "pattern"; readonly pattern: string; readonly negated?: true; readonly says?: string }
  | { readonly kind: "form"; readonly form: Form }
  | { readonly kind: "filled" };

interface Fact {
  /** The provider's words, without the value. */
  readonly error: string;
  /** The older of the probed versions refuses the same. */
  readonly older?: true;
}

/** The provider refuses a value that meets none of these demands. */
export interface Refusal extends Fact {
  readonly demands: readonly Demand[];
}

/** Paths are names from the top, without indexes. */
export interface Relation extends Fact {
  /** `conflicts`: the two cannot both be set. `requires`: the first needs the second. */
  readonly kind: "conflicts" | "requires" | "exactlyOne" | "atLeastOne";
  readonly paths: readonly string[];
  /** The innermost block whose presence makes the provider look. Empty for the resource itself. */
  readonly within: string;
}

/** An argument or a block. The refusals of a collection are of its size, or else of each element. */
export interface Validated {
  readonly refusals?: readonly Refusal[];
  readonly children?: Readonly<Record<string, Validated>>;
  /** It was not probed itself, but has the name and the shape of the block at this path. */
  readonly like?: string;
}

export interface TypeValidators extends Validated {
  /** Made with the plugin framework, which puts off less than the plugin SDK does. */
  readonly framework?: true;
  readonly relations?: readonly Relation[];
}

/** How the table names a type: `data.aws_ami` for a data source. */
export function tableKey(type: string, mode: "managed" | "data"): string {
  return mode === "data" ? `data.${type}` : type;
}

export function tableFile(key: string): string {
  return `${serviceWord(key.replace(/^data\./, "")) ?? "other"}.json.gz`;
}

export const validatorsOf: (key: string) => TypeValidators | undefined = remembered((key) =>
  loadEntry<TypeValidators>(`validators/${tableFile(key)}`, key),
);
