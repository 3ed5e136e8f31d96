import { launchesAtOnce, type PathOf, presumed, resource, type Thing } from "../../define.js";
import { instanceTypeOffered } from "../../shared/instance-types.js";
import { SEEN_ON_INSTANCES } from "./launch-settings.js";
import { IN_FLEET } from "./offerings.js";
import { tagLengths } from "./tags.js";
import { launchedFrom } from "./templates.js";
import { zonesInRegion } from "./zones.js";

const TEMPLATE = "launch_template_config.*.launch_template_specification.*.launch_template";

export const fleet = resource("aws_ec2_fleet", {
  noun: "fleet",
  evidence: "api:ec2-2016-11-15/CreateFleet",
  arn: "ec2:{region}:{account}:fleet/{id}",
  predict: { id: "fleet-{*36}" },
  references: [
    {
      attribute: `${TEMPLATE}_id`,
      to: "aws_launch_template",
      missing: "InvalidLaunchTemplateId.NotFound",
    },
  ],
  calls: {
    linkedRole: {
      of: "ec2fleet",
      evidence: "guide:aws-managed-policy/latest/reference/AWSThinkboxAWSPortalAdminPolicy.html",
    },
  },
  checks: [
    ...tagLengths<"tags">("tags"),
    ...launchedFrom<never>((fleet: Thing) =>
      fleet.blocks("launch_template_config").flatMap((config) =>
        config.blocks("launch_template_specification").map((block) => ({
          block,
          handles: ["launch_template_id", "launch_template_name"],
          overrides: config.isUnset("override") ? [] : ["machine"],
        })),
      ),
    ),
    presumed<PathOf<"aws_ec2_fleet">>(
      SEEN_ON_INSTANCES,
      zonesInRegion("launch_template_config.*.override.*.availability_zone"),
    ),
    launchesAtOnce("race/fleet-created-with-new-profile", {
      title: "the provider does not wait for a new instance profile when it creates a fleet",
      step: "create",
      versions: {},
      templates: [`${TEMPLATE}_id`, `${TEMPLATE}_name`],
      behaviour: "does not retry the creation of a fleet",
      evidence: "provider:ec2/resourceFleetCreate",
    }),
    instanceTypeOffered("launch_template_config.*.override.*.instance_type", IN_FLEET),
  ],
});
