import { dirname, join, resolve } from "node:path";
import { entryOf, lazy } from "../base/collections.js";
import type { Body } from "../hcl/ast.js";
import { Failed } from "../hcl/failure.js";
import type { Operand } from "../hcl/operand.js";
import type { JsonSchema } from "../hcl/parse.js";
import { EMPTY_SCOPE, type Scope } from "../hcl/scope.js";
import type { SourceSpan } from "../terraform/model.js";
import { show } from "../value/text.js";
import type { Value } from "../value/value.js";
import { autoincludePath } from "./autoinclude.js";
import { VALUES_NAME } from "./files.js";
import { terragruntFunction } from "./functions.js";
import { type Generated, tableOfTree } from "./generated-folders.js";
import { type IncludeLayer, Merged } from "./merge.js";
import type { Fault } from "./model.js";
import { Operands, UNREAD_VALUES } from "./operands.js";
import { isFault, type TreeReader } from "./reader.js";
import { doubtAt, type ReadingOf } from "./reading.js";
import { remembering } from "./remembering.js";
import { blockSection, isTrue, type Origin, placeOf, type Section, valuesOf } from "./section.js";
import { ANY_VERSION, pinnedVersion, type Version, versionFrom } from "./version.js";

export type Reading = ReadingOf<Config>;

export const generatedFolders: (reader: TreeReader) => Map<string, Generated<Config>> = tableOfTree();

export interface Include {
  readonly label: string;
  readonly config: Config;
  readonly exposed: boolean;
  readonly strategy: string;
}

const UNLABELLED = { labels: 0 };
const LABELLED = { labels: 1 };
export const CONFIG_SCHEMA: JsonSchema = {
  blocks: { locals: UNLABELLED, dependency: LABELLED, generate: LABELLED, feature: LABELLED },
};

/** How a file belongs to a unit whose own file it is not. */
export interface Part {
  readonly includer?: Config;
  /** The unit whose autoinclude it is. */
  readonly owner?: Config;
  /** For an autoinclude that is a block of a stack: that stack, whose names and functions it uses. */
  readonly host?: Config;
}

/** One Terragrunt file, as it evaluates for one unit. Nothing is evaluated until it is asked for. */
export class Config {
  readonly settings: Section;
  /** What `get_terragrunt_dir()` gives: an included file works in the folder of the file that includes it. */
  readonly folder: string;
  readonly body: Body;
  readonly origin: Origin;
  readonly scope: Scope;
  readonly includer: Config | undefined;
  /** Further names: a stack's `unit` and `stack`. */
  readonly names = new Map<string, Operand>();
  readonly operands: Operands = new Operands(this);
  #includes: readonly Include[] | undefined;

  constructor(
    readonly path: string,
    { body, origin }: { readonly body: Body; readonly origin: Origin },
    readonly reading: Reading,
    readonly part: Part = {},
  ) {
    const { includer, host } = part;
    [this.body, this.origin, this.includer] = [body, origin, includer];
    this.folder = includer?.folder ?? dirname(path);
    this.scope = {
      variable: (name) => (host && name !== "dependency" ? host.scope.variable(name) : this.operands.named(name)),
      // A variable that is missing is this unit's lack, and not that of every unit of the stack.
      function: (name) => terragruntFunction(name, host && name !== "get_env" ? host : this),
      secrets: reading.reader.secrets,
    };
    this.settings = blockSection(body, { start: 0, end: 0 }, this.scope, origin);
  }

  /** Undefined, with a fault noted, if the file cannot be parsed. */
  static open(path: string, reading: Reading, part?: Part): Config | undefined {
    const parsed = reading.reader.parse(path, CONFIG_SCHEMA);
    if (!isFault(parsed)) return new Config(path, parsed, reading, part);
    reading.faults.push(parsed);
    return undefined;
  }

  /** Set if a stack that was read generates its folder. */
  get generated(): Generated<Config> | undefined {
    return generatedFolders(this.reading.reader).get(this.folder);
  }

