import { type Answer, and, every, not, or, some } from "../value/answer.js";
import { concat, knownPrefix } from "../value/text.js";
import type { Value } from "../value/value.js";
import { formatArn, parseArn, parseIamArn } from "./arn.js";
import { patternsNear } from "./arn-index.js";
import { type Comparison, conditionHolds } from "./condition.js";
import type { KeyLookup } from "./context.js";
import type { Element, PolicyCondition, Statement } from "./policy.js";
import { isIdentity, namingBy, type Principal, type PrincipalNaming } from "./principal.js";
import { coversResource, entryCovers } from "./resource.js";
import { fillVariables, holdsVariable } from "./variables.js";
import { like, patternOf, spell } from "./wildcard.js";

/** A request, made ready to be held against many statements. */
export interface StatementQuery {
  readonly principal: Principal;
  /** In lower case. */
  readonly action: string;
  readonly resource: Value;
  readonly lookup: KeyLookup;
}

const EARLY_VARIABLE = /^arn(:[^:$]*){1,4}\$\{/;

export function coversAction(statement: Statement, action: string): Answer {
  const wanted = action.toLowerCase();
  return statement.action ? covers(statement.action, (entry) => like(entry, wanted)) : "no";
}

/** Whether a statement's action, resource and conditions fit. A trust policy names no resource. */
export function fits(statement: Statement, probe: StatementQuery): Answer {
  const action = coversAction(statement, probe.action);
  if (action === "no") return action;
  const resource = statement.resource
    ? covers(
        statement.resource,
        (entry) => resourceMatches(entry, statement, probe),
        patternsNear(statement.resource.entries, probe.resource),
      )
    : withoutResource(statement, probe);
  if (resource === "no") return resource;
  return and(
    action,
    resource,
    every(statement.conditions, (condition) => holds(condition, statement, probe)),
  );
}

export function holds(condition: PolicyCondition, statement: Statement, { principal, lookup }: StatementQuery): Answer {
  const lacksPath =
    isIdentity(principal) && principal.pathUnknown && condition.key?.toLowerCase() === "aws:principalarn";
  return conditionHolds(condition, lookup, statement.hasVariables, lacksPath ? compareWithoutPath : undefined);
}

/** How closely a statement of a resource policy names the principal. */
export function namingOf(
  { principal: element }: Statement,
  principal: Principal,
  hasBoundary: Answer,
): PrincipalNaming {
  const namings = element?.entries.map((entry) => namingBy(entry, principal)) ?? [];
  const itself = some(namings, (naming) => naming.itself);
  const role = some(namings, (naming) => naming.role);
  const account = some(namings, (naming) => naming.account);
  if (!element?.negated) return { itself, role, account };
  // AWS may test the account, the role and the session in turn, and a boundary counts as one more that is not listed.
  // https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements_notprincipal.html
  const levels = isIdentity(principal) ? [itself, account, ...(principal.kind === "role" ? [role] : [])] : [itself];
  const applies = or(...levels) === "no" ? "yes" : and(...levels) === "yes" ? "no" : "unknown";
  return { itself: applies, role: or(applies, hasBoundary), account: "no" };
}

function covers(element: Element<Value>, test: (entry: Value) => Answer, entries = element.entries): Answer {
  const listed = some(entries, test);
  return element.negated ? not(listed) : listed;
}

function resourceMatches(entry: Value, statement: Statement, { resource, lookup }: StatementQuery): Answer {
  if (entry === "*") return "yes";
  if (statement.hasVariables && holdsVariable(entry)) {
    const pattern = fillVariables(entry, lookup);
    const covered = pattern ? coversResource(pattern, resource) : "no";
    // AWS documents variables only after an ARN's fifth colon, though its own policies use them earlier too.
    return EARLY_VARIABLE.test(knownPrefix(entry)) ? and(covered, "unknown") : covered;
  }
  return entryCovers(entry, resource);
}

/** Trust policies and some others apply to the object that holds them. KMS accepts such a statement and ignores it. */
function withoutResource(statement: Statement, { action }: StatementQuery): Answer {
  return statement.principal && !action.startsWith("kms:") ? "yes" : "no";
}

/** For a role whose path is not known: a pattern with a path is held against the name alone. */
const compareWithoutPath: Comparison = (test, wanted, given) => {
  const text = spell(wanted);
  const [arn, role] = [parseArn(text), parseIamArn(text)];
  if (!arn || role?.type !== "role" || !role.hasPath) return test(wanted, given);
  const byName = test(patternOf(formatArn({ ...arn, resource: concat("role/", role.name) })), given);
  return byName === "yes" && (typeof arn.resource !== "string" || /[*?]/.test(arn.resource)) ? "unknown" : byName;
};
