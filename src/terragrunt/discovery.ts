import { dirname, join } from "node:path";
import { mapAnnouncing } from "../base/activity.js";
import { unique } from "../base/collections.js";
import { isConfigFile } from "../terraform/config/load.js";
import { exclusionsIn } from "./exclusions.js";
import { FOREIGN_FOLDERS, pathFrom, STACK_FOLDER, upwardsFrom } from "./files.js";
import { lacksValues } from "./inspect.js";
import type { TreeReader } from "./reader.js";
import { type Expansion, expandStack, expandStacksAbove } from "./stacks.js";
import { type UnitFile, unreadUnit } from "./unit.js";

interface Tree {
  readonly top: string;
  readonly reader: TreeReader;
  unitAt(config: string): UnitFile;
}

const TEMPLATE = "a template";
/** Where `terragrunt scaffold` keeps its templates. */
const SCAFFOLD = ".boilerplate";
const SHARED = "settings that other units share";

/** All that `terragrunt find` lists once the stacks are generated. What is not run as a unit says why. */
export function discoverUnits(tree: Tree): UnitFile[] {
  const { top, reader } = tree;
  const { files } = reader;
  // The folder may itself be one that a stack generates.
  if (isIn(STACK_FOLDER, top)) expandStacksAbove(top, reader);
  const onDisk = files.configsUnder(top);
  const stacks = new Map(files.stacksUnder(top).map((path) => [dirname(path), expandStack(path, reader)]));
  const sources = new Set([...stacks.values()].flatMap((each) => each.sources));
  const isTemplate = (folder: string, { stack }: Expansion): boolean =>
    !stack?.generated && (sources.has(folder) || (stack !== undefined && lacksValues(stack)));
  const live = new Map([...stacks].filter(([folder, each]) => !isTemplate(folder, each)));
  const generated = new Set([...live.values()].flatMap((each) => each.units));
  const unread = unique([...live.values()].flatMap((each) => each.unread));
  const units = [
    ...mapAnnouncing("Reading units", unique([...onDisk, ...generated]), (config) => tree.unitAt(config)),
    ...unread.map((each) => unreadUnit(each, pathFrom(top, each.folder))),
  ];
  const templates = templatesAmong(units, generated, [...stacks.values()], tree);
  const shared = sharedAmong(units, tree);
  const excluded = exclusionsIn(top, reader);
  for (const unit of units) {
    const why = templates.has(unit) ? TEMPLATE : shared.has(unit) ? SHARED : excluded(unit.name);
    // Other units' dependencies are this same object.
    if (why) unit.leftOut = why;
  }
  const idle = [...stacks.keys()].filter((folder) => !live.has(folder));
  const idleStacks = idle.map((folder) => unreadUnit({ folder, faults: [], gaps: [] }, pathFrom(top, folder)));
  return [...units, ...idleStacks.map((each) => ({ ...each, leftOut: TEMPLATE }))];
}

/** A `terragrunt.hcl` that is there to be included or read, as the root of an older tree is. */
function sharedAmong(units: readonly UnitFile[], { reader }: Tree): Set<UnitFile> {
  const included = new Set(units.flatMap((unit) => unit.includes));
  const read = new Set(units.flatMap((unit) => unit.uses.filter((path) => path !== unit.path)));
  const needed = new Set(units.flatMap((unit) => unit.dependencies.map(({ config }) => config)));
  const above = new Set(units.flatMap(({ folder }) => [...upwardsFrom(dirname(folder))]));
  return new Set(
    units.filter(({ path, folder, hasCode, hasResources, role, backend }) => {
      if (!path || needed.has(path) || (hasResources && reader.files.namesIn(folder).some(isConfigFile))) return false;
      return included.has(path) || (!hasCode && (read.has(path) || (above.has(folder) && !role && !backend)));
    }),
  );
}

/** What stacks copy, and what is kept beside that for the same purpose, though no stack uses it yet. */
function templatesAmong(
  units: readonly UnitFile[],
  generated: ReadonlySet<string>,
  stacks: readonly Expansion[],
  tree: Tree,
): Set<UnitFile> {
  const written = units.filter(({ path, folder }) => path && !generated.has(path) && !isIn(STACK_FOLDER, folder));
  // A template seldom loads where it stands, and the stacks that copy it may lie outside the folder that is read.
  const isBroken = (unit: UnitFile): boolean => unit.faults.length + unit.inspect().faults.length > 0;
  const all = written.some(isBroken) ? [...stacks, ...stacksOfRepository(tree)] : stacks;
  const sources = new Set(all.flatMap((each) => each.sources));
  const running = all.flatMap(({ stack }) => (stack && !sources.has(stack.folder) ? stack.folder : []));
  const aboveStacks = new Set(running.flatMap((folder) => [...upwardsFrom(folder)]));
  const catalogs = new Set([...sources].map(dirname).filter((folder) => !aboveStacks.has(folder)));
  const isUnder = (folder: string, among: ReadonlySet<string>): boolean =>
    among.size > 0 && [...upwardsFrom(folder)].some((each) => among.has(each));
  const isCertain = (unit: UnitFile): boolean =>
    sources.has(unit.folder) || isIn(SCAFFOLD, unit.name) || unit.lacksValues();
  const besideOthers = new Set(written.filter(isCertain).map(({ folder }) => dirname(folder)));
  const isAboveAStack = (name: string): boolean =>
    [...aboveStacks].some((folder) => tree.reader.files.isFile(join(folder, name)));
  const templates = new Set(
    written.filter((unit) => {
      if (isCertain(unit) || isUnder(unit.folder, catalogs)) return true;
      const missing = unit.faults.flatMap(({ missingAbove }) => missingAbove ?? []);
      if (missing.length === 0) return false;
      return besideOthers.has(dirname(unit.folder)) || missing.every(isAboveAStack);
    }),
  );
  // What a running unit depends on is run where it stands.
  const byPath = new Map(units.map((unit) => [unit.path, unit]));
  const run = new Set(units.filter((unit) => !templates.has(unit)));
  for (const { dependencies } of run) {
    for (const other of dependencies.flatMap(({ config }) => byPath.get(config) ?? [])) {
      if (!other.lacksValues() && templates.delete(other)) run.add(other);
    }
  }
  return templates;
}

function stacksOfRepository({ top, reader }: Tree): Expansion[] {
  const root = reader.files.repositoryRoot(top) ?? top;
  return root === top ? [] : reader.files.stacksUnder(root, FOREIGN_FOLDERS).map((path) => expandStack(path, reader));
}

function isIn(name: string, folder: string): boolean {
  return folder.split(/[/\\]/).includes(name);
}
