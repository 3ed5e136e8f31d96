import { remembered } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import type { Attribute, Block, Body, Expression } from "../../hcl/ast.js";
import { parseExpression } from "../../hcl/parse.js";
import { isList, isObject, type Value } from "../../value/value.js";
import { emptyModule, type ModuleDraft } from "../config/load.js";
import type { Declaration } from "../config/model.js";
import type { ModuleSource } from "../config/tree.js";
import { shortSource } from "../read/address.js";
import type { JsonConfiguration } from "../read/raw.js";

// Plan JSON's `configuration` is recast as HCL, so that both forms share the code for dependencies and providers.
// Nothing in it has been checked, so it is read as plain values.

/** The name of the call that stands for an expression of which only the references are given. */
export const HIDDEN = "(hidden)";
const NOWHERE = { start: 0, end: 0 };

export function jsonModules(configuration: JsonConfiguration): ModuleSource {
  const root = configuration as Value;
  return (path) => {
    const json = path.reduce(
      (module, name) => field(field(field(module, "module_calls"), name), "module"),
      field(root, "root_module"),
    );
    const config = isObject(json) ? readModule(json) : emptyModule(["the plan does not describe its configuration"]);
    const address = path.map((name) => `module.${name}`).join(".");
    for (const [, provider] of entries(field(root, "provider_config"))) {
      if (text(provider, "module_address") === address) addProvider(config, provider);
    }
    return { dir: ".", config };
  };
}

function readModule(json: Value): ModuleDraft {
  const module = emptyModule();
  for (const resource of items(field(json, "resources"))) {
    const [address, type, name] = [text(resource, "address"), text(resource, "type"), text(resource, "name")];
    const given = text(resource, "mode");
    const mode = given === "data" || given === "ephemeral" ? given : "managed";
    const providerKey = text(resource, "provider_config_key");
    module.resources.set(address, { address, mode, type, name, providerKey, ...declaration(resource) });
  }
  for (const [name, call] of entries(field(json, "module_calls"))) {
    module.calls.set(name, { name, ...declaration(call, { source: constant(field(call, "source")) }) });
  }
  for (const [name, variable] of entries(field(json, "variables"))) {
    const settings = {
      default: constant(field(variable, "default")),
      sensitive: constant(field(variable, "sensitive")),
    };
    module.variables.set(name, { name, ...declaration(null, settings) });
  }
  for (const [name, output] of entries(field(json, "outputs"))) {
    const settings = { value: field(output, "expression"), sensitive: constant(field(output, "sensitive")) };
    module.outputs.set(name, { name, ...declaration(output, settings) });
  }
  return module;
}

function addProvider(module: ModuleDraft, provider: Value): void {
  const name = text(provider, "name");
  const alias = text(provider, "alias") || undefined;
  module.providers.set(alias ? `${name}.${alias}` : name, { name, alias, ...declaration(provider) });
  module.requirements.set(name, {
    source: shortSource(text(provider, "full_name") || name),
    version: text(provider, "version_constraint") || module.requirements.get(name)?.version,
  });
}

function declaration(json: Value, settings: Readonly<Record<string, Value>> = {}): Declaration {
  const dependsOn = field(json, "depends_on");
  const meta = {
    count: field(json, "count_expression"),
    for_each: field(json, "for_each_expression"),
    depends_on: dependsOn === null ? null : { references: dependsOn, whole: true },
    ...settings,
  };
  return { body: readBody([...entries(field(json, "expressions")), ...entries(meta)]), written: [] };
}

function readBody(members: readonly (readonly [string, Value])[]): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  for (const [name, json] of members) {
    if (isExpression(json)) attributes.set(name, new JsonAttribute(name, json));
    else if (json !== null) {
      for (const block of isList(json) ? json : [json]) {
        blocks.push({ start: 0, end: 0, type: name, labels: [], header: NOWHERE, body: readBody(entries(block)) });
      }
    }
  }
  return { start: 0, end: 0, attributes, blocks };
}

function isExpression(json: Value): boolean {
  return isObject(json) && ("constant_value" in json || isList(json.references) || Object.keys(json).length === 0);
}

/** Its expression is read on first use. */
class JsonAttribute implements Attribute {
  readonly start = 0;
  readonly end = 0;
  #value: Expression | undefined;

  constructor(
    readonly name: string,
    private readonly json: Value,
  ) {}

  get value(): Expression {
    this.#value ??= readExpression(this.json);
    return this.#value;
  }
}

function readExpression(json: Value): Expression {
  if (isObject(json) && "constant_value" in json && !json.references) return literal(json.constant_value ?? null);
  const texts = items(field(json, "references")).filter((item) => typeof item === "string");
  // Each reference is followed by its own beginnings: `a.b[0].id`, `a.b[0]`, `a.b`.
  const isBeginning = (reference: string, at: number): boolean =>
    [".", "["].some((step) => texts[at - 1]?.startsWith(reference + step));
  const references = field(json, "whole") ? texts : texts.filter((reference, at) => !isBeginning(reference, at));
  return {
    start: 0,
    end: 0,
    kind: "call",
    name: HIDDEN,
    args: references.map((each) => readReference(each)),
    expandsLast: false,
  };
}

/** Modules repeat the same few, such as `var.tags`. */
const readReference = remembered((reference): Expression => {
  try {
    return parseExpression(reference);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Locals are what plan JSON leaves out, so this one is never found.
    return parseExpression("local.unreadable");
  }
});

function literal(value: Value): Expression {
  if (isList(value)) return { start: 0, end: 0, kind: "tuple", items: value.map(literal) };
  if (typeof value !== "object" || value === null) return { start: 0, end: 0, kind: "literal", value };
  const pairs = entries(value).map(([key, entry]) => ({ key: literal(key), value: literal(entry) }));
  return { start: 0, end: 0, kind: "object", entries: pairs };
}

function constant(value: Value): Value {
  return value === null ? null : { constant_value: value };
}

function field(json: Value, name: string): Value {
  return isObject(json) && Object.hasOwn(json, name) ? (json[name] ?? null) : null;
}

function text(json: Value, name: string): string {
  const value = field(json, name);
  return typeof value === "string" ? value : "";
}

function items(json: Value): readonly Value[] {
  return isList(json) ? json : [];
}

function entries(json: Value): [string, Value][] {
  return isObject(json) ? Object.entries(json) : [];
}
