import { announcing } from "../../base/activity.js";
import { addTo, entryOf, lazy } from "../../base/collections.js";
import type { Fix } from "../../base/outcome.js";
import { counted } from "../../base/wording.js";
import { gapIn, gapInPolicy } from "../../catalog/calls/gaps.js";
import { describeDecision } from "../../iam/decision.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import type { Rule, Sink } from "../../rehearsal/rule.js";
import type { ProviderConfig } from "../../terraform/model.js";
import { Applier } from "./applier.js";
import { draftOf } from "./draft.js";
import { lacksGrant, missingIn, policyHcl, refusedIn } from "./missing-policy.js";
import { type Refusal, refusalsOf } from "./refusals.js";
import { whoIs } from "./wording.js";

export const accessDenied: Rule = {
  id: "access-denied",
  title: "The caller may not make this call",
  problem:
    "AWS refuses a call of the provider's. A step makes more calls than the one that it is named for: it tags, passes roles and reads its change back, none of which a plan tries. A Deny anywhere outweighs every Allow, and a boundary, a session policy and the organization's policies must each allow the call too.",
  errors: ["AccessDenied", "AccessDeniedException", "UnauthorizedOperation", "AuthorizationError", "Forbidden"],
  fix: "Check that the run has the identity that you expect, and allow the action in the kind of policy that the message names.",
  sources: ["https://docs.aws.amazon.com/IAM/latest/UserGuide/troubleshoot_access-denied.html"],
  run(rehearsal: Rehearsal, out: Sink): void {
    const byProvider = new Map<ProviderConfig, Step[]>();
    for (const step of rehearsal.steps) {
      const { provider, mode } = step.resource;
      if (provider.type === "aws" && mode === "managed") addTo(byProvider, provider, step);
    }
    const { available } = rehearsal.facts;
    const judged = new Map<string, [Step, Applier][]>();
    const refused = new Map<string, [Step, Applier, Refusal[]][]>();
    for (const [provider, steps] of byProvider) {
      const caller = rehearsal.callerOf(provider);
      const applier = caller && new Applier(rehearsal, provider, caller);
      if (!applier && available) {
        const reason = `the permissions of the provider ${provider.address} were not checked; name its identity with --caller`;
        out.unchecked("needs-caller", undefined, reason);
      }
      if (!applier || !(available || applier.isKnownOffline)) continue;
      entryOf(judged, applier.caller.arn, () => []).push(...steps.map((step): [Step, Applier] => [step, applier]));
      for (const step of announcing("Checking permissions", steps)) {
        const all = refusalsOf(rehearsal, step, applier);
        const refusals = all.filter(({ verdict }) => verdict.allowed !== "unknown");
        if (refusals.length > 0) entryOf(refused, applier.caller.arn, () => []).push([step, applier, refusals]);
        else if (all[0] && available) noteUndecided(step, all[0], out);
      }
      if (available) noteLimits(applier, steps, out);
    }
    for (const [arn, found] of refused) {
      const policy = lazy(() => missingPolicy(found, judged.get(arn) ?? []));
      for (const [step, { caller }, refusals] of found) out.report(draftOf(step, caller, refusals, policy));
    }
  },
};

/** One fix for all that an identity lacks, in the steps that are refused and in those that only may be. */
function missingPolicy(refused: readonly [Step, Applier, Refusal[]][], all: readonly [Step, Applier][]): Fix {
  const certain = refused.flatMap(([step, , refusals]) => refusedIn(step, refusals.filter(lacksGrant)));
  const read = all.filter(([, applier]) => !applier.wasUnread);
  const hcl = policyHcl(certain.concat(missingIn(read, certain)));
  const [[, { caller }]] = refused as [(typeof refused)[number]];
  const gaps = all.filter(([{ thing, kind }]) => gapInPolicy(thing, kind)).length;
  const [what, holds] = hcl.startsWith("#") ? ["these policies", "they hold"] : ["this policy", "it holds"];
  const extent =
    gaps > 0
      ? `what this apply is known to lack, but ${counted(gaps, "step")} may need more`
      : "every grant that this apply is known to lack";
  return { summary: `add ${what} to ${whoIs(caller)}; ${holds} ${extent}`, hcl };
}

function noteUndecided({ thing }: Step, { way, verdict: { decision, failures } }: Refusal, out: Sink): void {
  const question = `whether the caller may call ${way.action} is not known`;
  const [failure] = decision.unread.length > 0 ? failures : [];
  const code = failure ? "read-failed" : decision.unread.length > 0 ? "needs-account" : "unknown-value";
  out.unchecked(code, thing, `${question}: ${failure ?? describeDecision(decision)}`);
}

/** What holds for all of an identity's steps is said once. */
function noteLimits(applier: Applier, steps: readonly Step[], out: Sink): void {
  const who = whoIs(applier.caller);
  if (applier.wasUnread) {
    const [failure] = applier.failures;
    const why = failure ?? "not all of its policies were found in the account";
    out.unchecked(
      failure ? "read-failed" : "needs-account",
      undefined,
      `the permissions of ${who} were not checked: ${why}`,
    );
    return;
  }
  if (applier.wasWeakened) out.assume(`no control policy of its organization stops ${who}; they could not be read`);
  for (const { thing, kind } of steps) {
    const gap = gapIn(thing, kind);
    if (gap) out.unchecked("partly-known", thing, `its permissions were not all checked: ${gap}`);
  }
}
