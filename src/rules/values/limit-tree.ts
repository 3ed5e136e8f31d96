import { addTo, lazy } from "../../base/collections.js";
import { modelCheck } from "../../catalog/checks/implied.js";
import type { CheckRecord } from "../../catalog/checks/record.js";
import { type GeneratedBounds, generatedLimits, type LimitDoubt } from "../../catalog/limits.js";
import type { Row } from "../../catalog/row.js";
import { patternOf } from "../../value/paths.js";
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
  /** Most arguments are never set, so their limits are made on first use. */
  readonly limits: (() => PlacedLimit)[];
  readonly children: LimitTree[];
}

/** A row that states one bound of a group takes the place of the whole generated group. */
const GROUPS = [
  ["minLength", "maxLength"],
  ["min", "max"],
  ["minItems", "maxItems"],
  ["characters", "pattern"],
] as const;

export function limitTree(type: string, row: Row | undefined): LimitTree {
  const root: LimitTree = { pattern: "", step: "", limits: [], children: [] };
  const curated = new Map<string, Bounds[]>();
  for (const check of row?.byKind.limit ?? []) {
    for (const path of check.attributes) {
      const limit = { bounds: check, error: check.error, check, onKeys: check.onKeys };
      nodeAt(root, path).limits.push(() => limit);
      addTo(curated, check.onKeys ? `${patternOf(path)} keys` : patternOf(path), check);
    }
  }
  const table = generatedLimits(type);
  if (!table) return root;
  for (const [path, generated] of Object.entries(table.limits)) {
    const { field, operation = table.operation, keys, doubt, formInDoubt } = generated;
    const placed = (bounds: Bounds, onKeys?: true): PlacedLimit => ({
      bounds,
      error: table.error,
      check: modelCheck(type, table, path),
      onKeys,
      doubt,
      origin: `${field} in ${operation}`,
    });
    const { limits } = nodeAt(root, path);
    limits.push(lazy(() => placed(boundsOf(generated, curated.get(path), formInDoubt))));
    if (keys) limits.push(lazy(() => placed(boundsOf(keys, curated.get(`${path} keys`)), true)));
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
      };
      node.children.push(child);
    }
    node = child;
  }
  return node;
}

function boundsOf(generated: GeneratedBounds, curated: readonly Bounds[] = [], formInDoubt?: true): Bounds {
  const replaced: string[] = GROUPS.filter((group) =>
    curated.some((own) => group.some((key) => own[key] !== undefined)),
  ).flat();
  const kept = <Key extends keyof GeneratedBounds>(key: Key): GeneratedBounds[Key] =>
    replaced.includes(key) ? undefined : generated[key];
  const source = kept("pattern");
  const pattern = source === undefined ? undefined : new RegExp(source, "su");
  return {
    minLength: kept("minLength"),
    maxLength: kept("maxLength"),
    min: kept("min"),
    max: kept("max"),
    minItems: kept("minItems"),
    maxItems: kept("maxItems"),
    characters: kept("characters"),
    pattern,
    partialPattern: generated.unanchored && pattern,
    formInDoubt,
  };
}
