import { basename, dirname } from "node:path";
import { entryOf } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { listed } from "../base/wording.js";
import { discoverUnits } from "./discovery.js";
import { Files, pathFrom } from "./files.js";
import type { Fault, TerragruntUnit, UnitDependency } from "./model.js";
import { TreeReader } from "./reader.js";
import type { RunSettings } from "./run-settings.js";
import { readPlainFolder, readUnit, type UnitFile } from "./unit.js";

/** The units under a folder. Those outside it that they depend on are read on demand. Nothing in it is ever run. */
export class Tree {
  readonly #byConfig = new Map<string, UnitFile>();

  constructor(
    readonly top: string,
    readonly reader: TreeReader,
  ) {}

  unitAt(config: string): UnitFile {
    return entryOf(this.#byConfig, config, () => this.#read(config));
  }

  #read(config: string): UnitFile {
    return readUnit(config, pathFrom(this.top, dirname(config)), this.reader);
  }

  /** Every unit, also those that Terragrunt would leave out. Throws if there is none. */
  units(): UnitFile[] {
    const { files } = this.reader;
    const name = files.nameOf(this.top);
    if (!files.isFolder(this.top)) {
      const hint = files.isFile(this.top) ? `Name the folder that holds ${basename(name)}.` : undefined;
      throw new InputError(`${name} is not a folder`, hint);
    }
    const units = discoverUnits(this);
    if (units.length > 0) return units;
    const plain = readPlainFolder(this.top, ".", this.reader);
    if (plain.hasCode) return [plain];
    throw new InputError(
      `${name} holds no terragrunt.hcl and no Terraform files`,
      "Name a Terragrunt tree or a Terraform root module.",
    );
  }

  /** The same tree with some files' texts replaced, by absolute path. */
  redrafted(drafts: ReadonlyMap<string, string>): Tree {
    const { files, run, lineage } = this.reader;
    return new Tree(this.top, new TreeReader(files.redrafted(drafts), run, lineage));
  }

  /** A unit of another draft of this tree, as it is in this one. It is read anew, and not kept. */
  again({ path, folder, name }: TerragruntUnit): TerragruntUnit {
    return path ? this.#read(path) : readPlainFolder(folder, name, this.reader);
  }

  /** These units and all that they depend on, dependencies first, and for each cycle a fault of the unit that closes it. */
  sort(units: readonly TerragruntUnit[]): { order: TerragruntUnit[]; cycles: Map<TerragruntUnit, Fault> } {
    const found = new Map<TerragruntUnit, Fault>();
    const done = new Set<TerragruntUnit>();
    for (const first of units) {
      const path = [{ unit: first, next: 0 }];
      const depths = new Map([[first, 0]]);
      for (let last = path.at(-1); last && !done.has(first); last = path.at(-1)) {
        const dependency = last.unit.dependencies[last.next++];
        const other = dependency && this.unitAt(dependency.config);
        const depth = other && depths.get(other);
        if (!dependency || !other) {
          done.add(last.unit);
          depths.delete(last.unit);
          path.pop();
        } else if (depth !== undefined) {
          const names = path.slice(depth).map(({ unit }) => unit.name);
          entryOf(found, last.unit, () => cycleFault(dependency, names));
        } else if (!done.has(other)) depths.set(other, path.push({ unit: other, next: 0 }) - 1);
      }
    }
    return { order: [...done], cycles: found };
  }
}

export function openTree(top: string, cwd: string, run: RunSettings): Tree {
  return new Tree(top, new TreeReader(new Files(cwd), run));
}

function cycleFault({ span }: UnitDependency, names: readonly string[]): Fault {
  const message =
    names.length === 1 ? `${names[0]} depends on itself` : `the dependencies of ${listed(names, 6)} form a cycle`;
  return { message, span, fix: "remove one of the dependencies, or move what both need into a unit of its own" };
}
