import { resolve } from "node:path";
import { announcing } from "../base/activity.js";
import { unique } from "../base/collections.js";
import { decodeText } from "../base/decode.js";
import { InputError } from "../base/errors.js";
import { listed } from "../base/wording.js";
import { locationAt } from "../rehearsal/findings/frames.js";
import type { UnitInput } from "../rehearsal/plan-rehearsal.js";
import { planFirstApply, type RootModule } from "../source/first-apply.js";
import { plainRoot, rootFolders, unitRoot } from "../source/roots.js";
import { requireDeclared, withoutValue } from "../source/variables.js";
import { type parseConfigFile, sharingParser } from "../terraform/config/load.js";
import { Files } from "../terragrunt/files.js";
import { TreeReader } from "../terragrunt/reader.js";
import { runSettings } from "../terragrunt/run-settings.js";
import type { UnitFile } from "../terragrunt/unit.js";
import type { Inputs } from "./check-inputs.js";
import type { DiscoverOptions } from "./discover/model.js";
import type { SourceOptions } from "./options.js";

const FIRST_APPLY = "This is a first apply, worked out from the source. Updates, deletes and the account need a plan.";

/** By its folder, each root module, with its Terragrunt unit if it is one. */
export type Roots = Map<string, UnitFile | undefined>;

export interface SourceRun extends DiscoverOptions, SourceOptions {
  /** From a session, which has found the roots already and keeps what it has parsed. `paths` are then not searched. */
  readonly known?: {
    roots(reader: TreeReader): Roots;
    /** In the whole project. Units have names only where there are several, and baselines hold those names. */
    readonly count: number;
    readonly parse: typeof parseConfigFile;
  };
}

/** Plans each root module and Terragrunt unit under these folders. One that cannot be read does not hide the others. */
export async function readSources(paths: readonly string[], options: SourceRun): Promise<Inputs> {
  const { known } = options;
  const reader = sourceReader(options);
  const { files } = reader;
  const parse = known?.parse ?? sharingParser();
  const roots = known?.roots(reader) ?? (await rootsUnder(paths, reader, parse));
  const read: UnitInput[] = [];
  const failures: { unit?: string; error: InputError }[] = [];
  const declared = new Set<string>();
  const lacking = new Set<string>();
  for (const [home, unit] of announcing("Planning from the source", [...roots])) {
    options.signal?.throwIfAborted();
    const id = files.nameOf(home);
    const name = (known?.count ?? roots.size) > 1 ? id : undefined;
    try {
      const root = unit ? unitRoot(withoutFaults(unit), options, reader) : plainRoot(home, options, reader);
      const variables: RootModule["variables"] = (config) => {
        for (const variable of config.variables.keys()) declared.add(variable);
        const given = root.variables(config);
        if (!root.mayBeReusable) for (const variable of withoutValue(config, given)) lacking.add(variable);
        return given;
      };
      const raw = planFirstApply({ ...root, variables }, reader, parse);
      read.push({
        id,
        name,
        raw,
        folder: files.nameOf(root.folder),
        terragrunt: unit ? id : undefined,
        after: [],
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push({ unit: name, error });
    }
  }
  if (read.length === 0) throw failures[0]?.error;
  if (failures.length === 0) requireDeclared(options, [...declared]);
  options.protect?.(files.textsRead);
  return {
    units: read,
    terragrunt: {
      reader,
      units: new Map([...roots].flatMap(([home, unit]) => (unit ? [[files.nameOf(home), unit]] : []))),
    },
    notes: [FIRST_APPLY, ...(lacking.size > 0 ? [noValueFor([...lacking])] : [])],
    unread: failures.map(({ unit, error }) => ({ code: "unreadable-input", unit, reason: error.message })),
  };
}

export function sourceReader({ cwd, env = process.env, unsaved = {} }: SourceRun): TreeReader {
  const drafts = Object.entries(unsaved).map(
    ([path, text]) => [resolve(cwd, path), decodeText(Buffer.from(text))] as const,
  );
  return new TreeReader(new Files(cwd, new Map(drafts)), runSettings({}, env));
}

export async function rootsUnder(
  paths: readonly string[],
  reader: TreeReader,
  parse: typeof parseConfigFile,
): Promise<Roots> {
  const { files } = reader;
  const roots: Roots = new Map();
  for (const top of unique(paths.length > 0 ? paths : ["."]).map((path) => resolve(files.cwd, path))) {
    const all = await unitsUnder(top, reader);
    const own = all.filter(({ leftOut }) => leftOut === undefined);
    const folders = rootFolders(
      top,
      all.flatMap(({ folder, codeFolder = folder }) => [folder, codeFolder]),
      reader,
      parse,
    );
    if (own.length + folders.length === 0) throw new InputError(`there are no Terraform files in ${files.nameOf(top)}`);
    for (const folder of folders) roots.set(folder, undefined);
    for (const unit of own) roots.set(unit.folder, unit);
  }
  return roots;
}

function noValueFor(names: readonly string[]): string {
  const named = listed(names.map((name) => `var.${name}`));
  return `No value is given for ${named}, and other variables keep their defaults. --var-file and --var give values.`;
}

async function unitsUnder(top: string, reader: TreeReader): Promise<UnitFile[]> {
  const { files } = reader;
  if (files.configsUnder(top).length + files.stacksUnder(top).length === 0) return [];
  const { Tree } = await import("../terragrunt/tree.js");
  return new Tree(top, reader).units();
}

function withoutFaults(unit: UnitFile): UnitFile {
  const [fault] = unit.faults;
  if (!fault) return unit;
  const { file, line } = locationAt(fault.span, ".");
  throw new InputError(`${file}:${line}: ${fault.message}`);
}
