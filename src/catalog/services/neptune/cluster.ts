import { onSibling, type PathOf, resource } from "../../define.js";
import { joinsOnlyWhenNew } from "../../shared/global-clusters.js";
import { finalSnapshot } from "../../shared/remains.js";
import { capacityInSteps } from "../rds/clustering.js";
import { portInRange } from "../rds/database.js";
import { clusterOfEngine } from "../rds/siblings.js";
import { NEPTUNE } from "./engine.js";

const shared = clusterOfEngine(NEPTUNE, {
  subnetGroup: "neptune_subnet_group_name",
  parameterGroup: "neptune_cluster_parameter_group_name",
  key: "kms_key_arn",
});

export const cluster = resource("aws_neptune_cluster", {
  ...shared,
  holds: {
    what: "its data",
    evidence: "provider:neptune/resourceClusterDelete",
    when: (old) => !old.isSet("replication_source_identifier"),
    afterwards: finalSnapshot("final_snapshot_identifier", "skip_final_snapshot"),
  },
  calls: {
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/NeptuneFullAccess.html" },
  },
  checks: [
    ...shared.checks,
    ...onSibling<PathOf<"aws_neptune_cluster">>(NEPTUNE, [
      portInRange,
      capacityInSteps(
        "serverless_v2_scaling_configuration.0.min_capacity",
        "serverless_v2_scaling_configuration.0.max_capacity",
      ),
    ]),
    joinsOnlyWhenNew("neptune/joins-global-database", "provider:neptune/resourceClusterUpdate"),
  ],
});
