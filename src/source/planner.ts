// Works out which instances a configuration has, and what is written for each, as `terraform plan` would.
import { entryOf } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { counted } from "../base/wording.js";
import { LazyObject, type Operand } from "../hcl/operand.js";
import type { ScopeFunction } from "../hcl/scope.js";
import { OBJECT, shaped } from "../hcl/shape.js";
import { DeclaredBlock } from "../terraform/block.js";
import { importedBlocks } from "../terraform/config/imports.js";
import type { Declaration, ModuleNode, ResourceDeclaration } from "../terraform/config/model.js";
import { META_ARGUMENTS, madeType, repetitionOf, within } from "../terraform/config/syntax.js";
import { DependencyFinder } from "../terraform/dependencies.js";
import { memo } from "../terraform/memo.js";
import type { InstanceName, ProviderConfig, Resource, ResourceBlock } from "../terraform/model.js";
import { isWithin } from "../terraform/provider-version.js";
import { Providers } from "../terraform/providers.js";
import { reachedFrom } from "../terraform/reach.js";
import { type InstanceKey, instanceName, parseModule, printKey } from "../terraform/read/address.js";
import type { RawChange } from "../terraform/read/raw.js";
import { argumentsOf } from "../terraform/scope/arguments.js";
import { collect, ModuleScope, UNEVALUATED, type World } from "../terraform/scope/module-scope.js";
import { SOURCE_FORM } from "../terraform/scope/source-form.js";
import type { Answer } from "../value/answer.js";
import type { Secrets } from "../value/secrets.js";
import { isKnown, isList, isObject, member, type Value, type ValueObject } from "../value/value.js";
import { marksOf, planObject, schemaOf } from "./objects.js";

/** What a plan is made from. */
export interface Configuration {
  readonly nodes: readonly [ModuleNode, ...ModuleNode[]];
  readonly variables: ValueObject;
  readonly workspace: string;
  readonly lockedVersions: ReadonlyMap<string, string>;
  readonly secrets?: Secrets;
  function?(name: string): ScopeFunction | undefined;
}

/** One instance, as it would be created or read. */
export interface Instance extends RawChange {
  readonly planned: ValueObject;
  /** What is written, with the provider's region and tags. */
  readonly configured: ValueObject;
  readonly providerConfig: ProviderConfig;
}

/** The key of the one instance that stands for all of an unknown `for_each`. */
const SOME_KEY = "?";
const MOST_INSTANCES = 50_000;

/** Plans a first apply. */
export class Planner implements World {
  readonly id = "source";
  readonly hasStandIns = true;
  readonly variables: ValueObject;
  readonly workspace: string;
  readonly secrets: Secrets | undefined;
  readonly function: World["function"];
  readonly finder = new DependencyFinder();
  /** The blocks and module calls whose `count` or `for_each` is not known, without any instance's key. */
  readonly undecided = new Set<string>();
  /** The blocks that an `import` block names. */
  readonly imported: ReadonlySet<string>;
  readonly #root: ModuleScope;
  readonly #providers: Providers;
  readonly #blocks = new Map<string, DeclaredBlock>();
  readonly #instances = new Map<string, () => Instance | undefined>();
  readonly #scopes = new Map<ModuleNode, readonly ModuleScope[]>();
  readonly #ancestors = new Map<string, ReadonlySet<string>>();

