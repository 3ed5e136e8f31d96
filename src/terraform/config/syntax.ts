import type { Block, Body, Expression } from "../../hcl/ast.js";
import type { JsonSchema } from "../../hcl/parse.js";

/** In the JSON syntax only a schema tells a block from an argument. Of a resource's own blocks it knows `dynamic`. */
export const NESTED_JSON: JsonSchema = {
  get blocks(): JsonSchema["blocks"] {
    return { dynamic: { labels: 1, schema: DYNAMIC_JSON } };
  },
};
const DYNAMIC_JSON: JsonSchema = { bare: ["iterator"], blocks: { content: { labels: 0, schema: NESTED_JSON } } };
const RESOURCE_JSON: JsonSchema = {
  bare: ["depends_on", "provider"],
  blocks: {
    ...NESTED_JSON.blocks,
    lifecycle: { labels: 0, schema: { bare: ["ignore_changes", "replace_triggered_by"] } },
  },
};
const TERRAFORM_JSON: JsonSchema = { blocks: { required_providers: { labels: 0 }, backend: { labels: 1 } } };

export const FILE_JSON: JsonSchema = {
  blocks: {
    resource: { labels: 2, schema: RESOURCE_JSON },
    data: { labels: 2, schema: RESOURCE_JSON },
    ephemeral: { labels: 2, schema: RESOURCE_JSON },
    check: { labels: 1, schema: { blocks: { data: { labels: 2, schema: RESOURCE_JSON } } } },
    variable: { labels: 1, schema: { bare: ["type"], verbatim: ["default", "description"] } },
    output: { labels: 1, schema: { bare: ["depends_on"], verbatim: ["description"] } },
    module: { labels: 1, schema: { bare: ["depends_on", "providers"], verbatim: ["source", "version"] } },
    provider: { labels: 1, schema: NESTED_JSON },
    locals: { labels: 0 },
    terraform: { labels: 0, schema: TERRAFORM_JSON },
  },
};

/** What Terraform itself takes from a resource block, and the provider never sees. */
export const META_ARGUMENTS: readonly string[] = [
  "count",
  "for_each",
  "provider",
  "depends_on",
  "lifecycle",
  "provisioner",
  "connection",
];

export function argumentOf(body: Body | undefined, name: string): Expression | undefined {
  return body?.attributes.get(name)?.value;
}

export function literalOf(expression: Expression | undefined): null | boolean | number | string | undefined {
  return expression?.kind === "literal" ? expression.value : undefined;
}

export function literalText(expression: Expression | undefined): string | undefined {
  const value = literalOf(expression);
  return typeof value === "string" ? value : undefined;
}

/** A setting such as `sensitive`, which Terraform also takes as a string. */
export function literalFlag(body: Body | undefined, name: string): boolean | undefined {
  const value = literalOf(argumentOf(body, name));
  return value === undefined ? undefined : String(value) === "true";
}

export function itemsOf(expression: Expression | undefined): readonly Expression[] {
  return expression?.kind === "tuple" ? expression.items : [];
}

export function firstBlock(body: Body, type: string): Block | undefined {
  return body.blocks.find((block) => block.type === type);
}

/** The kind of nested block that a block makes: for `dynamic "ingress"`, `ingress`. */
export function madeType(block: Block): string {
  return block.type === "dynamic" ? (block.labels[0] ?? "") : block.type;
}

export function isWritten(body: Body, name: string): boolean {
  if (body.attributes.has(name)) return true;
  for (const block of body.blocks) if (madeType(block) === name) return true;
  return false;
}

/** `isWritten` through nested blocks. An argument on the way may hold anything. */
export function isWrittenAt(body: Body, [name = "", ...rest]: readonly string[]): boolean {
  if (rest.length === 0 || body.attributes.has(name)) return isWritten(body, name);
  return body.blocks
    .filter((block) => madeType(block) === name)
    .some((block) =>
      isWrittenAt((block.type === "dynamic" && firstBlock(block.body, "content")?.body) || block.body, rest),
    );
}

/** The `count` or `for_each` of a resource, a module call or a provider. */
export function repetitionOf(body: Body): "count" | "for_each" | undefined {
  return body.attributes.has("count") ? "count" : body.attributes.has("for_each") ? "for_each" : undefined;
}

/** Every expression in a body and its nested blocks, but for those of the arguments named. */
export function expressionsIn(body: Body, except: readonly string[] = []): Expression[] {
  const found: Expression[] = [];
  for (const { name, value } of body.attributes.values()) if (!except.includes(name)) found.push(value);
  for (const block of body.blocks)
    for (const inner of expressionsIn(block.body, block.type === "lifecycle" ? ["ignore_changes"] : []))
      found.push(inner);
  return found;
}

/** `module.a.` + `aws_vpc.main`, where the root module's address is "". */
export function within(module: string, address: string): string {
  return module === "" ? address : `${module}.${address}`;
}
