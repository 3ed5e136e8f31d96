import type { CheckRecord } from "../../catalog/checks/record.js";
import type { Thing } from "../../catalog/thing.js";
import { type Draft, doubted } from "../../rehearsal/rule.js";
import { isObject } from "../../value/value.js";
import type { LimitTree } from "./limit-tree.js";

const MOST = 50;

export const TOO_MANY_TAGS: CheckRecord = {
  id: "tags/too-many",
  title: `an object takes at most ${MOST} tags`,
  says: "More than 50 tags specified",
  evidence: "preflight:tags/pf-tags-count-max",
};

function countOf({ resource: { planned } }: Thing): number {
  const all = planned?.tags_all;
  // A type without `tags_all` has `tags` of some other kind.
  const tags = all === undefined || isObject(all) ? all : planned?.tags;
  return isObject(tags) ? Object.keys(tags).filter((key) => !key.startsWith("aws:")).length : 0;
}

/** For the types that have no limit of their own on their tags. */
export function tooManyTags(thing: Thing, { children }: LimitTree): Draft | undefined {
  const count = countOf(thing);
  if (count <= MOST || !thing.sends("tags", "tags_all")) return undefined;
  const limits = children.flatMap(({ step, limits }) => (step === "tags" || step === "tags_all" ? limits : []));
  if (limits.some((limit) => limit().bounds.maxItems !== undefined)) return undefined;
  const draft: Draft = {
    check: TOO_MANY_TAGS,
    severity: "error",
    message: `it has ${count} tags, with the provider's default_tags, and AWS takes ${MOST}`,
    subject: thing,
    attribute: "tags",
    fix: `remove ${count - MOST} of them, other than those that policies or cost reports go by`,
  };
  return doubted(draft, "a few services allow more");
}
