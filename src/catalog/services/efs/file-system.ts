import { atMostOne, check, excludes, requires, resource, SET, uniqueName, type Value, within } from "../../define.js";
import { given } from "../../shared/calls.js";
import { KEY_TYPES } from "../../shared/references.js";
import { foreignZones } from "../../shared/zones.js";

const TRANSITIONS = ["transition_to_ia", "transition_to_archive", "transition_to_primary_storage_class"] as const;

/** Not a number, unless it is a known rule such as AFTER_30_DAYS. */
function daysOf(rule: Value): number {
  return Number(typeof rule === "string" ? /^AFTER_(\d+)_DAYS?$/.exec(rule)?.[1] : undefined);
}

export const fileSystem = resource("aws_efs_file_system", {
  noun: "file system",
  evidence: "api:elasticfilesystem-2015-02-01/CreateFileSystem",
  error: "BadRequest",
  arn: "elasticfilesystem:{region}:{account}:file-system/{id}",
  predict: { id: "fs-{*17}" },
  defaults: { throughput_mode: "bursting" },
  filledBlocks: ["protection"],
  name: { attribute: "creation_token", generated: true },
  ownPolicy: {
    management: {
      read: "elasticfilesystem:DescribeFileSystemPolicy",
      write: "elasticfilesystem:PutFileSystemPolicy",
      denied: "AccessDeniedException",
      safety: ["InvalidPolicyException", "bypass_policy_lockout_safety_check"],
    },
  },
  holds: { what: "its files", evidence: "api:elasticfilesystem-2015-02-01/DeleteFileSystem" },
  references: [{ attribute: "kms_key_id", to: KEY_TYPES, wrongRegion: "BadRequest" }],
  live: {
    by: ["id"],
    countable: true,
    held: { error: "FileSystemInUse", evidence: "api:elasticfilesystem-2015-02-01/DeleteFileSystem" },
  },
  calls: {
    on: { "file-system": "self" },
    keys: { "elasticfilesystem:Encrypted": given("encrypted") },
    linkedRole: {
      of: "elasticfilesystem",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonElasticFileSystemFullAccess.html",
    },
    key: {
      write: "CreateGrant DescribeKey GenerateDataKeyWithoutPlaintext",
      via: "elasticfilesystem",
      evidence: "handler:efs-filesystem",
    },
  },
  checks: [
    uniqueName("efs/creation-token-taken", {
      error: "FileSystemAlreadyExists",
      evidence: "api:elasticfilesystem-2015-02-01/CreateFileSystem",
    }),
    requires("efs/provisioned-needs-amount", {
      given: { throughput_mode: "provisioned" },
      needs: "provisioned_throughput_in_mibps",
      at: "provisioned_throughput_in_mibps",
      says: "Provisioned throughput must be set",
      evidence: "preflight:efs/pf-efs-throughput-mode",
    }),
    excludes("efs/max-io-not-offered", {
      given: { performance_mode: "maxIO" },
      refuses: { throughput_mode: "elastic", availability_zone_name: SET },
      at: "performance_mode",
      says: "Unsupported performance mode provided",
      fix: 'use "generalPurpose" for a new file system; for one that exists, undo the other setting, since a new mode replaces it and loses its files',
      evidence: "preflight:efs/pf-efs-performance-mode",
    }),
    requires("efs/key-needs-encryption", {
      given: "kms_key_id",
      needs: { encrypted: true },
      error: "encrypted must be set to true",
      evidence: "test:efs/file_system_test.go",
    }),
    check("efs/zone-outside-region", {
      title: "a One Zone file system's zone must be in its region",
      error: "UnsupportedAvailabilityZone",
      says: "Invalid Availability Zone Name provided",
      evidence: "preflight:efs/pf-efs-availability-zone-region",
      find: (system) => foreignZones(system, "availability_zone_name"),
    }),
    atMostOne("efs/several-transitions-in-policy", {
      title: "a lifecycle policy holds one transition",
      of: [
        "lifecycle_policy.*.transition_to_ia",
        "lifecycle_policy.*.transition_to_archive",
        "lifecycle_policy.*.transition_to_primary_storage_class",
      ],
      at: "lifecycle_policy.*",
      says: "LifecyclePolicy objects specified are malformed",
      fix: "write one lifecycle_policy block for each transition",
      evidence: "preflight:efs/pf-efs-lifecycle-policy",
    }),
    excludes("efs/archive-excludes-bursting", {
      title: "the Archive storage class needs elastic or provisioned throughput, not bursting",
      given: { throughput_mode: "bursting" },
      refuses: "lifecycle_policy.*.transition_to_archive",
      says: "does not support TransitionToArchive",
      fix: 'set throughput_mode = "elastic"',
      evidence: "preflight:efs/pf-efs-lifecycle-policy",
    }),
    check("efs/transition-twice", {
      title: "each transition can be in only one lifecycle policy",
      says: "Duplicate LifecyclePolicy transition types are not allowed",
      fix: "remove one of the two blocks",
      evidence: "preflight:efs/pf-efs-lifecycle-policy",
      find: (system) =>
        TRANSITIONS.flatMap((name) =>
          system
            .each(`lifecycle_policy.*.${name}`)
            .filter(({ value }) => typeof value === "string")
            .slice(1),
        ).map(({ path }) => ({ attribute: path })),
    }),
    check("efs/archive-before-infrequent", {
      title: "transition_to_archive must come later than transition_to_ia",
      says: "is the same as or less than the value for TransitionToIA",
      fix: "give transition_to_archive more days than transition_to_ia",
      evidence: "preflight:efs/pf-efs-lifecycle-policy",
      find(system) {
        const [[infrequent], [archive]] = [
          system.each("lifecycle_policy.*.transition_to_ia"),
          system.each("lifecycle_policy.*.transition_to_archive"),
        ];
        return (
          infrequent && archive && daysOf(archive.value) <= daysOf(infrequent.value) && { attribute: archive.path }
        );
      },
    }),
    within("efs/throughput-beyond-quota", {
      given: { throughput_mode: "provisioned" },
      value: "provisioned_throughput_in_mibps",
      max: 3414,
      error: "ThroughputLimitExceeded",
      doubt: "AWS raises this limit on request",
      fix: 'lower it, or use throughput_mode = "elastic"',
      evidence: "api:elasticfilesystem-2015-02-01/CreateFileSystem",
    }),
  ],
});
