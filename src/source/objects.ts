// The object that a provider would plan for a create, from its schema and its defaults alone.
import { entryOf, remembered } from "../base/collections.js";
import { summaryOf } from "../catalog/catalog.js";
import { POLICY_DOCUMENT } from "../catalog/core-types.js";
import { covers, defaultsOf, type TypeDefaults } from "../catalog/defaults.js";
import { type BlockSchema, dataSchema, resourceSchema, type SchemaType, sensitiveNames } from "../catalog/schema.js";
import { tableKey } from "../catalog/validators/table.js";
import { setEntry } from "../hcl/operand.js";
import type { InstanceName } from "../terraform/model.js";
import type { RawChange } from "../terraform/read/raw.js";
import { UNKNOWN_DEFAULT } from "../terraform/scope/fill.js";
import { stepsOf } from "../value/paths.js";
import { AFTER_APPLY, isList, isObject, isUnknown, member, type Value, type ValueObject } from "../value/value.js";

/** What the types of other providers compute, besides `id`, as far as their results are predicted. */
const COMPUTED: Readonly<Record<string, readonly string[]>> = {
  terraform_data: ["output"],
  random_id: ["hex", "dec", "b64_url", "b64_std"],
  random_string: ["result"],
  random_password: ["result"],
  random_integer: ["result"],
  random_uuid: ["result"],
};

/** What is planned for a block of one schema if nothing is written in it. */
interface Blank {
  readonly schema: BlockSchema;
  readonly unset: ValueObject;
  inner(name: string, schema: BlockSchema): Blank;
}

/** By type, with `data.` for a data source. */
const blanks = { recent: new Map<string, Blank>(), mayBeOlder: new Map<string, Blank>() };
const marks = new Map<BlockSchema, RawChange["plannedSensitive"]>();

const foreignSchema = remembered((type): BlockSchema => {
  const computed = ["id", ...(COMPUTED[type] ?? [])].map((name) => [name, { type: "string", computed: true }]);
  return { attributes: Object.fromEntries(computed), blocks: {} };
});

export function schemaOf({ mode, type }: InstanceName): BlockSchema {
  return (mode === "data" ? dataSchema(type) : resourceSchema(type)) ?? foreignSchema(type);
}

/** The paths that a plan marks as sensitive because the provider does. */
export function marksOf(name: InstanceName): RawChange["plannedSensitive"] {
  return entryOf(marks, schemaOf(name), () => sensitiveNames(name.type, name.mode).map((each) => [each]));
}

/** What is not set is its default, or unknown, or null. `mayBeOlder`: the provider may be from before 6.0. */
export function planObject(name: InstanceName, configured: ValueObject, mayBeOlder: boolean): ValueObject {
  const blank = entryOf(mayBeOlder ? blanks.mayBeOlder : blanks.recent, tableKey(name.type, name.mode), () => {
    const defaults = name.mode === "managed" ? defaultsOf(name.type) : {};
    const unknown = [...(defaults.unknown ?? []), ...((mayBeOlder && defaults.changed) || [])];
    return blankOf(schemaOf(name), "", { ...defaults, unknown });
  });
  return planBlock(configured, blank);
}

/** Makes unknown what the provider may plan otherwise than it is written. The rehearsal then works that out. */
export function leftToProvider({ mode, type }: InstanceName, planned: ValueObject): ValueObject {
  const rewritten = summaryOf(type)?.rewritten ?? [];
  const filled = mode === "data" && type !== POLICY_DOCUMENT ? withUnsetUnknown(planned) : planned;
  return rewritten.reduce((object, path) => hiddenAt(object, stepsOf(path)) as ValueObject, filled);
}

/** A read may fill in any argument that is not set, whether or not its schema says so. */
function withUnsetUnknown(planned: ValueObject): ValueObject {
  const isUnset = (value: Value): boolean => value === null || (isList(value) && value.length === 0);
  return Object.fromEntries(
    Object.entries(planned).map(([name, value]) => [name, isUnset(value) ? AFTER_APPLY : value]),
  );
}

