import { shellCommand } from "../../../base/quote.js";
import {
  check,
  checkUpdate,
  excludes,
  keptIfRemoved,
  onlyGrows,
  requires,
  resource,
  type Thing,
  UNSET,
} from "../../define.js";
import { given, onCreate, renamed } from "../../shared/calls.js";
import { ec2Object } from "../../shared/ec2.js";
import { architectureOf } from "../../shared/instance-types.js";
import { groupsPerInterface, keepsOneGroup } from "../../shared/references.js";
import { deviceOf, devicesAreFree } from "./devices.js";
import { disks } from "./disks.js";
import { optionChecks } from "./instance-options.js";
import { hibernationWithEnclave } from "./launch-settings.js";
import { launchChecks, launchReferences, ONE_TIME_CANNOT_STOP, ownDevices } from "./launching.js";
import { addressesAreFree, interfacesAreFree } from "./networking.js";
import { processorsOffered } from "./offerings.js";
import { restartChecks } from "./restarts.js";
import { CANNOT_SHRINK } from "./volume-types.js";

const REQUEST = "instance_market_options.0.spot_options.0.spot_instance_type";
const BEHAVIOR = "instance_market_options.0.spot_options.0.instance_interruption_behavior";

function detachProfile(instance: Thing): string[] {
  const region = typeof instance.place.region === "string" ? ["--region", instance.place.region] : [];
  const filter = `Name=instance-id,Values=${instance.text("id")}`;
  const query = ["--query", "IamInstanceProfileAssociations[0].AssociationId", "--output", "text"];
  const find = shellCommand(
    "aws",
    "ec2",
    "describe-iam-instance-profile-associations",
    ...region,
    "--filters",
    filter,
    ...query,
  );
  return [
    `${shellCommand("aws", "ec2", "disassociate-iam-instance-profile", ...region)} --association-id "$(${find})"`,
  ];
}

