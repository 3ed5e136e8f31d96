import { entryOf, unique } from "../base/collections.js";
import type { Body, Expression } from "../hcl/ast.js";
import { type HclReference, referencesIn } from "../hcl/references.js";
import type { ModuleNode } from "./config/model.js";
import { unquoted } from "./config/quoted.js";
import { argumentOf, expressionsIn, firstBlock, madeType, repetitionOf, within } from "./config/syntax.js";
import { memoByKey } from "./memo.js";
import type { Dependency } from "./model.js";

/** The resource and data blocks that something waits for. */
export interface Dependencies {
  readonly dependencies: readonly Dependency[];
  /** False if the way led through something that could not be read. */
  readonly complete: boolean;
}

const NOTHING: Dependencies = { dependencies: [], complete: true };
const UNREADABLE: Dependencies = { dependencies: [], complete: false };
/** The keys under which a module's own start and end are remembered. No reference is spelt like them. */
const START = "start.";
const END = "end.";
/** Equal dependencies are one object, so that sets can merge them. */
const variants = new WeakMap<Dependency, Partial<Record<Dependency["via"], Dependency>>>();

export function joined(all: readonly Dependencies[]): Dependencies {
  const parts = unique(all).filter((needs) => needs !== NOTHING);
  if (parts.length < 2) return parts[0] ?? NOTHING;
  const distinct = new Set<Dependency>();
  for (const { dependencies } of parts) for (const each of dependencies) distinct.add(each);
  return { dependencies: [...distinct], complete: parts.every(({ complete }) => complete) };
}

export function through(via: Dependency["via"], needs: Dependencies): Dependencies {
  if (needs.dependencies.every((each) => each.via === via)) return needs;
  const changed = needs.dependencies.map((each) => variantOf(each, via));
  // Only two that came different ways can have become one.
  const cameOneWay = needs.dependencies.every((each) => each.via === needs.dependencies[0]?.via);
  return { dependencies: cameOneWay ? changed : unique(changed), complete: needs.complete };
}

function variantOf(dependency: Dependency, via: Dependency["via"]): Dependency {
  const family = variants.get(dependency) ?? { [dependency.via]: dependency };
  const known = family[via];
  if (known) return known;
  const variant = { ...dependency, via };
  family[via] = variant;
  variants.set(dependency, family).set(variant, family);
  return variant;
}

/** Follows references as Terraform's graph does: statically, whatever is evaluated and whichever branch is taken. */
export class DependencyFinder {
  readonly #named = new Map<ModuleNode, (name: string) => Dependencies>();
  readonly #direct = new Map<string, Dependencies>();

  /** A reference to one of the `watched` root variables counts as a dependency on the block `var.NAME`. */
  constructor(private readonly watched: readonly string[] = []) {}

