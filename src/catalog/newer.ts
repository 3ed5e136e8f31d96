import { loadTable } from "../base/tables.js";
import type { Resource } from "../terraform/model.js";
import { isWithin } from "../terraform/provider-version.js";
import { leavesOf } from "../value/paths.js";
import { isList, isObject, Symbolic, type Value } from "../value/value.js";
import { type BlockSchema, resourceSchema, typeAt } from "./schema.js";
import { wasSampled } from "./versions.js";

// What a plan uses of an AWS provider that is newer than the one whose schema is in `data/schema`.

/** Providers before this had nothing that came after the schema. */
const SCHEMA_MAJOR = "6.0.0";

/** Whether the resource is of a type that no known release of the AWS provider has. */
export function isNewerType(resource: Resource): boolean {
  return mayBeNewer(resource) && !resourceSchema(resource.type) && !wasSampled(resource.type);
}

/** The arguments and blocks, at any depth, that are set and that no known release has. Dotted, without elements. */
export function newerArguments(resource: Resource): string[] {
  const schema = mayBeNewer(resource) ? resourceSchema(resource.type) : undefined;
  if (!schema) return [];
  const retired = retiredArguments(resource.type);
  const { planned, before } = resource;
  const object = planned
    ? Object.fromEntries(
        Object.keys(planned)
          .filter((name) => !isEmpty(planned[name]) && mayHoldUnlisted(schema, name))
          .map((name) => [name, resource.after(name)]),
      )
    : before;
  const found = new Set<string>();
  for (const { names, value } of unlisted(schema, object, [], [])) {
    const path = names.join(".");
    if (!retired.includes(path) && isSet(resource, names, value)) found.add(path);
  }
  return [...found];
}

/** The arguments and blocks that only releases before the schema's had. Dotted, without elements. */
export function retiredArguments(type: string): readonly string[] {
  return loadTable<Readonly<Record<string, readonly string[]>>>("retired/aws.json")?.[type] ?? [];
}

function mayBeNewer({ mode, provider }: Resource): boolean {
  return mode === "managed" && provider.type === "aws" && isWithin(provider, { before: SCHEMA_MAJOR }) !== "yes";
}

function isEmpty(value: Value | undefined): boolean {
  return value === null || (isList(value) && value.length === 0);
}

function mayHoldUnlisted({ attributes }: BlockSchema, name: string): boolean {
  const type = Object.hasOwn(attributes, name) ? attributes[name]?.type : undefined;
  return type === undefined || (typeof type !== "string" && type[0] !== "map");
}

function* unlisted(
  schema: BlockSchema,
  value: Value,
  steps: readonly string[],
  names: readonly string[],
): Iterable<{ readonly names: readonly string[]; readonly value: Value }> {
  const type = steps.length > 0 ? typeAt(schema, steps.join(".")) : "block";
  if (type === undefined) yield { names, value };
  else if (type !== "block" && (typeof type === "string" || type[0] === "map")) return;
  // An older release may have had a list where the schema has one object, and the other way round.
  else if (isList(value)) for (const item of value) yield* unlisted(schema, item, inElement(schema, steps), names);
  else if (isObject(value)) {
    const at = steps.length > 0 ? inElement(schema, steps) : steps;
    for (const [name, entry] of Object.entries(value)) yield* unlisted(schema, entry, [...at, name], [...names, name]);
  }
}

function inElement(schema: BlockSchema, steps: readonly string[]): readonly string[] {
  return typeAt(schema, [...steps, "*"].join(".")) === undefined ? steps : [...steps, "*"];
}

function isSet(resource: Resource, names: readonly string[], value: Value): boolean {
  // What is deleted has no configuration to tell an argument from a result. It is a switch that changes a delete.
  if (!resource.planned) return value === true;
  const holdsSomething = [...leavesOf(value)].some(
    (leaf) => leaf !== null && leaf !== "" && !(leaf instanceof Symbolic && leaf.nature === "chosen"),
  );
  const isBlock = isList(value) && value.some(isObject);
  return (holdsSomething || isBlock) && resource.mayBeWritten(names);
}
