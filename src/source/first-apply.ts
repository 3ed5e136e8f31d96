// Makes, from a root module's files alone, what would be the saved plan of its first apply.
import { join, posix } from "node:path";
import { lazy } from "../base/collections.js";
import { repositoryRoot } from "../base/repository.js";
import { Failed } from "../hcl/failure.js";
import { asReference } from "../hcl/references.js";
import { isOverride, type parseConfigFile } from "../terraform/config/load.js";
import type { ModuleConfig, ModuleNode } from "../terraform/config/model.js";
import { argumentOf, itemsOf, within } from "../terraform/config/syntax.js";
import { buildTree, savedModules } from "../terraform/config/tree.js";
import type { Plan } from "../terraform/model.js";
import type { RawSavedPlan, RawStored } from "../terraform/read/raw.js";
import { lockedVersions } from "../terraform/read/saved-modules.js";
import type { TreeReader } from "../terragrunt/reader.js";
import { Secrets } from "../value/secrets.js";
import { isUnknown, type ValueObject } from "../value/value.js";
import { fileFunctions } from "./functions.js";
import { type Root, readModules } from "./modules.js";
import { leftToProvider } from "./objects.js";
import { type Instance, Planner } from "./planner.js";
import { refusedRepetitions } from "./repetitions.js";
import { failedValidations } from "./validations.js";
import { allUnknown, leftToCallers } from "./variables.js";

export interface RootModule extends Root {
  variables(config: ModuleConfig): ValueObject;
  /** The folder that holds its lock file and names its workspace. */
  readonly home: string;
  /** What could not be read of it, each as a clause. */
  readonly gaps?: readonly string[];
  /** Its place suggests that it is meant to be called, and not to be applied by itself. */
  readonly mayBeReusable?: boolean;
}

class SourcePlanner extends Planner {
  protected override decide(instance: Instance): Instance {
    const planned = leftToProvider(instance, instance.planned);
    return super.decide(planned === instance.planned ? instance : { ...instance, planned });
  }
}

export function planFirstApply(root: RootModule, reader: TreeReader, parse: typeof parseConfigFile): RawSavedPlan {
  const { files } = reader;
  const { found: modules, missing } = readModules(root, files, parse);
  const nodes = buildTree(savedModules(modules, parse));
  const textAt = (name: string): string =>
    files.isFile(join(root.home, name)) ? files.text(join(root.home, name)) : "";
  const secrets = new Secrets();
  const project = repositoryRoot(root.folder) ?? files.cwd;
  const configuration = {
    variables: root.variables(nodes[0].config),
    workspace: reader.run.env.TF_WORKSPACE || textAt(".terraform/environment").trim() || "default",
    lockedVersions: lockedVersions(textAt(".terraform.lock.hcl")),
    secrets,
    function: fileFunctions(root.folder, project, files, secrets),
  };
  const asGiven = new SourcePlanner({ ...configuration, nodes });
  const { config } = nodes[0];
  const isReusable = root.mayBeReusable && config.providers.size === 0 && !config.backend;
  const open = isReusable ? leftToCallers(config, configuration.variables) : {};
  const variables = { ...configuration.variables, ...open };
  const planner = Object.keys(open).length > 0 ? new SourcePlanner({ ...configuration, variables, nodes }) : asGiven;
  // The defaults still say which blocks are in use, since many rule each other out.
  const instances = planner.blocks.flatMap(({ address }) =>
    planner === asGiven || asGiven.instancesOf(address).length > 0 ? planner.instancesOf(address) : [],
  );
  const withoutDefaults = lazy(
    () => new SourcePlanner({ ...configuration, variables: { ...allUnknown(config), ...variables }, nodes }),
  );
  secrets.addAll(reader.secrets);
  return {
    ...configuration,
    variables,
    form: "saved",
    tool: root.files.some(({ name }) => /\.tofu(\.json)?$/.test(name)) ? "opentofu" : "terraform",
    toolVersion: "",
    mode: "normal",
    errored: false,
    partial: false,
    changes: instances.filter((instance) => !isRead(instance)),
    prior: instances.filter(isRead).map(asRead),
    previous: () => [],
    outputs: [],
    modules,
    undecidedCounts: planner.undecided,
    gaps: [
      ...(root.gaps ?? []).map((reason) => ({ reason, absent: true })),
      ...Array.from(missing, ([address, why]) => ({
        address,
        reason: `the module was not read: ${why}`,
        absent: true,
      })),
      ...Array.from(planner.imported, (address) => ({
        address,
        reason: "it is imported, and only a plan shows what that changes",
      })),
      ...instances.flatMap(failuresIn),
      ...nodes.flatMap(declaredTwice),
    ],
    fromSource: {
      doubts: doubtsOf(instances, planner),
      unseenUsers: unseenUsers(planner, nodes, missing),
      refused: allowingForDefaults((each) => failedValidations(each, nodes), planner, withoutDefaults),
      repetitions: allowingForDefaults((each) => refusedRepetitions(each, nodes), planner, withoutDefaults),
    },
  };
}

