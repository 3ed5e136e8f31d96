import { entryOf, remembered } from "../base/collections.js";
import type { Body, Expression } from "../hcl/ast.js";
import { evaluate } from "../hcl/evaluate.js";
import { referencesIn } from "../hcl/references.js";
import type { ValueObject } from "../value/value.js";
import { locate } from "./config/locate.js";
import type { ModuleNode, ProviderDeclaration, ResourceDeclaration } from "./config/model.js";
import { argumentOf, literalText, within } from "./config/syntax.js";
import { type Dependencies, type DependencyFinder, joined, through } from "./dependencies.js";
import type { Form, Site } from "./form.js";
import { memo } from "./memo.js";
import type { ProviderConfig } from "./model.js";
import { printKey, shortSource } from "./read/address.js";
import type { ProviderAddress } from "./read/raw.js";
import type { ModuleScope } from "./scope/module-scope.js";

/** The provider configuration that a resource block uses. */
export interface Binding {
  /** The module that holds the configuration. */
  readonly node: ModuleNode;
  readonly source: string;
  readonly alias?: string;
  /** Where OpenTofu's `aws.by_region[each.key]` picks an instance: in a resource or a module call of `node`. */
  readonly pick?: { readonly node: ModuleNode; readonly key: Expression };
}

export interface ProviderContext {
  readonly nodes: readonly [ModuleNode, ...ModuleNode[]];
  readonly lockedVersions: ReadonlyMap<string, string>;
  readonly finder: DependencyFinder;
  readonly form: Form;
  scopeOf(module: string): ModuleScope | undefined;
}

/** The provider configurations of a plan, each made once. */
export class Providers {
  readonly #context: ProviderContext;
  readonly #configs = new Map<string, ProviderConfig>();
  readonly #bindings = new Map<ModuleNode, Map<ResourceDeclaration | string, Binding>>();
  readonly #bound = new Map<Binding, ProviderConfig>();
  readonly #needs = new Map<ProviderDeclaration, Dependencies>();

  constructor(context: ProviderContext) {
    this.#context = context;
    for (const node of context.nodes) {
      for (const { name, alias, body } of node.config.providers.values()) {
        if (!node.caller || !isEmpty(body)) this.config({ node, source: sourceOf(node, name), alias });
      }
    }
  }

