import { join } from "node:path";
import { isConfigFile, loadModule } from "../terraform/config/load.js";
import { FILE_JSON } from "../terraform/config/syntax.js";
import { show } from "../value/text.js";
import { isUnknown, Template } from "../value/value.js";
import { generatedFile } from "./generated.js";
import type { Fault, UnitGap } from "./model.js";
import { Module, type ModuleInputs } from "./module.js";
import { isFault, type Parsed, type TreeReader } from "./reader.js";
import { isTrue, originOf, placeOf, type Section } from "./section.js";

/** Where reading notes what went wrong. */
export interface Notes {
  readonly faults: Fault[];
  readonly gaps: UnitGap[];
}

/** The Terraform files of the folder that Terraform will run in, put together as Terragrunt puts them together. */
export class Code {
  /** False if some of it could not be read. */
  complete = true;
  readonly #files = new Map<string, Parsed | Fault>();

  constructor(
    private readonly reader: TreeReader,
    private readonly notes: Notes,
  ) {}

  get isEmpty(): boolean {
    return this.#files.size === 0;
  }

  /** A file replaces an earlier one of the same name. */
  addFolder(folder: string): this {
    for (const name of this.reader.files.namesIn(folder).filter(isConfigFile)) {
      this.#files.set(name, this.reader.parse(join(folder, name), FILE_JSON));
    }
    return this;
  }

  /** Makes room for a file that Terragrunt generates. False if the one that is there stays. */
  yieldTo(generate: Section): boolean {
    const path = generate.value("path");
    if (typeof path !== "string") return true;
    if (generate.value("if_exists") === "skip" && this.#files.has(path)) return false;
    this.#files.delete(path);
    return true;
  }

  addGenerated(label: string, generate: Section): void {
    const [path, contents, disable] = ["path", "contents", "disable"].map((name) => generate.value(name));
    if (isTrue(disable) || (typeof path === "string" && !isConfigFile(path.replace(/^\.\//, "")))) return;
    const readable = typeof contents === "string" || contents instanceof Template;
    if (typeof path !== "string" || !readable || isUnknown(disable)) {
      this.missing({ kind: "unknown-value", reason: `what generate ${show(label)} writes is not known` });
      return;
    }
    if (!this.yieldTo(generate)) return;
    const { text, origin, incomplete } = generatedFile(contents, placeOf(generate, "contents"));
    const parsed = this.reader.parseText(text, path, FILE_JSON);
    if (isFault(parsed) || incomplete) {
      this.missing({ kind: "not-understood", reason: `what generate ${show(label)} writes could not be read in full` });
    } else this.#files.set(path, { ...parsed, origin });
  }

  missing(gap: UnitGap): void {
    this.complete = false;
    this.notes.gaps.push(gap);
  }

  load(inputs: ModuleInputs): Module {
    const readable = new Map<string, Parsed>();
    for (const [name, file] of this.#files) {
      if (isFault(file)) this.notes.faults.push(file);
      else readable.set(name, file);
    }
    this.complete &&= readable.size === this.#files.size;
    const config = loadModule([...readable].map(([name, parsed]) => ({ name, text: parsed.text, parsed })));
    return new Module(config, (file) => readable.get(file.path)?.origin ?? originOf(file.path, file.text), inputs);
  }
}
