import {
  checkUpdate,
  excludes,
  limit,
  protectedBy,
  resource,
  same,
  show,
  type Thing,
  uniqueName,
} from "../../define.js";
import { madeOtherwise, onlyIf } from "../../shared/calls.js";
import { encryptedWith, KEY_TYPES } from "../../shared/references.js";
import { capacityChecks } from "./capacity.js";
import { indexChecks } from "./indexes.js";
import { replicaChecks } from "./replicas.js";
import { strongConsistencyChecks } from "./strong-consistency.js";

function isOrWasOn(table: Thing, path: string): boolean {
  return table.get(path) === true || (table.status === "updated" && table.previous?.get(path) === true);
}

export const table = resource("aws_dynamodb_table", {
  noun: "table",
  evidence: "api:dynamodb-2012-08-10/CreateTable",
  error: "ValidationException",
  arn: "dynamodb:{region}:{account}:table/{name}",
  predict: { id: "{name}" },
  defaults: { billing_mode: "PROVISIONED" },
  filledBlocks: [
    "global_table_witness",
    "key_schema",
    "point_in_time_recovery",
    "server_side_encryption",
    "ttl",
    "warm_throughput",
  ],
  name: { attribute: "name" },
  holds: {
    what: "its items",
    evidence: "api:dynamodb-2012-08-10/DeleteTable",
    afterwards: (old) =>
      old.isOn("point_in_time_recovery.0.enabled")
        ? { kept: "copy", says: "point-in-time recovery is on, so a backup is kept for 35 days" }
        : { kept: "nothing", says: "point-in-time recovery is off, so no backup is taken" },
  },
  ownPolicy: {
    management: {
      read: "dynamodb:GetResourcePolicy",
      write: "dynamodb:PutResourcePolicy",
      denied: "AccessDeniedException",
      safety: ["AccessDeniedException", "confirm_remove_self_resource_access"],
    },
  },
  references: [
    { attribute: "server_side_encryption.*.kms_key_arn", to: KEY_TYPES, missing: "ValidationException" },
    { ...encryptedWith("replica.*.kms_key_arn"), region: "any" },
  ],
  live: { by: ["name", "arn"], countable: true },
  calls: {
    on: { table: "self" },
    vary: [
      madeOtherwise("restore_source_name", "restore_source_table_arn", "import_table"),
      onlyIf(/UpdateTimeToLive/, (table) => isOrWasOn(table, "ttl.0.enabled")),
      onlyIf(/UpdateContinuousBackups/, (table) => isOrWasOn(table, "point_in_time_recovery.0.enabled")),
    ],
    key: { write: "CreateGrant DescribeKey Decrypt Encrypt", read: "DescribeKey", evidence: "handler:dynamodb-table" },
  },
  checks: [
    uniqueName("dynamodb/table-name-taken", {
      error: "ResourceInUseException: Table already exists",
      evidence: "api:dynamodb-2012-08-10/CreateTable",
    }),
    limit("dynamodb/name-form", ["name", "global_secondary_index.*.name", "local_secondary_index.*.name"], {
      minLength: 3,
      maxLength: 255,
      characters: "\\w.\\-",
      must: "hold only letters, digits, dots, hyphens and underscores",
      evidence: "api:dynamodb-2012-08-10/CreateTable",
    }),
    ...capacityChecks,
    ...indexChecks,
    ...replicaChecks,
    ...strongConsistencyChecks,
    excludes("dynamodb/import-delimiter", {
      title: "the delimiter of an import must be one comma, semicolon, colon, bar, tab or space",
      on: "create",
      onlyNew: true,
      refuses: { "import_table.0.input_format_options.0.csv.0.delimiter": /^(?![,;:|\t ]$)/ },
      fix: "export the data with one of those, and name it here",
      evidence: "preflight:dynamodb/pf-dynamodb-import-csv-delimiter",
    }),
    excludes("dynamodb/import-options-without-csv", {
      on: "create",
      onlyNew: true,
      given: { "import_table.0.input_format": ["DYNAMODB_JSON", "ION"] },
      refuses: "import_table.0.input_format_options.0.csv",
      says: "Unsupported InputFormatOptions for the given input format",
      fix: "remove input_format_options, which is only for CSV",
      evidence: "preflight:dynamodb/pf-dynamodb-import-format-options",
    }),
    checkUpdate("dynamodb/ttl-off-without-name", {
      title: "TTL can be turned off only under the name of its attribute",
      error: "ValidationException: Value '' at 'timeToLiveSpecification.attributeName' failed to satisfy constraint",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/124",
      find(after, before) {
        const attribute = "ttl.0.attribute_name";
        if (!before.flag("ttl.0.enabled") || after.get("ttl.0.enabled") !== false || !after.isUnset(attribute)) return;
        return { attribute, fix: `keep attribute_name = ${show(before.get(attribute))}` };
      },
    }),
    checkUpdate("dynamodb/ttl-attribute-changed", {
      title: "the attribute by which items expire cannot be changed while TTL is on",
      error: "ValidationException: TimeToLive is active on a different AttributeName",
      fix: "turn TTL off under the old name, wait an hour, and turn it on under the new",
      evidence: "guide:amazondynamodb/latest/developerguide/time-to-live-ttl-before-you-start.html",
      find(after, before) {
        const attribute = "ttl.0.attribute_name";
        if (!before.flag("ttl.0.enabled") || !after.isSet(attribute)) return;
        const message = `items expire by ${show(before.get(attribute))}, which cannot be changed while that is on`;
        return same(before.get(attribute), after.get(attribute)) === "no" && { attribute, message };
      },
    }),
    protectedBy("dynamodb/deletion-protected", "deletion_protection_enabled", {
      error: "ValidationException: Resource cannot be deleted as it is currently protected against deletion",
      evidence: "guide:amazondynamodb/latest/developerguide/GlobalTables.html",
    }),
  ],
});
