import { entryOf, remembered } from "../../base/collections.js";
import { loadEntry } from "../../base/tables.js";
import type { CheckRecord } from "../../catalog/checks/record.js";
import { formAt, idStartOf, lookAlikesOf } from "../../catalog/handles.js";
import { mustExist, targetTypes } from "../../catalog/references.js";
import { findAny } from "../../catalog/shared/named.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Draft, Rule, Sink } from "../../rehearsal/rule.js";
import { isSent, type Use, usesOf } from "../../rehearsal/uses.js";
import { stepInto, stepsOf, topOf } from "../../value/paths.js";
import { partsOf, show } from "../../value/text.js";
import { isKnown, isUnknown, Symbolic, type Value } from "../../value/value.js";
import { errorOf, MISTAKES, mistakeIn } from "./mistaken-targets.js";

const NOT_AN_ARN: CheckRecord = {
  id: "value/not-an-arn",
  title: "an argument that takes an ARN cannot take a name or an id",
  error: "is an invalid ARN",
  evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2381",
};
const NOT_AN_ID: CheckRecord = {
  id: "value/not-an-id",
  title: "an argument that takes the id of an EC2 object takes nothing else",
  evidence: "report:https://github.com/hashicorp/terraform/issues/5924",
};
const OTHER_API: CheckRecord = {
  id: "value/api-of-other-kind",
  title: "a REST API cannot stand for an HTTP or WebSocket API, nor the reverse",
  error: "NotFoundException",
  says: "Invalid API identifier specified",
  evidence: "report:https://github.com/aws/aws-sdk-js/issues/2458",
};
const OTHER_PART: CheckRecord = {
  id: "value/other-balancer-part",
  title: "a load balancer, a listener and a target group cannot stand for each other",
  error: "ValidationError",
  evidence: "api:elasticloadbalancingv2-2015-12-01/RegisterTargets",
};

export const wrongKindOfValue: Rule = {
  id: "wrong-kind-of-value",
  title: "An argument is given a name or an id where it takes something else",
  problem:
    "While planning, the provider cannot check a value that is known only after apply. A key's id where an ARN belongs, a group's name in place of its id, or the id of the other kind of API fails once the value is known, after the resources before it are made.",
  errors: ["is an invalid ARN", "cannot be parsed as an ARN", "Invalid API identifier specified"],
  fix: "Pass the attribute that the argument asks for, usually `.arn` or `.id`.",
  sources: ["https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2381"],
  checks: [NOT_AN_ARN, NOT_AN_ID, OTHER_API, OTHER_PART, ...MISTAKES],
  run(rehearsal: Rehearsal, out: Sink): void {
    const patterns = new Map<string, readonly string[]>();
    for (const thing of rehearsal.changed) {
      // What the plan knows has passed the provider's check already, in whichever version it has.
      for (const pattern of entryOf(patterns, thing.type, () => arnArguments(thing.type)))
        if (!isKnown(stepInto(thing.resource.planned, topOf(pattern))))
          for (const draft of notArns(thing, pattern)) out.report(draft);
      const uses = usesOf(thing);
      if (uses.length === 0) continue;
      for (const use of uses.filter(({ reference }) => mustExist(reference) && takesIdOrArn(reference.attribute))) {
        const draft = notAnId(use) ?? lookAlike(use) ?? otherPart(use);
        if (draft && isSent(use)) out.report(draft);
      }
      // Two references may share an argument, which is reported once.
      for (const use of uses.length === 1 ? uses : new Map(uses.map((one) => [one.path, one])).values()) {
        const mistake = mistakeIn(use);
        if (mistake && isSent(use))
          out.report({ ...about(thing, use.path, use.value), ...mistake, awsError: errorOf(use) });
      }
    }
  },
};

const takesIdOrArn = remembered((attribute) => /(_ids?|_arns?|subnets)\b/.test(attribute));

function arnArguments(type: string): readonly string[] {
  return loadEntry<readonly string[]>("arns/arguments.json", type) ?? [];
}

function* notArns(thing: Thing, pattern: string): Iterable<Draft> {
  const planned = thing.resource.planned ?? {};
  for (const { path, value } of thing.each(pattern)) {
    if (!isUnknown(stepsOf(path).reduce<Value>(stepInto, planned)) || !cannotStartWith(value, "arn:")) continue;
    yield {
      ...about(thing, path, value),
      check: NOT_AN_ARN,
      message: `${argumentIn(pattern)} takes an ARN, and ${show(value)} is none`,
      awsError: NOT_AN_ARN.error,
      fix: "pass the arn attribute",
    };
  }
}

function notAnId({ user, reference, path, value }: Use): Draft | undefined {
  const type = targetTypes(reference).find((each) => formAt(reference, each) === "id");
  if (!type || reference.lenient) return undefined;
  const prefix = idStartOf(type);
  if (!cannotStartWith(value, prefix)) return undefined;
  const isQuoted = typeof value === "string" && /^(aws_|data\.|module\.|var\.|local\.)/.test(value);
  return {
    ...about(user, path, value),
    check: NOT_AN_ID,
    message: `${argumentIn(reference.attribute)} takes an id that starts with "${prefix}", and ${show(value)} is none`,
    awsError: reference.missing,
    fix: isQuoted ? "take the quotes off the reference" : `pass the id attribute of an ${type}`,
  };
}

function lookAlike({ user, reference, path, value }: Use): Draft | undefined {
  const [wanted = "", ...others] = targetTypes(reference);
  const given = others.length === 0 ? findAny(user, value, lookAlikesOf(wanted, "id")) : undefined;
  if (!given) return undefined;
  return {
    ...about(user, path, value),
    check: OTHER_API,
    message: `this ${user.noun} belongs to an ${wanted}, but is given the id of an ${given.type}`,
    related: [{ subject: given, role: "is of the other kind" }],
    awsError: reference.missing,
    fix: `use the resource type that goes with an ${given.type}`,
  };
}

function otherPart({ user, reference, path, value }: Use): Draft | undefined {
  const [wanted = "", ...others] = targetTypes(reference);
  const given = others.length === 0 ? findAny(user, value, lookAlikesOf(wanted, "arn")) : undefined;
  if (!given || user.find(value, wanted)) return undefined;
  return {
    ...about(user, path, value),
    check: OTHER_PART,
    message: `${argumentIn(reference.attribute)} takes the ARN of an ${wanted}, but is given that of ${given.address}`,
    related: [{ subject: given, role: "is of another kind" }],
    awsError: OTHER_PART.error,
    fix: `pass the arn attribute of an ${wanted}`,
  };
}

function about(subject: Thing, attribute: string, value: Value): Omit<Draft, "message" | "fix"> {
  return { severity: "error", subject, attribute, value, general: true };
}

function argumentIn(pattern: string): string {
  return stepsOf(pattern).findLast((step) => step !== "*") ?? pattern;
}

function cannotStartWith(value: Value, prefix: string): boolean {
  const [first] = typeof value === "string" || isUnknown(value) ? partsOf(value) : [];
  if (typeof value === "string") return !value.startsWith(prefix);
  if (typeof first === "string") return !first.startsWith(prefix) && !prefix.startsWith(first);
  if (!(first instanceof Symbolic)) return false;
  // A made-up piece of no known length may stand for a whole ARN or id.
  return first.nature === "generated" || (first.nature === "fresh" && Number.isFinite(first.details.length?.[1]));
}
