import { modelCheck } from "../../catalog/checks/implied.js";
import type { CheckRecord } from "../../catalog/checks/record.js";
import { type GeneratedBounds, generatedLimits, type LimitDoubt } from "../../catalog/limits.js";
import type { Row } from "../../catalog/row.js";
import { patternOf } from "../../value/paths.js";
import type { Value } from "../../value/value.js";
import type { Bounds } from "./bounds.js";

export interface PlacedLimit {
  readonly bounds: Bounds;
  readonly check?: CheckRecord;
  /** It bounds each key of a map, and not the value. */
  readonly onKeys?: boolean;
  readonly error?: string;
  /** For a generated limit, the field and call that it was taken from. */
  readonly origin?: string;
  readonly doubt?: LimitDoubt;
}

/** A type's limits, arranged as its values are, so that one walk visits only what is both set and limited. */
export interface LimitTree {
  /** The path from the top, with `*` for each element. */
  readonly pattern: string;
  /** The last step of it. */
  readonly step: string;
  readonly limits: PlacedLimit[];
  readonly children: LimitTree[];
  /** The last plain value that was within the limits. The next object of the type often has the same. */
  accepted: Value;
}

/** A row that states one bound of a group takes the place of the whole generated group. */
const GROUPS = [
  ["minLength", "maxLength"],
  ["min", "max"],
  ["minItems", "maxItems"],
  ["characters", "pattern"],
] as const;

export function limitTree(type: string, row: Row | undefined): LimitTree {
  const root: LimitTree = { pattern: "", step: "", limits: [], children: [], accepted: null };
  const curated = new Map<string, Bounds>();
  for (const check of row?.byKind.limit ?? []) {
    for (const path of check.attributes) {
      nodeAt(root, path).limits.push({ bounds: check, error: check.error, check, onKeys: check.onKeys });
      const place = check.onKeys ? `${patternOf(path)} keys` : patternOf(path);
      curated.set(place, { ...curated.get(place), ...check });
    }
  }
  const table = generatedLimits(type);
  if (!table) return root;
  const { error, limits } = table;
  for (const [path, { field, operation = table.operation, keys, doubt, formInDoubt, ...generated }] of Object.entries(
    limits,
  )) {
    const common = { check: modelCheck(type, table, path), error, doubt, origin: `${field} in ${operation}` };
    const node = nodeAt(root, path);
    node.limits.push({ ...common, bounds: { ...compiled(without(generated, curated.get(path))), formInDoubt } });
    if (keys)
      node.limits.push({ ...common, bounds: compiled(without(keys, curated.get(`${path} keys`))), onKeys: true });
  }
  return root;
}

function nodeAt(root: LimitTree, path: string): LimitTree {
  let node = root;
  for (const step of path.split(".")) {
    let child = node.children.find((each) => each.step === step);
    if (!child) {
      child = {
        pattern: node === root ? step : `${node.pattern}.${step}`,
        step,
        limits: [],
        children: [],
        accepted: null,
      };
      node.children.push(child);
    }
    node = child;
  }
  return node;
}

function without(generated: GeneratedBounds, curated: Bounds | undefined): GeneratedBounds {
  if (!curated) return generated;
  const replaced: string[] = GROUPS.filter((group) => group.some((key) => curated[key] !== undefined)).flat();
  return Object.fromEntries(Object.entries(generated).filter(([key]) => !replaced.includes(key)));
}

function compiled({ pattern, unanchored, ...rest }: GeneratedBounds): Bounds {
  const expression = pattern === undefined ? undefined : new RegExp(pattern, "su");
  return { ...rest, pattern: expression, partialPattern: unanchored && expression };
}
