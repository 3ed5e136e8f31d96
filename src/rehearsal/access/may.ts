import { lazy } from "../../base/collections.js";
import { ROLE } from "../../catalog/core-types.js";
import type { Place, Thing } from "../../catalog/thing.js";
import { parseArn } from "../../iam/arn.js";
import { type Context, lookupIn, mergedContext } from "../../iam/context.js";
import type { Decision } from "../../iam/decision.js";
import { evaluate, favour, ownerOf, type Request } from "../../iam/evaluate.js";
import { type Policy, parsePolicy, type Statement, unreadPolicy } from "../../iam/policy.js";
import { type IamIdentity, isIdentity, type Principal } from "../../iam/principal.js";
import { type Concern, narrowed } from "../../iam/statement-index.js";
import { Opaque, type Value } from "../../value/value.js";
import type { PrincipalFact } from "../facts.js";
import type { Rehearsal } from "../model.js";
import { bucketAcl, mayBeGrantedByAcl } from "./bucket-acls.js";
import { type IdentityPolicies, identityPolicies } from "./identity-policies.js";
import { Inquiry } from "./inquiry.js";
import { fixed, type Moment, NOTHING, type Option, type Slot, stepAt } from "./moment.js";
import { organizationId, rcpsOf, scpsOf } from "./organization.js";
import { identityOfCaller, providerContext } from "./requesters.js";
import { type ResourcePolicies, resourcePolicies } from "./resource-policies.js";
import { mayBeGuarded, type Target, targetOfArn } from "./targets.js";

export interface AccessRequest {
  readonly action: string;
  /** An ARN, or `*`. */
  readonly resource: Value;
  readonly context?: Context;
  /** Whose policy guards the resource. Found from the ARN if left out; null for what does not exist yet. */
  readonly target?: Target | null;
}

export interface Attempt extends AccessRequest {
  readonly principal: Principal;
  readonly moment: Moment;
  /** The object on whose behalf the request is made. Its provider reads the account. */
  readonly by: Thing;
  readonly sessionPolicies?: readonly Policy[];
  /** The principal is an account of AWS's own, so there is nothing to read about it. */
  readonly outsider?: boolean;
}

export interface AccessVerdict {
  /** Over every order that Terraform permits. */
  readonly allowed: "always" | "never" | "sometimes" | "unknown";
  /** For `sometimes`, the decision in an order that refuses it. */
  readonly decision: Decision;
  /** For `sometimes`: the objects whose steps race with the request. */
  readonly racing: readonly Thing[];
  /** The objects of the plan that put the deciding statement in place. */
  readonly grantedBy: readonly Thing[];
  /** Why reads of the account failed. */
  readonly failures: readonly string[];
  /** It rests on a role's policies as the state lists them, so a refusal is likely but not certain. */
  readonly usedState: boolean;
}

type Rank = (option: Option) => number;

const UNBOUND: IdentityPolicies = { slots: [], boundary: [NOTHING] };
const GRANT_OPERATIONS =
  /^kms:(Decrypt|Encrypt|Generate|ReEncrypt|Sign|Verify|GetPublicKey|CreateGrant|RetireGrant|DescribeKey|Derive)/i;

/** May the identity that applies a step make this call? Undefined if that identity is not known. */
export function callerMay(
  rehearsal: Rehearsal,
  moment: Exclude<Moment, "end">,
  call: AccessRequest,
  sessionPolicies?: readonly Policy[],
): AccessVerdict | undefined {
  const by = stepAt(moment)?.thing;
  if (!by?.caller) return undefined;
  const { action, resource, target } = call;
  const context = mergedContext(providerContext(by.place), call.context);
  const principal = identityOfCaller(by.caller);
  return may(rehearsal, { action, resource, target, context, principal, moment, by, sessionPolicies });
}

