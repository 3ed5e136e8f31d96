import { check, checkUpdate, resource, show, uniqueName } from "../../define.js";
import { overlappingWindows, shortWindows } from "../../languages/windows.js";
import { portIsFree, tieringFitsNodes } from "../../shared/caches.js";
import { encryptedWith, keepsOneGroup, securityGroupsAt } from "../../shared/references.js";
import { finalSnapshot } from "../../shared/remains.js";

export const cluster = resource("aws_memorydb_cluster", {
  noun: "cluster",
  evidence: "api:memorydb-2021-01-01/CreateCluster",
  error: "InvalidParameterValueException",
  slow: true,
  arn: "memorydb:{region}:{account}:cluster/{name}",
  predict: { id: "{name}" },
  name: { attribute: "name", prefix: "name_prefix" },
  holds: {
    what: "its data",
    evidence: "provider:memorydb/resourceClusterDelete",
    afterwards: finalSnapshot("final_snapshot_name"),
  },
  references: [
    { ...encryptedWith<"kms_key_arn">("kms_key_arn"), wrongRegion: "InvalidParameterValueException" },
    {
      attribute: "acl_name",
      to: "aws_memorydb_acl",
      missing: "ACLNotFoundFault",
      blocksDelete: "InvalidACLStateFault",
      evidence: "api:memorydb-2021-01-01/DeleteACL",
    },
    {
      attribute: "subnet_group_name",
      to: "aws_memorydb_subnet_group",
      missing: "SubnetGroupNotFoundFault",
      blocksDelete: "SubnetGroupInUseFault",
      evidence: "api:memorydb-2021-01-01/DeleteSubnetGroup",
    },
    {
      attribute: "parameter_group_name",
      to: "aws_memorydb_parameter_group",
      missing: "ParameterGroupNotFoundFault",
      blocksDelete: "InvalidParameterGroupStateFault",
      evidence: "api:memorydb-2021-01-01/DeleteParameterGroup",
    },
    securityGroupsAt("security_group_ids.*", "InvalidParameterValueException"),
  ],
  calls: {
    linkedRole: { of: "memorydb", evidence: "guide:aws-managed-policy/latest/reference/AmazonMemoryDBFullAccess.html" },
  },
  checks: [
    keepsOneGroup("memorydb/last-group-removed", "security_group_ids", {
      title: "an update cannot take away all of a cluster's security groups",
      error: "removing all security groups is not possible",
      evidence: "test:memorydb/cluster_test.go",
    }),
    uniqueName("memorydb/cluster-name-taken", {
      error: "ClusterAlreadyExistsFault",
      evidence: "api:memorydb-2021-01-01/CreateCluster",
    }),
    portIsFree("memorydb/port-range", { evidence: "preflight:memorydb/pf-memorydb-port" }),
    tieringFitsNodes("memorydb/tiering-node-type", "data_tiering", {
      evidence: "preflight:memorydb/pf-memorydb-data-tiering-node-type",
    }),
    check("memorydb/short-maintenance-window", {
      title: "the maintenance window must last at least 60 minutes",
      says: "Maintenance window must be at least 60 minutes",
      evidence: "preflight:memorydb/pf-memorydb-maintenance-window",
      find: (cluster) => shortWindows(cluster, ["maintenance_window"], 60),
    }),
    check("memorydb/windows-overlap", {
      title: "the snapshot window and the maintenance window must not overlap",
      says: "The snapshot window and maintenance window must not overlap",
      evidence: "preflight:memorydb/pf-memorydb-snapshot-window",
      find: (cluster) => overlappingWindows(cluster, "snapshot_window", "maintenance_window"),
    }),
    checkUpdate("memorydb/engine-downgrade", {
      title: "an engine cannot go back to an earlier version",
      error: "InvalidParameterCombinationException",
      evidence: "api:memorydb-2021-01-01/UpdateCluster",
      find(after, before) {
        const [was = "", now = ""] = [before.text("engine_version"), after.text("engine_version")];
        const isEarlier =
          /^\d+\.\d+$/.test(now) && now.localeCompare(was, "en", { numeric: true }) < 0 && !was.startsWith(`${now}.`);
        return (
          isEarlier &&
          !after.sends("engine") && { attribute: "engine_version", fix: `keep engine_version = ${show(was)}` }
        );
      },
    }),
  ],
});