function hiddenAt(value: Value, [step, ...rest]: readonly string[]): Value {
  if (step === undefined) return value === null ? null : AFTER_APPLY;
  if (isList(value)) return value.map((item) => hiddenAt(item, rest));
  return isObject(value) && step in value ? { ...value, [step]: hiddenAt(value[step] ?? null, rest) } : value;
}

/** `prefix`: the names of the blocks around it, each with a dot. */
function blankOf(schema: BlockSchema, prefix: string, defaults: TypeDefaults): Blank {
  const unset: [string, Value][] = [];
  for (const [name, { computed, optional, required, writeOnly }] of Object.entries(schema.attributes)) {
    const isUnknownDefault = covers(defaults.unknown, prefix + name);
    // A required argument that is missing is one mistake, and no check should add to it.
    const isOpen = required || (optional && !computed && isUnknownDefault);
    const fallback = isUnknownDefault ? undefined : member(defaults.values ?? {}, prefix + name);
    unset.push([name, writeOnly ? null : isOpen ? UNKNOWN_DEFAULT : (fallback ?? (computed ? AFTER_APPLY : null))]);
  }
  for (const [name, { nesting }] of Object.entries(schema.blocks))
    unset.push([name, defaults.filled?.includes(prefix + name) ? AFTER_APPLY : nesting === "single" ? null : []]);
  const inner = new Map<string, Blank>();
  return {
    schema,
    unset: Object.fromEntries(unset),
    inner: (name, own) => entryOf(inner, name, () => blankOf(own, `${prefix}${name}.`, defaults)),
  };
}

function planBlock(configured: Value, { schema, unset, inner }: Blank): ValueObject {
  const planned = { ...unset };
  if (!isObject(configured)) return planned;
  for (const name of Object.keys(configured)) {
    const value = configured[name] ?? null;
    const attribute = Object.hasOwn(schema.attributes, name) ? schema.attributes[name] : undefined;
    const nested = Object.hasOwn(schema.blocks, name) ? schema.blocks[name] : undefined;
    if (attribute) {
      if (value !== null && !attribute.writeOnly) planned[name] = typed(value, attribute.type);
    } else if (nested) {
      const written = isList(value) ? value : value === null ? [] : [value];
      const blocks = written.map((each) => planBlock(each, inner(name, nested.block)));
      if (written.some(isUnknown)) planned[name] = AFTER_APPLY;
      else if (blocks[0]) planned[name] = nested.nesting === "single" ? blocks[0] : blocks;
      // An argument that the schema lacks may be that of another release.
    } else setEntry(planned, name, typed(value, "dynamic"));
  }
  return planned;
}

/** A value as an argument of this type holds it. One that cannot be converted is unknown. */
function typed(value: Value, type: SchemaType): Value {
  if (value === null) return null;
  if (isUnknown(value)) return AFTER_APPLY;
  if (typeof value !== "object") return scalarOf(value, type);
  if (typeof type === "string" && type !== "dynamic") return AFTER_APPLY;
  const inner = (key: string): SchemaType =>
    typeof type === "string" ? "dynamic" : type[0] === "object" ? (type[1][key] ?? "dynamic") : type[1];
  if (isList(value)) {
    const items = value.map((item) => typed(item, inner("")));
    return type[0] === "set" && items.every((item) => typeof item === "string") ? [...new Set(items)].sort() : items;
  }
  const keys = new Set([...Object.keys(value), ...(type[0] === "object" ? Object.keys(type[1] ?? {}) : [])]);
  return Object.fromEntries([...keys].map((key) => [key, typed(member(value, key) ?? null, inner(key))]));
}

function scalarOf(value: string | number | boolean, type: SchemaType): Value {
  const text = String(value);
  if (type === "dynamic") return value;
  if (type === "string") return text;
  if (type === "number" && text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  return type === "bool" && /^(true|false|0|1)$/.test(text) ? text === "true" || text === "1" : AFTER_APPLY;
}
