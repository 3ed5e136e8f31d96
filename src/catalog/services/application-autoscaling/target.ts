import { splitText } from "../../../value/text.js";
import {
  check,
  knownPrefix,
  onePer,
  prerequisite,
  resource,
  same,
  type ThingOf,
  valuesAt,
  type Wanted,
} from "../../define.js";
import { TARGET } from "./registration.js";

const SCALED = { attribute: "resource_id", error: "ValidationException: does not exist" } as const;

/** A `resource_id` is `KIND/NAME/…` or `KIND:NAME`. */
function nameAfter(start: string, target: ThingOf<"aws_appautoscaling_target">): Wanted {
  const id = target.get("resource_id");
  return knownPrefix(id).startsWith(start) ? splitText(id, start.slice(-1)).slice(1, 2) : undefined;
}

export const target = resource("aws_appautoscaling_target", {
  noun: "scalable target",
  evidence: "api:application-autoscaling-2016-02-06/RegisterScalableTarget",
  predict: { id: "{resource_id}" },
  filledBlocks: ["suspended_state"],
  importId: "{service_namespace}/{resource_id}/{scalable_dimension}",
  calls: {
    on: { ScalableTarget: "self" },
    self: "{*}",
    linkedRole: {
      of: (target) => `${target.text("service_namespace") ?? "*"}.application-autoscaling`,
      evidence: "guide:autoscaling/application/userguide/application-auto-scaling-service-linked-roles.html",
    },
  },
  checks: [
    onePer("application-autoscaling/second-target", {
      by: TARGET,
      what: "the scaling range of one resource",
      duplicate: "overwrites",
      evidence: "api:application-autoscaling-2016-02-06/RegisterScalableTarget",
    }),
    check("application-autoscaling/policies-lost-with-target", {
      title:
        "replacing a scalable target deletes its policies and scheduled actions, and this apply does not make them again",
      on: "create",
      onlyNew: true,
      succeeds: true,
      fix: "apply a second time, or give each of them a replace_triggered_by on this target",
      evidence: "api:application-autoscaling-2016-02-06/DeregisterScalableTarget",
      find(target) {
        const old = target.previous;
        const related = (old ? ["aws_appautoscaling_policy", "aws_appautoscaling_scheduled_action"] : [])
          .flatMap((type) => target.all(type))
          .filter(
            (each) =>
              each.status === "unchanged" && TARGET.every((at) => same(each.get(at), old?.get(at) ?? null) === "yes"),
          );
        return related.length > 0 && { related };
      },
    }),
    // A maximum of 0 is sent too.
    check("application-autoscaling/min-above-max", {
      title: "min_capacity must not be above max_capacity",
      error: "ValidationException: Maximum capacity cannot be less than minimum capacity",
      fix: "raise max_capacity, or lower min_capacity",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/pull/8777",
      find(target) {
        const [min, max] = [target.number("min_capacity"), target.number("max_capacity")];
        const message = `min_capacity ${min} is above max_capacity ${max}`;
        return min !== undefined && max !== undefined && min > max && { attribute: "min_capacity", message };
      },
    }),
    check("application-autoscaling/ecs-id-form", {
      title: "an ECS target must be written as service/CLUSTER/SERVICE",
      error: "ValidationException: Unsupported service namespace, resource type or scalable dimension",
      fix: "use the names of the cluster and the service, not their ids or ARNs",
      evidence: "api:application-autoscaling-2016-02-06/RegisterScalableTarget",
      find(target) {
        const id = target.get("resource_id");
        const isMisspelt = typeof id === "string" ? !/^service\/[^/]+\/[^/]+$/.test(id) : splitText(id, "/").length > 3;
        return target.text("service_namespace") === "ecs" && isMisspelt && { attribute: "resource_id" };
      },
    }),
    check("application-autoscaling/on-demand-table", {
      title: "an on-demand table has no capacity to scale",
      error: "ValidationException: PAY_PER_REQUEST table mode is not scalable",
      fix: "remove the target, or give the table provisioned capacity",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/22784",
      find(target) {
        const name = target.text("service_namespace") === "dynamodb" && target.text("resource_id")?.split("/")[1];
        const table = name ? target.find(name, "aws_dynamodb_table") : undefined;
        return table?.text("billing_mode") === "PAY_PER_REQUEST" && { attribute: "resource_id", related: [table] };
      },
    }),
    prerequisite("application-autoscaling/table-not-there", {
      ...SCALED,
      what: "its table",
      providers: ["aws_dynamodb_table"],
      wants: (target) => nameAfter("table/", target),
      offers: (table) => valuesAt(table, "name"),
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/15",
    }),
    prerequisite("application-autoscaling/cluster-not-there", {
      ...SCALED,
      what: "its database cluster",
      providers: ["aws_rds_cluster"],
      wants: (target) => nameAfter("cluster:", target),
      offers: (cluster) => valuesAt(cluster, "cluster_identifier"),
      evidence: "unverified",
    }),
    prerequisite("application-autoscaling/function-not-there", {
      ...SCALED,
      what: "its function",
      providers: ["aws_lambda_function"],
      wants: (target) => nameAfter("function:", target),
      offers: (lambda) => valuesAt(lambda, "function_name"),
      evidence: "unverified",
    }),
    prerequisite("application-autoscaling/replication-group-not-there", {
      ...SCALED,
      what: "its replication group",
      providers: ["aws_elasticache_replication_group"],
      wants: (target) => nameAfter("replication-group/", target),
      offers: (group) => valuesAt(group, "replication_group_id"),
      evidence: "unverified",
    }),
  ],
});
