// The open files, the root modules that they belong to, and the last good result for each.
import { dirname, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Diagnostic, Range } from "vscode-languageserver";
import { addTo, entryOf } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { relativePath, repositoryRoot } from "../../base/repository.js";
import type { SourceOptions } from "../../commands/options.js";
import { type ProjectRoot, SourceProject } from "../../commands/source-project.js";
import { SourceSession } from "../../commands/source-session.js";
import type { Report } from "../../rehearsal/report.js";
import { lastLineOf } from "../../report/verdict.js";
import { faultMark, leftOutMark, type Mark, marksOf, moved } from "./diagnostics.js";

/** By path. */
type Texts = Readonly<Record<string, string>>;

interface Result {
  readonly marks: readonly Mark[];
  /** What the open files held. */
  readonly texts: Texts;
}

/** The root modules that an open file belongs to. They are checked together, so that a fix suits them all. */
export interface Group {
  readonly session: SourceSession;
  roots: readonly ProjectRoot[];
  /** How many more there are. */
  leftOut: number;
  files: string[];
  /** The edition that it was last checked at, and the last opening or saving by then. */
  checked: { readonly edition: number; readonly saving: number };
  /** `isWhole`: every root module was read. The report holds all that was worked out, so it goes once it is out of date. */
  good?: Result & { readonly isWhole: boolean; report?: Report };
  fault?: Result;
}

/** A shared file can belong to a thousand units, which no keystroke can wait for. */
const MOST_ROOTS = 10;
const CODE = /\.(tf|tofu|tfvars|hcl)(\.json)?$/;

export class Workspace {
  folders: readonly string[] = [];
  readonly #texts = new Map<string, string>();
  readonly #projects = new Map<string, SourceProject>();
  #groups = new Map<string, Group>();
  /** Counts the changes of any kind. */
  #edition = 0;
  /** Counts the openings, closings and savings, after which the files may belong to other roots. */
  #saving = 0;
  #surveyed = 0;
  #edited = "";

  constructor(
    private readonly options: SourceOptions,
    private readonly log: (line: string) => void,
  ) {}