  /** Those that are written, and those that have been asked for since. */
  all(): ProviderConfig[] {
    return [...this.#configs.values()];
  }

  bindingOf(node: ModuleNode, resource: ResourceDeclaration): Binding {
    const known = entryOf(this.#bindings, node, () => new Map<ResourceDeclaration | string, Binding>());
    // The blocks that name no provider share the one that their type implies.
    const isImplied = !resource.providerKey && !resource.body.attributes.has("provider");
    return entryOf(known, isImplied ? impliedName(resource.type) : resource, () => this.#bind(node, resource));
  }

  config(binding: Binding, key?: string): ProviderConfig {
    const { node, source, alias } = binding;
    return entryOf(this.#configs, `${node.address} ${source} ${alias} ${key}`, () => this.#make(binding, key));
  }

  /** The configuration that one instance uses. */
  at({ scope, declaration, resource }: Site): ProviderConfig {
    const binding = this.bindingOf(scope.node, declaration);
    if (!binding.pick) return entryOf(this.#bound, binding, () => this.config(binding));
    let [holder, body, instance] = [scope, declaration.body, resource.key];
    while (holder.node !== binding.pick.node && holder.parent && holder.node.caller) {
      [holder, body, instance] = [holder.parent, holder.node.caller.call.body, holder.key];
    }
    const key = evaluate(binding.pick.key, holder.inside(body, instance));
    return this.config(binding, typeof key === "object" ? undefined : String(key));
  }

  /** The configuration that a plan names for an object. */
  named({ module, source, alias }: ProviderAddress): ProviderConfig {
    const { nodes } = this.#context;
    return this.config({ node: nodes.find(({ address }) => address === module) ?? nodes[0], source, alias });
  }

  needsOf(binding: Binding): Dependencies {
    const { finder } = this.#context;
    const declaration = declarationOf(binding);
    const own =
      declaration &&
      entryOf(this.#needs, declaration, () => through("provider", finder.ofBody(binding.node, declaration.body)));
    const picked = binding.pick && finder.ofExpressions(binding.pick.node, [binding.pick.key]);
    return through("provider", joined([own, picked].filter((needs) => needs !== undefined)));
  }

  #bind(node: ModuleNode, { providerKey, type, body }: ResourceDeclaration): Binding {
    if (!providerKey) {
      const chosen = argumentOf(body, "provider");
      return resolve(node, chosen ? readReference(chosen) : { name: impliedName(type) });
    }
    // Plan JSON gives `aws.dns` or `module.cluster:kubernetes`; before Terraform 1.2, the resource's own module.
    const at = providerKey.lastIndexOf(":");
    const module = providerKey.slice(0, Math.max(at, 0));
    let holder = node;
    while (holder.caller && holder.address !== module && holder.caller.call.name !== module)
      holder = holder.caller.node;
    return resolve(holder, splitName(providerKey.slice(at + 1)));
  }

  #make(binding: Binding, key: string | undefined): ProviderConfig {
    const { node, source, alias } = binding;
    const { nodes, lockedVersions, finder, form, scopeOf } = this.#context;
    const declaration = declarationOf(binding);
    const type = source.slice(source.indexOf("/") + 1);
    const constraints = nodes
      .flatMap(({ config }) => [...config.requirements.values()])
      .flatMap((requirement) => (requirement.source === source && requirement.version) || []);
    const written = literalText(argumentOf(declaration?.body, "version"));
    const clauses = new Set([...constraints, written ?? ""].flatMap((each) => each.split(/\s*,\s*/)).filter(Boolean));
    const settings = (): ValueObject => {
      const scope = scopeOf(node.address);
      return declaration && scope ? form.settings(declaration, scope, key) : {};
    };
    return {
      address: within(node.address, `${declaration?.name ?? type}${alias ? `.${alias}` : ""}${printKey(key)}`),
      type,
      source,
      alias,
      version: lockedVersions.get(source) ?? [...clauses].map(exactVersion).find(Boolean),
      versionConstraint: [...clauses].join(", ") || undefined,
      settings: memo(settings, {}),
      dependenciesOf: (name) => (declaration ? finder.ofArgument(node, declaration.body, name).dependencies : []),
      locate: (path) => declaration && locate(declaration, path),
    };
  }
}

const impliedName = remembered((type) => type.split("_")[0] ?? type);

interface ProviderReference {
  readonly name: string;
  readonly alias?: string;
  readonly key?: Expression;
}

function resolve(node: ModuleNode, { name, alias, key }: ProviderReference): Binding {
  const source = sourceOf(node, name);
  const found = inherit({ node, source, alias }, name);
  return key ? { ...found, pick: { node, key } } : found;
}

/** A module's own configuration, else the one that its call passes, else its caller's default. */
function inherit(binding: Binding, name?: string): Binding {
  const { node, source, alias } = binding;
  const own = declarationOf(binding);
  if (!node.caller || (own && !isEmpty(own.body))) return binding;
  const passed = argumentOf(node.caller.call.body, "providers");
  const entry = (passed?.kind === "object" ? passed.entries : []).find(({ key }) => {
    const inner = readReference(key);
    return inner.alias === alias && (inner.name === name || sourceOf(node, inner.name) === source);
  });
  return entry
    ? resolve(node.caller.node, readReference(entry.value))
    : inherit({ ...binding, node: node.caller.node });
}

function readReference(expression: Expression): ProviderReference {
  const text = literalText(expression);
  if (text !== undefined) return splitName(text);
  const steps = expression.kind === "traversal" ? expression.steps : [];
  const [alias, index] = steps;
  return {
    name: referencesIn(expression.kind === "traversal" ? expression.source : expression)[0]?.root ?? "",
    alias: alias?.kind === "attribute" ? alias.name : undefined,
    key: index?.kind === "index" ? index.key : undefined,
  };
}

function splitName(text: string): ProviderReference {
  const [name = "", alias] = text.split(".");
  return { name, alias };
}

function declarationOf({ node, source, alias }: Binding): ProviderDeclaration | undefined {
  const declarations = [...node.config.providers.values()];
  return declarations.find((each) => each.alias === alias && sourceOf(node, each.name) === source);
}

function sourceOf(node: ModuleNode, name: string): string {
  return node.config.requirements.get(name)?.source ?? (name === "terraform" ? "builtin/terraform" : shortSource(name));
}

/** In a child module an empty block only stands for the configuration that is passed in. */
function isEmpty({ attributes, blocks }: Body): boolean {
  return blocks.length === 0 && [...attributes.keys()].every((name) => name === "alias" || name === "version");
}

function exactVersion(clause: string): string | undefined {
  return /^\s*=?\s*v?(\d+\.\d+\.\d+\S*)\s*$/.exec(clause)?.[1];
}
