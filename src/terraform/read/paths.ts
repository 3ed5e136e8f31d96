import { NONE } from "../../base/collections.js";
import { stepInto } from "../../value/paths.js";
import type { Secrets } from "../../value/secrets.js";
import { isList, type Value } from "../../value/value.js";
import type { AttributePath } from "./raw.js";

/** A path ends before a step into a set, whose key is the element itself. */
export function pathOf(steps: readonly (Value | undefined)[]): AttributePath {
  const path: (string | number)[] = [];
  for (const step of steps) {
    if (typeof step !== "string" && typeof step !== "number") break;
    path.push(step);
  }
  return path;
}

/** The paths at which a tree of marks, such as `after_sensitive` in plan JSON, holds `true`. */
export function markedPaths(marks: Value | undefined): readonly AttributePath[] {
  if (marks === true) return [[]];
  if (typeof marks !== "object" || marks === null) return NONE;
  let paths: AttributePath[] | undefined;
  for (const [key, inner] of isList(marks) ? marks.entries() : Object.entries(marks)) {
    for (const path of markedPaths(inner)) {
      paths ??= [];
      paths.push([key, ...path]);
    }
  }
  return paths ?? NONE;
}

export function addSecrets(secrets: Secrets, value: Value, paths: readonly AttributePath[]): void {
  for (const path of paths) secrets.add(path.map(String).reduce(stepInto, value));
}
