import { entryOf, unique } from "../base/collections.js";
import type { Expression } from "../hcl/ast.js";
import { asReference } from "../hcl/references.js";
import { callSites, locate } from "./config/locate.js";
import type { ModuleNode, ResourceDeclaration } from "./config/model.js";
import { unquoted } from "./config/quoted.js";
import { argumentOf, firstBlock, itemsOf, literalFlag, literalText, within } from "./config/syntax.js";
import { type Dependencies, type DependencyFinder, joined } from "./dependencies.js";
import type { Dependency, ModuleCallSite, ProviderConfig, ResourceBlock, SourceSpan } from "./model.js";
import type { Binding, Providers } from "./providers.js";

export interface BlockContext {
  readonly finder: DependencyFinder;
  readonly providers: Providers;
  /** Whether the plan shows nested blocks that the configuration, as the plan gives it, leaves out. */
  hidesBlocks(address: string, declaration: ResourceDeclaration): boolean;
}

/** A class, since V8 keeps all that an object literal's getters can reach until its next full collection. */
export class DeclaredBlock implements ResourceBlock {
  readonly address: string;
  readonly mode: "managed" | "data";
  readonly type: string;
  readonly name: string;
  readonly provider: ProviderConfig;
  readonly createBeforeDestroy: boolean | undefined;
  readonly ignoreChanges: readonly string[] | "all" | undefined;
  readonly #context: BlockContext;
  readonly #binding: Binding;
  #dependencies: readonly Dependency[] | undefined;
  #parts: readonly Dependencies[] | undefined;
  #isComplete: boolean | undefined;
  #ofArgument: Map<string, readonly Dependency[]> | undefined;

  constructor(
    readonly node: ModuleNode,
    readonly declaration: ResourceDeclaration,
    context: BlockContext,
  ) {
    const lifecycle = firstBlock(declaration.body, "lifecycle")?.body;
    const hasSource = declaration.written.length > 0;
    this.#context = context;
    this.#binding = context.providers.bindingOf(node, declaration);
    this.address = within(node.address, declaration.address);
    this.mode = declaration.mode === "data" ? "data" : "managed";
    this.type = declaration.type;
    this.name = declaration.name;
    this.provider = context.providers.config(this.#binding);
    this.createBeforeDestroy = hasSource ? literalFlag(lifecycle, "create_before_destroy") === true : undefined;
    this.ignoreChanges = hasSource ? ignoredPaths(argumentOf(lifecycle, "ignore_changes")) : undefined;
  }

  get dependencies(): readonly Dependency[] {
    this.#dependencies ??= joined([
      this.#context.finder.ofBody(this.node, this.declaration.body),
      ...this.#around(),
    ]).dependencies.filter(({ block }) => block !== this.address);
    return this.#dependencies;
  }

  dependencyLists(): (readonly Dependency[])[] {
    return this.#allParts().map((part) => part.dependencies);
  }

  get dependenciesComplete(): boolean {
    const { address, declaration } = this;
    this.#isComplete ??=
      this.#allParts().every(({ complete }) => complete) &&
      (declaration.written.length > 0 || !this.#context.hidesBlocks(address, declaration));
    return this.#isComplete;
  }

  get moduleCalls(): readonly ModuleCallSite[] {
    return callSites(this.node);
  }

  dependenciesOf(attribute: string): readonly Dependency[] {
    this.#ofArgument ??= new Map();
    const find = (): Dependencies => this.#context.finder.ofArgument(this.node, this.declaration.body, attribute);
    return entryOf(this.#ofArgument, attribute, () => find().dependencies);
  }

  locate(path?: string): SourceSpan | undefined {
    return locate(this.declaration, path);
  }

  #allParts(): readonly Dependencies[] {
    this.#parts ??= unique([...this.#context.finder.partsOfBody(this.node, this.declaration.body), ...this.#around()]);
    return this.#parts;
  }

  #around(): Dependencies[] {
    const { finder, providers } = this.#context;
    return [finder.ofModuleStart(this.node), providers.needsOf(this.#binding)];
  }
}

function ignoredPaths(expression: Expression | undefined): readonly string[] | "all" {
  if (expression && expression.kind !== "tuple") return "all";
  const paths = itemsOf(expression).flatMap((item) => {
    const reference = asReference(unquoted(item));
    return reference ? [reference.root, ...reference.path].join(".") : (literalText(item) ?? []);
  });
  return paths.includes("*") ? "all" : paths;
}
