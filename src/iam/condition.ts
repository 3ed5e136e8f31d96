import { type Answer, every, not, some } from "../value/answer.js";
import { isList, Opaque, type Value } from "../value/value.js";
import { patternsNear } from "./arn-index.js";
import type { KeyLookup } from "./context.js";
import { type Operator, parseOperator } from "./operators.js";
import { listOf, type PolicyCondition } from "./policy.js";
import { fillVariables } from "./variables.js";
import { type Pattern, patternOf } from "./wildcard.js";

/** Lets the caller decide a comparison that needs more than the key's value. */
export type Comparison = (test: Operator["test"], wanted: Pattern, given: Value) => Answer;

const TAKE_VARIABLES: ReadonlySet<Operator["family"]> = new Set(["String", "Arn", "Bool"]);

/** https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_condition-logic-multiple-context-keys-or-values.html */
export function conditionHolds(
  { operator: name, key, values }: PolicyCondition,
  lookup: KeyLookup,
  hasVariables: boolean,
  compare?: Comparison,
): Answer {
  const operator = name === undefined ? undefined : parseOperator(name);
  const given = key === undefined ? undefined : lookup(key);
  if (!operator || given === undefined) return "unknown";
  const absent = given === null || (isList(given) && given.length === 0);
  const fills = hasVariables && TAKE_VARIABLES.has(operator.family);
  const holdsFor = (value: Value): Answer => {
    const matched = some(operator.family === "Arn" && !compare ? patternsNear(values, value) : values, (entry) => {
      const wanted = fills ? fillVariables(entry, lookup) : patternOf(entry);
      if (!wanted) return "no";
      return compare ? compare(operator.test, wanted, value) : operator.test(wanted, value);
    });
    return operator.negated ? not(matched) : matched;
  };
  if (operator.family === "Null") return given instanceof Opaque || operator.set ? "unknown" : holdsFor(absent);
  if (absent) return whenAbsent(operator);
  // One unknown may stand for a whole list, even an empty one.
  if (operator.set && given instanceof Opaque) return "unknown";
  if (operator.set === "all") return every(listOf(given), holdsFor);
  if (operator.set === "any") return some(listOf(given), holdsFor);
  // AWS does not say what a plain operator does with several values, so it is decided only if they all agree.
  const answers = new Set(listOf(given).map(holdsFor));
  return answers.size === 1 ? ([...answers][0] ?? "unknown") : "unknown";
}

function whenAbsent({ set, ifExists, negated }: Operator): Answer {
  // The documentation of `ForAnyValue` says false, and that of `IfExists` says true.
  if (set === "any") return ifExists ? "unknown" : "no";
  return set === "all" || ifExists || negated ? "yes" : "no";
}
