import { resource } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";
import { keyNeedsEncryption } from "./volume-types.js";

export const snapshotCopy = resource("aws_ebs_snapshot_copy", {
  noun: "snapshot copy",
  evidence: "api:ec2-2016-11-15/CopySnapshot",
  arn: "ec2:{region}::snapshot/{id}",
  predict: { id: "snap-{*17}" },
  holds: { what: "its copy of the data", evidence: "api:ec2-2016-11-15/DeleteSnapshot" },
  references: [encryptedWith("kms_key_id")],
  calls: {
    key: {
      write: "CreateGrant DescribeKey GenerateDataKeyWithoutPlaintext Decrypt ReEncryptFrom ReEncryptTo",
      via: "ec2",
      evidence: "guide:AWSEC2/latest/UserGuide/EBSEncryption.html",
    },
  },
  checks: [keyNeedsEncryption()],
});
