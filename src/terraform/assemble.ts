import { compareText, entryOf, groupBy, lazy, unique } from "../base/collections.js";
import type { Secrets } from "../value/secrets.js";
import { type BlockContext, DeclaredBlock } from "./block.js";
import { ignoresIn } from "./config/ignores.js";
import type { parseConfigFile } from "./config/load.js";
import { buildTree, type ModuleSource, savedModules } from "./config/tree.js";
import { DependencyFinder } from "./dependencies.js";
import type { Form, Site } from "./form.js";
import { jsonModules } from "./json/configuration.js";
import { hidesBlocks, referenceForm } from "./json/reference-form.js";
import type {
  IgnoreComment,
  InstanceName,
  Plan,
  Predictor,
  ProviderConfig,
  Resource,
  ResourceBlock,
  StoredObject,
} from "./model.js";
import { type InstanceContext, PlannedResource } from "./planned-resource.js";
import { Providers } from "./providers.js";
import type { RawChange, RawPlan, RawStored } from "./read/raw.js";
import type { ModuleScope } from "./scope/module-scope.js";
import { PlannedWorld } from "./scope/planned-world.js";
import { SOURCE_FORM } from "./scope/source-form.js";
import { findSecrets } from "./secrets.js";

export interface AssembleOptions {
  readonly id: string;
  /** Not called until something is asked of the plan, so it may refer to the plan. */
  readonly predictor: Predictor;
  /** For the plans of one run to share. */
  readonly parse?: typeof parseConfigFile;
  /** False leaves unknown whatever plan JSON only suggests. */
  readonly guesses?: boolean;
}

interface Configuration {
  nodes(): ReturnType<typeof buildTree>;
  readonly finder: DependencyFinder;
}

/** A plan is assembled again once its accounts are known, and again with no guesses. Its configuration stays. */
const configurations = new WeakMap<RawPlan, Configuration>();

function configurationOf(raw: RawPlan, parse: AssembleOptions["parse"]): Configuration {
  const modules = (): ModuleSource =>
    raw.form === "saved" ? savedModules(raw.modules, parse) : jsonModules(raw.configuration);
  return { nodes: lazy(() => buildTree(modules())), finder: new DependencyFinder() };
}

/** Joins what a plan file says to the configuration that it was made from. Each part is worked out on first use. */
export function assemblePlan(raw: RawPlan, { id, predictor, parse, guesses = true }: AssembleOptions): Plan {
  const { nodes, finder } = entryOf(configurations, raw, () => configurationOf(raw, parse));
  const resources = lazy(() => listInstances(raw, { plan, predictor, form, siteOf, providers }));
  const current = lazy(() => new Map(resources().flatMap((each) => (each.deposed ? [] : [[each.address, each]]))));
  const world: PlannedWorld = new PlannedWorld(id, raw, resources, () => nodes()[0]);
  const form: Form = raw.form === "saved" ? SOURCE_FORM : referenceForm(world, predictor, () => plan, guesses);
  const fromSource = raw.form === "saved" ? raw.fromSource : undefined;
  const providers = lazy((): Providers => {
    const lockedVersions = raw.form === "saved" ? raw.lockedVersions : new Map<string, string>();
    return new Providers({ nodes: nodes(), lockedVersions, finder, form, scopeOf: (module) => world.scopeOf(module) });
  });

  function siteOf(resource: Resource): Site | undefined {
    const scope = world.scopeOf(resource.module);
    const address = `${resource.mode === "data" ? "data." : ""}${resource.type}.${resource.name}`;
    const declaration = scope?.node.config.resources.get(address);
    return scope && declaration && { resource, scope, declaration, evaluated: undefined };
  }

  const blocks = lazy(() => {
    const instances = lazy(() => groupBy(resources(), ({ blockAddress }) => blockAddress));
    const context: BlockContext = {
      finder,
      providers: providers(),
      hidesBlocks: (address, { body }) => (instances().get(address) ?? []).some((each) => hidesBlocks(each, body)),
    };
    const made = nodes().flatMap((node) =>
      [...node.config.resources.values()]
        .filter(({ mode }) => mode !== "ephemeral")
        .map((declaration) => new DeclaredBlock(node, declaration, context)),
    );
    return new Map(made.map((block) => [block.address, block]));
  });

  const configs = lazy(() => {
    const used = [...resources(), ...blocks().values()].map(({ provider }) => provider);
    return unique([...providers().all(), ...used]);
  });

  const secrets = lazy(() => {
    const modules = unique(["", ...resources().map(({ module }) => module)]);
    const scopes = unique(modules.flatMap((module) => withAncestors(world.scopeOf(module))));
    return findSecrets({ raw, nodes: nodes(), scopes, providers: configs() });
  });

  const gaps = lazy(() => [
    ...raw.gaps,
    // A plan from the source says for itself which modules it lacks.
    ...(fromSource ? [] : nodes()).flatMap(({ address, config }) =>
      config.problems.map((problem) => ({
        ...(address && { address }),
        reason: `not all source was read: ${problem}`,
        ...(raw.form === "saved" && { unread: true }),
      })),
    ),
  ]);

  const parts = { resources, blocks, nodes, configs, secrets, gaps };
  const plan: Plan = Object.assign(new LazyParts(raw, parts), {
    id,
    form: raw.form,
    fromSource,
    tool: raw.tool,
    toolVersion: raw.toolVersion,
    mode: raw.mode,
    errored: raw.errored,
    partial: raw.partial,
    timestamp: raw.timestamp,
    variables: raw.variables,
    workspace: raw.form === "saved" ? raw.workspace : undefined,
    resource: (address: string): Resource | undefined => current().get(address),
    ignores: lazy((): IgnoreComment[] => nodes().flatMap(ignoresIn)),
  });
  return plan;
}

