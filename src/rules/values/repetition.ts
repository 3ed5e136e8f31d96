// Words a `count` or a `for_each` that Terraform refuses. No value is given, since it may be a secret's.
import type { CheckRecord } from "../../catalog/checks/record.js";
import { type Draft, doubted } from "../../rehearsal/rule.js";
import type { Plan, RefusedRepetition } from "../../terraform/model.js";

const MANUAL = "page:https://github.com/opentofu/opentofu/blob/072d1dce56/website/docs/language/meta-arguments";

export const INVALID_COUNT: CheckRecord = {
  id: "source/invalid-count",
  title: "count must be a whole number, 0 or more, and does not go with for_each",
  error: "Invalid count argument",
  evidence: `${MANUAL}/count.mdx`,
};

export const INVALID_FOR_EACH: CheckRecord = {
  id: "source/invalid-for-each",
  title: "for_each must be a map, or a set of strings",
  error: "Invalid for_each argument",
  evidence: `${MANUAL}/for_each.mdx`,
};

const WORDS: Readonly<Record<RefusedRepetition["fault"], { readonly is: string; readonly fix?: string }>> = {
  both: { is: "is set beside for_each", fix: "keep one of the two" },
  negative: { is: "is negative", fix: "make it 0 or more, as with max(0, …)" },
  "not-whole": { is: "is not a whole number", fix: "give it a whole number; for a condition, write CONDITION ? 1 : 0" },
  null: { is: "is null" },
  single: { is: "is a single value, and not a map or a set" },
  list: { is: "is a list, and not a map or a set", fix: "put toset(…) around a list of strings, or make a map of it" },
  members: { is: "is a set that holds more than strings", fix: "make each member a string, or make a map of it" },
};

export function* refusedRepetitions(plan: Plan): Iterable<Draft> {
  for (const { address, argument, fault, span, doubt } of plan.fromSource?.repetitions ?? []) {
    const isCount = argument === "count";
    const { is, fix = isCount ? "give it a number, 0 for none" : "give it a map or a set, {} for none" } = WORDS[fault];
    const draft: Draft = {
      check: isCount ? INVALID_COUNT : INVALID_FOR_EACH,
      severity: "error",
      subject: { plan, address, span },
      message: `${argument} ${is}`,
      fix,
      variant: argument,
    };
    yield doubt ? doubted(draft, doubt) : draft;
  }
}
