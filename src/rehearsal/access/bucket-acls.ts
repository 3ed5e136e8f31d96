import { groupBy } from "../../base/collections.js";
import { BUCKET, BUCKET_ACL, BUCKET_OWNERSHIP } from "../../catalog/core-types.js";
import type { Fields, Thing } from "../../catalog/thing.js";
import { type Policy, parsePolicy } from "../../iam/policy.js";
import { keyOf, same } from "../../value/equality.js";
import { isVague } from "../../value/paths.js";
import { concat } from "../../value/text.js";
import { Opaque, type Value } from "../../value/value.js";
import type { Rehearsal } from "../model.js";
import {
  inPlace,
  type Moment,
  NOTHING,
  type Option,
  perRehearsal,
  presenceAt,
  type Slot,
  versionsOf,
} from "./moment.js";
import { type Target, targetNamed } from "./targets.js";

// https://docs.aws.amazon.com/AmazonS3/latest/userguide/acl-overview.html

const UNPLACED = "unplaced";

/** What each permission on a bucket lets its grantee do. */
const ACTIONS: Readonly<Record<string, readonly string[]>> = {
  READ: ["s3:ListBucket", "s3:ListBucketVersions", "s3:ListBucketMultipartUploads"],
  WRITE: ["s3:PutObject"],
  READ_ACP: ["s3:GetBucketAcl"],
  WRITE_ACP: ["s3:PutBucketAcl"],
};
const ALL_ACTIONS = Object.values(ACTIONS).flat();

interface AclGrant {
  readonly principal: Value;
  /** One that is not a key of `ACTIONS` gives them all. */
  readonly permissions: readonly Value[];
}

const ANYONE = "*";
const LOG_DELIVERY = { Service: "logging.s3.amazonaws.com" };
/** A canonical id does not say whose it is. */
const SOMEONE = new Opaque("a grantee of the bucket's ACL");
const ANY_GRANT: AclGrant = { principal: SOMEONE, permissions: ["FULL_CONTROL"] };

/** The canned ACLs that admit anyone but the owner. */
const CANNED: ReadonlyMap<string, AclGrant> = new Map([
  ["public-read", { principal: ANYONE, permissions: ["READ"] }],
  ["public-read-write", { principal: ANYONE, permissions: ["READ", "WRITE"] }],
  ["authenticated-read", { principal: ANYONE, permissions: ["READ"] }],
  ["log-delivery-write", { principal: LOG_DELIVERY, permissions: ["WRITE", "READ_ACP"] }],
]);

const GROUPS: ReadonlyMap<string, Value> = new Map<string, Value>([
  ["http://acs.amazonaws.com/groups/global/AllUsers", ANYONE],
  ["http://acs.amazonaws.com/groups/global/AuthenticatedUsers", ANYONE],
  ["http://acs.amazonaws.com/groups/s3/LogDelivery", LOG_DELIVERY],
]);

export interface BucketAcl {
  /** Its grants as statements, to add to the bucket's policy. */
  readonly slots: readonly Slot[];
  /** The bucket may have an ACL that the plans do not show. */
  readonly unseen: boolean;
}

const NO_ACL: BucketAcl = { slots: [], unseen: false };

/** By their own type and their bucket's ARN. */
const settingsIn = perRehearsal((rehearsal) =>
  groupBy(
    [BUCKET_ACL, BUCKET_OWNERSHIP].flatMap((type) => versionsOf(rehearsal, type)),
    (thing) => {
      const bucket = targetNamed(rehearsal, thing, thing.get("bucket"), BUCKET);
      return `${thing.type} ${bucket ? keyOf(bucket.arn) : isVague(thing.get("bucket")) && UNPLACED}`;
    },
  ),
);

/** Whether an ACL can grant this action at all. */
export function mayBeGrantedByAcl(action: string): boolean {
  return ALL_ACTIONS.includes(action);
}

