import { entryOf } from "../../base/collections.js";
import { escapeControls } from "../../base/quote.js";
import type { LimitDoubt } from "../../catalog/limits.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Draft, Rule, Sink } from "../../rehearsal/rule.js";
import { forEachForm } from "../../rehearsal/things/inlined.js";
import { topOf } from "../../value/paths.js";
import { lengthRange, show } from "../../value/text.js";
import { isUnknown } from "../../value/value.js";
import { type LimitTree, limitTree } from "./limit-tree.js";
import { isSecret } from "./secret.js";
import { TOO_MANY_TAGS, tooManyTags } from "./tag-count.js";
import { type Violation, violationsOf } from "./violations.js";

const DOUBTS: Readonly<Record<LimitDoubt, string>> = {
  mapping: "the provider may not send the argument as that field",
  enforcement: "this service may not hold to its model",
  contradicted: "other sources allow more",
};

export const invalidValue: Rule = {
  id: "invalid-value",
  title: "A value is outside what AWS accepts",
  problem:
    "The provider checks only some of AWS's limits, and none on a value that is known only after apply. A name that is too long, a character that the service does not take, a number out of range or a list with too many entries then fails the call. A limit from AWS's API model only warns if the argument is not certainly sent as that field.",
  errors: ["failed to satisfy constraint", "validation error detected", "validation errors detected"],
  fix: "Bring the value within the limit that the message names. A `name_prefix` must leave room for the 26 characters that the provider adds.",
  sources: ["https://docs.aws.amazon.com/tag-editor/latest/userguide/tagging.html"],
  checks: [TOO_MANY_TAGS],
  run(rehearsal: Rehearsal, sink: Sink): void {
    const trees = new Map<string, LimitTree>();
    forEachForm(rehearsal, sink, (thing, out) => {
      const tree = entryOf(trees, thing.type, () => limitTree(thing.type, thing.row));
      const excess = tooManyTags(thing, tree);
      if (excess) out.report(excess);
      for (const violation of violationsOf(thing, tree)) {
        out.report(draftOf(thing, violation, isSecret(rehearsal, thing, violation.path, violation.value)));
      }
    });
  },
};

function draftOf(thing: Thing, violation: Violation, secret: boolean): Draft {
  const { path, key, value, limit, breach } = violation;
  const prefix = prefixBehind(thing, violation);
  const place = secret ? topOf(path) : escapeControls(path);
  const name = key === undefined ? place : `${secret ? "a key" : `the key ${show(key)}`} of ${place}`;
  const isShown = !secret && key !== undefined && breach.is === `is ${show(key)}`;
  return {
    check: limit.check,
    severity: limit.doubt || breach.doubtful ? "warning" : "error",
    message: `${name} ${isShown ? "" : `${secret ? breach.isSecretly : breach.is}, but `}must ${breach.must}`,
    subject: thing,
    attribute: prefix ?? (secret ? place : path),
    value: secret || (typeof value === "object" && !isUnknown(value)) ? undefined : value,
    awsError: limit.error,
    notes: limit.origin === undefined ? undefined : [originNote(limit.origin, violation)],
    fix: fixOf(violation, name, prefix),
    variant: key === undefined || secret ? breach.kind : `key ${key}`,
  };
}

/** The argument from which the provider generates the name, if it is that name that breaks the limit. */
function prefixBehind(thing: Thing, { path, value }: Violation): string | undefined {
  const { attribute, prefix } = thing.row?.name ?? {};
  return path === attribute && isUnknown(value) && prefix && thing.has(prefix) !== "no" ? prefix : undefined;
}

function originNote(origin: string, { limit, breach }: Violation): string {
  const ofForm =
    breach.doubtful && breach.kind === "form" && !breach.random
      ? "AWS may accept more forms than its model shows"
      : undefined;
  const doubt = limit.doubt ? DOUBTS[limit.doubt] : ofForm;
  return `the limit is that of ${origin}${doubt ? `, but ${doubt}` : ""}`;
}

function fixOf({ value, limit, breach }: Violation, name: string, prefix: string | undefined): string {
  if (breach.random)
    return "narrow what the random value is drawn from, with override_special, special = false or upper = false";
  if (limit.check?.fix) return limit.check.fix;
  const { maxLength = Infinity } = limit.bounds;
  if (breach.kind === "length" && lengthRange(value)[0] > maxLength) {
    return prefix
      ? `shorten ${prefix}: the provider adds 26 characters to it`
      : `shorten ${name} to at most ${maxLength} characters`;
  }
  return `change ${prefix ?? name}: it must ${breach.must}`;
}