  /** What the run names, or else a version manager's file, or else `terragrunt_version_constraint`. */
  readonly version: () => Version = lazy(() => {
    const { run, files, pins } = this.reading.reader;
    const pinned = run.version ?? pinnedVersion(this.folder, files, pins);
    const constraint = pinned ? undefined : new Merged(this.#layers()).setting("terragrunt_version_constraint");
    const allowed = typeof constraint?.value === "string" && versionFrom(constraint.value, constraint.span.file);
    return pinned ?? (allowed || ANY_VERSION);
  });

  /** What a stack adds to a unit: the block in a stack that was read, or else the file that was generated from one. */
  readonly autoinclude: () => Config | undefined = lazy(() => {
    if (this.includer || this.part.owner) return undefined;
    const { reading } = this;
    const written = this.generated?.autoinclude;
    const path = autoincludePath(this.path, written !== undefined, this.version, reading.reader);
    if (!path || !written) return path ? Config.open(path, reading, { owner: this }) : undefined;
    return new Config(path, { ...written, body: written.block.body }, reading, { owner: this, host: written.stack });
  });

  /** This file, and the others that Terragrunt evaluates as parts of it. */
  files(): Config[] {
    const included = this.includes().filter(({ strategy, exposed }) => exposed || strategy !== "no_merge");
    return [this, ...included.map(({ config }) => config), ...(this.autoinclude()?.files() ?? [])];
  }

  includes(): readonly Include[] {
    if (!this.#includes) {
      // An include's own path is evaluated as if there were none.
      this.#includes = [];
      this.#includes = [...this.#includeBlocks()].flatMap(([label, block]) => this.#include(label, block) ?? []);
    }
    return this.#includes;
  }

  /** Whether every include could be read. */
  isWhole(): boolean {
    return this.includes().length === this.#includeBlocks().size;
  }

  /** This file with what it includes. Its autoinclude wins, in a shallow merge. */
  readonly merged: () => Merged = lazy(
    () => new Merged([...(this.autoinclude()?.merged().layers ?? []), ...this.#layers()]),
  );

  #layers(): IncludeLayer[] {
    const included = this.includes()
      .filter(({ strategy }) => strategy !== "no_merge")
      .map(({ config, strategy }): IncludeLayer => ({ settings: config.settings, deep: strategy.startsWith("deep") }));
    return [{ settings: this.settings, deep: false, isOwn: true }, ...included.toReversed()];
  }

  /** What `read_terragrunt_config` and an exposed include give. */
  readonly asObject: () => Operand = lazy(() => remembering((name) => this.operands.exported(name)));

  /** Evaluates every local, as Terragrunt does. Reading another file can have it read that file's dependencies. */
  evaluateLocals(): void {
    const locals = this.operands.locals();
    for (const name of locals.keys() ?? []) locals.get(name);
  }

  #includeBlocks(): Map<string, Section> {
    // In JSON, an include without a label holds its path itself.
    const [bare] = this.path.endsWith(".json") ? this.settings.parts("include") : [];
    return bare?.names().includes("path") ? new Map([["", bare]]) : this.settings.labelled("include");
  }

  #include(label: string, block: Section): Include | undefined {
    const { reader, gaps } = this.reading;
    const span = placeOf(block, "path");
    const given = block.value("path");
    if (this.includer) {
      return this.#fault(span, "an included file cannot include another", "include both files from the unit");
    }
    const doubt = doubtAt(this.reading, span);
    if (given instanceof Failed) {
      const missingAbove = this.reading.notFound;
      return this.#fault(span, `the include fails: ${given.reason}`, "correct its path", { doubt, missingAbove });
    }
    if (typeof given !== "string") {
      gaps.push({ kind: "unknown-value", reason: `the path of an include in ${span.file} is not known` });
      return undefined;
    }
    const path = resolve(this.folder, given);
    if (!reader.files.isFile(path)) {
      return this.#fault(
        span,
        `the included file ${show(reader.files.nameOf(path))} does not exist`,
        "correct its path",
        { doubt },
      );
    }
    const config = Config.open(path, this.reading, { includer: this });
    config?.includes();
    const strategy = block.value("merge_strategy");
    return (
      config && {
        label,
        config,
        exposed: isTrue(block.value("expose")),
        strategy: typeof strategy === "string" ? strategy : "shallow",
      }
    );
  }

  #fault(span: SourceSpan, message: string, fix: string, more?: Partial<Fault>): undefined {
    this.reading.faults.push({ message, span, fix, ...more });
    return undefined;
  }

  /** What its stack gives it. Undefined if it is given none. */
  readonly values: () => Value | undefined = lazy(() => {
    const path = join(this.folder, VALUES_NAME);
    const { reader } = this.reading;
    const given = this.generated?.values;
    if (given !== undefined || !reader.files.isFile(path)) return given;
    const parsed = reader.parse(path, {});
    return isFault(parsed)
      ? UNREAD_VALUES
      : valuesOf(blockSection(parsed.body, parsed.body, EMPTY_SCOPE, parsed.origin));
  });
}

/** The file that `read_terragrunt_config` names, read once for each unit. */
export function readOther(path: string, reading: Reading): Config | undefined {
  return entryOf(reading.others, path, () => Config.open(path, reading));
}
