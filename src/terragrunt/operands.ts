import { lazy } from "../base/collections.js";
import type { Body } from "../hcl/ast.js";
import { evaluateLazily } from "../hcl/evaluate.js";
import { fail } from "../hcl/failure.js";
import { LazyObject, type Operand } from "../hcl/operand.js";
import type { Scope } from "../hcl/scope.js";
import { show } from "../value/text.js";
import { Opaque, Symbolic, type Value } from "../value/value.js";
import { STACK_NAME } from "./files.js";
import type { Merged } from "./merge.js";
import type { ReadingOf } from "./reading.js";
import { remembering } from "./remembering.js";
import { isFalse, isTrue, type Section, valuesOf } from "./section.js";

/** What this takes from a `Config`. */
interface Config {
  readonly path: string;
  readonly folder: string;
  readonly body: Body;
  readonly scope: Scope;
  readonly settings: Section;
  readonly reading: ReadingOf<unknown>;
  readonly names: ReadonlyMap<string, Operand>;
  readonly operands: Operands;
  readonly includer: Config | undefined;
  readonly part: { readonly owner?: Config };
  includes(): readonly { readonly label: string; readonly config: Config; readonly exposed: boolean }[];
  isWhole(): boolean;
  merged(): Merged;
  values(): Value | undefined;
  asObject(): Operand;
}

export const UNREAD_VALUES: Opaque = new Opaque("`values` that could not be read");

/** What expressions can refer to in one Terragrunt file: `local`, `include`, `dependency`, `feature` and `values`. */
export class Operands {
  constructor(private readonly config: Config) {}

  /** What a name stands for in its expressions. */
  named(name: string): Operand | undefined {
    const unit = this.config.includer ?? this.config;
    if (name === "local") return this.locals();
    if (name === "include") return this.#exposedIncludes();
    if (name === "dependency") return this.#dependencies();
    if (name === "feature") return unit.operands.#features();
    if ((name === "unit" || name === "stack") && this.config.path.endsWith(STACK_NAME))
      return this.config.names.get(name);
    if (name !== "values") return fail(`there is no ${show(name)} in a Terragrunt file`);
    // A file that is only read may see the values of whoever reads it.
    return (
      unit.values() ?? (unit.folder === this.config.reading.unitFolder ? fail("it is given no values") : UNREAD_VALUES)
    );
  }

  readonly locals: () => LazyObject = lazy(() => {
    const blocks = this.config.body.blocks.filter((block) => block.type === "locals");
    const written = new Map(blocks.flatMap((block) => [...block.body.attributes]));
    const compute = (name: string): Operand | undefined => {
      const attribute = written.get(name);
      return attribute && evaluateLazily(attribute.value, this.config.scope);
    };
    return remembering(compute, () => [...written.keys()]);
  });

  #exposedIncludes(): Operand {
    const includes = this.config.includes();
    const [first] = includes;
    if (includes.length === 1 && first?.label === "" && first.exposed) return first.config.asObject();
    return new LazyObject(
      (label) =>
        includes.find((include) => include.exposed && include.label === label)?.config.asObject() ??
        (this.config.isWhole() && !this.config.includer ? undefined : new Opaque("an include that was not read")),
    );
  }

  #dependencies(): Operand {
    return new LazyObject((label) => {
      const unit = this.config.part.owner ?? this.config.includer ?? this.config;
      const block = unit.merged().dependencies().get(label) ?? this.#declaredApart(unit, label);
      const isCertain = unit.isWhole() && unit.folder === this.config.reading.unitFolder;
      if (!block) return isCertain ? undefined : new Opaque("a dependency that is not declared here");
      return new LazyObject((name) => (name === "outputs" ? this.#outputs(label, block) : new Opaque(name)));
    });
  }

  /** An include that is not merged keeps its dependencies. */
  #declaredApart(unit: Config, label: string): Section | undefined {
    return unit
      .includes()
      .map(({ config }) => config.settings.labelled("dependency").get(label))
      .find(Boolean);
  }

  #outputs(label: string, block: Section): Operand {
    const mocks = block.value("mock_outputs");
    const readsNothing = isTrue(block.value("skip_outputs")) || isFalse(block.value("enabled"));
    if (mocks !== undefined && (readsNothing || (this.config.reading.mocked && mocksApplyToPlan(block)))) {
      this.config.reading.guessed = true;
      return mocks;
    }
    return new LazyObject((name) => new Symbolic(`dependency.${label}.outputs.${name}`, "plain"));
  }

  #features(): Operand {
    return new LazyObject((label) => {
      const value = this.config.merged().labelled("feature").get(label)?.value("default");
      return value === undefined ? new Opaque("a feature flag") : { value };
    });
  }

  /** One entry of the file as a whole, as another file that reads or exposes it sees it. */
  exported(name: string): Operand {
    const merged = this.config.merged();
    if (name === "locals") return this.locals();
    if (name === "inputs") return merged.inputs();
    if (name === "dependency") return this.#dependencies();
    // Terragrunt adds the defaults of these blocks.
    this.config.reading.guessed = true;
    if (name === "generate") {
      return Object.fromEntries([...merged.labelled(name)].map(([label, block]) => [label, valuesOf(block)]));
    }
    const [block] = merged.parts(name);
    if (block) return valuesOf(block);
    return merged.setting(name)?.value ?? (name === "iam_role" ? "" : new Opaque(`${name} is not set`));
  }
}

export function mocksApplyToPlan(block: Section): boolean {
  const commands = block.value("mock_outputs_allowed_terraform_commands") ?? [];
  return Array.isArray(commands) && (commands.length === 0 || commands.includes("plan"));
}
