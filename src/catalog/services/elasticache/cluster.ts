import { foldCase } from "../../../value/text.js";
import { checkUpdate, excludes, limit, resource, UNSET, uniqueName } from "../../define.js";
import { IDENTIFIER } from "../../shared/databases.js";
import { finalSnapshot } from "../../shared/remains.js";
import { cacheChecks, cacheReferences, zonePerNode } from "./cache.js";

export const cluster = resource("aws_elasticache_cluster", {
  noun: "cache cluster",
  evidence: "api:elasticache-2015-02-02/CreateCacheCluster",
  error: "InvalidParameterCombination",
  arn: "elasticache:{region}:{account}:cluster:{cluster_id}",
  predict: { id: "{cluster_id}" },
  stored: { cluster_id: foldCase },
  name: { attribute: "cluster_id" },
  holds: {
    what: "its data",
    evidence: "provider:elasticache/resourceClusterDelete",
    // A member's data is its group's, and Memcached is only ever a cache.
    when: (old) => !old.isSet("replication_group_id") && old.text("engine") !== "memcached",
    afterwards: finalSnapshot("final_snapshot_identifier"),
  },
  references: [
    ...cacheReferences,
    {
      attribute: "replication_group_id",
      to: "aws_elasticache_replication_group",
      missing: "ReplicationGroupNotFoundFault",
    },
  ],
  live: { by: ["name"] },
  calls: {
    linkedRole: {
      of: "elasticache",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonElastiCacheFullAccess.html",
    },
  },
  checks: [
    uniqueName("elasticache/cluster-name-taken", {
      ignoreCase: true,
      error: "CacheClusterAlreadyExists",
      evidence: "api:elasticache-2015-02-02/CreateCacheCluster",
    }),
    limit("elasticache/cluster-name-form", "cluster_id", {
      ...IDENTIFIER,
      maxLength: 50,
      says: "Identifiers must begin with a letter",
      evidence: "api:elasticache-2015-02-02/CreateCacheCluster",
    }),
    excludes("elasticache/snapshots-of-memcached", {
      title: "Memcached has no snapshots",
      on: "create",
      given: { engine: "memcached" },
      refuses: "snapshot_retention_limit",
      says: "Engine does not support snapshotting",
      evidence: "preflight:elasticache/pf-elasticache-snapshot-retention",
    }),
    zonePerNode("preferred_availability_zones", "num_cache_nodes"),
    ...cacheChecks,
    excludes("elasticache/tls-on-lone-redis", {
      title: "a Redis cluster outside a replication group cannot encrypt in transit",
      on: "create",
      onlyNew: true,
      given: { engine: "redis", replication_group_id: UNSET },
      refuses: "transit_encryption_enabled",
      error: "InvalidParameterCombination",
      says: "Encryption feature is not supported for engine REDIS",
      fix: "use an aws_elasticache_replication_group, which can have a single node",
      evidence: "test:elasticache/cluster_test.go",
    }),
    excludes("elasticache/tls-on-old-memcached", {
      title: "Memcached encrypts in transit only from version 1.6.12",
      on: "create",
      given: { engine: "memcached", engine_version: /^1\.([45]\.\d+|6\.(\d|1[01]))$/ },
      refuses: "transit_encryption_enabled",
      error: "InvalidParameterCombination",
      says: "Encryption features are not supported for engine version",
      fix: "use engine_version 1.6.12 or later",
      evidence: "test:elasticache/cluster_test.go",
    }),
    excludes("elasticache/memcached-restored", {
      title: "Memcached cannot start from a snapshot",
      on: "create",
      given: { engine: "memcached" },
      refuses: ["snapshot_arns", "snapshot_name"],
      says: "Restoring a snapshot is not supported for this engine type",
      evidence: "preflight:elasticache/pf-elasticache-snapshot-source-engine",
    }),
    checkUpdate("elasticache/nodes-added-without-zones", {
      title: "preferred_availability_zones needs an entry for each node that is added",
      error: "must match num_cache_nodes",
      fix: "add a zone for each new node at the end of the list",
      evidence: "provider:elasticache/resourceClusterUpdate",
      find(after, before) {
        const [was, now, zones] = [
          before.positive("num_cache_nodes"),
          after.positive("num_cache_nodes"),
          after.list("preferred_availability_zones")?.length,
        ];
        if (!was || !now || !zones) return false;
        return now > was && zones !== now && { attribute: "preferred_availability_zones" };
      },
    }),
  ],
});
