import { atMost, check, knownPrefix, onePer, resource, show, uniqueName } from "../../define.js";

const GROUP = "auto_scaling_group_provider.0.auto_scaling_group_arn";

export const capacityProvider = resource("aws_ecs_capacity_provider", {
  noun: "capacity provider",
  evidence: "api:ecs-2014-11-13/CreateCapacityProvider",
  arn: "ecs:{region}:{account}:capacity-provider/{name}",
  predict: { id: "arn:{partition}:ecs:{region}:{account}:capacity-provider/{name}" },
  name: { attribute: "name" },
  references: [{ attribute: GROUP, to: "aws_autoscaling_group", missing: "ClientException" }],
  live: { by: [/^((?!FARGATE)[\w+=,.@/#-]+$)/] },
  calls: {
    linkedRole: { of: "ecs", evidence: "guide:aws-managed-policy/latest/reference/AmazonECS_FullAccess.html" },
  },
  checks: [
    uniqueName("ecs/capacity-provider-name-taken", {
      error: "ClientException: The specified capacity provider already exists",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/96",
    }),
    onePer("ecs/group-in-two-providers", {
      by: [GROUP],
      what: "one Auto Scaling group",
      namespace: "capacity provider's group",
      error: "ClientException",
      says: "is already being used by another capacity provider",
      evidence: "report:https://github.com/aws/containers-roadmap/issues/632",
    }),
    check("ecs/reserved-provider-name", {
      title: "a capacity provider's name cannot start with aws, ecs or fargate",
      error: "ClientException: The specified capacity provider name is invalid",
      fix: 'do not start it with "aws", "ecs" or "fargate"',
      evidence: "preflight:ecs/pf-ecs-cp-name-reserved-prefix",
      find: (provider) =>
        /^(aws|ecs|fargate)/i.test(knownPrefix(provider.get("name"))) && {
          attribute: "name",
          message: `the name ${show(provider.get("name"))} starts with a prefix that ECS keeps for itself`,
        },
    }),
    check("ecs/group-lacks-scale-in-protection", {
      title: "managed termination protection needs a group that protects its instances from scale-in",
      error: "ClientException: The managed termination protection setting for the capacity provider is invalid",
      fix: "set protect_from_scale_in = true on the Auto Scaling group",
      evidence: "preflight:ecs/pf-ecs-cp-managed-termination-scale-in-protection",
      find(provider) {
        const attribute = "auto_scaling_group_provider.0.managed_termination_protection";
        const group =
          provider.text(attribute) === "ENABLED" ? provider.target(GROUP, "aws_autoscaling_group") : undefined;
        return (
          group?.resource.mode === "managed" &&
          group.isOn("protect_from_scale_in") === false && { attribute, related: [group] }
        );
      },
    }),
    atMost("ecs/scaling-steps-out-of-order", {
      value: "auto_scaling_group_provider.0.managed_scaling.0.minimum_scaling_step_size",
      most: "auto_scaling_group_provider.0.managed_scaling.0.maximum_scaling_step_size",
      error: "ClientException",
      says: "The minimum or maximum scaling step size value is invalid",
      fix: "lower minimum_scaling_step_size, or raise maximum_scaling_step_size",
      evidence: "preflight:ecs/pf-ecs-cp-scaling-step-order",
    }),
  ],
});
