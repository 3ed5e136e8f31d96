// Leaves out of the demands what the identity may do already.
import type { Caller, Thing } from "../catalog/thing.js";
import { describeDecision } from "../iam/decision.js";
import { favour } from "../iam/evaluate.js";
import type { Policy } from "../iam/policy.js";
import { identityPolicies } from "../rehearsal/access/identity-policies.js";
import { Inquiry } from "../rehearsal/access/inquiry.js";
import { type AccessVerdict, may } from "../rehearsal/access/may.js";
import type { Moment } from "../rehearsal/access/moment.js";
import { identityOfCaller, providerContext } from "../rehearsal/access/requesters.js";
import type { Rehearsal } from "../rehearsal/model.js";
import type { Unchecked } from "../rehearsal/report.js";
import { anyOf } from "../rules/permissions/missing-policy.js";
import type { Demand } from "./demand.js";

const GRANTS = 4;

/** What cannot be shown to be allowed counts as lacking. */
export function lacking(rehearsal: Rehearsal, demands: readonly Demand[], unchecked: Unchecked[]): Demand[] {
  const [first] = rehearsal.steps;
  return demands.filter(({ signer: { caller, name }, grant, thing, step }) => {
    const by = thing ?? first?.thing ?? rehearsal.standing()[0];
    if (!caller || !by) {
      unchecked.push({
        code: "needs-caller",
        reason: `all that ${name} needs is listed; with --caller, only what it lacks`,
      });
      return true;
    }
    const before = step ?? first;
    const moment: Moment = before ? { before } : "end";
    const context = { ...providerContext(by.place), ...grant.request?.context };
    const attempt = { principal: identityOfCaller(caller), by, context, target: null };
    const verdicts: AccessVerdict[] = [];
    for (const action of grant.actions) {
      for (const resource of grant.resources.map(anyOf)) {
        const verdict = may(rehearsal, { ...attempt, action, resource, moment });
        if (verdict.allowed === "always") return false;
        // A key's own policy has a say too, but no grant to the caller changes that.
        const isUpToKey = verdict.allowed === "unknown" && action.startsWith("kms:");
        if (
          isUpToKey &&
          favour({ ...attempt, action, resource }, ownPolicies(rehearsal, caller, by, moment)) === GRANTS
        )
          return false;
        verdicts.push(verdict);
      }
    }
    const [verdict] = verdicts;
    // A resource's policy that was not read says nothing of what the caller's own policies hold.
    const isUpToResource =
      verdict?.allowed === "unknown" && ownPolicies(rehearsal, caller, by, moment).every(({ document }) => document);
    if (verdict && !isUpToResource) unchecked.push(...obstacleIn(verdict, name, grant.actions[0] ?? "", grant.may));
    return true;
  });
}

/** Those that it has in every order. */
function ownPolicies(rehearsal: Rehearsal, { kind, account, name }: Caller, by: Thing, moment: Moment): Policy[] {
  if (kind !== "role" && kind !== "user") return [];
  const inquiry = new Inquiry(rehearsal, moment, by.resource.provider);
  const { slots } = identityPolicies(inquiry, { kind, account, name, partition: by.place.partition });
  return slots.flatMap((slot) => (slot.length === 1 ? (slot[0]?.policies ?? []) : []));
}

function obstacleIn(
  { allowed, decision, failures }: AccessVerdict,
  who: string,
  action: string,
  isUnsure = false,
): Unchecked[] {
  if (allowed === "unknown" && decision.unread.length > 0) {
    const [failure] = failures;
    const reason = `${who} may already have some of this: ${failure ?? "not all of its policies were found in the account"}`;
    return [{ code: failure ? "read-failed" : "needs-account", reason }];
  }
  if (allowed !== "never" || isUnsure || (decision.reason === "implicit-deny" && decision.layer === "identity"))
    return [];
  return [
    {
      code: "partly-known",
      reason: `no policy of its own will let ${who} call ${action}: ${describeDecision(decision)}`,
    },
  ];
}
