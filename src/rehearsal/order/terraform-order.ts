import { addTo, entryOf, lazy } from "../../base/collections.js";
import type { Dependency, Plan, Resource } from "../../terraform/model.js";
import { reachedFrom } from "../../terraform/reach.js";
import { Graph } from "./graph.js";
import { ModulePaths } from "./module-paths.js";
import { type GraphOperation, isDeletedLast } from "./operations.js";

/** `makes` are creates, updates and reads. `late` deletes are those under `create_before_destroy`. */
type Group = "makes" | "early" | "late";

/** A longer list of dependencies gets a join of its own, through which all the blocks that share it wait. */
const SHORT_LIST = 4;

interface SharedList {
  readonly id: number;
  readonly blocks: ReadonlySet<string>;
}

/** Terraform's partial order of one plan's operations, as docs/architecture.md states it. Nodes are their indexes. */
export function orderOperations(plan: Plan, operations: readonly GraphOperation[]): Graph {
  const builder = new OrderBuilder(plan, operations);
  builder.followConfiguration();
  if (operations.some(({ kind }) => kind === "delete")) builder.followState();
  return builder.graph;
}

function groupOf({ kind, resource }: GraphOperation): Group {
  if (kind !== "delete") return "makes";
  return isDeletedLast(resource) ? "late" : "early";
}

class OrderBuilder {
  readonly graph: Graph;
  readonly #paths = new ModulePaths();
  /** Operations by group, block and enclosing module instance. */
  readonly #members = new Map<string, number[]>();
  readonly #deletedBlocks = new Set<string>();
  readonly #closures = new Map<string, readonly string[]>();
  readonly #lists = new Map<readonly Dependency[], SharedList>();
  readonly #joins = new Map<string, number>();
  /** For the scope that it was last asked in. In a chain of modules, each waits for the blocks of all before it. */
  readonly #awaited = new Map<Dependency, { readonly scope: string; readonly nodes: readonly number[] }>();
  /** Joins whose edges are still to be drawn. A queue in place of recursion, since chains can be thousands deep. */
  readonly #undrawn: (() => void)[] = [];
  readonly #makingSteps = lazy(() => {
    const makers = new Map<string, number>();
    for (const [node, { kind, resource }] of this.operations.entries()) {
      if (kind !== "delete") makers.set(`${resource.blockAddress} ${resource.module} ${resource.key}`, node);
    }
    return makers;
  });

  constructor(
    private readonly plan: Plan,
    private readonly operations: readonly GraphOperation[],
  ) {
    this.graph = new Graph(operations.length);
    for (const [node, operation] of operations.entries()) {
      const { blockAddress, module } = operation.resource;
      const group = groupOf(operation);
      if (group !== "makes") this.#deletedBlocks.add(blockAddress);
      for (const scope of this.#paths.scopes(module)) addTo(this.#members, `${group} ${blockAddress} ${scope}`, node);
    }
  }

  followConfiguration(): void {
    for (const [node, { kind, resource }] of this.operations.entries()) {
      if (kind !== "delete") this.graph.order(this.#ready(resource.blockAddress, resource.module), node);
    }
    for (let draw = this.#undrawn.pop(); draw; draw = this.#undrawn.pop()) draw();
  }

  followState(): void {
    for (const [node, operation] of this.operations.entries()) {
      const group = groupOf(operation);
      if (group !== "makes") this.#orderReplacement(node, group, operation.resource);
      for (const block of operation.resource.stored?.dependencies ?? this.#configuredDependencies(operation)) {
        const scope = this.#paths.shared(operation.resource.module, block);
        const waitsFor = (other: Group): void => this.#link(node, "after", `${other} ${block} ${scope}`);
        const goesBefore = (other: Group): void => this.#link(node, "before", `${other} ${block} ${scope}`);
        if (group === "makes") waitsFor("early");
        else goesBefore("early");
        goesBefore("late");
        if (group === "early") goesBefore("makes");
        if (group === "late") waitsFor("makes");
      }
    }
  }

  /** An instance that is not in state yet goes by all that its block depends on now. */
  #configuredDependencies({ kind, resource: { blockAddress } }: GraphOperation): readonly string[] {
    if (kind === "delete") return [];
    return entryOf(this.#closures, blockAddress, () => {
      const reached = reachedFrom([blockAddress], (address) => this.plan.blocks.get(address));
      return [...reached].filter((block) => block !== blockAddress && this.#deletedBlocks.has(block));
    });
  }

  #orderReplacement(deletion: number, group: Group, { blockAddress, module, key }: Resource): void {
    const maker = this.#makingSteps().get(`${blockAddress} ${module} ${key}`);
    if (maker === undefined) return;
    if (group === "late") this.graph.order(maker, deletion);
    else this.graph.order(deletion, maker);
  }

  /** Puts `node` before or after all members of a group, through one join for the group. */
  #link(node: number, side: "before" | "after", group: string): void {
    const join = this.#joinOf(side, group);
    if (join !== undefined) this.graph.order(side === "before" ? node : join, side === "before" ? join : node);
  }

  /** Undefined if the group has no members. */
  #joinOf(side: "before" | "after", group: string): number | undefined {
    const members = this.#members.get(group);
    if (!members) return undefined;
    return entryOf(this.#joins, `${side} ${group}`, () => {
      const join = this.graph.addJoin();
      for (const member of members) {
        if (side === "before") this.graph.order(join, member);
        else this.graph.order(member, join);
      }
      return join;
    });
  }

  /** Reached when everything that a block waits for is done. A block with no steps still passes the wait on. */
  #ready(block: string, module: string): number {
    return this.#join(`ready ${block} ${module}`, (join) => {
      for (const list of this.plan.blocks.get(block)?.dependencyLists() ?? []) {
        const shared = list.length > SHORT_LIST && this.#sharedList(list);
        if (shared && !shared.blocks.has(block))
          this.graph.order(
            this.#join(`list ${shared.id} ${module}`, (all) => this.#waitForAll(all, list, module)),
            join,
          );
        else
          this.#waitForAll(
            join,
            list.filter((each) => each.block !== block),
            module,
          );
      }
    });
  }

  #sharedList(list: readonly Dependency[]): SharedList {
    return entryOf(this.#lists, list, () => ({
      id: this.#lists.size,
      blocks: new Set(list.map(({ block }) => block)),
    }));
  }

  #waitForAll(join: number, list: readonly Dependency[], module: string): void {
    for (const dependency of list) {
      const scope = this.#paths.shared(module, dependency.block);
      let awaited = this.#awaited.get(dependency);
      if (awaited?.scope !== scope) {
        awaited = { scope, nodes: this.#nodesOf(dependency, scope) };
        this.#awaited.set(dependency, awaited);
      }
      for (const node of awaited.nodes) this.graph.order(node, join);
    }
  }

  /** What must be done before a dependency is met. */
  #nodesOf({ block, key }: Dependency, scope: string): number[] {
    const [ready, group] = [this.#ready(block, scope), `makes ${block} ${scope}`];
    if (key === undefined) {
      const all = this.#joinOf("after", group);
      return all === undefined ? [ready] : [ready, all];
    }
    const inScope = this.#makingSteps().get(`${block} ${scope} ${key}`);
    if (inScope !== undefined) return [ready, inScope];
    return [ready, ...(this.#members.get(group) ?? []).filter((node) => this.operations[node]?.resource.key === key)];
  }

  #join(name: string, draw: (join: number) => void): number {
    return entryOf(this.#joins, name, () => {
      const join = this.graph.addJoin();
      this.#undrawn.push(() => draw(join));
      return join;
    });
  }
}
