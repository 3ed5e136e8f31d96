import { announce } from "../base/activity.js";
import { addTo, entryOf, groupBy, unique } from "../base/collections.js";
import type { Fix } from "../base/outcome.js";
import { listed } from "../base/wording.js";
import { applyEdits, costOf, type Edit, printEdits } from "../rules/hops/edits.js";
import { editInPlace, type SignIn, withoutExternalIds } from "../rules/hops/sign-in.js";
import { nameOf } from "../rules/hops/wording.js";
import type { SourceSpan } from "../terraform/model.js";
import { ownChains } from "../terragrunt/chains.js";
import type { TerragruntUnit } from "../terragrunt/model.js";
import type { Tree } from "../terragrunt/tree.js";
import { Arranger, roleRemoval, type SharedChange } from "./arrange.js";
import type { Judge } from "./judge.js";

interface Attempt {
  readonly edits: readonly Edit[];
  readonly cost: number;
  /** The units that fail even so. */
  readonly left: readonly TerragruntUnit[];
}

export interface WayOut extends Fix {
  readonly lineEdits?: readonly Edit[];
}

/**
 * For each failing unit that has one: edits after which it passes with the trust that exists today, and no other unit
 * starts to fail. Units that share a backend or an inherited role are arranged together, and get one fix.
 */
export function waysOut(
  units: readonly TerragruntUnit[],
  failing: ReadonlySet<TerragruntUnit>,
  tree: Tree,
  judge: Judge,
): Map<TerragruntUnit, WayOut> {
  const search = new Search(failing, readUnits(units, tree), tree, judge);
  const readers = readersByFile(units, tree);
  const fixes = new Map<TerragruntUnit, WayOut>();
  for (const group of sharingGroups(units.filter((unit) => !unit.incomplete))) {
    if (!group.some((unit) => failing.has(unit))) continue;
    const attempt = search.best(group);
    if (!attempt || attempt.edits.length === 0) continue;
    const left = new Set(attempt.left);
    const solved = group.filter((unit) => failing.has(unit) && !left.has(unit));
    const touched = unique(attempt.edits.map(({ span }) => span.file)).flatMap((file) => readers.get(file) ?? []);
    const mustPass = unique([...solved, ...[...group, ...touched].filter((unit) => !failing.has(unit))]);
    // The search works on a model of each edit. The proof reads the edited text, as Terragrunt will.
    const edited = tree.redrafted(applyEdits(attempt.edits, tree.reader.files.cwd));
    const summaries = new Map<TerragruntUnit, string>();
    const holds = mustPass.every((unit, at) => {
      announce("Proving the way out", at, mustPass.length);
      const after = edited.again(unit);
      if (failing.has(unit)) summaries.set(unit, summaryOf(after, tree));
      return after.faults.length <= unit.faults.length && search.arranger(unit).accepts(after);
    });
    if (!holds) continue;
    const hcl = withoutExternalIds(printEdits(attempt.edits));
    for (const [unit, summary] of summaries) fixes.set(unit, { summary, hcl, lineEdits: attempt.edits });
  }
  return fixes;
}

class Search {
  readonly #arrangers = new Map<TerragruntUnit, Arranger>();

  constructor(
    private readonly failing: ReadonlySet<TerragruntUnit>,
    private readonly read: ReadonlySet<TerragruntUnit>,
    private readonly tree: Tree,
    private readonly judge: Judge,
  ) {}

  arranger(unit: TerragruntUnit): Arranger {
    return entryOf(
      this.#arrangers,
      unit,
      () => new Arranger(unit, this.judge, this.tree.reader.run, this.read.has(unit)),
    );
  }

  best(group: readonly TerragruntUnit[]): Attempt | undefined {
    const inherited = group.flatMap((unit) => unit.roleLines.filter((line) => line.inherited));
    const dropped =
      inherited.length > 0
        ? roleRemoval([...new Map(inherited.map((line) => [placeKey(line.span), line])).values()])
        : undefined;
    const byBackend = [
      ...groupBy(group, (unit) => (unit.backend ? placeKey(unit.backend.settings.span) : unit)).values(),
    ];
    const attempts = [[], ...(dropped ? [dropped] : [])].flatMap((edits) => {
      const parts = byBackend.map((units) => this.#bestForBackend(units, edits.length > 0));
      if (!parts.every((part) => part !== undefined)) return [];
      const all = [...edits, ...parts.flatMap((part) => part.edits)];
      return { edits: all, cost: costOf(all), left: parts.flatMap((part) => part.left) };
    });
    return attempts.toSorted(compareAttempts)[0];
  }

  #bestForBackend(units: readonly TerragruntUnit[], dropsInheritedRole: boolean): Attempt | undefined {
    const settings = units[0]?.backend?.settings;
    const choices = units
      .filter((unit) => this.failing.has(unit))
      .flatMap((unit) => this.arranger(unit).backendChoices());
    let best: Attempt | undefined;
    for (const backend of [undefined, ...mostCommon(choices)]) {
      const shared = backend && settings ? editInPlace(settings, backend, "attribute") : [];
      if (!shared || (backend && shared.length === 0)) continue;
      const attempt = this.#attempt(units, { dropsInheritedRole, backend }, shared, best);
      if (attempt && (!best || compareAttempts(attempt, best) < 0)) best = attempt;
    }
    return best;
  }

