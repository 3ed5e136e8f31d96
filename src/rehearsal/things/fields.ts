import type { FoundPath } from "../../catalog/paths.js";
import type { Row } from "../../catalog/row.js";
import type { Entry, Fields } from "../../catalog/thing.js";
import type { Resource } from "../../terraform/model.js";
import { type Answer, answer } from "../../value/answer.js";
import { decodeJson } from "../../value/json.js";
import { isVague, patternOf, stepInto, stepsOf } from "../../value/paths.js";
import { lengthRange } from "../../value/text.js";
import { Encoded, isList, isObject, isUnknown, Symbolic, type Value } from "../../value/value.js";
import { isWatched, noteAbsence } from "./absences.js";

const NOTHING_FOUND = { found: [], incomplete: false };

/** The typed readers of `Fields`, over whatever gives the top-level attributes. */
export abstract class FieldReader implements Fields {
  abstract readonly resource: Resource;
  protected abstract attribute(name: string): Value;
  abstract readonly row: Row | undefined;
  abstract at(path: string): FoundPath;
  /** Whether the value stands for an argument of this very resource that is not set. */
  abstract isLeftToProvider(value: Value): boolean;
  /** Records that a check wanted the value at this top-level path and could not have it. */
  abstract noteUndecided(path: string): void;
  /** What AWS takes if the argument with this pattern is not set. */
  abstract defaultAt(pattern: string): Value | undefined;

  get(path: string): Value {
    const steps = stepsOf(path);
    let value = this.attribute(steps[0] ?? "");
    for (let at = 1; value !== null && at < steps.length; at++) value = stepInto(value, steps[at] ?? "");
    if (isWatched() && (!value || (isList(value) && value.length === 0) || this.isLeftToProvider(value)))
      this.noteUnset();
    return value;
  }

  text(path: string): string | undefined {
    const value = this.#wanted(path);
    return typeof value === "string" && value !== "" ? value : undefined;
  }

  number(path: string): number | undefined {
    const value = this.#wanted(path);
    if (typeof value === "string") return /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
    return typeof value === "number" ? value : undefined;
  }

  flag(path: string): boolean | undefined {
    const value = this.#wanted(path);
    return isUnknown(value) ? undefined : value === true || value === "true";
  }

  positive(path: string): number | undefined {
    const number = this.number(path);
    return number !== undefined && number > 0 ? number : undefined;
  }

  isOn(path: string): boolean | undefined {
    return this.flag(path) ?? (this.isUnset(path) ? false : undefined);
  }

  list(path: string): readonly Value[] | undefined {
    const value = this.#wanted(path);
    if (value === null) return [];
    return isList(value) ? value : undefined;
  }

  blocks(path: string): readonly Fields[] {
    const value = this.#wanted(path);
    if (isObject(value)) return [new Block(this, path, value)];
    return isList(value) ? value.map((item, at) => new Block(this, `${path}.${at}`, item)) : [];
  }

  json(path: string): Value | undefined {
    const decoded = decodeJson(this.get(path));
    if (decoded === undefined) this.#wanted(path);
    return decoded;
  }

  has(path: string): Answer {
    const value = this.get(path);
    if (value === null || value === "") return "no";
    if (typeof value !== "object") return "yes";
    if (this.isLeftToProvider(value)) return "no";
    if (isList(value)) return answer(value.length > 0);
    if (isObject(value)) return answer(Object.keys(value).length > 0);
    if (value instanceof Encoded || !isVague(value) || lengthRange(value)[0] > 0) return "yes";
    this.noteUndecided(this.at(path));
    return "unknown";
  }

  isSet(path: string): boolean {
    return this.has(path) === "yes";
  }

  isUnset(path: string): boolean {
    return this.has(path) === "no";
  }

  ifSet(path: string): Value | undefined {
    return this.isUnset(path) ? undefined : this.get(path);
  }

  each(...patterns: readonly string[]): readonly Entry[] {
    const [only] = patterns;
    if (only !== undefined && patterns.length === 1) return this.expand(only).found;
    return patterns.flatMap((pattern) => this.expand(pattern).found);
  }

  /** `each`, and whether a collection on the way was unknown. */
  expand(pattern: string): { readonly found: readonly Entry[]; readonly incomplete: boolean } {
    const steps = stepsOf(pattern);
    const first = steps[0] ?? "";
    const top = this.attribute(first);
    if (top === null || (steps.length > 1 && isList(top) && top.length === 0)) {
      this.noteUnset();
      return NOTHING_FOUND;
    }
    if (steps.length === 1 && top !== "" && !this.isLeftToProvider(top))
      return { found: [{ path: first as FoundPath, value: top }], incomplete: false };
    const found: Entry[] = [];
    let incomplete = false;
    const walk = (value: Value, depth: number, path: string): void => {
      if (value === null || value === "" || this.isLeftToProvider(value)) {
        this.noteUnset();
        return;
      }
      const step = steps[depth];
      if (step === undefined) found.push({ path: path as FoundPath, value });
      else if (step !== "*") walk(stepInto(value, step), depth + 1, `${path}.${step}`);
      else if (isUnknown(value)) {
        incomplete = true;
        this.noteUndecided(this.at(path));
      } else if (typeof value === "object") {
        for (const [key, item] of Object.entries(value)) walk(item, depth + 1, `${path}.${key}`);
      }
    };
    walk(top, 1, first);
    if (found.length === 0) this.noteUnset();
    return { found, incomplete };
  }

  noteUnset(): void {
    noteAbsence("unset", this.resource);
  }

  #wanted(path: string): Value {
    const value = this.get(path);
    if (value !== "" && typeof value !== "object") return value;
    if (value === null || value === "" || this.isLeftToProvider(value))
      return this.row?.defaults ? (this.defaultAt(patternOf(this.at(path))) ?? value) : value;
    if (isUnknown(value) && isVague(value)) this.noteUndecided(this.at(path));
    return value;
  }
}

class Block extends FieldReader {
  constructor(
    private readonly parent: FieldReader,
    private readonly path: string,
    private readonly value: Value,
  ) {
    super();
  }

  get resource(): Resource {
    return this.parent.resource;
  }

  override noteUnset(): void {
    this.parent.noteUnset();
  }

  protected attribute(name: string): Value {
    return stepInto(this.value, name);
  }

  get row(): Row | undefined {
    return this.parent.row;
  }

  at(path: string): FoundPath {
    return this.parent.at(path === "" ? this.path : `${this.path}.${path}`);
  }

  isLeftToProvider(value: Value): boolean {
    return this.parent.isLeftToProvider(value);
  }

  noteUndecided(path: string): void {
    this.parent.noteUndecided(path);
  }

  defaultAt(pattern: string): Value | undefined {
    return this.parent.defaultAt(pattern);
  }
}

export function isChosenFor(value: Value, address: string): boolean {
  return (
    typeof value === "object" &&
    value instanceof Symbolic &&
    value.nature === "chosen" &&
    value.details.origin?.address === address
  );
}
