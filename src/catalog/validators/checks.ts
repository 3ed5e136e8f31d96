// The table's facts as checks, and in words.

import { groupBy } from "../../base/collections.js";
import { counted, listed } from "../../base/wording.js";
import { describeForbidden, describeMismatch, quotePattern } from "../checks/forms.js";
import type { CheckRecord } from "../checks/record.js";
import { isFoundIn } from "./patterns.js";
import {
  type Demand,
  type Form,
  PROBED_VERSIONS,
  type Refusal,
  type Relation,
  type Validated,
  validatorsOf,
} from "./table.js";

const EVIDENCE = `probe:${PROBED_VERSIONS[0]}` as const;
const MOST_CHOICES = 8;

const FORMS: Readonly<Record<Form, string>> = {
  arn: "an ARN",
  json: "JSON",
  cidr: "a CIDR block",
  address: "an IP address",
  account: "an account's id of 12 digits",
  time: "a time such as 2030-01-31T12:00:00Z",
};

/** To follow "must". Given the text that was refused, it says in words what a pattern misses in it. */
export function describeRefusal({ demands }: Refusal, text?: string): string {
  const words = demands.map(
    (each) => (text === undefined ? undefined : mismatchOf(each, text)) ?? describeDemand(each),
  );
  return [...new Set(words)].join(", or ");
}

function mismatchOf(demand: Demand, text: string): string | undefined {
  if (demand.kind !== "pattern") return undefined;
  const { pattern, negated } = demand;
  if (negated) return describeForbidden(pattern);
  // The provider looks for a match anywhere in the text.
  const whole = `${pattern.startsWith("^") ? "" : ".*"}${pattern}${pattern.endsWith("$") ? "" : ".*"}`;
  return describeMismatch(whole, (each) => isFoundIn(pattern, each), text);
}

function describeDemand(demand: Demand): string {
  switch (demand.kind) {
    case "filled":
      return "not be empty";
    case "oneOf": {
      const choices = demand.values.filter(Boolean).map((each) => (/^-?\d+$/.test(each) ? each : `"${each}"`));
      return `be ${listed(choices, MOST_CHOICES, "or")}`;
    }
    case "multiple":
      return `be a multiple of ${demand.of}`;
    case "pattern":
      return `${demand.negated ? "not " : ""}${quotePattern(demand.pattern)}`;
    case "form":
      return `be ${FORMS[demand.form]}`;
    default: {
      const { kind, max } = demand;
      const min = kind === "range" ? demand.min : demand.min || undefined;
      const [start, last] =
        max === undefined
          ? ["at least", min]
          : min === undefined
            ? ["at most", max]
            : [min === max ? "exactly" : `from ${min} to`, max];
      if (kind === "range") return `be ${start} ${last}`;
      return `have ${start} ${counted(last ?? 0, kind === "size" ? "entry" : "character")}`;
    }
  }
}

/** A relation's paths as they are written in its block. */
export function namesIn({ within }: Relation, paths: readonly string[]): string[] {
  return paths.map((path) => (within === "" ? path : path.slice(within.length + 1)));
}

export function describeRelation(relation: Relation): string {
  const names = namesIn(relation, relation.paths);
  const all = listed(names, MOST_CHOICES, "and");
  const fact = {
    conflicts: `${all} cannot both be set`,
    requires: `${names[0]} needs ${names[1]}`,
    exactlyOne: `exactly one of ${all} must be set`,
    atLeastOne: `at least one of ${all} must be set`,
  }[relation.kind];
  return relation.within === "" ? fact : `in ${relation.within}, ${fact}`;
}

/** `key` is the table's name for the type. */
export function valueCheck(key: string, path: string, refusals: readonly Refusal[]): CheckRecord {
  const telling = refusals.filter(({ demands }) => refusals.length === 1 || demands[0]?.kind !== "filled");
  const title = `${path} must ${telling.map((each) => describeRefusal(each)).join("; and ")}`;
  return { id: `${key}/${path}/valid`, title, error: refusals[0]?.error, evidence: EVIDENCE };
}

/** One check stands for all the relations that start with one argument. */
export function relationCheck(key: string, relations: readonly Relation[]): CheckRecord {
  const [first] = relations;
  const title = relations.map(describeRelation).join("; ");
  return { id: `${key}/${first?.paths[0]}/combination`, title, error: first?.error, evidence: EVIDENCE };
}

export function validatorChecks(key: string): CheckRecord[] {
  const table = validatorsOf(key) ?? {};
  const below = ({ children = {} }: Validated, start: string): CheckRecord[] =>
    Object.entries(children).flatMap(([name, node]) => [
      ...(node.refusals ? [valueCheck(key, start + name, node.refusals)] : []),
      ...below(node, `${start}${name}.`),
    ]);
  const relations = groupBy(table.relations ?? [], ({ paths }) => paths[0]);
  return [...below(table, ""), ...[...relations.values()].map((own) => relationCheck(key, own))];
}