export const instance = resource("aws_instance", {
  noun: "instance",
  evidence: "api:ec2-2016-11-15/RunInstances",
  ...ec2Object("i", "instance"),
  defaults: { [BEHAVIOR]: "terminate" },
  filledBlocks: [
    "capacity_reservation_specification",
    "cpu_options",
    "ebs_block_device",
    "enclave_options",
    "ephemeral_block_device",
    "instance_market_options",
    "maintenance_options",
    "metadata_options",
    "network_interface",
    "primary_network_interface",
    "private_dns_name_options",
    "root_block_device",
    "secondary_network_interface",
  ],
  holds: disks,
  references: launchReferences,
  live: { by: ["id"] },
  calls: {
    on: {
      instance: "self",
      image: "{ami}",
      subnet: "{subnet_id}",
      "security-group": "{vpc_security_group_ids.0}",
      "key-pair": "{key_name}",
      "network-interface": "{*}",
      volume: "{*}",
    },
    keys: {
      "ec2:InstanceType": (instance, kind) => (kind === "update" ? undefined : instance.ifSet("instance_type")),
      "ec2:MetadataHttpTokens": onCreate(given("metadata_options.0.http_tokens")),
      "ec2:Tenancy": onCreate(given("tenancy")),
    },
    passes: {
      attribute: "iam_instance_profile",
      service: "ec2.amazonaws.com",
      through: { type: "aws_iam_instance_profile", attribute: "role" },
    },
    vary: [
      (operations, instance, kind) =>
        kind === "update" && ![instance.previous, instance].some((each) => each?.isUnset("iam_instance_profile"))
          ? renamed(operations, ":AssociateIamInstanceProfile", ":ReplaceIamInstanceProfileAssociation")
          : operations,
    ],
    key: {
      write: "CreateGrant DescribeKey GenerateDataKeyWithoutPlaintext Decrypt ReEncryptFrom ReEncryptTo",
      via: "ec2",
      evidence: "guide:AWSEC2/latest/UserGuide/EBSEncryption.html",
    },
    also: [
      {
        in: ["create", "update", "read"],
        calls: "EC2:DescribeInstanceCreditSpecifications",
        if: (instance) => /^t\d/.test(instance.text("instance_type") ?? ""),
        isSure: true,
        evidence: "provider:ec2/resourceInstanceFlatten",
      },
      {
        in: ["create"],
        calls: "EC2:DescribeImages",
        if: (instance) => instance.isSet("root_block_device") && instance.isSet("ami"),
        isSure: true,
        evidence: "provider:ec2/readBlockDeviceMappingsFromConfig",
      },
      {
        in: ["create"],
        calls: "EC2:ModifyInstanceAttribute",
        if: (instance) => instance.get("source_dest_check") === false,
        evidence: "provider:ec2/resourceInstanceUpdate",
      },
      { in: ["delete"], calls: "EC2:ModifyInstanceAttribute", evidence: "provider:ec2/resourceInstanceDelete" },
      {
        in: ["delete"],
        calls: "EC2:CancelSpotInstanceRequests",
        if: "instance_market_options",
        evidence: "provider:ec2/resourceInstanceDelete",
      },
    ],
  },
  checks: [
    ...launchChecks,
    ...optionChecks,
    processorsOffered,
    hibernationWithEnclave("hibernation"),
    addressesAreFree("private_ip"),
    interfacesAreFree((instance) =>
      (["network_interface", "primary_network_interface"] as const)
        .filter((block) => instance.resource.isConfigured(block) !== false)
        .flatMap((block) => instance.each(`${block}.*.network_interface_id`)),
    ),
    devicesAreFree((instance) =>
      ownDevices(instance).map((device) => ({ ...deviceOf(instance.get("id"), device), repeatable: true })),
    ),
    groupsPerInterface("vpc_security_group_ids.*"),
    excludes("ec2/one-time-spot-stops", {
      given: { [REQUEST]: "one-time" },
      refuses: { [BEHAVIOR]: "stop" },
      ...ONE_TIME_CANNOT_STOP,
    }),
    requires("ec2/persistent-spot-terminates", {
      given: { [REQUEST]: "persistent", launch_template: UNSET, hibernation: false },
      needs: { [BEHAVIOR]: { not: "terminate" } },
      title: "a persistent Spot request must stop or hibernate its instance",
      on: "create",
      error: "InvalidParameterCombination",
      fix: 'set instance_interruption_behavior = "stop"',
      evidence: "api:ec2-2016-11-15/RunInstances",
    }),
    ...restartChecks,
    onlyGrows("ec2/volume-shrinks", "root_block_device.0.volume_size", CANNOT_SHRINK),
    // Newer providers plan a replacement, if they may describe both types.
    checkUpdate("ec2/architecture-changes", {
      title: "an instance cannot change its architecture in place",
      error: "InvalidInstanceAttributeValue",
      evidence: "guide:AWSEC2/latest/UserGuide/resize-limitations.html",
      find(after, before) {
        const [was, now] = [before, after].map((version) => architectureOf(version.get("instance_type")));
        if (!was || !now || was === now) return false;
        return {
          attribute: "instance_type",
          message: `an instance cannot change in place from ${was} to ${now}, and it is left stopped`,
          fix: `keep to ${was}, or replace the instance with one from an image for ${now}, which loses what is on its root volume`,
        };
      },
    }),
    check("ec2/termination-protected", {
      title: "the instance is terminated while its termination protection is on",
      on: "delete",
      error: "OperationNotPermitted",
      fix: "if it is meant to go, set disable_api_termination = false and apply that alone first",
      evidence: "provider:ec2/resourceInstanceDelete",
      find(old) {
        if (old.get("disable_api_termination") !== true || old.get("force_destroy") === true) return false;
        // Providers from 5.0 to 6.7 lift the protection themselves; later ones only with `force_destroy`.
        const asksForForce = old.providerIs(">=", "6.8.0") === "yes" || old.get("force_destroy") === false;
        const doubt = asksForForce ? undefined : "this provider may lift the protection itself";
        return (
          (asksForForce || old.providerIs("<", "5.0.0") === "yes") && { attribute: "disable_api_termination", doubt }
        );
      },
    }),
    keptIfRemoved("kept/instance-profile", {
      attribute: "iam_instance_profile",
      to: "aws_iam_instance_profile",
      // 4.9.0 detaches the profile; the releases in between have not been tried.
      versions: { from: "4.45.0" },
      keeps: "its instance profile, and with it the role's credentials",
      alsoFrom: ["launch_template"],
      neverAutomatic: true,
      undo: detachProfile,
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/22111",
    }),
    keptIfRemoved("kept/instance-security-groups", {
      attribute: "vpc_security_group_ids",
      to: "aws_security_group",
      keeps: "its security groups",
      alsoFrom: ["launch_template", "security_groups", "network_interface", "primary_network_interface"],
      alsoSetBy: ["aws_network_interface_sg_attachment"],
      evidence: "provider:ec2/resourceInstanceSchema",
    }),
    keptIfRemoved("kept/instance-key-pair", {
      attribute: "key_name",
      to: "aws_key_pair",
      keeps: "its key pair, so that key still opens it",
      alsoFrom: ["launch_template"],
      evidence: "provider:ec2/resourceInstanceSchema",
    }),
    keepsOneGroup("ec2/last-group-removed", "vpc_security_group_ids", {
      title: "an update cannot take away all of an instance's security groups",
      error: "VPC-based instances require at least one security group to be attached",
      evidence: "test:ec2/ec2_instance_test.go",
    }),
  ],
});
