import type { Context } from "../../iam/context.js";
import { describeDecision } from "../../iam/decision.js";
import { evaluate, type Policies, type Request } from "../../iam/evaluate.js";
import type { Policy } from "../../iam/policy.js";
import { organizationId, rcpsOf } from "../../rehearsal/access/organization.js";
import { plainText } from "../../value/text.js";
import type { Actor } from "./actor.js";
import { type HopVerdict, type Trial, unanswered, unknown } from "./hop.js";
import type { Lookup } from "./lookup.js";

const DIRECT_CALL: Context = { "aws:SecureTransport": true, "aws:ViaAWSService": false, "s3:TlsVersion": 1.3 };

/** Whether an actor may make a request of something that has this policy. */
export function mayAct(
  actor: Actor,
  request: Omit<Request, "principal">,
  resource: Policy,
  lookup: Lookup,
): HopVerdict {
  if (!actor.identity) {
    return actor.isCaller
      ? unknown("needs-caller", "who the run starts as is not known; --caller would say")
      : unknown("unknown-value", `who acts with ${plainText(actor.label)} is not known`);
  }
  const { principal, policies, context } = lookup.standing(actor, actor.identity);
  const owner = request.resourceAccount ?? principal.account;
  const keys = { ...DIRECT_CALL, ...context, "aws:ResourceOrgID": organizationId(lookup, owner), ...request.context };
  const rcps = rcpsOf(lookup, owner, request.action);
  return decide({ ...request, principal, context: keys }, { ...policies, resource, rcps }, lookup);
}

export function decide(request: Request, policies: Policies, { failure }: Lookup): HopVerdict {
  const decision = evaluate(request, policies);
  const trial = (): Trial => ({ request, policies, decision });
  if (decision.allowed === "yes") return { outcome: "allowed", weakened: decision.weakened, trial };
  const reason = describeDecision(decision);
  if (decision.allowed === "no") return { outcome: "refused", cause: "policy", reason, trial };
  if (decision.unread.length > 0) return unanswered(decision.unread.join(" and "), failure);
  return unknown("unknown-value", `${request.action} on ${plainText(request.resource)}: ${reason}`);
}