interface Parts {
  resources(): Plan["resources"];
  blocks(): Plan["blocks"];
  nodes(): Plan["modules"];
  configs(): Plan["providers"];
  secrets(): Secrets;
  gaps(): Plan["gaps"];
}

/** A class, for the same reason as `DeclaredBlock`. */
class LazyParts {
  constructor(
    private readonly raw: RawPlan,
    private readonly parts: Parts,
  ) {}

  get resources(): readonly Resource[] {
    return this.parts.resources();
  }

  get stored(): readonly StoredObject[] {
    return this.raw.form === "saved" ? this.raw.previous() : this.raw.prior;
  }

  get blocks(): ReadonlyMap<string, ResourceBlock> {
    return this.parts.blocks();
  }

  get modules(): Plan["modules"] {
    return this.parts.nodes();
  }

  get providers(): readonly ProviderConfig[] {
    return this.parts.configs();
  }

  get secrets(): Secrets {
    return this.parts.secrets();
  }

  get gaps(): Plan["gaps"] {
    return this.parts.gaps();
  }
}

function listInstances(raw: RawPlan, around: InstanceContext): Resource[] {
  const stored = new Map(raw.prior.map((object) => [objectKey(object), object]));
  const changed = new Set(raw.changes.map(({ address }) => address));
  const read = raw.prior.filter(({ mode, address }) => mode === "data" && !changed.has(address)).map(asUnchanged);
  const changes = [...raw.changes, ...read].sort(compareNames);
  return changes.map((change) => new PlannedResource(change, stored.get(objectKey(change)), around));
}

/** A saved plan lists its changes as they happened to finish, and findings must not move from one plan to the next. */
function compareNames(a: InstanceName, b: InstanceName): number {
  if (a.blockAddress !== b.blockAddress) return compareText(a.blockAddress, b.blockAddress);
  if (a.module !== b.module) return compareText(a.module, b.module);
  if (typeof a.key === "number" && typeof b.key === "number" && a.key !== b.key) return a.key - b.key;
  return a.deposed || b.deposed ? compareText(objectKey(a), objectKey(b)) : compareText(a.address, b.address);
}

function objectKey({ address, deposed }: InstanceName): string {
  return deposed ? `${address} ${deposed}` : address;
}

function asUnchanged(object: RawStored): RawChange {
  const { attributes, sensitive } = object;
  return {
    ...object,
    action: "no-op",
    replacePaths: [],
    before: attributes,
    planned: attributes,
    beforeSensitive: sensitive,
    plannedSensitive: sensitive,
  };
}

function withAncestors(scope: ModuleScope | undefined): ModuleScope[] {
  return scope ? [...withAncestors(scope.parent), scope] : [];
}
