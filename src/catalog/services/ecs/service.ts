import { isVague } from "../../../value/paths.js";
import { concat, splitText } from "../../../value/text.js";
import { AFTER_APPLY } from "../../../value/value.js";
import {
  check,
  checkUpdate,
  claim,
  knownPrefix,
  limit,
  prerequisite,
  resource,
  same,
  show,
  type Thing,
  type ThingOf,
  type Value,
  type Wanted,
} from "../../define.js";
import { onlyIf } from "../../shared/calls.js";
import { namedAt } from "../../shared/named.js";
import { encryptedWith, securityGroupsAt, subnetsAt, whileRunning } from "../../shared/references.js";
import { deploymentChecks } from "./deployment.js";
import { discoveryChecks } from "./discovery.js";
import { loadBalancerChecks } from "./load-balancers.js";
import { placementChecks } from "./placement.js";
import { taskChecks } from "./service-task.js";
import { volumeChecks } from "./service-volumes.js";

/** A service names its cluster by name or by ARN. */
function clusterName(service: ThingOf<"aws_ecs_service">): Value {
  const cluster = service.ifSet("cluster") ?? "default";
  // A value that is wholly unknown may be either, so no name can be cut from it.
  return isVague(cluster) && knownPrefix(cluster) === "" ? AFTER_APPLY : (splitText(cluster, "/").at(-1) ?? null);
}

function arnOf(service: ThingOf<"aws_ecs_service">): Value {
  const { partition, region, account } = service.place;
  const name = concat(clusterName(service), "/", service.get("name"));
  return concat(`arn:${partition}:ecs:`, region, ":", account, ":service/", name);
}

function clusterAt<Path extends string>(thing: Thing<Path>, path: NoInfer<Path>): Wanted {
  const cluster = thing.target(path, "aws_ecs_cluster");
  return cluster && [cluster.get("name")];
}

export const service = resource("aws_ecs_service", {
  noun: "service",
  evidence: "api:ecs-2014-11-13/CreateService",
  error: "InvalidParameterException",
  predict: { id: arnOf, arn: arnOf },
  defaults: { "deployment_controller.0.type": "ECS", scheduling_strategy: "REPLICA" },
  filledBlocks: ["canary_configuration", "deployment_configuration", "linear_configuration"],
  references: [
    {
      attribute: "cluster",
      to: "aws_ecs_cluster",
      missing: "ClusterNotFoundException",
      blocksDelete: "ClusterContainsServicesException",
      deleteRetried: true,
      evidence: "api:ecs-2014-11-13/DeleteCluster",
    },
    { attribute: "load_balancer.*.target_group_arn", to: "aws_lb_target_group", missing: "InvalidParameterException" },
    whileRunning(subnetsAt("network_configuration.*.subnets.*", "InvalidParameterException"), "desired_count"),
    whileRunning(
      securityGroupsAt("network_configuration.*.security_groups.*", "InvalidParameterException"),
      "desired_count",
    ),
    encryptedWith("volume_configuration.*.managed_ebs_volume.*.kms_key_id"),
  ],
  live: { among: { of: "aws_ecs_cluster", parent: "cluster", otherwise: "default" } },
  calls: {
    on: { service: "self" },
    self: "{cluster}/{name}",
    vary: [
      onlyIf(
        /UpdateService/,
        (thing, kind) =>
          kind !== "delete" || (thing.get("force_delete") !== true && thing.get("scheduling_strategy") !== "DAEMON"),
      ),
    ],
    linkedRole: { of: "ecs", evidence: "guide:aws-managed-policy/latest/reference/AmazonECS_FullAccess.html" },
  },
  checks: [
    claim("ecs/service-name-taken", {
      title: "two services cannot share a name within one cluster",
      error: "InvalidParameterException: Creation of service was not idempotent",
      evidence: "api:ecs-2014-11-13/CreateService",
      claims(thing) {
        const describe = (): string => `the name ${show(thing.get("name"))}`;
        return [{ key: [clusterName(thing), thing.get("name")], attribute: "name", describe, rule: "name-collision" }];
      },
    }),
    limit("ecs/service-name-form", "name", {
      maxLength: 255,
      characters: "\\w-",
      must: "hold only letters, digits, hyphens and underscores",
      evidence: "preflight:ecs/pf-ecs-service-name",
    }),
    limit("ecs/too-many-target-groups", "load_balancer", {
      maxItems: 5,
      evidence: "guide:AmazonECS/latest/developerguide/register-multiple-targetgroups.html",
    }),
    limit("ecs/too-many-security-groups", "network_configuration.*.security_groups", {
      maxItems: 5,
      evidence: "api:ecs-2014-11-13/CreateService",
    }),
    limit("ecs/too-many-subnets", "network_configuration.*.subnets", {
      maxItems: 16,
      evidence: "api:ecs-2014-11-13/CreateService",
    }),
    prerequisite("ecs/provider-not-on-cluster", {
      attribute: "capacity_provider_strategy",
      what: "its capacity provider to be added to the cluster",
      providers: ["aws_ecs_cluster_capacity_providers"],
      wants(thing) {
        const own = namedAt(thing, ["aws_ecs_capacity_provider"], "capacity_provider_strategy.*.capacity_provider");
        return own.length > 0 ? clusterAt(thing, "cluster") : undefined;
      },
      offers: (link) => clusterAt(link, "cluster_name"),
      upsert: true,
      error: "InvalidParameterException: must be associated with the cluster",
      evidence: "api:ecs-2014-11-13/CreateCluster",
    }),
    checkUpdate("ecs/forced-under-codedeploy", {
      title: "under CodeDeploy, an update cannot force a new deployment",
      fix: "remove force_new_deployment, and deploy through CodeDeploy",
      doubt: "the refusal was reported in words, and not as a log",
      evidence: "report:https://github.com/aws/containers-roadmap/issues/631",
      find: (after, before) =>
        [before, after].every((version) => version.text("deployment_controller.0.type") === "CODE_DEPLOY") &&
        after.isOn("force_new_deployment") &&
        after.sends("force_new_deployment", "triggers", "desired_count", "capacity_provider_strategy") && {
          attribute: "force_new_deployment",
        },
    }),
    check("ecs/scaling-lost-with-service", {
      title: "replacing a service deletes its scalable target and policies, and this apply does not make them again",
      on: "create",
      onlyNew: true,
      succeeds: true,
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/9473",
      find(thing) {
        const old = thing.previous;
        const id = old && concat("service/", clusterName(old), "/", old.get("name"));
        const related = (id ? thing.all("aws_appautoscaling_target") : []).filter(
          (target) => target.status !== "created" && same(target.get("resource_id"), id ?? null) === "yes",
        );
        const fix = `apply a second time, or give ${related[0]?.address} and its policies a replace_triggered_by on this service's id`;
        return related.length > 0 && { related, fix };
      },
    }),
    ...placementChecks,
    ...deploymentChecks,
    ...taskChecks,
    ...volumeChecks,
    ...loadBalancerChecks,
    ...discoveryChecks,
  ],
});