  /** Undefined if a unit that passes today would fail, or once it is no better than `rival`. */
  #attempt(
    units: readonly TerragruntUnit[],
    change: SharedChange,
    shared: readonly Edit[],
    rival?: Attempt,
  ): Attempt | undefined {
    const attempt = { edits: [...shared], cost: costOf(shared), left: [] as TerragruntUnit[] };
    const changesNothing = !change.dropsInheritedRole && !change.backend;
    for (const unit of units) {
      if (changesNothing && !this.failing.has(unit)) continue;
      announce("Searching for a way out");
      const edits = this.arranger(unit).best(change);
      if (!edits && !this.failing.has(unit)) return undefined;
      if (!edits) attempt.left.push(unit);
      attempt.edits.push(...(edits ?? []));
      attempt.cost += costOf(edits ?? []);
      if (rival && compareAttempts(attempt, rival) >= 0) return undefined;
    }
    return attempt;
  }
}

/** A backend that many accounts share is tried with the roles that most of its units could use. */
const MOST_SHARED_CHOICES = 6;

function mostCommon(choices: readonly SignIn[]): SignIn[] {
  return [...groupBy(choices, ({ arn }) => arn).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_SHARED_CHOICES)
    .flatMap((same) => same.slice(0, 1));
}

function compareAttempts(a: Attempt, b: Attempt): number {
  return a.left.length - b.left.length || a.cost - b.cost;
}

/** Units are in one group if an edit to a line that they share would reach both. */
function sharingGroups(units: readonly TerragruntUnit[]): TerragruntUnit[][] {
  const keysOf = ({ backend, roleLines }: TerragruntUnit): string[] =>
    [...(backend ? [backend.settings.span] : []), ...roleLines.map(({ span }) => span)].map(placeKey);
  const sharers = new Map<string, TerragruntUnit[]>();
  for (const unit of units) for (const key of keysOf(unit)) addTo(sharers, key, unit);
  const placed = new Set<TerragruntUnit>();
  return units.flatMap((first) => {
    if (placed.has(first)) return [];
    const group = new Set([first]);
    for (const unit of group) {
      placed.add(unit);
      for (const key of keysOf(unit)) {
        for (const other of sharers.get(key) ?? []) group.add(other);
        sharers.delete(key);
      }
    }
    return [[...group]];
  });
}

function placeKey({ file, start }: SourceSpan): string {
  return `${file}:${start}`;
}

function readUnits(units: readonly TerragruntUnit[], tree: Tree): Set<TerragruntUnit> {
  const read = units.flatMap((unit) => unit.dependencies).filter(({ readsOutputs }) => readsOutputs !== "no");
  return new Set(read.map(({ config }) => tree.unitAt(config)));
}

function readersByFile(units: readonly TerragruntUnit[], { reader }: Tree): Map<string, TerragruntUnit[]> {
  const readers = new Map<string, TerragruntUnit[]>();
  for (const unit of units) {
    const sections = [...unit.providers, ...unit.remoteStates.map(({ backend }) => backend)];
    const files = [
      ...unit.uses.map((path) => reader.files.nameOf(path)),
      ...sections.flatMap(({ settings }) => settings?.span.file ?? []),
    ];
    for (const file of unique(files)) addTo(readers, file, unit);
  }
  return readers;
}

function summaryOf(unit: TerragruntUnit, { reader }: Tree): string {
  const parts = ownChains(unit, reader.run)
    .filter(({ kind }) => kind === "state" || kind === "provider" || kind === "remote-state")
    .map(({ purpose, start, roles }) => {
      const path = [
        start ?? (reader.run.caller ? nameOf(reader.run.caller) : "the caller"),
        ...roles.map(({ arn }) => nameOf(arn)),
      ];
      return `${purpose} as ${path.join(" → ")}`;
    });
  const unread = unit.gaps.length > 0 ? "; providers in the code that was not read need the same care" : "";
  return `make these edits, which need no change to any policy${parts.length > 0 ? `; ${unit.name} then reaches its ${listed(parts)}` : ""}${unread}`;
}
