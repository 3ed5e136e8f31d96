import type { CheckRecord } from "../../catalog/checks/record.js";
import { CALLER_IDENTITY, KEY, SESSION_CONTEXT } from "../../catalog/core-types.js";
import type { Caller } from "../../catalog/thing.js";
import { parseIamArn, rootArn } from "../../iam/arn.js";
import { type Decision, describeDecision } from "../../iam/decision.js";
import { isFullyRead } from "../../iam/policy.js";
import { callerMay } from "../../rehearsal/access/may.js";
import type { Target } from "../../rehearsal/access/targets.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Draft, Rule, Sink } from "../../rehearsal/rule.js";
import { same } from "../../value/equality.js";
import { concat, plainText, show } from "../../value/text.js";
import { Opaque, Symbolic } from "../../value/value.js";
import { writerFor } from "./reference-hcl.js";
import { discreet, guardedBy, type SentPolicy, sentPolicies } from "./sent.js";
import { doubtOf, type Exclusion, excluded, exclusionBy } from "./shut-out.js";
import { addedStatement, documentOf } from "./statement-hcl.js";

const PUT = "kms:PutKeyPolicy";
const BYPASS = "bypass_policy_lockout_safety_check";
const REFUSAL =
  "MalformedPolicyDocumentException: The new key policy will not allow you to update the key policy in the future";

const REFUSED: CheckRecord = {
  id: "policy/key-lockout-refused",
  title: "a key policy must let its caller put another",
  error: "MalformedPolicyDocumentException",
  says: "The new key policy will not allow you to update the key policy in the future",
  evidence: "test:kms/key_test.go",
};
const UNREADABLE: CheckRecord = {
  id: "policy/key-unreadable",
  title: "a key policy must let the provider finish the key and read it back",
  error: "AccessDeniedException",
  evidence: "provider:kms/findKeyInfo",
};
const PERMANENT: CheckRecord = {
  id: "policy/key-locked-for-good",
  title: "with the safety check bypassed, a key policy can shut its author out for good",
  succeeds: true,
  evidence: "api:kms-2014-11-01/CreateKey",
};

export const keyLockout: Rule = {
  id: "kms-lockout",
  title: "A key policy shuts out the identity that applies it",
  problem:
    "IAM policies count for a key only if its own policy names the account. KMS refuses a policy that would not let the caller put another, and the provider then reads the key back. A session's ARN from aws_caller_identity is a trap: without a session_name, the apply runs as another session than the plan did.",
  errors: [
    "The new key policy will not allow you to update the key policy in the future",
    "MalformedPolicyDocumentException",
  ],
  fix: "Name the account's root, or the deploying role, in a statement that allows kms:*. Take a role's ARN from aws_iam_session_context, not from aws_caller_identity.",
  sources: [
    "https://docs.aws.amazon.com/kms/latest/APIReference/API_CreateKey.html",
    "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2327",
  ],
  checks: [REFUSED, UNREADABLE, PERMANENT],
  run(rehearsal: Rehearsal, out: Sink): void {
    let admitting: { sent: SentPolicy; actions: string } | undefined;
    for (const sent of sentPolicies(rehearsal).filter(({ spec, policy }) => spec.kind === "key" && policy.document)) {
      const target = guardedBy(rehearsal, sent);
      const key = target ?? { arn: someKey(sent), place: sent.thing.place };
      const bypass = sent.thing.isOn(BYPASS);
      const actions = bypass === false ? [PUT, ...followUps(sent)] : [...followUps(sent), PUT];
      const isSettled = admitting?.actions === actions.join() && decidesAlike(sent, admitting.sent);
      const exclusion = isSettled ? undefined : exclusionBy(rehearsal, sent, key, actions);
      if (!exclusion) admitting = { sent, actions: actions.join() };
      if (exclusion?.of === "unknown") {
        const [code, reason] = doubtOf(sent, exclusion);
        if (isFullyRead(sent.policy)) out.unchecked(code, sent.thing, reason);
      } else {
        const found = exclusion ?? (target && bypass === false ? byOwnPolicies(rehearsal, sent, target) : undefined);
        if (found) out.report(discreet(sent, draftOf(rehearsal, sent, key, found, bypass)));
      }
    }
  },
};

/** The keys of a block often have one policy, and `*` in it stands for whichever key has it. */
function decidesAlike({ thing, spec, value, policy }: SentPolicy, other: SentPolicy): boolean {
  return (
    value === other.value &&
    !spec.guards &&
    !other.spec.guards &&
    thing.place === other.thing.place &&
    thing.resource.provider === other.thing.resource.provider &&
    policy.statements.every(({ source }) => source?.Resource === "*")
  );
}

function someKey({ thing: { place } }: SentPolicy): Target["arn"] {
  return concat(`arn:${place.partition}:kms:`, place.region, ":", place.account, ":key/", new Opaque("the key's id"));
}

