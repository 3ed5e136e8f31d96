import { resource } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";
import { finalBackup } from "./final-backup.js";

export const lustre = resource("aws_fsx_lustre_file_system", {
  noun: "file system",
  evidence: "api:fsx-2018-03-01/CreateFileSystem",
  holds: {
    what: "its files",
    evidence: "provider:fsx/resourceLustreFileSystemDelete",
    afterwards(old) {
      if (old.text("deployment_type")?.startsWith("SCRATCH_"))
        return { kept: "nothing", says: "a scratch file system has no backups" };
      // Earlier providers lack the argument, and for Lustre AWS then takes none.
      return old.isSet("skip_final_backup") ? finalBackup(old) : { kept: "nothing", says: "no final backup is taken" };
    },
  },
  references: [encryptedWith("kms_key_id")],
  calls: {
    linkedRole: { of: "fsx", evidence: "guide:aws-managed-policy/latest/reference/AmazonFSxFullAccess.html" },
  },
});

export const windows = resource("aws_fsx_windows_file_system", {
  noun: "file system",
  evidence: "api:fsx-2018-03-01/CreateFileSystem",
  holds: { what: "its files", evidence: "provider:fsx/resourceWindowsFileSystemDelete", afterwards: finalBackup },
  references: [encryptedWith("kms_key_id")],
  calls: {
    linkedRole: { of: "fsx", evidence: "guide:aws-managed-policy/latest/reference/AmazonFSxFullAccess.html" },
  },
});

export const openZfs = resource("aws_fsx_openzfs_file_system", {
  noun: "file system",
  evidence: "api:fsx-2018-03-01/CreateFileSystem",
  holds: { what: "its files", evidence: "provider:fsx/resourceOpenZFSFileSystemDelete", afterwards: finalBackup },
  references: [encryptedWith("kms_key_id")],
  calls: {
    linkedRole: { of: "fsx", evidence: "guide:aws-managed-policy/latest/reference/AmazonFSxFullAccess.html" },
  },
});

export const ontap = resource("aws_fsx_ontap_file_system", {
  noun: "file system",
  evidence: "api:fsx-2018-03-01/CreateFileSystem",
  holds: {
    what: "its volumes",
    evidence: "api:fsx-2018-03-01/DeleteFileSystem",
    afterwards: () => ({ kept: "unless-empty", says: "it is deleted only if it has no volumes" }),
  },
  references: [encryptedWith("kms_key_id")],
  calls: {
    linkedRole: { of: "fsx", evidence: "guide:aws-managed-policy/latest/reference/AmazonFSxFullAccess.html" },
  },
});
