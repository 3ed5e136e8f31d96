import { check, excludes, resource, show, uniqueName } from "../../define.js";
import { isOn } from "../../shared/calls.js";
import { encryptedWith } from "../../shared/references.js";
import { onlyIfEmpty } from "../../shared/remains.js";
import { nameChecks } from "./bucket-names.js";
import { BUCKET_POLICY } from "./bucket-policy.js";
import { corsChecks } from "./cors-configuration.js";
import { inlineSettings } from "./inline-settings.js";
import { lifecycleChecks } from "./lifecycle.js";
import { datesOrDays } from "./lifecycle-form.js";
import { tagChecks } from "./tags.js";

const WITHOUT_ACL = "remove it; if you need ACLs, use aws_s3_bucket_ownership_controls and then aws_s3_bucket_acl";

/** What the provider calls for each of the settings that a bucket may hold inline. */
const INLINE_CALLS = [
  ["acceleration_status", "PutBucketAccelerateConfiguration"],
  ["cors_rule", "PutBucketCors"],
  ["grant", "PutBucketAcl"],
  ["lifecycle_rule", "PutBucketLifecycleConfiguration"],
  ["logging", "PutBucketLogging"],
  ["object_lock_configuration", "PutObjectLockConfiguration"],
  ["policy", "PutBucketPolicy"],
  ["replication_configuration", "PutBucketReplication"],
  ["request_payer", "PutBucketRequestPayment"],
  ["server_side_encryption_configuration", "PutBucketEncryption"],
  ["website", "PutBucketWebsite"],
] as const;

export const bucket = resource("aws_s3_bucket", {
  noun: "bucket",
  evidence: "api:s3-2006-03-01/CreateBucket",
  error: "InvalidBucketName",
  arn: "s3:::{bucket}",
  predict: { id: "{bucket}" },
  filledBlocks: [
    "cors_rule",
    "grant",
    "lifecycle_rule",
    "logging",
    "object_lock_configuration",
    "replication_configuration",
    "server_side_encryption_configuration",
    "versioning",
    "website",
  ],
  inlines: inlineSettings,
  name: { attribute: "bucket", prefix: "bucket_prefix" },
  holds: {
    what: "its objects",
    evidence: "provider:s3/resourceBucketDelete",
    afterwards: onlyIfEmpty("force_destroy"),
  },
  ownPolicy: {
    audited: true,
    management: {
      read: "s3:GetBucketPolicy",
      write: "s3:PutBucketPolicy",
      remove: "s3:DeleteBucketPolicy",
      denied: "AccessDenied",
    },
  },
  references: [
    encryptedWith(
      "server_side_encryption_configuration.*.rule.*.apply_server_side_encryption_by_default.*.kms_master_key_id",
    ),
  ],
  policies: [BUCKET_POLICY],
  live: {
    // Directory buckets and the aliases of access points look like names, but are no buckets of this type.
    by: [/^(?!.*(--(x|xa|ol|op)-s3|-s3alias|\.mrap)$)[\w.-]+$/, /^arn:[\w-]+:s3:::[\w.-]+($|\/)/],
    held: { error: "BucketNotEmpty", force: "force_destroy", evidence: "api:s3-2006-03-01/DeleteBucket" },
    global: true,
  },
  calls: {
    on: { bucket: "self" },
    also: [
      ...INLINE_CALLS.map(
        ([block, call]) =>
          ({
            in: ["create", "update"],
            calls: `S3:${call}`,
            if: block,
            isSure: true,
            evidence: "provider:s3/resourceBucketUpdate",
          }) as const,
      ),
      {
        in: ["create", "update"],
        calls: "S3:PutBucketVersioning",
        if: (bucket) => bucket.sends("versioning") && bucket.get("versioning.0.enabled") === true,
        isSure: true,
        evidence: "provider:s3/resourceBucketUpdate",
      },
      {
        in: ["create"],
        calls: "S3:PutObjectLockConfiguration PutBucketVersioning",
        if: "object_lock_enabled",
        evidence: "api:s3-2006-03-01/CreateBucket",
      },
      {
        in: ["delete"],
        calls: "S3:ListObjectVersions DeleteObjects",
        if: "force_destroy",
        evidence: "provider:s3/resourceBucketDelete",
      },
      {
        in: ["delete"],
        calls: "S3:PutObjectLegalHold BypassGovernanceRetention",
        if: (bucket) => isOn(bucket, "force_destroy") && isOn(bucket, "object_lock_enabled"),
        evidence: "provider:s3/deletePage",
      },
    ],
  },
  checks: [
    uniqueName("s3/bucket-name-taken", {
      scope: "partition",
      error: "BucketAlreadyExists",
      evidence: "report:https://github.com/QT-DevOps/DevOpsIssues/issues/874",
    }),
    ...nameChecks,
    ...tagChecks,
    // These two are sent in the create, before any ownership controls can exist.
    check("s3/acl-on-new-bucket", {
      title: "a new bucket has ACLs disabled, so it cannot be created with an ACL",
      on: "create",
      onlyNew: true,
      error: "InvalidBucketAclWithObjectOwnership",
      fix: WITHOUT_ACL,
      evidence: "guide:AmazonS3/latest/userguide/object-ownership-error-responses.html",
      find: (bucket) =>
        (bucket.text("acl") ?? "private") !== "private" && {
          attribute: "acl",
          message: `a new bucket has ACLs disabled, so it cannot be created with the ACL ${show(bucket.get("acl"))}`,
        },
    }),
    excludes("s3/grant-on-new-bucket", {
      title: "a new bucket has ACLs disabled, so it takes no grants",
      on: "create",
      onlyNew: true,
      refuses: "grant",
      error: "AccessControlListNotSupported",
      fix: WITHOUT_ACL,
      evidence: "guide:AmazonS3/latest/userguide/object-ownership-error-responses.html",
    }),
    ...corsChecks,
    ...lifecycleChecks,
    datesOrDays,
  ],
});