/** What the provider calls once the policy is in force. */
function followUps({ thing }: SentPolicy): string[] {
  const isOwnKey = thing.type === KEY && thing.has("custom_key_store_id") === "no";
  const rotates = isOwnKey && thing.status === "created" && thing.isOn("enable_key_rotation");
  const disables = isOwnKey && thing.get("is_enabled") === false && thing.sends("is_enabled");
  return [
    ...(rotates ? ["kms:EnableKeyRotation"] : []),
    ...(disables ? ["kms:DisableKey"] : []),
    "kms:GetKeyPolicy",
    "kms:DescribeKey",
    ...(isOwnKey || thing.target("key_id", KEY) ? ["kms:GetKeyRotationStatus"] : []),
    "kms:ListResourceTags",
  ];
}

/** A key policy that leaves it to IAM still locks out a caller whose own policies do not allow the call. */
function byOwnPolicies(rehearsal: Rehearsal, { step }: SentPolicy, target: Target): Exclusion | undefined {
  if (!rehearsal.facts.available) return undefined;
  const verdict = callerMay(rehearsal, { after: step }, { action: PUT, resource: target.arn, target });
  const isRefused = verdict?.allowed === "never" && !verdict.usedState && verdict.decision.layer === "identity";
  return isRefused && verdict.decision.reason === "implicit-deny"
    ? { of: "caller", action: PUT, decision: verdict.decision }
    : undefined;
}

function draftOf(
  rehearsal: Rehearsal,
  sent: SentPolicy,
  key: Pick<Target, "arn" | "place">,
  { of, action, decision }: Exclusion,
  bypass: boolean | undefined,
): Draft {
  const { thing, path } = sent;
  const { caller } = thing;
  const succeeds = action === PUT && bypass !== false;
  const { who, certain, caveats } = excluded(caller, of);
  const session = of === "caller" && caller ? sessionNote(sent, caller) : undefined;
  return {
    check: succeeds ? PERMANENT : action === PUT ? REFUSED : UNREADABLE,
    severity: !succeeds && certain ? "error" : "warning",
    message: `the key policy does not let ${who} call ${action}${succeeds ? ", so the policy can never be changed again" : ""}`,
    subject: thing,
    attribute: path,
    succeeds,
    awsError: succeeds ? undefined : action === PUT ? REFUSAL : "AccessDeniedException",
    denied: caller && { from: caller.arn, action, resource: plainText(key.arn) },
    notes: [session ?? reasonOf(decision), ...caveats],
    fix: fixOf(rehearsal, sent, key, decision, session !== undefined),
  };
}

function reasonOf(decision: Decision): string {
  if (decision.reason === "explicit-deny") return describeDecision(decision);
  if (decision.layer === "identity")
    return "the key policy leaves it to IAM, and none of the caller's own policies allows it";
  return "no statement allows it for this identity or its account, and IAM policies alone give no access to a key";
}

/** Explains a policy that names another session of the caller's own role. */
function sessionNote({ policy }: SentPolicy, caller: Caller): string | undefined {
  const other = policy.statements
    .flatMap(({ principal }) => principal?.entries ?? [])
    .flatMap(({ value }) => parseIamArn(value) ?? [])
    .find(
      ({ name, session }) =>
        name === caller.name && session !== undefined && same(session, caller.session ?? session) === "no",
    );
  if (!other?.session) return undefined;
  const next =
    caller.session instanceof Symbolic
      ? "assume_role has no session_name, so the apply gets another"
      : `the apply runs as ${show(caller.session ?? "")}`;
  return `the policy names the role's session ${show(other.session)}; ${next}`;
}

function fixOf(
  rehearsal: Rehearsal,
  { thing }: SentPolicy,
  { place }: Pick<Target, "place">,
  decision: Decision,
  bySession: boolean,
): Draft["fix"] {
  if (bySession) {
    return {
      summary: `name the role rather than its session: use data.${SESSION_CONTEXT}.deployer.issuer_arn as the principal`,
      hcl: `data "${CALLER_IDENTITY}" "deployer" {}\n\ndata "${SESSION_CONTEXT}" "deployer" {\n  arn = data.${CALLER_IDENTITY}.deployer.arn\n}`,
    };
  }
  if (decision.reason === "explicit-deny")
    return "exempt the deploying identity from the Deny, with an ArnNotLike condition on aws:PrincipalArn";
  const { caller } = thing;
  const principal = caller?.certain ? caller.arn : rootArn(place.partition, place.account);
  return {
    summary: `let ${caller?.certain ? "the deploying identity" : "the account's IAM policies"} manage the key`,
    hcl: addedStatement(
      `the policy of ${thing.address}`,
      {
        principal: ["AWS", principal],
        write: writerFor(rehearsal, thing, [thing]),
        actions: ["kms:*"],
        resource: '"*"',
      },
      documentOf(thing, "policy"),
    ),
  };
}
