// What each resource, local, variable and output certainly waits for while Terraform plans. It may wait for more: its
// provider, and what its provisioners, conditions and validations name.
import { entryOf } from "../../base/collections.js";
import type { Body, Expression, Span } from "../../hcl/ast.js";
import { type HclReference, referencesIn } from "../../hcl/references.js";
import { mentionsIn } from "./mentions.js";
import type { ModuleNode } from "./model.js";
import { argumentOf, META_ARGUMENTS, repetitionOf } from "./syntax.js";

export interface Named {
  readonly node: ModuleNode;
  /** As a reference spells it, or `output.NAME`. `START` and `END` stand for the module itself. */
  readonly name: string;
}

export interface Wait {
  readonly on: Named;
  /** The reference that says so, and the module whose text has it. A module's own start and end have none. */
  readonly because?: {
    readonly node: ModuleNode;
    readonly reference: HclReference;
    readonly source: Body | Expression;
  };
}

export const START = "(start)";
export const END = "(end)";

export class Waits {
  readonly #named = new Map<ModuleNode, Map<string, Named>>();

  /** The resources, locals and outputs. Every cycle has one of them in it. */
  membersOf(node: ModuleNode): Named[] {
    const { resources, locals, outputs } = node.config;
    return [
      ...resources.keys(),
      ...Array.from(locals.keys(), (name) => `local.${name}`),
      ...Array.from(outputs.keys(), (name) => `output.${name}`),
    ].map((name) => this.#at(node, name));
  }

  of(named: Named): Wait[] {
    const { node, name } = named;
    const { caller, config } = node;
    if (name === END) {
      const inner = Array.from(node.children.values(), (child) => this.#at(child, END));
      return [...this.membersOf(node).filter((each) => !each.name.startsWith("local.")), ...inner].map((on) => ({
        on,
      }));
    }
    const passed = (argument: string): Wait[] =>
      caller ? this.#inExpression(caller.node, argumentOf(caller.call.body, argument)) : [];
    if (name === START)
      return caller
        ? [...["count", "for_each", "depends_on"].flatMap(passed), { on: this.#at(caller.node, START) }]
        : [];
    const own = name.slice(name.indexOf(".") + 1);
    const start = caller ? [{ on: this.#at(node, START) }] : [];
    if (name.startsWith("var.")) return [...passed(own), ...start];
    if (name.startsWith("local.")) return [...this.#inExpression(node, config.locals.get(own)), ...start];
    const { body } = config.resources.get(name) ?? config.outputs.get(own) ?? {};
    return body ? [...this.#inBody(named, body), ...start] : [];
  }

  #inBody(named: Named, body: Body): Wait[] {
    const isOutput = named.name.startsWith("output.");
    // In the JSON syntax, a provisioner looks like an argument.
    const apart = [
      ...body.blocks.filter(({ type }) => isOutput || META_ARGUMENTS.includes(type)),
      body.attributes.get("provisioner"),
      body.attributes.get("connection"),
    ];
    const listed = body.attributes.get("depends_on");
    const isIn = ({ start }: HclReference, span: Span | undefined): boolean =>
      span !== undefined && span.start <= start && start < span.end;
    const references = mentionsIn(body).filter((reference) => !apart.some((block) => isIn(reference, block)));
    // A block may name itself in `depends_on`, and one instance may name another.
    return this.#waitsFor(named.node, references, body).filter(
      ({ on, because }) => on !== named || !(repetitionOf(body) || (because && isIn(because.reference, listed))),
    );
  }

  #inExpression(node: ModuleNode, expression: Expression | undefined): Wait[] {
    return expression ? this.#waitsFor(node, referencesIn(expression), expression) : [];
  }

  #waitsFor(node: ModuleNode, references: readonly HclReference[], source: Body | Expression): Wait[] {
    const waits: Wait[] = [];
    for (const reference of references) {
      const on = this.#meantBy(node, reference);
      if (on) waits.push({ on, because: { node, reference, source } });
    }
    return waits;
  }

  #meantBy(node: ModuleNode, { root, path }: HclReference): Named | undefined {
    const { resources, locals, variables } = node.config;
    const first = String(path[0]);
    if (root === "local") return locals.has(first) ? this.#at(node, `local.${first}`) : undefined;
    if (root === "var") return node.caller && variables.has(first) ? this.#at(node, `var.${first}`) : undefined;
    if (root !== "module") {
      const address = root === "data" || root === "ephemeral" ? `${root}.${first}.${path[1]}` : `${root}.${first}`;
      return resources.has(address) ? this.#at(node, address) : undefined;
    }
    const child = node.children.get(first);
    if (!child?.caller) return undefined;
    const repeats = repetitionOf(child.caller.call.body) !== undefined;
    if (path.length === 1) return this.#at(child, END);
    const output = String(path[repeats ? 2 : 1]);
    return this.#at(child, child.config.outputs.has(output) ? `output.${output}` : START);
  }

  #at(node: ModuleNode, name: string): Named {
    const names = entryOf(this.#named, node, () => new Map<string, Named>());
    return entryOf(names, name, () => ({ node, name }));
  }
}
