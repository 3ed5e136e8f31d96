import type { Inspection } from "../../checks/inspections.js";
import { assumesRole, check, type Fields, type PathOf, presumed, resource, type Thing } from "../../define.js";
import { instanceTypeOffered } from "../../shared/instance-types.js";
import { groupsInOtherVpc, subnetsOf } from "../../shared/vpcs.js";
import { deviceNamesAreValid, rootTypeBoots, storeNamesAreValid } from "./devices.js";
import { imageFitsType, misfitOf, SEEN_ON_INSTANCES } from "./launch-settings.js";
import { GROUPS_SHARE_VPC } from "./networking.js";
import { IN_FLEET } from "./offerings.js";
import { tagLengths } from "./tags.js";
import { launchedFrom } from "./templates.js";
import { blockDeviceChecks, keyNeedsEncryption, volumeLimits } from "./volume-types.js";
import { zonesInRegion } from "./zones.js";

type Path = PathOf<"aws_spot_fleet_request">;

function launchesOf(fleet: Thing): readonly Fields[] {
  return fleet.blocks("launch_specification");
}

function volumesOf(fleet: Thing): Fields[] {
  return launchesOf(fleet).flatMap((launch) => [
    ...launch.blocks("root_block_device"),
    ...launch.blocks("ebs_block_device"),
  ]);
}

/** A launch specification describes an instance much as an instance does. */
const ofLaunches: readonly Inspection<Path>[] = [
  ...blockDeviceChecks({ prefix: "volume_", of: volumesOf }).map((fact) => ({
    ...fact,
    error: "InvalidSpotFleetRequestConfig",
  })),
  ...volumeLimits({ prefix: "volume_", of: volumesOf }),
  keyNeedsEncryption(volumesOf),
  deviceNamesAreValid("launch_specification.*.ebs_block_device.*.device_name"),
  storeNamesAreValid("launch_specification.*.ephemeral_block_device"),
  rootTypeBoots("launch_specification.*.root_block_device.*.volume_type"),
  zonesInRegion("launch_specification.*.availability_zone", "launch_template_config.*.overrides.*.availability_zone"),
  check("ec2/image-architecture", {
    ...imageFitsType<string>("ami"),
    on: "create",
    sends: undefined,
    find: (fleet) => launchesOf(fleet).flatMap((launch) => misfitOf(fleet.find(launch.get("ami"), "aws_ami"), launch)),
  }),
  check("ec2/group-in-other-vpc", {
    ...GROUPS_SHARE_VPC,
    error: "InvalidParameter",
    find: (fleet: Thing) =>
      launchesOf(fleet).flatMap((launch) => [
        ...groupsInOtherVpc(
          fleet,
          launch.at("vpc_security_group_ids.*"),
          subnetsOf(fleet, launch.at("subnet_id"))[0]?.thing,
        ),
      ]),
  }),
];

export const spotFleetRequest = resource("aws_spot_fleet_request", {
  noun: "Spot Fleet",
  evidence: "api:ec2-2016-11-15/RequestSpotFleet",
  predict: { id: "sfr-{*36}" },
  calls: {
    linkedRole: {
      of: "spot spotfleet",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonEC2FullAccess.html",
    },
  },
  checks: [
    ...tagLengths<Path>("tags", "launch_specification.*.tags"),
    ...ofLaunches.map((fact) => presumed(SEEN_ON_INSTANCES, fact)),
    ...launchedFrom<never>((fleet: Thing) =>
      fleet.blocks("launch_template_config").flatMap((config) =>
        config.blocks("launch_template_specification").map((block) => ({
          block,
          handles: ["id", "name"],
          overrides: config.isUnset("overrides") ? [] : ["machine"],
        })),
      ),
    ),
    assumesRole("ec2/spot-fleet-role-trust", {
      attribute: "iam_fleet_role",
      service: "spotfleet.amazonaws.com",
      error: "InvalidSpotFleetRequestConfig",
      evidence: "provider:ec2/resourceSpotFleetRequestCreate",
    }),
    instanceTypeOffered(
      ["launch_specification.*.instance_type", "launch_template_config.*.overrides.*.instance_type"],
      IN_FLEET,
    ),
  ],
});