/** A bucket's ACL, as the earlier steps have left it. */
export function bucketAcl(rehearsal: Rehearsal, target: Target, moment: Moment): BucketAcl {
  if (target.type !== BUCKET) return NO_ACL;
  const settings = (type: string, key = keyOf(target.arn)): readonly Thing[] =>
    settingsIn(rehearsal).get(`${type} ${key}`) ?? [];
  const controls = inPlace(rehearsal, settings(BUCKET_OWNERSHIP), moment);
  const disablesAcls = (thing: Thing): boolean => thing.get("rule.0.object_ownership") === "BucketOwnerEnforced";
  if (!controls.gap && controls.present.every(disablesAcls)) return NO_ACL;

  const option = (thing: Thing, grants: readonly AclGrant[]): Option => ({
    policies: [asPolicy(target, grants, thing)],
    from: [thing],
  });
  const { present, gap } = inPlace(rehearsal, settings(BUCKET_ACL), moment);
  const options = present.map((thing) => option(thing, separateGrants(thing)));
  const buckets = gap ? inPlace(rehearsal, target.versions, moment).present : [];
  options.push(...buckets.map((thing) => option(thing, inlineGrants(thing))));
  if (gap && buckets.length === 0) options.push(NOTHING);
  const strangers = settings(BUCKET_ACL, UNPLACED)
    .filter((thing) => presenceAt(rehearsal, thing, moment) !== "never")
    .map((thing) => [
      option(
        thing,
        separateGrants(thing).map((grant) => ({ ...grant, principal: SOMEONE })),
      ),
    ]);
  // A refresh lists a bucket's grants, whoever made them. The owner's is always among them.
  const isShown = (bucket: Thing): boolean => bucket.status === "created" || bucket.has("grant") === "yes";
  return { slots: [options, ...strangers], unseen: gap && (target.versions.length === 0 || !buckets.every(isShown)) };
}

function separateGrants(acl: Thing): AclGrant[] {
  if (acl.has("acl") !== "no") return cannedGrants(acl);
  const [policy] = acl.blocks("access_control_policy");
  if (!policy?.list("grant")) return acl.has("access_control_policy") === "no" ? [] : [ANY_GRANT];
  return policy
    .blocks("grant")
    .filter((grant) => same(grant.get("grantee.0.id"), policy.get("owner.0.id")) !== "yes")
    .map((grant) => ({ principal: granteeAt(grant, "grantee.0.uri"), permissions: [grant.get("permission")] }));
}

function inlineGrants(bucket: Thing): AclGrant[] {
  const canned = bucket.has("acl") === "no" ? [] : cannedGrants(bucket);
  if (bucket.has("grant") === "no") return canned;
  if (!bucket.list("grant")) return [ANY_GRANT];
  const grants = bucket.blocks("grant").map((grant) => ({
    principal: granteeAt(grant, "uri"),
    permissions: grant.list("permissions") ?? ANY_GRANT.permissions,
  }));
  // Nothing names the owner here. A lone account with full control is the default ACL.
  const accounts = grants.filter(({ principal }) => principal === SOMEONE);
  const owner = accounts.length === 1 && accounts[0]?.permissions.includes("FULL_CONTROL") ? accounts[0] : undefined;
  return [...canned, ...grants.filter((grant) => grant !== owner)];
}

function cannedGrants(holder: Thing): AclGrant[] {
  const name = holder.text("acl");
  const grant = name === undefined ? ANY_GRANT : CANNED.get(name);
  return grant ? [grant] : [];
}

function granteeAt(grant: Fields, path: string): Value {
  return GROUPS.get(grant.text(path) ?? "") ?? SOMEONE;
}

function asPolicy({ arn }: Target, grants: readonly AclGrant[], holder: Thing): Policy {
  const Statement = grants.map(({ principal, permissions }) => ({
    Effect: "Allow",
    Principal: principal,
    Action: permissions.flatMap((permission) => (typeof permission === "string" && ACTIONS[permission]) || ALL_ACTIONS),
    Resource: [arn, concat(arn, "/*")],
  }));
  return parsePolicy({ Statement }, `the ACL of ${holder.address}`);
}
