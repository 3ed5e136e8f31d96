import { foldCase } from "../../../value/text.js";
import { check, checkUpdate, limit, requires, resource, SET, type ThingOf, UNSET, uniqueName } from "../../define.js";
import { tieringFitsNodes } from "../../shared/caches.js";
import { IDENTIFIER } from "../../shared/databases.js";
import { encryptedWith } from "../../shared/references.js";
import { finalSnapshot } from "../../shared/remains.js";
import { cacheChecks, cacheReferences, standsAlone } from "./cache.js";
import { groupChangeChecks } from "./group-changes.js";
import { PASSWORD } from "./passwords.js";
import { topologyChecks } from "./topology.js";

// provider:elasticache/resourceReplicationGroup
const TLS_FIX =
  "set transit_encryption_enabled = true; upgrade a group that exists to 7.0.5 or later first, or that replaces it and loses its data";

type Group = ThingOf<"aws_elasticache_replication_group">;

/** The mode in which an update turns encryption in transit on. */
function newTlsMode(after: Group, before: Group): string | undefined {
  const turnsOn = before.isOn("transit_encryption_enabled") === false && after.isOn("transit_encryption_enabled");
  return turnsOn ? after.text("transit_encryption_mode") : undefined;
}

export const replicationGroup = resource("aws_elasticache_replication_group", {
  noun: "replication group",
  evidence: "api:elasticache-2015-02-02/CreateReplicationGroup",
  error: "InvalidParameterCombination",
  slow: true,
  arn: "elasticache:{region}:{account}:replicationgroup:{replication_group_id}",
  predict: { id: "{replication_group_id}" },
  defaults: { engine: "redis", transit_encryption_mode: "required" },
  stored: { replication_group_id: foldCase },
  name: { attribute: "replication_group_id" },
  holds: {
    what: "its data",
    evidence: "provider:elasticache/resourceReplicationGroupDelete",
    // The state of a global datastore's primary has this id too, but only a secondary is given it.
    when: (old) => old.resource.isConfigured("global_replication_group_id") !== true,
    afterwards: finalSnapshot("final_snapshot_identifier"),
  },
  references: [
    ...cacheReferences,
    {
      attribute: "user_group_ids.*",
      to: "aws_elasticache_user_group",
      missing: "UserGroupNotFound",
      blocksDelete: "InvalidUserGroupState",
      evidence: "api:elasticache-2015-02-02/DeleteUserGroup",
    },
    { ...encryptedWith<"kms_key_id">("kms_key_id"), wrongRegion: "InvalidParameterValue" },
  ],
  live: { by: ["name"] },
  calls: {
    linkedRole: {
      of: "elasticache",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonElastiCacheFullAccess.html",
    },
  },
  checks: [
    uniqueName("elasticache/replication-group-name-taken", {
      ignoreCase: true,
      error: "ReplicationGroupAlreadyExists",
      evidence: "api:elasticache-2015-02-02/CreateReplicationGroup",
    }),
    limit("elasticache/replication-group-name-form", "replication_group_id", {
      ...IDENTIFIER,
      maxLength: 40,
      evidence: "api:elasticache-2015-02-02/CreateReplicationGroup",
    }),
    limit("elasticache/token-form", "auth_token", {
      ...PASSWORD,
      error: "InvalidParameterValue",
      says: "Invalid AuthToken provided",
      evidence: "preflight:elasticache/pf-elasticache-auth-token",
    }),
    check("elasticache/token-special-character", {
      title: "a token's special characters must be among those that ElastiCache lists as allowed",
      sends: ["auth_token"],
      error: "InvalidParameterValue",
      doubt: 'only / " and @ have been seen to be refused',
      fix: "use only letters, digits and ! & # $ ^ < > -",
      evidence: "api:elasticache-2015-02-02/CreateReplicationGroup",
      find: (group) =>
        standsAlone(group) &&
        /[^A-Za-z0-9!&#$^<>-]/.test(group.text("auth_token") ?? "") && { attribute: "auth_token" },
    }),
    requires("elasticache/token-needs-tls", {
      title: "auth_token needs encryption in transit",
      given: { auth_token: SET, global_replication_group_id: UNSET },
      needs: { transit_encryption_enabled: true },
      error: "InvalidParameterValue",
      fix: TLS_FIX,
      says: "The AUTH token is only supported when encryption-in-transit is enabled",
      evidence: "preflight:elasticache/pf-elasticache-auth-token",
    }),
    requires("elasticache/user-groups-need-tls", {
      title: "user_group_ids needs encryption in transit",
      given: { user_group_ids: SET, global_replication_group_id: UNSET },
      needs: { transit_encryption_enabled: true },
      error: "InvalidParameterValue",
      says: "requires encryption-in-transit to be enabled",
      fix: TLS_FIX,
      evidence: "preflight:elasticache/pf-elasticache-user-group-transit-encryption",
    }),
    check("elasticache/key-without-encryption", {
      title: "kms_key_id needs encryption at rest",
      says: "Please enable encryption at rest",
      fix: "set at_rest_encryption_enabled = true",
      evidence: "preflight:elasticache/pf-elasticache-kms-key",
      find(group) {
        if (!standsAlone(group) || !group.isSet("kms_key_id")) return;
        const atRest = "at_rest_encryption_enabled";
        // Valkey is encrypted unless it is told otherwise.
        const isOff = group.isUnset(atRest) ? group.text("engine") === "redis" : group.flag(atRest) === false;
        return isOff && { attribute: "kms_key_id" };
      },
    }),
    checkUpdate("elasticache/tls-in-one-step", {
      title: "encryption in transit cannot go from off to required in one step",
      fix: 'apply transit_encryption_mode = "preferred" first',
      evidence: "api:elasticache-2015-02-02/CreateReplicationGroup",
      find: (after, before) => newTlsMode(after, before) === "required" && { attribute: "transit_encryption_enabled" },
    }),
    checkUpdate("elasticache/tls-change-deferred", {
      title: "encryption in transit can be changed only at once",
      error: "InvalidParameterValue",
      fix: "set apply_immediately = true, which also applies any other change that is pending",
      evidence: "unverified",
      find: (after, before) =>
        newTlsMode(after, before) === "preferred" &&
        after.isOn("apply_immediately") === false && { attribute: "transit_encryption_enabled" },
    }),
    tieringFitsNodes("elasticache/tiering-node-type", "data_tiering_enabled", {
      evidence: "preflight:elasticache/pf-elasticache-data-tiering-node-type",
    }),
    ...groupChangeChecks,
    ...topologyChecks,
    ...cacheChecks,
    requires("elasticache/group-without-node-type", {
      title: "a replication group outside a global one needs node_type",
      on: "create",
      onlyNew: true,
      given: { global_replication_group_id: UNSET },
      needs: "node_type",
      at: "node_type",
      error: '"node_type" is required unless "global_replication_group_id" is set',
      fix: "set node_type",
      evidence: "test:elasticache/replication_group_test.go",
    }),
    checkUpdate("elasticache/valkey-without-version", {
      title: "a change to Valkey needs a new engine_version too",
      error: "when updating engine to 'valkey'",
      fix: "set engine_version to a version of Valkey",
      evidence: "provider:elasticache/resourceReplicationGroupUpdate",
      find: (after) =>
        after.sends("engine") &&
        after.text("engine") === "valkey" &&
        !after.sends("engine_version") && { attribute: "engine" },
    }),
  ],
});
