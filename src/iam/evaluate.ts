import { unique } from "../base/collections.js";
import { type Answer, and, answer, every, or, some } from "../value/answer.js";
import { same } from "../value/equality.js";
import { knownPrefix } from "../value/text.js";
import type { Value } from "../value/value.js";
import { parseArn } from "./arn.js";
import { type Context, lookupIn } from "./context.js";
import type { Decision, Layer } from "./decision.js";
import { type Policy, type Statement, unreadPolicy } from "./policy.js";
import { isIdentity, isServiceLinked, type Principal, type PrincipalNaming, principalContext } from "./principal.js";
import { fits, holds, namingOf, type StatementQuery } from "./statement.js";

export interface Request {
  readonly principal: Principal;
  readonly action: string;
  /** An ARN, or `*` for an action that takes no resource. */
  readonly resource: Value;
  /** Who owns the resource. Defaults to the account in its ARN, and then to the principal's. */
  readonly resourceAccount?: Value;
  /** The principal's account is known not to be the owner, whichever that is. */
  readonly outsider?: boolean;
  /** Adds to, and overrides, the keys that follow from the principal and the resource. */
  readonly context?: Context;
}

/** A kind of policy that is left out does not exist. Put an `unreadPolicy` wherever there may be one that is not known. */
export interface Policies {
  readonly identity?: readonly Policy[];
  readonly boundary?: Policy;
  /** What was passed when the session was started: inline and managed policies together. */
  readonly session?: readonly Policy[];
  /** A key or a role always has one, so for those it counts as unread if it is left out. */
  readonly resource?: Policy;
  /** One list for each level, from the organization's root down to the account. */
  readonly scps?: readonly (readonly Policy[])[] | "unread";
  /** Those of the resource's account, from all levels. */
  readonly rcps?: readonly Policy[] | "unread";
}

/** What one layer says, and the statements behind it. */
interface Outcome {
  readonly answer: Answer;
  readonly layer: Layer;
  readonly statements: readonly Statement[];
}

const NEEDS_NO_PERMISSION: ReadonlySet<string> = new Set(["sts:getcalleridentity", "sts:getsessiontoken"]);
const TRUST_ACTIONS = /^sts:(assumerole|tagsession|setsourceidentity|setcontext)/;

/** https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_evaluation-logic_policy-eval-denyallow.html */
export function evaluate(request: Request, policies: Policies): Decision {
  const { principal } = request;
  const owner = ownerOf(request);
  const probe = probeOf(request, owner);
  if (NEEDS_NO_PERMISSION.has(probe.action)) return settled("allowed", { layer: "identity", statements: [] }, true);

  const guard = policies.resource ?? (mustAdmit(probe) ? unreadPolicy("the resource's own policy") : undefined);
  const complete = guard === policies.resource ? policies : { ...policies, resource: guard };
  const denial = anyOf(denials(probe, complete));
  const sameAccount =
    isIdentity(principal) && owner !== undefined && !request.outsider ? same(owner, principal.account) : "no";
  const grant = grantOf(probe, complete, sameAccount);
  const granted = grant.answer === "yes";
  if (denial.answer === "yes") return settled("explicit-deny", denial, granted);
  if (grant.answer === "no") return settled("implicit-deny", { layer: grant.layer, statements: [] }, granted);
  if (granted && denial.answer === "no") {
    return settled("allowed", grant, granted, policies.scps === "unread" || policies.rcps === "unread");
  }
  return undecided(
    [grant, denial].filter((outcome) => outcome.answer === "unknown"),
    probe,
    granted,
  );
}

/** Ranks what some policies do to a request, from 0 (they deny it) through 2 (nothing) to 4 (they grant it). */
export function favour(request: Request, policies: readonly Policy[]): number {
  const probe = probeOf(request, ownerOf(request));
  const names = (statement: Statement): Answer =>
    statement.principal ? anyLevel(namingOf(statement, probe.principal, "no")) : "yes";
  const denies = search("identity", policies, "Deny", probe, names).answer;
  if (denies === "yes") return 0;
  const grants = search("identity", policies, "Allow", probe, names).answer;
  // A grant beside a deny that may not apply still lets through what no policy at all would not.
  return (denies === "no" ? { no: 2, unknown: 3, yes: 4 } : { no: 1, unknown: 3, yes: 3 })[grants];
}

function probeOf({ principal, action, resource, context = {} }: Request, owner: Value | undefined): StatementQuery {
  const lookup = lookupIn(principalContext(principal), { "aws:ResourceAccount": owner }, context);
  return { principal, action: action.toLowerCase(), resource, lookup };
}

/** The account that owns a request's resource. */
export function ownerOf({ resource, resourceAccount, principal }: Request): Value | undefined {
  if (resourceAccount !== undefined) return resourceAccount;
  const account = parseArn(resource)?.account;
  if (account !== undefined && account !== "" && account !== "aws" && account !== "*") return account;
  return isIdentity(principal) ? principal.account : undefined;
}

/** A key's policy and a role's trust policy must admit even the principals of their own account. */
function mustAdmit({ action, resource }: StatementQuery): boolean {
  if (TRUST_ACTIONS.test(action)) return true;
  return action.startsWith("kms:") && knownPrefix(parseArn(resource)?.resource ?? "").startsWith("key/");
}

