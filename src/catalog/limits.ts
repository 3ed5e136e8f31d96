import { loadEntry } from "../base/tables.js";
import type { ValueLimit } from "./checks/limits.js";
import { serviceWord } from "./schema.js";

/** Bounds from AWS's API models. `pattern` is the source of a JavaScript expression with the flags `su`. */
export interface GeneratedBounds extends Omit<ValueLimit, "pattern" | "must" | "error"> {
  readonly pattern?: string;
  /** The model does not anchor the pattern, so AWS may accept any string that has a match in it. */
  readonly unanchored?: true;
}

export interface GeneratedLimit extends GeneratedBounds {
  /** The field of the API's request. */
  readonly field: string;
  /** Where that is not the request of the call that creates the type. */
  readonly operation?: string;
  /** For a map, the bounds on each key. */
  readonly keys?: GeneratedBounds;
  /** Why AWS might accept a value beyond the limit after all. Such a limit only warns. */
  readonly doubt?: LimitDoubt;
  /** Only `characters` and `pattern` are in doubt. */
  readonly formInDoubt?: true;
}

export type LimitDoubt = "mapping" | "enforcement" | "contradicted";

export interface TypeLimits {
  /** Such as `iam:CreateRole`, with botocore's name for the service. */
  readonly operation: string;
  /** The id of the API model, such as `iam-2010-05-08`. */
  readonly model: string;
  readonly error?: string;
  /** By path, with `*` for each element. */
  readonly limits: Readonly<Record<string, GeneratedLimit>>;
}

/** The limits that AWS's API models put on a resource type's arguments. */
export function generatedLimits(type: string): TypeLimits | undefined {
  const service = serviceWord(type);
  return service === undefined ? undefined : loadEntry<TypeLimits>(`limits/${service}.json`, type);
}
