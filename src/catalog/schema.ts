import { entryOf, remembered } from "../base/collections.js";
import { loadEntry } from "../base/tables.js";
import type { Plan } from "../terraform/model.js";
import { isList, isObject, member, type Value } from "../value/value.js";

/** A type as Terraform writes it in JSON. */
export type SchemaType =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | readonly ["list" | "set" | "map", SchemaType]
  | readonly ["object", Readonly<Record<string, SchemaType>>];

export interface AttributeSchema {
  readonly type: SchemaType;
  readonly required?: true;
  readonly optional?: true;
  readonly computed?: true;
  readonly sensitive?: true;
  readonly writeOnly?: true;
}

export interface NestedBlock<Block = BlockSchema> {
  readonly nesting: "single" | "list" | "set" | "map";
  readonly maxItems?: number;
  readonly block: Block;
}

export interface BlockSchema {
  readonly attributes: Readonly<Record<string, AttributeSchema>>;
  readonly blocks: Readonly<Record<string, NestedBlock>>;
}

/**
 * A file of `data/schema` has an entry a line: `resources` and `data` give each type the number of its block, and then
 * each block stands under its number. Equal blocks are stored once.
 */
export interface StoredBlock {
  readonly attributes: BlockSchema["attributes"];
  readonly blocks: Readonly<Record<string, NestedBlock<number>>>;
}

type Kind = "resources" | "data";

/** The earliest versions that were seen to mark them. */
const MARKS_FROM_MINOR: Readonly<Record<Plan["tool"], number>> = { terraform: 8, opentofu: 11 };

const linked = new Map<StoredBlock, BlockSchema>();
const found = { resources: new Map<string, BlockSchema>(), data: new Map<string, BlockSchema>() };

/** The word by which generated tables are split into files: `iam` for `aws_iam_role`. */
export const serviceWord: (type: string) => string | undefined = remembered(
  (type) => /^aws_([a-z0-9]+)/.exec(type)?.[1],
);

/** A resource type's schema in the version of the AWS provider that the tables were made from. */
export function resourceSchema(type: string): BlockSchema | undefined {
  return schemaOf("resources", type);
}

export function dataSchema(type: string): BlockSchema | undefined {
  return schemaOf("data", type);
}

/** Whether a dotted path, with a number or `*` for an element, leads to something in the schema. */
export function hasPath(schema: BlockSchema, path: string): boolean {
  return typeAt(schema, path) !== undefined;
}

export function typeAt(schema: BlockSchema, path: string): SchemaType | "block" | undefined {
  const [name = "", ...rest] = path.split(".");
  if (Object.hasOwn(schema.attributes, name)) return rest.reduce(typeWithin, schema.attributes[name]?.type);
  const nested = Object.hasOwn(schema.blocks, name) ? schema.blocks[name] : undefined;
  if (!nested) return undefined;
  const element = nested.nesting === "single" ? undefined : rest.shift();
  if (element !== undefined && nested.nesting !== "map" && !isElement(element)) return undefined;
  return rest.length === 0 ? "block" : typeAt(nested.block, rest.join("."));
}

/** The secrets in a saved plan that only the provider's schema tells of: early versions of both tools do not mark them. */
export function unmarkedSecrets(plan: Pick<Plan, "form" | "tool" | "toolVersion" | "resources">): Value[] {
  const minor = Number(/^1\.(\d+)/.exec(plan.toolVersion)?.[1] ?? 0);
  if (plan.form === "json" || minor >= MARKS_FROM_MINOR[plan.tool]) return [];
  return plan.resources.flatMap(({ type, mode, before, planned }) => sensitiveValues(type, [before, planned], mode));
}

/** The values that the provider calls sensitive. */
export function sensitiveValues(type: string, object: Value, mode: "managed" | "data" = "managed"): Value[] {
  const schema = mode === "data" ? dataSchema(type) : resourceSchema(type);
  return schema ? sensitiveIn(schema, object) : [];
}

/** The top-level arguments that the provider calls sensitive. */
export function sensitiveNames(type: string, mode: "managed" | "data"): string[] {
  const { attributes = {} } = (mode === "data" ? dataSchema(type) : resourceSchema(type)) ?? {};
  return Object.keys(attributes).filter((name) => attributes[name]?.sensitive);
}

function sensitiveIn(schema: BlockSchema, value: Value): Value[] {
  if (isList(value)) return value.flatMap((item) => sensitiveIn(schema, item));
  if (!isObject(value)) return [];
  const found: Value[] = [];
  for (const name in schema.attributes) {
    if (schema.attributes[name]?.sensitive) found.push(member(value, name) ?? null);
  }
  for (const [name, { block }] of Object.entries(schema.blocks)) {
    found.push(...sensitiveIn(block, member(value, name) ?? null));
  }
  return found;
}

function typeWithin(type: SchemaType | undefined, step: string): SchemaType | undefined {
  if (type === undefined || typeof type === "string") return type === "dynamic" ? type : undefined;
  if (type[0] === "object") return Object.hasOwn(type[1], step) ? type[1][step] : undefined;
  return type[0] === "map" || isElement(step) ? type[1] : undefined;
}

function isElement(step: string): boolean {
  return /^(\*|\d+)$/.test(step);
}

/** The types that start with the same word as this one. */
export function typesLike(type: string, kind: Kind): string[] {
  return Object.keys(typesBeside(type, kind));
}

function fileOf(type: string): string {
  return `schema/${serviceWord(type)}.json.gz`;
}

function typesBeside(type: string, kind: Kind): Readonly<Record<string, number>> {
  return (serviceWord(type) && loadEntry<Record<string, number>>(fileOf(type), kind)) || {};
}

function schemaOf(kind: Kind, type: string): BlockSchema | undefined {
  const known = found[kind].get(type);
  if (known) return known;
  const index = typesBeside(type, kind)[type];
  return index === undefined ? undefined : entryOf(found[kind], type, () => blockAt(fileOf(type), index));
}

function blockAt(file: string, index: number): BlockSchema {
  const stored = loadEntry<StoredBlock>(file, String(index)) as StoredBlock;
  return entryOf(linked, stored, () => {
    const blocks: Record<string, NestedBlock> = {};
    for (const [name, each] of Object.entries(stored.blocks))
      blocks[name] = { ...each, block: blockAt(file, each.block) };
    return { attributes: stored.attributes, blocks };
  });
}