function denials(
  probe: StatementQuery,
  { identity = [], boundary, session = [], resource, scps, rcps }: Policies,
): Outcome[] {
  const { principal } = probe;
  const hasBoundary = boundary && !boundary.document ? "unknown" : answer(boundary !== undefined);
  const names = (statement: Statement): Answer => anyLevel(namingOf(statement, principal, hasBoundary));
  const bound = !isServiceLinked(principal);
  const outcomes = [
    search("resource", resource ? [resource] : [], "Deny", probe, names),
    search("rcp", bound && rcps !== "unread" ? (rcps ?? []) : [], "Deny", probe),
  ];
  if (!isIdentity(principal)) return outcomes;
  return [
    search("scp", bound && scps !== "unread" ? (scps?.flat() ?? []) : [], "Deny", probe),
    ...outcomes,
    search("identity", identity, "Deny", probe),
    search("boundary", boundary ? [boundary] : [], "Deny", probe),
    search("session", session, "Deny", probe),
  ];
}

function grantOf(probe: StatementQuery, policies: Policies, sameAccount: Answer): Outcome {
  const { principal } = probe;
  const admits = (pick: (naming: PrincipalNaming) => Answer): Outcome =>
    search("resource", policies.resource ? [policies.resource] : [], "Allow", probe, (statement) =>
      pick(namingOf(statement, principal, "no")),
    );
  if (!isIdentity(principal)) return admits(anyLevel);

  const limits = ceilings(probe, policies);
  const own: Outcome =
    principal.kind === "root"
      ? { answer: "yes", layer: "identity", statements: [] }
      : search("identity", policies.identity ?? [], "Allow", probe);
  const fromOutside = (): Outcome => allOf([admits(anyLevel), own, ...limits]);
  // A grant to the principal itself passes its boundary and session policies by; one to its role does not.
  const fromInside = (): Outcome => {
    const usual = mustAdmit(probe) ? fromOutside() : allOf([own, ...limits]);
    if (usual.answer === "yes") return usual;
    return anyOf([usual, allOf([admits((naming) => naming.role), ...limits]), admits((naming) => naming.itself)]);
  };
  const byPolicies =
    sameAccount === "unknown"
      ? either(fromInside(), fromOutside())
      : sameAccount === "yes"
        ? fromInside()
        : fromOutside();
  const levels = policies.scps === "unread" || isServiceLinked(principal) ? [] : (policies.scps ?? []);
  return allOf([byPolicies, ...levels.map((level) => search("scp", level, "Allow", probe))]);
}

function ceilings(probe: StatementQuery, { boundary, session = [] }: Policies): Outcome[] {
  const limited = session.length > 0 || probe.principal.kind === "federated";
  return [
    ...(boundary ? [search("boundary", [boundary], "Allow", probe)] : []),
    ...(limited ? [search("session", session, "Allow", probe)] : []),
  ];
}

function anyLevel({ itself, role, account }: PrincipalNaming): Answer {
  return or(itself, role, account);
}

/** The first statement with this effect that applies, or else all that might. */
function search(
  layer: Layer,
  policies: readonly Policy[],
  effect: "Allow" | "Deny",
  probe: StatementQuery,
  names: (statement: Statement) => Answer = () => "yes",
): Outcome {
  const doubtful: Statement[] = [];
  for (const { statements } of policies) {
    for (const statement of statements) {
      if ((statement.effect ?? effect) !== effect) continue;
      const fitting = fits(statement, probe);
      const applies = fitting === "no" ? fitting : and(fitting, names(statement), statement.effect ? "yes" : "unknown");
      if (applies === "yes") return { answer: applies, layer, statements: [statement] };
      if (applies === "unknown") doubtful.push(statement);
    }
  }
  return { answer: doubtful.length > 0 ? "unknown" : "no", layer, statements: doubtful };
}

function allOf(outcomes: readonly Outcome[]): Outcome {
  return explainedBy(
    outcomes,
    every(outcomes, (outcome) => outcome.answer),
  );
}

function anyOf(outcomes: readonly Outcome[]): Outcome {
  return explainedBy(
    outcomes,
    some(outcomes, (outcome) => outcome.answer),
  );
}

function either(a: Outcome, b: Outcome): Outcome {
  return a.answer === b.answer
    ? a
    : { answer: "unknown", layer: a.layer, statements: [...a.statements, ...b.statements] };
}

function explainedBy(outcomes: readonly Outcome[], given: Answer): Outcome {
  let joined: Outcome | undefined;
  for (const outcome of outcomes) {
    if (outcome.answer !== given || (joined && outcome.statements.length === 0)) continue;
    joined = joined
      ? { answer: given, layer: joined.layer, statements: joined.statements.concat(outcome.statements) }
      : outcome;
  }
  return joined ?? { answer: given, layer: "identity", statements: [] };
}

function settled(
  reason: Exclude<Decision["reason"], "undecided">,
  { layer, statements }: Omit<Outcome, "answer">,
  granted: boolean,
  weakened?: boolean,
): Decision {
  const allowed = reason === "allowed" ? "yes" : "no";
  return { allowed, reason, layer, statement: statements[0], granted, missingKeys: [], unread: [], weakened };
}

function undecided(open: readonly Outcome[], probe: StatementQuery, granted: boolean): Decision {
  const statements = unique(open.flatMap((outcome) => outcome.statements));
  const missingKeys = statements.flatMap((statement) =>
    statement.conditions.flatMap((condition) =>
      condition.key !== undefined && holds(condition, statement, probe) === "unknown" ? [condition.key] : [],
    ),
  );
  return {
    allowed: "unknown",
    reason: "undecided",
    layer: open[0]?.layer ?? "identity",
    statement: statements[0],
    granted,
    missingKeys: unique(missingKeys),
    unread: unique(statements.filter((statement) => !statement.source).map((statement) => statement.policyName)),
  };
}