/** `withoutDefaults` plans with each variable of the root module unknown, unless it is given. */
function allowingForDefaults<Refused extends { address: string; index?: number; doubt?: string }>(
  find: (planner: Planner) => Refused[],
  planner: Planner,
  withoutDefaults: () => Planner,
): Refused[] {
  const refused = find(planner);
  if (refused.length === 0) return [];
  const keyOf = ({ address, index }: Refused): string => `${address} ${index}`;
  const certain = new Set(
    find(withoutDefaults())
      .filter(({ doubt }) => !doubt)
      .map(keyOf),
  );
  const doubt = "it rests on the default of a variable, which a real run may set";
  return refused.map((each) => (each.doubt || certain.has(keyOf(each)) ? each : { ...each, doubt }));
}

function isRead({ mode, action }: Instance): boolean {
  return mode === "data" && action === "no-op";
}

function asRead({ planned, ...instance }: Instance): RawStored {
  return {
    ...instance,
    providerSource: instance.provider.source,
    schemaVersion: 0,
    attributes: planned,
    dependencies: [],
    createBeforeDestroy: false,
    tainted: false,
    sensitive: instance.plannedSensitive,
  };
}

/** The reason is left out, since it may quote a value. */
function failuresIn({ address, configured }: Instance): Plan["gaps"] {
  return Object.keys(configured)
    .filter((name) => configured[name] instanceof Failed)
    .map((name) => ({ address, reason: `${name} could not be evaluated, and Terraform will probably refuse it` }));
}

function declaredTwice({ address, config }: ModuleNode): Plan["gaps"] {
  return [...config.resources.values()]
    .filter(({ written }) => written.filter(({ file }) => !isOverride(posix.basename(file.path))).length > 1)
    .map((each) => ({
      address: within(address, each.address),
      reason: "it is declared twice, which Terraform will refuse",
    }));
}

/** By block address: why a real plan may not create its instances as they stand here. */
function doubtsOf(instances: readonly Instance[], planner: Planner): Map<string, string> {
  const doubts = new Map<string, string>();
  for (const { blockAddress: block, configured, action, reason } of instances) {
    if (doubts.has(block)) continue;
    const repeated = planner.doubtAbout(block);
    if (repeated !== undefined) doubts.set(block, repeated);
    else if (isUnknown(configured.region)) doubts.set(block, `the region of ${block} is not known without a plan`);
    else if (action === "read" && reason === "read_because_config_unknown" && !planner.waitsForChange(block))
      doubts.set(block, `a real plan may read ${block} at once`);
  }
  return doubts;
}

/** By block address: a module that was not read, and that is handed something of the block or is waited for by a user of it. */
function unseenUsers(
  planner: Planner,
  nodes: readonly ModuleNode[],
  missing: ReadonlyMap<string, string>,
): Map<string, string> {
  const users = new Map<string, string>();
  for (const { address, caller } of nodes) {
    if (!caller || !missing.has(address)) continue;
    // What a block waits for is often there to prepare the objects that the block uses.
    const waiting = [...caller.node.config.resources.values()].filter(({ body }) =>
      itemsOf(argumentOf(body, "depends_on"))
        .map(asReference)
        .some((reference) => reference?.root === "module" && reference.path[0] === caller.call.name),
    );
    for (const { body } of [caller.call, ...waiting])
      for (const { block } of planner.finder.ofBody(caller.node, body).dependencies) users.set(block, address);
  }
  return users;
}
