// Values for arguments that no specimen and no example sets, from the provider's schema and validators.
import { defaultsOf } from "../../../src/catalog/defaults.js";
import { type BlockSchema, resourceSchema, type SchemaType, typesLike } from "../../../src/catalog/schema.js";
import { type Validated, validatorsOf } from "../../../src/catalog/validators/table.js";
import { SHOWN } from "./supported.js";
import type { Arguments } from "./values.js";
import { LEAST, VALUES } from "./written.js";

const MOST_DEPTH = 6;

export function inventedLeast(type: string): Arguments {
  const schema = resourceSchema(type);
  return schema ? leastOf(type, schema, validatorsOf(type), []) : {};
}

/** Undefined if there is none to try. */
export function inventedValue(type: string, name: string): unknown {
  const schema = resourceSchema(type);
  return schema && valueAt(type, schema, validatorsOf(type), [name]);
}

function leastOf(type: string, schema: BlockSchema, validated: Validated | undefined, path: string[]): Arguments {
  const within = path.join(".");
  const oneOfEach = (validatorsOf(type)?.relations ?? [])
    .filter(({ kind }) => kind === "exactlyOne" || kind === "atLeastOne")
    .map(({ paths: [first = ""] }) => first);
  const isNeeded = (name: string): boolean =>
    schema.attributes[name]?.required === true ||
    oneOfEach.includes(within ? `${within}.${name}` : name) ||
    isRequiredBlock(type, [...path, name]);
  const all = [...Object.keys(schema.attributes), ...Object.keys(schema.blocks)];
  const needed = all.filter(isNeeded);
  // An empty block would be taken for none.
  const settable = all.filter((name) => schema.attributes[name]?.optional ?? name in schema.blocks);
  const names = needed.length > 0 || path.length === 0 ? needed : settable.slice(0, 1);
  return Object.fromEntries(names.map((name) => [name, valueAt(type, schema, validated, [...path, name])]));
}

/** The table of schemas does not keep how many blocks there must be. */
function isRequiredBlock(type: string, path: readonly string[]): boolean {
  const around = path
    .slice(0, -1)
    .reduce((block, name) => block?.block_types?.[name]?.block, SHOWN.resource_schemas[type]?.block);
  return Boolean(around?.block_types?.[path.at(-1) ?? ""]?.min_items);
}

function valueAt(type: string, schema: BlockSchema, around: Validated | undefined, path: string[]): unknown {
  const name = path.at(-1) ?? "";
  const validated = around?.children?.[name];
  const block = schema.blocks[name]?.block;
  if (block) return path.length > MOST_DEPTH ? undefined : leastOf(type, block, validated, path);
  const of = schema.attributes[name]?.type;
  return of && valueOfType(type, of, validated, path);
}

function valueOfType(type: string, of: SchemaType, validated: Validated | undefined, path: string[]): unknown {
  if (typeof of !== "string") {
    const element = of[0] === "object" ? undefined : valueOfType(type, of[1], validated, path);
    return element === undefined ? undefined : of[0] === "map" ? { a: element } : [element];
  }
  const usual = defaultsOf(type).values?.[path.join(".")];
  if (of === "bool") return usual !== true;
  const demands = validated?.refusals?.flatMap((refusal) => refusal.demands) ?? [];
  const choices = demands.flatMap((demand) => (demand.kind === "oneOf" ? demand.values : []));
  const choice = choices.find((each) => each !== String(usual) && each !== "" && each !== "0");
  if (choice) return choice;
  if (of === "number") {
    const { min = 1, max = Number.POSITIVE_INFINITY } =
      demands.flatMap((each) => (each.kind === "range" ? each : []))[0] ?? {};
    const next = typeof usual === "number" && usual > 0 ? usual + 1 : Math.max(min, 1);
    return next > max ? max - 1 : next;
  }
  const name = path.at(-1) ?? "";
  const forms = demands.flatMap((demand) => (demand.kind === "form" ? `as_${demand.form}` : []));
  const byName = (key: string): unknown => VALUES.find(([names]) => names.test(key))?.[1];
  return byName(name) ?? sibling(type, name) ?? forms.map(byName)[0] ?? "specimen";
}

/** `mesh_name` of `aws_appmesh_route` names an `aws_appmesh_mesh`. */
function sibling(type: string, name: string): string | undefined {
  const [, noun, handle = ""] = /^(\w+)_(name|id|arn|identifier)s?$/.exec(name) ?? [];
  const [other] = typesLike(type, "resources")
    .filter((each) => each.endsWith(`_${noun}`))
    .sort((a, b) => a.length - b.length);
  if (!other || other === type) return undefined;
  const attributes = resourceSchema(other)?.attributes ?? {};
  const attribute = [`${noun}_${handle}`, handle, "id"].find((each) => each in attributes);
  return attribute && `\${${other}.${LEAST}.${attribute}}`;
}
