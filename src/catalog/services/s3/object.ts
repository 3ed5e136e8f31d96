import type { KeyActions } from "../../calls/model.js";
import {
  check,
  dataSource,
  type Knowledge,
  limit,
  objectAt,
  type PathOf,
  prerequisite,
  requires,
  resource,
  uniqueName,
} from "../../define.js";
import { onCreate, sent } from "../../shared/calls.js";
import { hasNoReferrers } from "../../shared/named.js";
import { encryptedWith } from "../../shared/references.js";
import { aclChecks, PUBLIC_ACLS } from "./acls.js";
import { inBucket, takesName } from "./in-bucket.js";
import { hasObjectLock } from "./preconditions.js";
import { tagChecks } from "./tags.js";

/** A bucket with ACLs disabled still takes objects with these. */
const HARMLESS_ACLS = ["private", "bucket-owner-full-control", "bucket-owner-read"];

const KEY: KeyActions<"bucket"> = {
  write: "GenerateDataKey Decrypt",
  read: "Decrypt",
  via: "s3",
  heldBy: (object) => {
    const bucket = object.target("bucket", "aws_s3_bucket");
    return [bucket, ...(bucket?.referrers("aws_s3_bucket_server_side_encryption_configuration", "bucket") ?? [])];
  },
  evidence: "api:s3-2006-03-01/PutObject",
};

const OBJECT: Knowledge<PathOf<"aws_s3_object"> & PathOf<"aws_s3_bucket_object"> & PathOf<"aws_s3_object_copy">> = {
  noun: "object",
  evidence: "api:s3-2006-03-01/PutObject",
  arn: "s3:::{bucket}/{key}",
  importId: "{bucket}/{key}",
  name: { attribute: "key" },
  calls: { key: KEY },
  references: [
    {
      ...inBucket,
      blocksDelete: (bucket) => (bucket.isOn("force_destroy") === false ? "BucketNotEmpty" : undefined),
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/428",
    },
    encryptedWith("kms_key_id"),
  ],
  checks: [
    uniqueName("s3/object-key-taken", {
      within: ["bucket"],
      namespace: "aws_s3_object",
      duplicate: "overwrites",
      evidence: "api:s3-2006-03-01/PutObject",
    }),
    limit("s3/object-key-too-long", "key", {
      maxLength: 1024,
      error: "KeyTooLongError",
      evidence: "guide:AmazonS3/latest/userguide/object-keys.html",
    }),
    limit("s3/too-many-object-tags", "tags_all", {
      maxItems: 10,
      error: "BadRequest: Object tags cannot be greater than 10",
      evidence: "guide:AmazonS3/latest/userguide/object-tagging.html",
    }),
    ...tagChecks,
    takesName,
    ...aclChecks<"acl">((object) => {
      const acl = object.text("acl") ?? "private";
      if (HARMLESS_ACLS.includes(acl) || !object.sends("acl")) return undefined;
      return { attribute: "acl", isPublic: PUBLIC_ACLS.includes(acl) };
    }),
    requires("s3/lock-mode-needs-date", {
      on: "create",
      given: "object_lock_mode",
      needs: "object_lock_retain_until_date",
      error: "InvalidArgument",
      says: "must both be supplied",
      evidence: "localstack:s3/test_s3",
    }),
    requires("s3/lock-date-needs-mode", {
      on: "create",
      given: "object_lock_retain_until_date",
      needs: "object_lock_mode",
      error: "InvalidArgument",
      says: "must both be supplied",
      evidence: "localstack:s3/test_s3",
    }),
    check("s3/object-under-legal-hold", {
      title: "an object cannot be deleted while it is under a legal hold",
      on: "delete",
      error: "AccessDenied",
      fix: 'if it is meant to go, apply object_lock_legal_hold_status = "OFF" on its own first',
      evidence: "provider:s3/deleteAllObjectVersions",
      find: (old) =>
        old.get("object_lock_legal_hold_status") === "ON" &&
        old.isOn("force_destroy") === false && { attribute: "object_lock_legal_hold_status" },
    }),
    check("s3/locked-object-needs-object-lock", {
      title: "a locked object needs a bucket with Object Lock",
      on: "create",
      error: "InvalidRequest",
      says: "Bucket is missing Object Lock Configuration",
      evidence: "localstack:s3/test_s3",
      find(object) {
        const attribute = (["object_lock_mode", "object_lock_legal_hold_status"] as const).find((path) =>
          object.isSet(path),
        );
        const bucket = attribute && object.target("bucket", "aws_s3_bucket");
        if (bucket?.status !== "created" || hasObjectLock(bucket) !== false) return false;
        const fix = `set object_lock_enabled = true on ${bucket.address}, which cannot be undone, or remove the lock`;
        return (
          hasNoReferrers(bucket, "aws_s3_bucket_object_lock_configuration", "bucket") && {
            attribute,
            fix,
            related: [bucket],
          }
        );
      },
    }),
  ],
};

export const object = resource("aws_s3_object", {
  ...OBJECT,
  calls: {
    on: { object: "self", bucket: "{bucket}" },
    keys: {
      "s3:x-amz-acl": sent("acl"),
      "s3:x-amz-server-side-encryption": onCreate((object) => {
        if (object.isUnset("kms_key_id")) return object.ifSet("server_side_encryption") ?? null;
        return object.isSet("kms_key_id") ? "aws:kms" : undefined;
      }),
      "s3:x-amz-server-side-encryption-aws-kms-key-id": onCreate(sent("kms_key_id")),
    },
    key: KEY,
    also: [{ in: ["create", "update"], calls: "S3:PutObjectAcl", if: "acl", evidence: "api:s3-2006-03-01/PutObject" }],
  },
});

export const bucketObject = resource("aws_s3_bucket_object", OBJECT);

export const objectCopy = resource("aws_s3_object_copy", { ...OBJECT, evidence: "api:s3-2006-03-01/CopyObject" });

export const objectData = dataSource("aws_s3_object", {
  noun: "object",
  evidence: "api:s3-2006-03-01/HeadObject",
  checks: [
    prerequisite("s3/object-read-too-early", {
      attribute: "key",
      what: "the object",
      providers: ["aws_s3_object", "aws_s3_bucket_object", "aws_s3_object_copy"],
      wants: (read) => objectAt(read, "bucket", "key"),
      offers: (object) => objectAt(object, "bucket", "key"),
      holder: (read) => read.target("bucket", "aws_s3_bucket"),
      upsert: true,
      doubt: "a service may have written it by then",
      error: "couldn't find resource",
      evidence: "provider:s3/dataSourceObjectRead",
    }),
  ],
});