  /** What a resource, an output or a provider waits for, apart from the module that it is in. */
  ofBody(node: ModuleNode, body: Body): Dependencies {
    return joined([this.ofExpressions(node, expressionsIn(body, ["depends_on"])), this.#ofDependsOn(node, body)]);
  }

  /** What one argument, or all the nested blocks of one type, wait for. */
  ofArgument(node: ModuleNode, body: Body, name: string): Dependencies {
    const blocks = body.blocks.filter((block) => madeType(block) === name);
    return this.ofExpressions(node, [argumentOf(body, name), ...blocks.flatMap((block) => expressionsIn(block.body))]);
  }

  ofExpressions(node: ModuleNode, expressions: readonly (Expression | undefined)[]): Dependencies {
    return joined(this.#partsOf(node, expressions));
  }

  /** `ofBody`, as the lists that it is joined from, whatever their `via`. Many blocks share each of those. */
  partsOfBody(node: ModuleNode, body: Body): Dependencies[] {
    const listed = argumentOf(body, "depends_on");
    return this.#partsOf(node, [...expressionsIn(body, ["depends_on"]), listed && unquoted(listed)]);
  }

  #partsOf(node: ModuleNode, expressions: readonly (Expression | undefined)[]): Dependencies[] {
    const found: Dependencies[] = [];
    for (const expression of expressions) {
      if (!expression) continue;
      for (const reference of referencesIn(expression)) found.push(this.#ofReference(node, reference));
    }
    return found;
  }

  /** What everything in a module waits for: the `count`, `for_each` and `depends_on` of the calls that lead to it. */
  ofModuleStart(node: ModuleNode): Dependencies {
    return this.#ofName(node, START);
  }

  #ofDependsOn(node: ModuleNode, body: Body): Dependencies {
    const listed = argumentOf(body, "depends_on");
    return through("depends_on", this.ofExpressions(node, [listed && unquoted(listed)]));
  }

  #ofReference(node: ModuleNode, { root, path, rest }: HclReference): Dependencies {
    const [first, second] = path;
    switch (root) {
      case "var":
      case "local":
        return this.#ofName(node, `${root}.${first}`);
      case "ephemeral":
        return this.#ofName(node, `${root}.${first}.${second}`);
      case "module": {
        const child = node.children.get(String(first));
        if (!child?.caller) return UNREADABLE;
        const output = repetitionOf(child.caller.call.body) ? path[2] : second;
        return this.#ofName(child, output === undefined ? END : `output.${output}`);
      }
      default: {
        const named = root === "data" ? 2 : 1;
        const address = [root, ...path.slice(0, named)].join(".");
        const resource = node.config.resources.get(address);
        if (!resource) return node.config.problems.length > 0 ? UNREADABLE : NOTHING;
        const repeats = repetitionOf(resource.body) !== undefined;
        const attribute = [...path, ...rest][repeats ? named + 1 : named];
        const key = repeats ? path[named] : undefined;
        return this.#on(within(node.address, address), key, typeof attribute === "string" ? attribute : undefined);
      }
    }
  }

  #on(block: string, key?: string | number, attribute?: string): Dependencies {
    return entryOf(this.#direct, `${block} ${attribute} ${key}`, () => ({
      dependencies: [{ block, via: "direct", ...(key !== undefined && { key }), ...(attribute && { attribute }) }],
      complete: true,
    }));
  }

  #ofName(node: ModuleNode, name: string): Dependencies {
    return entryOf(this.#named, node, () => memoByKey((key: string) => this.#follow(node, key), NOTHING))(name);
  }

  #follow(node: ModuleNode, key: string): Dependencies {
    if (key === START) return this.#ofCall(node);
    if (key === END) return through("indirect", this.#ofWholeModule(node));
    const { variables, locals, outputs, resources } = node.config;
    const name = key.slice(key.indexOf(".") + 1);
    if (key.startsWith("local.")) {
      return locals.has(name) ? through("indirect", this.ofExpressions(node, [locals.get(name)])) : UNREADABLE;
    }
    if (!node.caller && key.startsWith("var.") && this.watched.includes(name)) return this.#on(key);
    const declaration = key.startsWith("var.") ? variables.get(name) : (resources.get(key) ?? outputs.get(name));
    if (!declaration) return UNREADABLE;
    const { caller } = node;
    const outside = key.startsWith("var.")
      ? caller && this.ofExpressions(caller.node, [argumentOf(caller.call.body, name)])
      : this.ofModuleStart(node);
    return through("indirect", joined([outside ?? NOTHING, this.ofBody(node, declaration.body)]));
  }

  #ofCall({ caller }: ModuleNode): Dependencies {
    if (!caller) return NOTHING;
    const { body } = caller.call;
    const enabled = argumentOf(firstBlock(body, "lifecycle")?.body, "enabled");
    const expansion = [argumentOf(body, "count"), argumentOf(body, "for_each"), enabled];
    return joined([
      this.ofModuleStart(caller.node),
      through("indirect", this.ofExpressions(caller.node, expansion)),
      this.#ofDependsOn(caller.node, body),
    ]);
  }

  /** A reference to a module that names no output waits for everything in it. */
  #ofWholeModule(node: ModuleNode): Dependencies {
    const { resources, variables, outputs, problems } = node.config;
    const blocks = [...resources.values()].filter(({ mode }) => mode !== "ephemeral");
    return joined([
      problems.length > 0 ? UNREADABLE : NOTHING,
      ...blocks.map(({ address }) => this.#on(within(node.address, address))),
      this.ofModuleStart(node),
      ...[...variables.keys()].map((name) => this.#ofName(node, `var.${name}`)),
      ...[...outputs.keys()].map((name) => this.#ofName(node, `output.${name}`)),
      ...[...node.children.values()].map((child) => this.#ofName(child, END)),
    ]);
  }
}
