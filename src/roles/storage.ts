import { parseArn } from "../iam/arn.js";
import type { Context } from "../iam/context.js";
import { emptyPolicy, unreadPolicy } from "../iam/policy.js";
import type { IamIdentity } from "../iam/principal.js";
import type { Actor } from "../rules/hops/actor.js";
import { mayAct } from "../rules/hops/decide.js";
import { type HopVerdict, unknown } from "../rules/hops/hop.js";
import { type Lookup, resourcePolicy } from "../rules/hops/lookup.js";
import type { StateCall } from "../terragrunt/chains.js";
import { filled, isTrue } from "../terragrunt/section.js";
import { concat, knownPrefix, show } from "../value/text.js";
import { isUnknown, Symbolic, type Value } from "../value/value.js";

const TABLE_POLICY = "the lock table's policy";

/** A table that is named without an ARN is looked for in the account of whoever calls. */
export function resourceOf({ target, backend }: StateCall, actor: IamIdentity | undefined): Value {
  const partition = actor?.partition ?? "aws";
  if ("bucket" in target) {
    return concat("arn:", partition, ":s3:::", target.bucket, ...(target.key === undefined ? [] : ["/", target.key]));
  }
  if (knownPrefix(target.table).startsWith("arn:")) return target.table;
  const region = backend.region ?? new Symbolic("region", "ambient");
  const account = actor?.account ?? new Symbolic("account", "ambient");
  return concat("arn:", partition, ":dynamodb:", region, ":", account, ":table/", target.table);
}

/** The verdict on a call to the state's bucket or to the lock table. */
export function judgeCall(
  actor: Actor,
  call: StateCall,
  resource: Value,
  lookup: Lookup,
  bootstraps: boolean,
): HopVerdict {
  const { action, target } = call;
  const context = contextOf(call);
  if ("table" in target) return judgeTable(actor, action, resource, context, lookup);
  if (typeof target.bucket !== "string") return unknown("unknown-value", "the name of the state bucket is not known");
  const bucket = lookup.bucket(target.bucket, actor.identity?.partition);
  if (bucket.state === "absent") {
    if (bootstraps) return unknown("needs-account", `the bucket ${show(target.bucket)} is yet to be made`);
    return { outcome: "refused", cause: "no-such-bucket", reason: "there is no such bucket" };
  }
  const known = bucket.state === "present" ? bucket.content : undefined;
  const request = {
    action,
    resource,
    resourceAccount: known?.owner ?? new Symbolic("the bucket's account", "ambient"),
    context,
  };
  return mayAct(actor, request, known?.policy ?? unreadPolicy(`the policy of the bucket ${target.bucket}`), lookup);
}

/** Few tables have a policy, so one that was not read only takes the certainty from a refusal. */
function judgeTable(actor: Actor, action: string, resource: Value, context: Context, lookup: Lookup): HopVerdict {
  const { account = null, region } = parseArn(resource) ?? {};
  const fact = lookup.ask("resourcePolicy", account, resource, region);
  const policy = fact.state === "present" ? resourcePolicy(fact, TABLE_POLICY) : emptyPolicy(TABLE_POLICY);
  const verdict = mayAct(actor, { action, resource, resourceAccount: account ?? undefined, context }, policy, lookup);
  const open =
    fact.state === "unknown" && verdict.outcome === "refused" && verdict.trial?.().decision.statement === undefined;
  return open ? { ...verdict, doubt: `${TABLE_POLICY} was not read, and might allow it` } : verdict;
}

/** Whether `contextOf` may give this key, which is in lower case. */
export function isKeyOfCall(key: string): boolean {
  return /^(aws:requestedregion$|dynamodb:|s3:)/.test(key);
}

export function contextOf(call: StateCall): Context {
  const { action, target, backend } = call;
  const region = { "aws:RequestedRegion": backend.region };
  if ("table" in target) return { ...region, "dynamodb:LeadingKeys": [target.item] };
  return action === "s3:PutObject" ? { ...region, ...uploadContext(call) } : region;
}

/** The headers that the backend sends with what it writes. */
function uploadContext({ backend: { settings } }: StateCall): Context {
  const encrypt = settings.value("encrypt");
  const key = filled(settings, "kms_key_id");
  const acl = { "s3:x-amz-acl": filled(settings, "acl") ?? null };
  if (isUnknown(encrypt) || settings.value("sse_customer_key") !== undefined) return acl;
  const encrypted = isTrue(encrypt);
  return {
    ...acl,
    "s3:x-amz-server-side-encryption": encrypted ? (key === undefined ? "AES256" : "aws:kms") : null,
    "s3:x-amz-server-side-encryption-aws-kms-key-id": encrypted ? (key ?? null) : null,
  };
}
