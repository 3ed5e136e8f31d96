import { type Dirent, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { compareText, entryOf, groupBy, unique } from "../base/collections.js";
import { decodeText } from "../base/decode.js";
import { InputError, messageOf } from "../base/errors.js";
import { readWithinLimit } from "../base/read-input.js";
import { relativePath } from "../base/repository.js";

const CONFIG_NAMES: readonly string[] = ["terragrunt.hcl.json", "terragrunt.hcl"];
export const STACK_NAME = "terragrunt.stack.hcl";
export const STACK_FOLDER = ".terragrunt-stack";
export const VALUES_NAME = "terragrunt.values.hcl";
const CACHE_FOLDER = ".terragrunt-cache";
export const FOREIGN_FOLDERS: ReadonlySet<string> = new Set([".git", ".terraform", "node_modules"]);
/** `SkipDirIfIgnorable` in Terragrunt's internal/util. It enters every other folder, hidden or not. */
const NOT_SEARCHED: ReadonlySet<string> = new Set([".git", ".terraform", CACHE_FOLDER]);

export type Environment = Readonly<Record<string, string | undefined>>;

/** The files of a tree, each read once. Paths are absolute. */
export class Files {
  #seen = {
    texts: new Map<string, string>(),
    kinds: new Map<string, "file" | "folder" | "nothing">(),
    listings: new Map<string, readonly Dirent[]>(),
    names: new Map<string, string>(),
    /** By the folder that a stack would copy it to: the folder on disk. */
    copies: new Map<string, string>(),
    /** The folders that those copies would make. */
    made: new Set<string>(),
  };

  readonly #draftsByFolder: ReadonlyMap<string, readonly string[]>;

  constructor(
    readonly cwd: string,
    /** Texts that stand in for those on disk, to try a change without making it. */
    private readonly drafts: ReadonlyMap<string, string> = new Map(),
  ) {
    this.#draftsByFolder = groupBy(drafts.keys(), dirname);
  }

  /** The same files with some texts replaced. What was read is not read again. */
  redrafted(drafts: ReadonlyMap<string, string>): Files {
    const files = new Files(this.cwd, drafts);
    files.#seen = this.#seen;
    return files;
  }

  /** From now on, `to` holds what `from` holds, as if that had been copied over it. Nothing is written. */
  copyInMemory(from: string, to: string): void {
    this.#seen.copies.set(to, from);
    for (const folder of upwardsFrom(to)) this.#seen.made.add(folder);
  }

  /** Where the content of a path really is. */
  onDisk(path: string): string {
    const { copies } = this.#seen;
    for (const folder of copies.size > 0 ? upwardsFrom(path) : []) {
      const from = copies.get(folder);
      const original = from && join(from, path.slice(folder.length));
      if (original && this.#kindOf(original) !== "nothing") return original;
    }
    return path;
  }

  /** A path as users see it: from the working folder, with forward slashes. A copy goes by its original's name. */
  nameOf(given: string): string {
    const path = this.onDisk(given);
    return entryOf(this.#seen.names, path, () => pathFrom(this.cwd, path));
  }

  isFile(path: string): boolean {
    return this.drafts.has(path) || this.#kindOf(this.onDisk(path)) === "file";
  }

  isFolder(path: string): boolean {
    return this.#seen.made.has(path) || this.#kindOf(this.onDisk(path)) === "folder";
  }

  isRepositoryRoot(folder: string): boolean {
    return this.#kindOf(join(folder, ".git")) !== "nothing";
  }

  repositoryRoot(folder: string): string | undefined {
    return [...upwardsFrom(folder)].find((each) => this.isRepositoryRoot(each));
  }

  text(given: string): string {
    const path = this.onDisk(given);
    return (
      this.drafts.get(path) ?? entryOf(this.#seen.texts, path, () => decodeText(this.bytes(path), this.nameOf(path)))
    );
  }

  /** The files whose text has been read so far. */
  get textsRead(): Iterable<string> {
    return this.#seen.texts.keys();
  }

  bytes(path: string): Buffer {
    try {
      return readWithinLimit(this.onDisk(path), this.nameOf(path));
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`cannot read ${this.nameOf(path)}: ${messageOf(error).replace(/, \w+ '.*'$/s, "")}`);
    }
  }

  /** The names of the files in a folder, sorted. */
  namesIn(folder: string): string[] {
    const names = this.#entries(folder)
      .filter((entry) => entry.isFile() || (entry.isSymbolicLink() && this.isFile(join(folder, entry.name))))
      .map((entry) => entry.name);
    const drafted = this.#draftsByFolder.get(folder)?.map((path) => basename(path));
    return drafted ? unique([...names, ...drafted]).sort(compareText) : names;
  }

  /** `top` and the folders under it, parents first. Links are not followed. */
  *foldersUnder(top: string, enter: (name: string) => boolean): Generator<string> {
    const waiting = [top];
    for (let folder = waiting.pop(); folder !== undefined; folder = waiting.pop()) {
      yield folder;
      for (const entry of this.#entries(folder).toReversed()) {
        if (entry.isDirectory() && enter(entry.name)) {
          waiting.push(join(folder, entry.name));
        }
      }
    }
  }

  /** The Terragrunt configuration in a folder. */
  configIn(folder: string): string | undefined {
    return CONFIG_NAMES.map((name) => join(folder, name)).find((path) => this.isFile(path));
  }

  /** The Terragrunt configurations under a folder. */
  configsUnder(top: string, besides?: ReadonlySet<string>): string[] {
    return this.#filesUnder(top, CONFIG_NAMES, besides);
  }

  stacksUnder(top: string, besides?: ReadonlySet<string>): string[] {
    return this.#filesUnder(top, [STACK_NAME], besides);
  }

  /** The first of these names in each folder. */
  #filesUnder(top: string, names: readonly string[], besides?: ReadonlySet<string>): string[] {
    const folders = this.foldersUnder(top, (name) => !NOT_SEARCHED.has(name) && !besides?.has(name));
    return [...folders].flatMap((folder) => {
      const present = this.namesIn(folder);
      const name = names.find((each) => present.includes(each));
      return name === undefined ? [] : join(folder, name);
    });
  }

  #entries(folder: string): readonly Dirent[] {
    const [own, original] = [this.#listing(folder), this.onDisk(folder)];
    if (original === folder) return own;
    const all = new Map([...own, ...this.#listing(original)].map((entry) => [entry.name, entry]));
    return [...all.values()].sort((a, b) => compareText(a.name, b.name));
  }

  #listing(folder: string): readonly Dirent[] {
    return entryOf(this.#seen.listings, folder, () => {
      try {
        return readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
      } catch {
        return [];
      }
    });
  }

  #kindOf(path: string): "file" | "folder" | "nothing" {
    return entryOf(this.#seen.kinds, path, () => {
      try {
        const stats = statSync(path, { throwIfNoEntry: false });
        return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : "nothing";
      } catch {
        return "nothing";
      }
    });
  }
}

/** As Terragrunt writes it: a folder is `.` from itself. */
export function pathFrom(from: string, to: string): string {
  return relativePath(from, to) || ".";
}

/** A folder, then each folder above it. */
export function* upwardsFrom(start: string): Generator<string> {
  for (let folder = start; ; folder = dirname(folder)) {
    yield folder;
    if (dirname(folder) === folder) return;
  }
}

/** The unit whose `.terragrunt-cache` holds this folder. */
export function ownerOfCache(folder: string): string | undefined {
  const cache = [...upwardsFrom(folder)].findLast((above) => basename(above) === CACHE_FOLDER);
  return cache && dirname(cache);
}
