import { remembered } from "../base/collections.js";
import { type Answer, every } from "../value/answer.js";
import { knownPrefix } from "../value/text.js";
import { Opaque, Template, type Value } from "../value/value.js";
import { like, literalOf, matches, type Pattern, patternOf, spell, type Token } from "./wildcard.js";

const FIELDS = 6;

const beforeWildcard = remembered((text) => text.split(/[*?]/, 1)[0] ?? "");
const hasAllFields = remembered((text) => text.split(":", FIELDS).length === FIELDS);

/**
 * Whether an entry of `Resource` covers an ARN. Missing fields count as `*`. AWS lets a `*` that ends a field run on
 * past the colon without saying how far, so a match that needs this is unknown.
 * https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements_resource.html
 */
export function coversResource(pattern: Pattern, resource: Value): Answer {
  const wanted = fieldsOf(pattern);
  const given = fieldsOf(literalOf(resource));
  const whole = matches(pattern, resource);
  const isCutShort = wanted.length < FIELDS && typeof spell(pattern) !== "string";
  if (!isArn(wanted) || !isArn(given) || given.length < FIELDS || isCutShort) return whole;
  const byField = matchFields(wanted, given);
  return byField === "no" && whole === "yes" && runsOn(wanted) ? "unknown" : byField;
}

/** `coversResource` for an entry without variables. Most are settled without splitting them into fields. */
export function entryCovers(entry: Value, resource: Value): Answer {
  if (entry === resource && entry instanceof Template && !entry.parts.some((part) => part instanceof Opaque))
    return "yes";
  const start = beforeWildcard(knownPrefix(entry));
  const given = knownPrefix(resource);
  if (!start.startsWith(given) && !given.startsWith(start)) return "no";
  if (typeof entry === "string" && typeof resource === "string" && hasAllFields(entry)) {
    const whole = like(entry, resource);
    if (whole === "no" || hasAllFields(start)) return whole;
  }
  return coversResource(patternOf(entry), resource);
}

/** The `ArnLike` operator: each of the six fields is matched alone. */
export function arnLike(pattern: Pattern, arn: Value): Answer {
  const wanted = fieldsOf(pattern);
  const given = fieldsOf(literalOf(arn));
  if (wanted.length === FIELDS && given.length === FIELDS) return matchFields(wanted, given);
  const whole = matches(pattern, arn);
  // AWS does not say what a pattern with too few fields does.
  const isMalformed = wanted.length < FIELDS && wanted.length > 1 && typeof spell(pattern) === "string";
  return whole === "yes" && isMalformed ? "unknown" : whole;
}

function matchFields(wanted: readonly Pattern[], given: readonly Pattern[]): Answer {
  return every(given.entries(), ([at, field]) => matches(wanted[at] ?? patternOf("*"), spell(field)));
}

function runsOn(fields: readonly Pattern[]): boolean {
  const [any] = patternOf("*");
  return fields.slice(0, FIELDS - 1).some((field) => field.at(-1) === any);
}

function isArn(fields: readonly Pattern[]): boolean {
  return fields.length > 1 && spell(fields[0] ?? []) === "arn";
}

function fieldsOf(tokens: Pattern): Token[][] {
  const fields: Token[][] = [[]];
  for (const token of tokens) {
    if (token === ":" && fields.length < FIELDS) fields.push([]);
    else fields.at(-1)?.push(token);
  }
  return fields;
}
