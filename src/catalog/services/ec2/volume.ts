import { checkUpdate, onlyGrows, resource, same } from "../../define.js";
import { given, onCreate } from "../../shared/calls.js";
import { ec2Object } from "../../shared/ec2.js";
import { KEY_TYPES } from "../../shared/references.js";
import { tagLengths } from "./tags.js";
import { CANNOT_SHRINK, keyNeedsEncryption, volumeLimits } from "./volume-types.js";
import { zoneInRegion } from "./zones.js";

export const volume = resource("aws_ebs_volume", {
  noun: "volume",
  evidence: "api:ec2-2016-11-15/CreateVolume",
  ...ec2Object("vol", "volume"),
  passed: { as: "id", to: /^volume_id$/ },
  holds: {
    what: "its data",
    evidence: "provider:ec2/resourceEBSVolumeDelete",
    afterwards: (old) =>
      old.isOn("final_snapshot")
        ? { kept: "copy", says: "a final snapshot is taken" }
        : { kept: "nothing", says: "final_snapshot is off, so no snapshot is taken" },
  },
  references: [
    { attribute: "snapshot_id", to: "aws_ebs_snapshot", missing: "InvalidSnapshot.NotFound", mayDangle: true },
    { attribute: "kms_key_id", to: KEY_TYPES, wrongRegion: "InvalidParameterValue" },
  ],
  live: { by: ["id"], described: true, held: { error: "VolumeInUse", evidence: "api:ec2-2016-11-15/DeleteVolume" } },
  calls: {
    on: { volume: "self" },
    keys: {
      "ec2:Encrypted": given("encrypted"),
      "ec2:VolumeSize": onCreate(given("size")),
      "ec2:VolumeType": onCreate(given("type")),
      "ec2:AvailabilityZone": given("availability_zone"),
    },
    key: {
      write: "CreateGrant DescribeKey GenerateDataKeyWithoutPlaintext Decrypt ReEncryptFrom ReEncryptTo",
      via: "ec2",
      evidence: "guide:AWSEC2/latest/UserGuide/EBSEncryption.html",
    },
  },
  checks: [
    ...tagLengths<"tags">("tags"),
    keyNeedsEncryption(),
    ...volumeLimits({
      prefix: "",
      // Unless it is configured, `iops` holds what the volume had before the update. A new type is sent with that.
      of: (volume) => (volume.sends("type") || volume.resource.isConfigured("iops") ? [volume] : []),
    }),
    zoneInRegion("InvalidZone.NotFound"),
    onlyGrows("ec2/volume-shrinks", "size", CANNOT_SHRINK),
    checkUpdate("ec2/shared-volume-modified", {
      title: "a Multi-Attach volume cannot change its type, nor one of type io1 its size or IOPS",
      error: "InvalidParameterCombination",
      fix: "leave the volume as it was, and copy the data to a new one",
      evidence: "guide:AWSEC2/latest/UserGuide/modify-volume-requirements.html",
      dated: "2023-06-15",
      find(after, before) {
        if (before.get("multi_attach_enabled") !== true) return false;
        const fixed = before.get("type") === "io1" ? (["type", "size", "iops"] as const) : (["type"] as const);
        const attribute = fixed.find((path) => same(before.get(path), after.get(path)) === "no");
        return attribute && { attribute };
      },
    }),
  ],
});
