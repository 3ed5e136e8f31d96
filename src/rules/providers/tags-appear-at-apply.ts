import { entryOf } from "../../base/collections.js";
import type { CheckRecord } from "../../catalog/checks/record.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Rule, Sink } from "../../rehearsal/rule.js";
import type { ProviderConfig } from "../../terraform/model.js";
import { stepInto } from "../../value/paths.js";
import { show } from "../../value/text.js";
import { isKnown, isList, isObject, member, type Value, type ValueObject } from "../../value/value.js";

const DEFAULT_TAG: CheckRecord = {
  id: "tags/unknown-default-tag",
  title: "the provider's default_tags must be known while planning",
  error: "Provider produced inconsistent final plan",
  evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/43448",
};
const OWN_TAG: CheckRecord = {
  id: "tags/unknown-own-tag",
  title: "before provider 5.0, a resource's tags must be known while planning",
  error: "Provider produced inconsistent final plan",
  evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/21821",
};

export const tagsAppearAtApply: Rule = {
  id: "tags-appear-at-apply",
  title: "Tags that are unknown while planning make the final plan inconsistent",
  problem:
    "If one of the provider's default_tags is known only after apply, as timestamp() is, the provider plans a tagged resource with none of them. Before 5.0 it did the same with a resource's own tags. During the apply they appear, and Terraform refuses the step.",
  errors: ["produced an invalid new value for .tags_all"],
  fix: "Keep default_tags known while planning: use plantimestamp(), or put the unknown tag on the resources. For unknown tags on a resource, upgrade the provider to 5.0 or later.",
  sources: [
    "https://github.com/hashicorp/terraform-provider-aws/issues/43448",
    "https://github.com/hashicorp/terraform-provider-aws/issues/19583",
  ],
  checks: [DEFAULT_TAG, OWN_TAG],
  run(rehearsal: Rehearsal, out: Sink): void {
    const defaults = new Map<ProviderConfig, ValueObject | undefined>();
    for (const thing of rehearsal.changed) {
      const { provider, planned } = thing.resource;
      const promised = stepInto(planned, "tags_all");
      if (!isObject(promised)) continue;
      const common = entryOf(defaults, provider, () => defaultTagsOf(provider));
      const isOwnKnown = isKnown(planned?.tags ?? null);
      if (!common || (isOwnKnown && isKnown(common)) || !takesTagsAsWritten(thing)) continue;
      const own = isOwnKnown ? null : thing.get("tags");
      const ofProvider = isKnown(common) ? undefined : keyLeftOut(common, promised);
      const key = ofProvider ?? keyLeftOut(own, promised);
      if (key === undefined) continue;
      const check = ofProvider ? DEFAULT_TAG : OWN_TAG;
      out.report({
        check,
        // An update may have nothing to do with tags, and then need not work them out again.
        severity: thing.status === "created" ? "error" : "warning",
        message: `the plan leaves out the tag ${show(key)}, since one of ${ofProvider ? "the provider's default_tags" : "its tags"} is known only after apply`,
        subject: thing,
        attribute: "tags",
        awsError: check.error,
        fix: ofProvider
          ? `give default_tags of ${provider.address} only values that are known while planning, such as plantimestamp()`
          : "upgrade the AWS provider to 5.0 or later, or use a value that is known while planning",
      });
    }
  },
};

/** Undefined if the provider may ignore some keys. */
function defaultTagsOf(provider: ProviderConfig): ValueObject | undefined {
  const settings = provider.settings();
  const ignored = member(settings, "ignore_tags") ?? [];
  if (!isList(ignored) || ignored.length > 0) return undefined;
  const tags = ["default_tags", "0", "tags"].reduce<Value>(stepInto, settings);
  return isObject(tags) ? tags : {};
}

function takesTagsAsWritten(thing: Thing): boolean {
  const ignored = thing.status === "created" ? [] : (thing.resource.block?.ignoreChanges ?? "all");
  const isIgnored = ignored === "all" || ignored.some((path) => path.startsWith("tags"));
  return !isIgnored && thing.resource.isConfigured("override_provider") !== true;
}

function keyLeftOut(tags: Value, promised: ValueObject): string | undefined {
  const entries = isObject(tags) ? Object.entries(tags) : [];
  const isSent = ([key, value]: [string, Value]): boolean => value !== null && value !== "" && !key.startsWith("aws:");
  return entries.filter(isSent).find(([key]) => member(promised, key) === undefined)?.[0];
}
