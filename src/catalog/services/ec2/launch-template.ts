import { resource, type ThingOf, uniqueName } from "../../define.js";
import { ec2Object } from "../../shared/ec2.js";
import { instanceTypeOffered } from "../../shared/instance-types.js";
import { HELD_IN_EC2 } from "../../shared/references.js";
import { userDataChecks } from "./launch-settings.js";
import { tagLengths } from "./tags.js";

/** A template holds nothing itself, but the instances that a group keeps running from it do. */
function hasRunningInstances(template: ThingOf<"aws_launch_template">): boolean {
  return template
    .referrers("aws_autoscaling_group", "launch_template.*.id")
    .some((group) => group.status !== "created" && group.positive("min_size") !== undefined);
}

/** A new group's own check then looks at the type, or the group does not use it. */
function isTriedAtOnce(template: ThingOf<"aws_launch_template">): boolean {
  const mixed = "mixed_instances_policy.*.launch_template.*.launch_template_specification.*.launch_template";
  return (["launch_template.*.id", "launch_template.*.name", `${mixed}_id`, `${mixed}_name`] as const)
    .flatMap((pattern) => template.referrers("aws_autoscaling_group", pattern))
    .some(({ status }) => status === "created");
}

export const launchTemplate = resource("aws_launch_template", {
  noun: "launch template",
  evidence: "api:ec2-2016-11-15/CreateLaunchTemplate",
  ...ec2Object("lt", "launch-template"),
  filledBlocks: ["metadata_options"],
  name: { attribute: "name", prefix: "name_prefix" },
  references: (["vpc_security_group_ids.*", "network_interfaces.*.security_groups.*"] as const).map((attribute) => ({
    attribute,
    to: "aws_security_group",
    ...HELD_IN_EC2,
    when: hasRunningInstances,
    evidence: "api:ec2-2016-11-15/DeleteSecurityGroup",
  })),
  live: { by: ["name"], countable: true },
  calls: {
    on: { "launch-template": "self" },
    also: [
      {
        in: ["update"],
        calls: "EC2:CreateLaunchTemplateVersion",
        evidence: "provider:ec2/resourceLaunchTemplateUpdate",
      },
    ],
  },
  // EC2 checks little else until something is launched from it.
  checks: [
    ...tagLengths<"tags" | "tag_specifications.*.tags">("tags", "tag_specifications.*.tags"),
    uniqueName("ec2/launch-template-name-taken", {
      error: "InvalidLaunchTemplateName.AlreadyExistsException",
      evidence: "guide:AWSEC2/latest/APIReference/errors-overview.html",
    }),
    ...userDataChecks<"user_data">("user_data"),
    instanceTypeOffered((template) => (isTriedAtOnce(template) ? [] : template.each("instance_type")), {
      id: "ec2/template-type-not-offered",
      title: "nothing can be launched with a template's instance type unless the region offers it",
      succeeds: true,
    }),
  ],
});
