import { excludes, onSibling, type PathOf, resource } from "../../define.js";
import { joinsOnlyWhenNew } from "../../shared/global-clusters.js";
import { finalSnapshot } from "../../shared/remains.js";
import { atMostThreeZones, cloneIsOfNow, clusterHasUser } from "../rds/clustering.js";
import { passwordChecks, userFormChecks } from "../rds/credentials.js";
import { clusterOfEngine } from "../rds/siblings.js";
import { DOCDB } from "./engine.js";

const shared = clusterOfEngine(DOCDB, {
  subnetGroup: "db_subnet_group_name",
  parameterGroup: "db_cluster_parameter_group_name",
  key: "kms_key_id",
});

export const cluster = resource("aws_docdb_cluster", {
  ...shared,
  holds: {
    what: "its data",
    evidence: "provider:docdb/resourceClusterDelete",
    afterwards: finalSnapshot("final_snapshot_identifier", "skip_final_snapshot"),
  },
  calls: {
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonDocDBFullAccess.html" },
  },
  checks: [
    ...shared.checks,
    ...onSibling<PathOf<"aws_docdb_cluster">>(DOCDB, [
      atMostThreeZones,
      clusterHasUser,
      cloneIsOfNow,
      ...userFormChecks("master_username"),
      ...passwordChecks("master_password", "master_username"),
    ]),
    joinsOnlyWhenNew("docdb/joins-global-database", "test:docdb/cluster_test.go"),
    excludes("docdb/storage-type-needs-version", {
      title: 'storage_type "iopt1" needs DocumentDB 5.0 or later',
      given: { engine_version: /^[34]\./ },
      refuses: { storage_type: "iopt1" },
      says: "storage type isn't supported for the",
      fix: "remove storage_type until the cluster runs 5.0",
      evidence: "preflight:docdb/pf-docdb-storage-type-engine-version",
    }),
  ],
});