  /** With no text, the file is closed. */
  edit(path: string, text: string | undefined): void {
    if (!CODE.test(path) || this.#texts.get(path) === text) return;
    if (text === undefined || !this.#texts.has(path)) this.#saving++;
    if (text === undefined) this.#texts.delete(path);
    else this.#texts.set(path, text);
    this.#edition++;
    this.#edited = path;
  }

  /** Something has changed on disk. */
  saved(): void {
    this.#saving++;
    this.#edition++;
  }

  /** The groups that are out of date, those of the file that was last edited first. */
  async due(): Promise<{ readonly group: Group; readonly isUrgent: boolean }[]> {
    if (this.#surveyed < this.#saving) await this.#survey();
    return [...this.#groups.values()]
      .filter(({ checked }) => checked.edition < this.#edition)
      .map((group) => ({ group, isUrgent: group.files.includes(this.#edited) || group.checked.saving < this.#saving }))
      .sort((a, b) => Number(b.group.files.includes(this.#edited)) - Number(a.group.files.includes(this.#edited)));
  }

  /** Whether there is anything new to show. Half-typed code keeps the last good result, and is reported once saved. */
  async check(group: Group): Promise<boolean> {
    const { session, roots, leftOut, files } = group;
    const { top } = session.project;
    const [edited = top] = files;
    const isTyping = group.checked.saving === this.#saving;
    const texts = Object.fromEntries(this.#texts);
    group.checked = { edition: this.#edition, saving: this.#saving };
    if (group.good) group.good.report = undefined;
    try {
      const result = await session.check(edited, roots, { ...this.options, unsaved: texts });
      const { report } = result;
      const isWhole = report.unchecked.every(({ code }) => code !== "unreadable-input");
      if (isTyping && !isWhole && group.good?.isWhole) return false;
      const rest = leftOut > 0 ? [leftOutMark(leftOut, edited)] : [];
      group.good = { report, isWhole, texts, marks: [...marksOf(result, top, edited), ...rest] };
      group.fault = undefined;
      if (!isTyping) this.log(`${relativePath(top, dirname(edited)) || "."}: ${lastLineOf(report).text}`);
    } catch (error) {
      if (isTyping && error instanceof InputError) return false;
      if (!(error instanceof InputError)) this.log(String((error as Error).stack ?? error));
      group.fault = { texts, marks: [faultMark(error, top, edited)] };
    }
    return true;
  }

  /** By path. An open file has its own group's, which are the newest. What several groups find in another is there once. */
  diagnostics(uriOf: (path: string) => string): Map<string, Diagnostic[]> {
    const byPath = new Map<string, Diagnostic[]>();
    const seen = new Set<string>();
    const groups = [...this.#groups.values()];
    const owners = new Map(groups.flatMap((group) => group.files.map((path) => [path, group])));
    for (const group of groups) {
      for (const { marks, texts } of [group.good ?? [], group.fault ?? []].flat()) {
        for (const { path, diagnostic } of marks) {
          const key = JSON.stringify([path, diagnostic.range, diagnostic.message]);
          if ((owners.get(path) ?? group) !== group || seen.has(key)) continue;
          seen.add(key);
          const relatedInformation = diagnostic.relatedInformation?.map(({ location, message }) => {
            const other = fileURLToPath(location.uri);
            return { message, location: { uri: uriOf(other), range: this.#now(other, location.range, texts) } };
          });
          addTo(byPath, path, { ...diagnostic, range: this.#now(path, diagnostic.range, texts), relatedInformation });
        }
      }
    }
    return byPath;
  }

  /** The group of a file, if its result is for the very texts that are open now. An older one's edits would miss. */
  currentFor(path: string): Group | undefined {
    const group = [...this.#groups.values()].find(({ files }) => files.includes(path));
    const isCurrent = [...this.#texts].every(([each, text]) => group?.good?.texts[each] === text);
    return isCurrent && !group?.fault ? group : undefined;
  }

  #now(path: string, range: Range, texts: Texts): Range {
    const [before, now] = [texts[path], this.#texts.get(path)];
    return before === undefined || now === undefined ? range : moved(range, before, now);
  }

  async #survey(): Promise<void> {
    this.#surveyed = this.#saving;
    const unsaved = Object.fromEntries(this.#texts);
    const tops = new Map(Object.keys(unsaved).map((path) => [path, this.#topOf(path)]));
    const wanted = new Set(tops.values());
    for (const top of this.#projects.keys()) if (!wanted.has(top)) this.#projects.delete(top);
    const projectAt = (top: string): SourceProject => entryOf(this.#projects, top, () => new SourceProject(top));
    for (const top of wanted) await projectAt(top).survey({ ...this.options, unsaved });
    const groups = new Map<string, Group>();
    for (const [path, top] of tops) {
      const all = projectAt(top).rootsOf(path);
      if (all.length === 0) {
        this.log(`${relativePath(top, path)} is not checked: ${projectAt(top).problem ?? "no root module reads it"}`);
        continue;
      }
      const roots = all.slice(0, MOST_ROOTS);
      const key = JSON.stringify([top, roots.map(({ folder }) => folder).sort()]);
      const make = (): Group => ({
        session: new SourceSession(projectAt(top)),
        checked: { edition: 0, saving: 0 },
        // A syntax error can hide a module call, and so regroup the files. What was found in them still stands.
        good: [...this.#groups.values()].find(({ files }) => files.includes(path))?.good,
        ...this.#groups.get(key),
        roots,
        leftOut: all.length - roots.length,
        files: [],
      });
      entryOf(groups, key, make).files.push(path);
    }
    this.#groups = groups;
  }

  #topOf(path: string): string {
    const around = this.folders.filter((folder) => path.startsWith(folder.endsWith(sep) ? folder : folder + sep));
    return around.sort((a, b) => b.length - a.length)[0] ?? repositoryRoot(dirname(path)) ?? dirname(path);
  }
}
