import { compare, validate } from "compare-versions";
import { entryOf } from "../base/collections.js";
import { type Answer, and, answer, not } from "../value/answer.js";
import type { ProviderConfig } from "./model.js";

/** From one version up to, but without, another. An end that is left out is open. */
export interface VersionRange {
  readonly from?: string;
  readonly before?: string;
}

const CLAUSE = /^\s*(>=|>|<=|<|~>)\s*v?(\d+(?:\.\d+){0,2})\s*$/;

/** Each instance asks the same few questions. */
const answers = new WeakMap<ProviderConfig, Map<string, Answer>>();

/** Plan JSON has no lock file, but the version constraint often settles it. */
export function isWithin(provider: ProviderConfig, { from, before }: VersionRange): Answer {
  return and(from ? isAtLeast(provider, from) : "yes", before ? not(isAtLeast(provider, before)) : "yes");
}

function isAtLeast(provider: ProviderConfig, wanted: string): Answer {
  const known = entryOf(answers, provider, () => new Map<string, Answer>());
  return entryOf(known, wanted, () => compared(provider, wanted));
}

function compared({ version, versionConstraint = "" }: ProviderConfig, wanted: string): Answer {
  if (version !== undefined && validate(version)) return answer(compare(version, wanted, ">="));
  for (const clause of versionConstraint.split(",")) {
    const [, operator, bound] = CLAUSE.exec(clause) ?? [];
    if (!operator || !bound) continue;
    if (operator.includes(">") && compare(bound, wanted, ">=")) return "yes";
    if (operator === "<=" && compare(bound, wanted, "<")) return "no";
    if (operator === "<" && compare(bound, wanted, "<=")) return "no";
    if (operator === "~>" && bound.includes(".") && compare(firstExcluded(bound), wanted, "<=")) return "no";
  }
  return "unknown";
}

/** `~> 5.58` stops before 6, and `~> 5.58.0` before 5.59. */
function firstExcluded(bound: string): string {
  const fixed = bound.split(".").slice(0, -1).map(Number);
  return [...fixed.slice(0, -1), (fixed.at(-1) ?? 0) + 1].join(".");
}
