// The settings of which an account's registry has one in each region.
import {
  type Check,
  check,
  excludes,
  type Fields,
  type Knowledge,
  onePer,
  resource,
  same,
  show,
  type Thing,
  unique,
} from "../../define.js";
import type { Evidence } from "../../evidence.js";

function setting<Path extends string>(
  noun: string,
  id: string,
  evidence: Evidence,
  checks: readonly Check<NoInfer<Path>>[] = [],
): Omit<Knowledge<Path>, "predict"> & Pick<Knowledge<"id">, "predict"> {
  return {
    noun,
    evidence,
    error: "ValidationException",
    predict: { id: "{account}" },
    checks: [onePer(id, { by: [], what: `the registry's one ${noun}`, duplicate: "overwrites", evidence }), ...checks],
  };
}

function destinationsOf(replication: Thing): Fields[] {
  return replication.blocks("replication_configuration.0.rule").flatMap((rule) => rule.blocks("destination"));
}

export const registryPolicy = resource(
  "aws_ecr_registry_policy",
  setting("registry policy", "ecr/second-registry-policy", "api:ecr-2015-09-21/PutRegistryPolicy"),
);

export const replicationConfiguration = resource("aws_ecr_replication_configuration", {
  ...setting(
    "replication configuration",
    "ecr/second-replication-configuration",
    "api:ecr-2015-09-21/PutReplicationConfiguration",
    [
      check("ecr/replicates-to-itself", {
        title: "a registry cannot replicate to itself",
        says: "Replication destination cannot be the same as the source registry",
        fix: "list only other regions, or other accounts",
        evidence: "preflight:ecr/pf-ecr-replication-destination",
        find: (replication) =>
          destinationsOf(replication)
            .filter((to) => same(to.get("region"), replication.place.region) === "yes")
            .filter((to) => same(to.get("registry_id"), replication.place.account) === "yes")
            .map((to) => ({ attribute: to.at("region") })),
      }),
      check("ecr/replicates-to-other-partition", {
        title: "a registry replicates only within its own partition",
        says: "Invalid region",
        fix: "remove that destination, and push the images there yourself",
        evidence: "preflight:ecr/pf-ecr-replication-destination",
        *find(replication) {
          const { region: home } = replication.place;
          const sphere = (region: string): string | undefined => /^(cn|us-gov)-/.exec(region)?.[1];
          for (const to of destinationsOf(replication)) {
            const region = to.text("region");
            if (region && typeof home === "string" && sphere(region) !== sphere(home))
              yield {
                attribute: to.at("region"),
                message: `${show(region)} is in another partition than ${show(home)}`,
              };
          }
        },
      }),
    ],
  ),
  calls: {
    linkedRole: {
      of: "replication.ecr",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonEC2ContainerRegistryFullAccess.html",
    },
  },
});

export const scanningConfiguration = resource(
  "aws_ecr_registry_scanning_configuration",
  setting(
    "scanning configuration",
    "ecr/second-scanning-configuration",
    "api:ecr-2015-09-21/PutRegistryScanningConfiguration",
    [
      excludes("ecr/continuous-basic-scan", {
        given: { scan_type: "BASIC" },
        refuses: { "rule.*.scan_frequency": "CONTINUOUS_SCAN" },
        says: "Invalid scan frequency for scanType BASIC",
        fix: 'use "SCAN_ON_PUSH", or scan_type = "ENHANCED", for which AWS charges',
        evidence: "preflight:ecr/pf-ecr-registry-scanning-configuration",
      }),
      unique("ecr/scan-frequency-twice", {
        each: "rule.*.scan_frequency",
        says: "Contains duplicate scan frequencies",
        fix: "put the repository_filter blocks of one frequency in one rule",
        evidence: "preflight:ecr/pf-ecr-registry-scanning-configuration",
      }),
    ],
  ),
);
