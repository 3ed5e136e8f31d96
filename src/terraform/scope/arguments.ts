import type { Attribute, Block, Body, Expression } from "../../hcl/ast.js";
import { evaluate, evaluateLazily } from "../../hcl/evaluate.js";
import { iterate } from "../../hcl/iterate.js";
import { jsonBlocks } from "../../hcl/parse.js";
import { asReference } from "../../hcl/references.js";
import { type Scope, withVariables } from "../../hcl/scope.js";
import { isUnknown, type Value, type ValueObject } from "../../value/value.js";
import type { Declaration } from "../config/model.js";
import { argumentOf, firstBlock, literalText, madeType, NESTED_JSON } from "../config/syntax.js";
import { UNEVALUATED } from "./module-scope.js";

/** Evaluates the arguments and nested blocks of one declaration. */
export interface ArgumentReader {
  /** Nested blocks are a list of objects that hold only what was written. Null if it is not set. */
  read(name: string): Value;
  /** The names of the arguments and nested blocks that are written. */
  names(): string[];
}

export function argumentsOf({ body, written }: Declaration, scope: Scope): ArgumentReader {
  const isJson = written.some(({ file }) => file.path.endsWith(".json"));
  return { read: (name) => readArgument(body, name, scope, isJson), names: () => namesIn(body) };
}

function namesIn(body: Body): string[] {
  if (body.blocks.length === 0) return [...body.attributes.keys()];
  return [...new Set([...body.attributes.keys(), ...body.blocks.map(madeType)])];
}

function readArgument(body: Body, name: string, scope: Scope, isJson: boolean): Value {
  const attribute = body.attributes.get(name);
  if (attribute && !isJson) return evaluate(attribute.value, scope);
  const blocks = body.blocks.filter((block) => madeType(block) === name);
  if (attribute && blocks.length === 0 && !holdsDynamic(attribute.value)) return evaluate(attribute.value, scope);
  const made = [...asBlocks(attribute), ...blocks].map((block) => expand(block, scope, isJson));
  if (made.some(isUnknown)) return UNEVALUATED;
  const objects = made.flat();
  return objects.length > 0 ? objects : null;
}

/** In the JSON syntax a nested block looks like an object, until a `dynamic` in it gives it away. */
function holdsDynamic(expression: Expression): boolean {
  if (expression.kind === "tuple") return expression.items.some(holdsDynamic);
  if (expression.kind !== "object") return false;
  return expression.entries.some(
    ({ key, value }) => (literalText(key) === "dynamic" && value.kind !== "literal") || holdsDynamic(value),
  );
}

function asBlocks(attribute: Attribute | undefined): readonly Block[] {
  return attribute ? jsonBlocks(attribute, 0, NESTED_JSON) : [];
}

function expand(block: Block, scope: Scope, isJson: boolean): Value {
  if (block.type !== "dynamic") return [readBody(block.body, scope, isJson)];
  const forEach = argumentOf(block.body, "for_each");
  const content = firstBlock(block.body, "content");
  const entries = forEach && iterate(evaluateLazily(forEach, scope));
  if (!entries || !content) return UNEVALUATED;
  const named = argumentOf(block.body, "iterator");
  const iterator = (named && asReference(named)?.root) ?? madeType(block);
  return entries.map(([key, value]) =>
    readBody(content.body, withVariables(scope, { [iterator]: { key, value } }), isJson),
  );
}

function readBody(body: Body, scope: Scope, isJson: boolean): ValueObject {
  return Object.fromEntries(namesIn(body).map((name) => [name, readArgument(body, name, scope, isJson)]));
}
