import type { Value, ValueObject } from "../../value/value.js";

/** One entry of an object, with its bytes in the file as one character each. */
export interface Field {
  readonly key: string;
  readonly value: Value;
  readonly keyBytes: string;
  /** Undefined once objects have differed in it. */
  readonly valueBytes: string | undefined;
}

/** Bytes that all the objects have had so far, up to the value of the next key that varies. */
interface Stretch {
  /** The index of its first field. */
  readonly first: number;
  readonly bytes: string;
  readonly varying: string | undefined;
}

/** By kind. The plans of one run share them, since a small plan has too few objects to gain from its own. */
export type Templates = Map<string, Template>;

/** What the objects of one kind have in common, so that only the fields that vary need be decoded. */
export class Template {
  readonly model: ValueObject;
  private cut: readonly Stretch[] | undefined;

  constructor(readonly fields: readonly Field[]) {
    this.model = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
  }

  get stretches(): readonly Stretch[] {
    this.cut ??= stretchesOf(this.fields);
    return this.cut;
  }

  /** The first fields, with the values of an object that is like the model so far. */
  upTo(end: number, object: ValueObject): Field[] {
    return this.fields
      .slice(0, end)
      .map((field) => (field.valueBytes === undefined ? { ...field, value: object[field.key] ?? null } : field));
  }
}

function stretchesOf(fields: readonly Field[]): Stretch[] {
  const stretches: Stretch[] = [];
  let [first, bytes] = [0, ""];
  for (let at = 0; at < fields.length; at++) {
    const { key, keyBytes, valueBytes } = fields[at] as Field;
    bytes += keyBytes + (valueBytes ?? "");
    if (valueBytes !== undefined && at < fields.length - 1) continue;
    stretches.push({ first, bytes, varying: valueBytes === undefined ? key : undefined });
    first = at + 1;
    bytes = "";
  }
  return stretches;
}
