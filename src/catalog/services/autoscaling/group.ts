import { check, keptIfRemoved, limit, resource, type Thing, unique, uniqueName, within } from "../../define.js";
import { isOn, launching, onlyIf } from "../../shared/calls.js";
import { malformedIds } from "../../shared/ec2.js";
import { namedAt } from "../../shared/named.js";
import { HELD_IN_EC2, subnetsAt } from "../../shared/references.js";
import { subnetsOfOneVpc } from "../../shared/vpcs.js";
import { foreignZones } from "../../shared/zones.js";
import { isBurstable } from "../ec2/instance-types.js";
import { settingChecks } from "./group-settings.js";
import { SPECIFICATIONS, unlessAwaited } from "./group-template.js";
import { mixedChecks } from "./mixed-instances.js";
import { newProfileChecks } from "./new-profile.js";
import { disorderOf } from "./sizes.js";
import { targetGroupChecks } from "./target-groups.js";
import { templateChecks } from "./template-checks.js";

const PLACEMENT = ["vpc_zone_identifier", "availability_zones"] as const;
const VERSIONS = [
  "launch_template.*.version",
  "mixed_instances_policy.*.launch_template.*.launch_template_specification.*.version",
] as const;

export const group = resource("aws_autoscaling_group", {
  noun: "Auto Scaling group",
  evidence: "api:autoscaling-2011-01-01/CreateAutoScalingGroup",
  error: "ValidationError",
  arn: "autoscaling:{region}:{account}:autoScalingGroup:{*36}:autoScalingGroupName/{name}",
  predict: { id: "{name}" },
  filledBlocks: [
    "availability_zone_distribution",
    "capacity_reservation_specification",
    "launch_template",
    "mixed_instances_policy",
    "traffic_source",
  ],
  name: { attribute: "name", prefix: "name_prefix" },
  inlines: [
    { block: "initial_lifecycle_hook", as: "aws_autoscaling_lifecycle_hook", link: ["autoscaling_group_name", "name"] },
  ],
  references: [
    {
      attribute: "launch_configuration",
      to: "aws_launch_configuration",
      missing: "ValidationError",
      blocksDelete: "ResourceInUse",
      deleteRetried: true,
      evidence: "api:autoscaling-2011-01-01/DeleteLaunchConfiguration",
    },
    { attribute: "launch_template.*.id", to: "aws_launch_template", missing: "ValidationError" },
    {
      ...subnetsAt<"vpc_zone_identifier.*">("vpc_zone_identifier.*", "ValidationError"),
      // With a single subnet, that is where its instances are.
      blocksDelete: (_, group) =>
        group.positive("min_size") && group.list("vpc_zone_identifier")?.length === 1
          ? HELD_IN_EC2.blocksDelete
          : undefined,
    },
    { attribute: "placement_group", to: "aws_placement_group", missing: "ValidationError" },
    {
      attribute: "target_group_arns.*",
      to: "aws_lb_target_group",
      missing: "ValidationError",
      when: (group) => group.resource.isConfigured("target_group_arns") === true,
    },
  ],
  live: { by: ["name", "arn"], countable: true },
  calls: {
    on: { autoScalingGroup: "self" },
    vary: [
      onlyIf(
        /UpdateAutoScalingGroup/,
        (group, kind) => kind !== "delete" || (group.get("force_delete") !== true && group.get("max_size") !== 0),
      ),
      onlyIf(/DescribeScalingActivities/, (group) => /^[1-9]/.test(String(group.get("wait_for_capacity_timeout")))),
    ],
    linkedRole: { of: "autoscaling", evidence: "guide:aws-managed-policy/latest/reference/AutoScalingFullAccess.html" },
    also: [
      {
        in: ["create"],
        calls: "AutoScaling:EnableMetricsCollection",
        if: "enabled_metrics",
        isSure: true,
        evidence: "provider:autoscaling/resourceGroupCreate",
      },
      {
        in: ["update"],
        calls: "AutoScaling:EnableMetricsCollection",
        if: "enabled_metrics",
        evidence: "provider:autoscaling/resourceGroupUpdate",
      },
      {
        in: ["create"],
        calls: "AutoScaling:SuspendProcesses",
        if: "suspended_processes",
        isSure: true,
        evidence: "provider:autoscaling/resourceGroupCreate",
      },
      {
        in: ["create"],
        calls: "AutoScaling:PutLifecycleHook UpdateAutoScalingGroup",
        if: "initial_lifecycle_hook",
        isSure: true,
        evidence: "provider:autoscaling/resourceGroupCreate",
      },
      {
        in: ["update", "delete"],
        calls: "AutoScaling:PutWarmPool DeleteWarmPool",
        if: "warm_pool",
        evidence: "provider:autoscaling/deleteWarmPool",
      },
      {
        in: ["update"],
        calls: "AutoScaling:StartInstanceRefresh CancelInstanceRefresh",
        if: (group) => isOn(group, "instance_refresh"),
        evidence: "provider:autoscaling/startInstanceRefresh",
      },
      { in: ["delete"], calls: "AutoScaling:SetInstanceProtection", evidence: "provider:autoscaling/drainGroup" },
    ],
    onBehalf: launching("launch_template", "mixed_instances_policy"),
  },
  checks: [
    uniqueName("autoscaling/group-name-taken", {
      error: "AlreadyExists",
      evidence: "api:autoscaling-2011-01-01/CreateAutoScalingGroup",
    }),
    check("autoscaling/sizes-out-of-order", {
      title: "a group's sizes must be in order",
      says: "must be between the specified min size",
      fix: "keep min_size <= desired_capacity <= max_size",
      evidence: "preflight:autoscaling/pf-asg-desired-capacity-range",
      find(group) {
        // The provider leaves out a desired capacity of 0 from a create, and an unchanged one from an update.
        const isSent =
          group.status === "created" ? group.positive("desired_capacity") : group.sends("desired_capacity");
        const desired = isSent ? group.number("desired_capacity") : undefined;
        return disorderOf(group.number("min_size"), group.number("max_size"), desired);
      },
    }),
    within("autoscaling/instance-lifetime-range", {
      value: "max_instance_lifetime",
      min: 86400,
      max: 31536000,
      title: "max_instance_lifetime must be 0, or from one day to one year in seconds",
      says: "maxInstanceLifetime must be between 86400 and 31536000",
      evidence: "preflight:autoscaling/pf-asg-max-instance-lifetime-range",
    }),
    check("autoscaling/nowhere-to-launch", {
      title: "a group needs subnets or zones",
      on: "create",
      says: "You must specify 1 of either AvailabilityZones",
      fix: "set vpc_zone_identifier",
      evidence: "preflight:autoscaling/pf-asg-zone-or-subnet-required",
      find(group) {
        if (!PLACEMENT.every((path) => group.isUnset(path))) return false;
        const templates = group.all("aws_launch_template");
        const mayBePlaced = templates.some((each) => each.each("network_interfaces.*.subnet_id").length > 0);
        const doubt = mayBePlaced ? "a launch template's network interface may name the subnet" : undefined;
        return { attribute: "vpc_zone_identifier", doubt };
      },
    }),
    check("autoscaling/not-a-subnet-id", {
      title: "vpc_zone_identifier takes the ids of subnets",
      sends: PLACEMENT,
      evidence: "report:https://github.com/hashicorp/terraform/issues/471",
      find: (group) => malformedIds(group, "vpc_zone_identifier.*", "subnet-"),
    }),
    check("autoscaling/zone-not-in-region", {
      title: "availability_zones must name zones of the provider's region",
      sends: PLACEMENT,
      evidence: "unverified",
      find: (group) => foreignZones(group, "availability_zones.*"),
    }),
    check("autoscaling/subnets-in-two-vpcs", {
      title: "a group's subnets must be in one VPC",
      sends: PLACEMENT,
      doubt: "AWS describes them as subnets of one VPC, but states no refusal",
      evidence: "api:autoscaling-2011-01-01/CreateAutoScalingGroup",
      find: (group) => subnetsOfOneVpc(group, "vpc_zone_identifier.*"),
    }),
    ...targetGroupChecks("target_group_arns.*", ["target_group_arns"]),
    check("autoscaling/balancer-not-classic", {
      title: "load_balancers takes Classic Load Balancers only",
      fix: "pass the load balancer's target groups in target_group_arns",
      evidence: "api:autoscaling-2011-01-01/CreateAutoScalingGroup",
      find(group) {
        const [named] = namedAt(group, ["aws_lb", "aws_lb_target_group"], "load_balancers.*");
        if (!named || group.find(group.get(named.path), "aws_elb")) return false;
        const message = `load_balancers takes Classic Load Balancers only, and ${named.thing.address} is not one`;
        return { attribute: named.path, message, related: [named.thing] };
      },
    }),
    unique("autoscaling/override-listed-twice", {
      each: "mixed_instances_policy.0.launch_template.0.override.*.instance_type",
      title: "the overrides may list an instance type only once",
      says: "Cannot add same instance type override more than once",
      fix: "list each instance type once",
      evidence: "preflight:autoscaling/pf-asg-overrides-instancetype-duplicate-rejected",
    }),
    check("autoscaling/not-a-template-id", {
      title: "a launch template's id starts with lt-",
      evidence: "guide:AWSEC2/latest/APIReference/errors-overview.html",
      find: (group) => malformedIds(group, "launch_template.*.id", "lt-"),
    }),
    limit("autoscaling/template-version-form", VERSIONS, {
      pattern: /^(\$Latest|\$Default|\d+)$/,
      must: 'be "$Latest", "$Default" or a number',
      evidence: "api:autoscaling-2011-01-01/CreateAutoScalingGroup",
    }),
    check("autoscaling/template-not-named", {
      title: "the block names no launch template",
      on: "create",
      error: "ValidationError: Valid requests must contain either launchTemplateId or LaunchTemplateName",
      fix: "give the template's id or its name",
      evidence: "api:autoscaling-2011-01-01/CreateAutoScalingGroup",
      find: (group) =>
        SPECIFICATIONS.filter(
          ({ block, handles }) => group.isSet(block) && handles.every((path) => group.isUnset(path)),
        ).map(({ block }) => ({ attribute: group.at(`${block}.0`) })),
    }),
    check("autoscaling/drain-while-suspended", {
      title: "the provider waits for a group's instances to end, which they do not while Terminate is suspended",
      on: "delete",
      error: "timeout while waiting for state",
      fix: "if it is meant to go, apply it without Terminate in suspended_processes first",
      doubt: "no such failure is on record, and the group may have no instances",
      evidence: "provider:autoscaling/drainGroup",
      find: (old) =>
        old.list("suspended_processes")?.includes("Terminate") &&
        old.isOn("force_delete") === false &&
        (old.positive("desired_capacity") ?? old.positive("min_size")) !== undefined && {
          attribute: "suspended_processes",
        },
    }),
    ...settingChecks,
    ...mixedChecks,
    ...templateChecks,
    keptIfRemoved("kept/scaling-target-groups", {
      attribute: "target_group_arns",
      to: "aws_lb_target_group",
      versions: { from: "5.1.0" },
      keeps: "its target groups, which go on sending it traffic",
      alsoFrom: ["traffic_source"],
      alsoSetBy: ["aws_autoscaling_attachment", "aws_autoscaling_traffic_source_attachment"],
      clearedByEmptyList: true,
      evidence: "provider:autoscaling/resourceGroup",
    }),
    ...newProfileChecks,
    check("autoscaling/burstable-in-cluster-group", {
      title: "burstable instances cannot be launched into a cluster placement group",
      on: "create",
      says: "Cluster placement groups are not supported by the",
      fix: 'choose another instance type, or the strategy "spread"',
      evidence: "test:autoscaling/group_test.go",
      find(group) {
        const placement = group.isSet("placement_group")
          ? group.target("placement_group", "aws_placement_group")
          : undefined;
        if (placement?.get("strategy") !== "cluster") return false;
        const launched: Thing | undefined =
          group.find(group.get("launch_configuration"), "aws_launch_configuration") ??
          group.find(group.get("launch_template.0.id"), "aws_launch_template");
        if (launched?.status !== "created" || !isBurstable(launched.text("instance_type") ?? null)) return false;
        return { attribute: "placement_group", related: [placement, launched], doubt: unlessAwaited(group) };
      },
    }),
  ],
});
