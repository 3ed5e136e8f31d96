// Objects as the provider takes and gives them.
import { isDeepStrictEqual } from "node:util";
import { ExtData } from "@msgpack/msgpack";
import type { BlockSchema, SchemaType } from "../../../src/catalog/schema.js";

export type Arguments = Readonly<Record<string, unknown>>;

/** With every argument and block of the schema, each of its type. */
export function conformed(schema: BlockSchema, given: Arguments): Arguments {
  const stray = Object.keys(given).find((name) => !(name in schema.attributes || name in schema.blocks));
  if (stray) throw new Error(`the specimen sets ${stray}, which the provider lacks`);
  const attributes = Object.entries(schema.attributes).map(([name, { type }]) => [name, converted(type, given[name])]);
  const blocks = Object.entries(schema.blocks).map(([name, { nesting, block }]) => {
    const each = [given[name] ?? []].flat().map((one) => conformed(block, one as Arguments));
    return [name, nesting === "single" ? (each[0] ?? null) : each];
  });
  return Object.fromEntries([...attributes, ...blocks]);
}

function converted(type: SchemaType, value: unknown): unknown {
  if (value === undefined || value === null || type === "dynamic") return null;
  if (type === "string") return String(value);
  if (type === "number") return Number(value);
  if (type === "bool") return String(value) === "true";
  const members = value as Arguments;
  if (type[0] === "object")
    return Object.fromEntries(Object.entries(type[1]).map(([name, of]) => [name, converted(of, members[name])]));
  const [collection, element] = type;
  return collection === "map"
    ? Object.fromEntries(Object.entries(members).map(([key, each]) => [key, converted(element, each)]))
    : [value].flat().map((each) => converted(element, each));
}

/** What an update asks for: the configuration, and for what that leaves to the provider, what there was. */
export function proposed(schema: BlockSchema, config: Arguments, prior: Arguments | undefined): Arguments {
  const attributes = Object.entries(schema.attributes).map(([name, { computed }]) => [
    name,
    config[name] ?? (computed ? (prior?.[name] ?? null) : null),
  ]);
  const blocks = Object.entries(schema.blocks).map(([name, { nesting, block }]) => {
    const [now = [], before = []] = [config, prior].map((each) => [each?.[name] ?? []].flat() as Arguments[]);
    const each = now.map((one, at) =>
      proposed(block, one, nesting !== "set" || now.length === 1 ? before[at] : undefined),
    );
    return [name, nesting === "single" ? (each[0] ?? null) : each];
  });
  return Object.fromEntries([...attributes, ...blocks]);
}

export function hasUnknown(value: unknown): boolean {
  return (
    value instanceof ExtData || (typeof value === "object" && value !== null && Object.values(value).some(hasUnknown))
  );
}

export function differing(one: Arguments, other: Arguments): string[] {
  return Object.keys(one).filter((name) => !isDeepStrictEqual(one[name], other[name]));
}