/** May this principal make this call, with every policy as the earlier steps have left it? */
export function may(rehearsal: Rehearsal, attempt: Attempt): AccessVerdict {
  const { principal, action, resource, moment, by, outsider } = attempt;
  const sourceArn = lazy(() => lookupIn(attempt.context ?? {})("aws:SourceArn"));
  const concern: Concern = { action, resource, sourceArn };
  const inquiry = new Inquiry(rehearsal, moment, by.resource.provider, concern);
  const target = attempt.target === undefined ? findTarget(rehearsal, attempt, by.place) : attempt.target;
  const holder = isIdentity(principal) && (principal.kind === "role" || principal.kind === "user");
  const own = holder
    ? identityPolicies(inquiry, {
        kind: principal.kind,
        partition: principal.partition,
        account: principal.account,
        name: principal.name,
      })
    : UNBOUND;
  const guard = guardOf(inquiry, attempt, target);

  const bare: Request = {
    principal: withFact(principal, own.fact),
    action,
    resource,
    resourceAccount: target?.place.account,
    outsider,
  };
  const owner = ownerOf(bare) ?? by.place.account;
  const member = isIdentity(principal) && !outsider ? principal : undefined;
  const known = member ? identityContext(inquiry, member, own.fact) : {};
  const context = mergedContext({ "aws:ResourceOrgID": organizationId(inquiry, owner) }, known, attempt.context);
  const request: Request = Object.assign(bare, { context });
  const session =
    attempt.sessionPolicies ?? (principal.kind === "federated" ? [unreadPolicy("its session policies")] : []);
  const scps = member ? scpsOf(inquiry, member.account) : [];
  const rcps = rcpsOf(inquiry, owner, action);
  const narrow = (policy: Policy): Policy => narrowed(policy, concern);
  const favours = ({ policies }: Option): number => favour(request, policies.map(narrow));
  const decide = (pick: (slot: Slot, rank?: Rank) => Option): Decision => {
    const whole = guard && pick(guard.main).policies[0];
    const main = whole && narrow(whole);
    const added = guard?.added.flatMap((slot) => pick(slot).policies.flatMap(({ statements }) => statements)) ?? [];
    return evaluate(request, {
      session,
      scps,
      rcps,
      identity: principal.kind === "federated" ? session : own.slots.flatMap((slot) => pick(slot).policies.map(narrow)),
      boundary: pick(own.boundary, (option) => (option.policies.length > 0 ? favours(option) : 4)).policies[0],
      resource: main && added.length > 0 ? { ...main, statements: [...main.statements, ...added] } : main,
    });
  };
  const slots = [...own.slots, own.boundary, ...(guard ? [guard.main, ...guard.added] : [])];
  const { allowed, decision, racing } = overOrders(favours, slots, decide);
  const decides = ({ statements }: Policy): boolean => statements.includes(decision.statement as Statement);
  const grantedBy = (decision.statement && slots.flat().find(({ policies }) => policies.some(decides))?.from) ?? [];
  return { allowed, decision, racing, grantedBy, failures: [...inquiry.failures], usedState: inquiry.usedState };
}

/** Decides the request in the order that favours it most, and in the one that favours it least. */
function overOrders(
  favours: Rank,
  slots: readonly Slot[],
  decide: (pick: (slot: Slot, rank?: Rank) => Option) => Decision,
): Pick<AccessVerdict, "allowed" | "decision" | "racing"> {
  const contested = new Set<Slot>();
  const extreme =
    (end: 0 | -1) =>
    (slot: Slot, rank = favours): Option => {
      if (slot.length < 2) return slot[0] ?? NOTHING;
      const ranked = slot.map((option) => [rank(option), option] as const).sort(([a], [b]) => a - b);
      if (ranked[0]?.[0] !== ranked.at(-1)?.[0]) contested.add(slot);
      return ranked.at(end)?.[1] ?? NOTHING;
    };
  const best = decide(extreme(-1));
  if (best.allowed === "no") return { allowed: "never", decision: best, racing: [] };
  const worst = slots.some((slot) => slot.length > 1) ? decide(extreme(0)) : best;
  if (worst.allowed === "no") {
    const racing = new Set<Thing>();
    for (const slot of contested) for (const { from } of slot) for (const thing of from) racing.add(thing);
    return { allowed: "sometimes", decision: worst, racing: [...racing] };
  }
  return { allowed: worst.allowed === "yes" ? "always" : "unknown", decision: worst, racing: [] };
}

function findTarget(rehearsal: Rehearsal, { action, resource }: AccessRequest, from: Place): Target | undefined {
  const target = mayBeGuarded(action) ? targetOfArn(rehearsal, resource, from) : undefined;
  // A trust policy bears only on the calls that start a session.
  return (target?.type === ROLE) === /^sts:/i.test(action) ? target : undefined;
}

function guardOf(
  inquiry: Inquiry,
  { action, resource, principal }: Attempt,
  target: Target | null | undefined,
): ResourcePolicies | undefined {
  if (!target) {
    const isVague = target === undefined && mayBeGuarded(action) && resource !== "*" && !parseArn(resource);
    return isVague ? { main: fixed(unreadPolicy("the resource's own policy")), added: [] } : undefined;
  }
  const guard = resourcePolicies(inquiry, target);
  if (mayBeGrantedByAcl(action))
    return { ...guard, added: [...guard.added, ...bucketAcl(inquiry.rehearsal, target, inquiry.moment).slots] };
  const isNew = target.versions.some(({ status }) => status === "created");
  if (isNew || !isIdentity(principal) || !GRANT_OPERATIONS.test(action)) return guard;
  const statement = { Effect: "Allow", Principal: new Opaque("a grantee"), Action: action, Resource: "*" };
  return { ...guard, added: [...guard.added, fixed(parsePolicy({ Statement: statement }, "the key's grants"))] };
}

/** The account knows a role's path and id, which a session's ARN does not show. */
function withFact(principal: Principal, fact: PrincipalFact | undefined): Principal {
  if (!fact || !isIdentity(principal)) return principal;
  const { kind, partition, account, name, session } = principal;
  return { kind, arn: fact.arn, partition, account, name, session, pathUnknown: false, id: fact.uniqueId };
}

function identityContext(inquiry: Inquiry, { account }: IamIdentity, fact: PrincipalFact | undefined): Context {
  // A session may carry tags of its own, so a tag that the role lacks is still unknown.
  const tags = Object.entries(fact?.tags ?? {}).map(([key, value]) => [`aws:PrincipalTag/${key}`, value]);
  return { "aws:PrincipalOrgID": organizationId(inquiry, account), ...Object.fromEntries(tags) };
}