  constructor({ nodes, variables, workspace, lockedVersions, secrets, function: supplied }: Configuration) {
    this.variables = variables;
    this.workspace = workspace;
    this.secrets = secrets;
    this.function = supplied;
    this.imported = importedBlocks(nodes[0].config);
    this.#root = new ModuleScope(this, nodes[0]);
    const { finder } = this;
    const scopeOf = (module: string): ModuleScope | undefined =>
      parseModule(module).reduce<ModuleScope | undefined>((scope, { name }) => scope?.child(name), this.#root);
    const providers = new Providers({ nodes, lockedVersions, finder, form: SOURCE_FORM, scopeOf });
    this.#providers = providers;
    const context = { finder, providers, hidesBlocks: () => false };
    for (const node of nodes) {
      for (const declaration of node.config.resources.values()) {
        if (declaration.mode === "ephemeral") continue;
        const block = new DeclaredBlock(node, declaration, context);
        this.#blocks.set(block.address, block);
      }
    }
  }

  resource(scope: ModuleScope, declaration: ResourceDeclaration): Operand {
    const keys = declaration.mode === "ephemeral" ? undefined : scope.keysOf(declaration.body);
    return keys ? collect(declaration.body, keys, (key) => this.#objectOf(scope, declaration, key)) : UNEVALUATED;
  }

  moduleKeys(): undefined {}

  /** A data source that is read while planning is a `no-op`. */
  instances(): Instance[] {
    return [...this.#blocks.keys()].flatMap((address) => this.instancesOf(address));
  }

  instancesOf(block: string): Instance[] {
    const found = this.#blocks.get(block);
    if (!found) return [];
    return this.scopesOf(found.node).flatMap((scope) =>
      this.#keysOf(scope, found.declaration, block).flatMap(
        (key) => this.#instance(scope, found.declaration, key) ?? [],
      ),
    );
  }

  get blocks(): ResourceBlock[] {
    return [...this.#blocks.values()];
  }

  /** The blocks that this one waits for, directly or not. */
  ancestorsOf(block: string): ReadonlySet<string> {
    return entryOf(this.#ancestors, block, () => {
      const found = reachedFrom([block], (address) => this.blockAt(address));
      found.delete(block);
      return found;
    });
  }

  /** Why a real plan may have other instances of this block or module call: its own, or those of a call around it. */
  doubtAbout(address: string): string | undefined {
    for (const each of this.undecided)
      if (address === each || address.startsWith(`${each}.`))
        return `which instances ${each} has is not known without a plan`;
    return undefined;
  }

  protected blockAt(address: string): ResourceBlock | undefined {
    return this.#blocks.get(address);
  }

  /** What the plan does with an instance. With no state, each is created or read. */
  protected decide(instance: Instance): Instance {
    // What an import would change depends on the object, so it is taken to exist as it is written.
    if (this.imported.has(instance.blockAddress)) return { ...instance, action: "no-op", before: instance.planned };
    if (instance.mode === "managed") return instance;
    const isManaged = (block: string): boolean => this.blockAt(block)?.mode === "managed";
    // What is unknown here may be known to a real plan, unless it comes from a resource.
    const isOpen = !isKnown(instance.configured) && [...this.ancestorsOf(instance.blockAddress)].some(isManaged);
    if (!isOpen && !this.waitsForChange(instance.blockAddress)) return { ...instance, action: "no-op" };
    return { ...instance, action: "read", reason: `read_because_${isOpen ? "config_unknown" : "dependency_pending"}` };
  }

  /** Whether a data source names a resource that changes, which puts off its read whatever is known. */
  waitsForChange(blockAddress: string): boolean {
    return (this.blockAt(blockAddress)?.dependencies ?? [])
      .filter(({ via }) => via === "depends_on" || via === "direct")
      .some(({ block }) =>
        this.instancesOf(block).some(({ mode, action }) => mode === "managed" && action !== "no-op"),
      );
  }

  /** The instances of a module. */
  scopesOf(node: ModuleNode): readonly ModuleScope[] {
    const { caller } = node;
    if (!caller) return [this.#root];
    return entryOf(this.#scopes, node, () => {
      const scopes = this.scopesOf(caller.node).flatMap((scope) =>
        this.#keysOf(scope, caller.call, node.address).flatMap((key) => scope.child(caller.call.name, key) ?? []),
      );
      requireFew(scopes.length);
      return scopes;
    });
  }

  #keysOf(scope: ModuleScope, { body }: Declaration, address: string): readonly (InstanceKey | undefined)[] {
    const keys = scope.keysOf(body);
    if (keys) {
      requireFew(keys.length);
      return keys;
    }
    this.undecided.add(address);
    const repetition = repetitionOf(body);
    return [repetition === "count" ? 0 : repetition && SOME_KEY];
  }

  #objectOf(scope: ModuleScope, declaration: ResourceDeclaration, key: InstanceKey | undefined): Operand {
    const planned = (): ValueObject => this.#instance(scope, declaration, key)?.planned ?? {};
    return openObject(planned, declaration.type.startsWith("aws_") ? [] : declaration.body.blocks.map(madeType));
  }

