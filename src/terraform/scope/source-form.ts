import { entryOf } from "../../base/collections.js";
import type { Attribute } from "../../hcl/ast.js";
import { referencesIn } from "../../hcl/references.js";
import { isUnknown, Opaque, Symbolic, type Value } from "../../value/value.js";
import { isWritten, madeType } from "../config/syntax.js";
import type { Form, Site } from "../form.js";
import { argumentsOf } from "./arguments.js";
import type { ModuleScope } from "./module-scope.js";

const PROVIDER_META_ARGUMENTS = ["alias", "version", "for_each"];

const VARIES: unique symbol = Symbol("varies");
/** The arguments that are the same for every instance of their block, each evaluated once. */
const common = new WeakMap<ModuleScope, Map<Attribute, Value | typeof VARIES>>();

function argument(site: Site, name: string): Value {
  if (!isWritten(site.declaration.body, name)) return null;
  site.evaluated ??= new Map();
  let value = site.evaluated.get(name);
  if (value === undefined) {
    value = evaluated(site, name);
    site.evaluated.set(name, value);
  }
  return value;
}

function evaluated({ resource, declaration, scope }: Site, name: string): Value {
  const { body } = declaration;
  const read = (): Value => argumentsOf(declaration, scope.inside(body, resource.key)).read(name);
  const attribute = body.attributes.get(name);
  if (resource.key === undefined || !attribute || body.blocks.some((block) => madeType(block) === name)) return read();
  const known = common.get(scope) ?? new Map<Attribute, Value | typeof VARIES>();
  common.set(scope, known);
  const value = entryOf(known, attribute, () => (dependsOnInstance(attribute) ? VARIES : read()));
  return value === VARIES ? read() : value;
}

function dependsOnInstance({ value }: Attribute): boolean {
  return referencesIn(value).some(({ root }) => root === "each" || root === "count");
}

/** A saved plan holds the source of its modules, so each argument can be evaluated. */
export const SOURCE_FORM: Form = {
  hidesBlocks: () => false,
  argument,

  isConfigured(site, name) {
    const value = argument(site, name);
    if (!isUnknown(value)) return value !== null;
    const mayBeNull =
      value instanceof Opaque || (value instanceof Symbolic && (value.nature === "plain" || value.nature === "chosen"));
    return mayBeNull ? undefined : true;
  },

  settings(declaration, scope, key) {
    const reader = argumentsOf(declaration, scope.inside(declaration.body, key));
    const names = reader.names().filter((name) => !PROVIDER_META_ARGUMENTS.includes(name));
    return Object.fromEntries(names.map((name) => [name, reader.read(name)]));
  },
};