  /** Undefined for one that turns out to need itself. */
  #instance(scope: ModuleScope, declaration: ResourceDeclaration, key: InstanceKey | undefined): Instance | undefined {
    const address = within(scope.address, declaration.address + printKey(key));
    requireFew(this.#instances.size);
    const plan = (): Instance => this.decide(this.#create(instanceName(address), scope, declaration));
    return entryOf(this.#instances, address, () => memo(plan, undefined))();
  }

  #create(name: InstanceName, scope: ModuleScope, declaration: ResourceDeclaration): Instance {
    const reader = argumentsOf(declaration, scope.inside(declaration.body, name.key));
    const written = reader.names().filter((argument) => !META_ARGUMENTS.includes(argument));
    const { node, source, alias } = this.#providers.bindingOf(scope.node, declaration);
    const providerConfig = this.#providers.at({ scope, declaration, resource: name as Resource, evaluated: undefined });
    const own = Object.fromEntries(written.map((argument) => [argument, reader.read(argument)]));
    const isRecent = isWithin(providerConfig, { from: "6.0.0" });
    const configured = source === "hashicorp/aws" ? withProviders(name, own, providerConfig, isRecent) : own;
    // To spread the name would take longer than all else here.
    return {
      address: name.address,
      blockAddress: name.blockAddress,
      module: name.module,
      mode: name.mode,
      type: name.type,
      name: name.name,
      key: name.key,
      provider: { module: node.address, source, alias },
      providerConfig,
      configured,
      action: "create",
      before: null,
      planned: planObject(name, configured, isRecent !== "yes"),
      replacePaths: [],
      beforeSensitive: [],
      plannedSensitive: marksOf(name),
    };
  }
}

/** Another provider's type, or another release's, may have attributes that the schema lacks. So may these blocks. */
function openObject(object: () => ValueObject, blocks: readonly string[]): Operand {
  const get = (name: string): Operand => {
    const value = member(object(), name);
    if (value === undefined) return UNEVALUATED;
    if (!blocks.includes(name) || !isList(value)) return value;
    return value.map((block) => (isObject(block) ? openObject(() => block, []) : block));
  };
  return shaped(new LazyObject(get, () => Object.keys(object())), OBJECT);
}

/** Adds the provider's region and its default tags. */
function withProviders(
  name: InstanceName,
  configured: Record<string, Value>,
  provider: ProviderConfig,
  isRecent: Answer,
): ValueObject {
  const { attributes } = schemaOf(name);
  const { region = null, default_tags: defaults = null } = provider.settings();
  if (attributes.region?.optional && typeof region === "string" && isRecent !== "no") configured.region ??= region;
  if (!attributes.tags_all) return configured;
  const [block = {}] = isList(defaults) ? defaults : [defaults ?? {}];
  const [common, own] = [isObject(block) ? (block.tags ?? {}) : block, configured.tags ?? {}];
  if (isObject(common) && isObject(own)) configured.tags_all = { ...common, ...own };
  return configured;
}

function requireFew(count: number): void {
  if (count > MOST_INSTANCES)
    throw new InputError(
      `the source has more than ${counted(MOST_INSTANCES, "instance")}`,
      "Check a saved plan instead.",
    );
}
