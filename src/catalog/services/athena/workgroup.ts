import { eachValue, excludes, limit, requires, resource, show, uniqueName } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";
import { onlyIfEmpty } from "../../shared/remains.js";

const RESULTS = "configuration.0.result_configuration.0";
const ENGINE = "configuration.0.engine_version.0.selected_engine_version";

export const workgroup = resource("aws_athena_workgroup", {
  noun: "workgroup",
  evidence: "api:athena-2017-05-18/CreateWorkGroup",
  error: "InvalidRequestException",
  arn: "athena:{region}:{account}:workgroup/{name}",
  predict: { id: "{name}" },
  name: { attribute: "name" },
  holds: {
    what: "its saved queries and their history",
    evidence: "provider:athena/resourceWorkGroupDelete",
    afterwards: onlyIfEmpty("force_destroy"),
  },
  references: [encryptedWith("configuration.*.result_configuration.*.encryption_configuration.*.kms_key_arn")],
  live: {
    by: ["name"],
    countable: true,
    held: {
      error: "InvalidRequestException",
      force: "force_destroy",
      evidence: "api:athena-2017-05-18/DeleteWorkGroup",
    },
  },
  calls: {
    key: { write: "GenerateDataKey Decrypt", evidence: "handler:athena-workgroup" },
  },
  checks: [
    uniqueName("athena/workgroup-name-taken", {
      error: "InvalidRequestException: WorkGroup is already created",
      evidence: "api:athena-2017-05-18/DeleteWorkGroup",
    }),
    excludes("athena/primary-workgroup-exists", {
      title: 'every account has the workgroup "primary" already',
      refuses: { name: "primary" },
      says: "primary workGroup could not be created",
      fix: "import it, or choose another name",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/37845",
    }),
    excludes("athena/output-not-in-s3", {
      title: "output_location must be an S3 path",
      says: "OutputLocation is not a valid S3 path",
      fix: 'start it with "s3://"',
      evidence: "preflight:athena/pf-athena-wg-output-location-s3-uri",
      refuses: { "configuration.0.result_configuration.0.output_location": /^(?!s3:\/\/)/ },
    }),
    requires("athena/encryption-needs-key", {
      given: { [`${RESULTS}.encryption_configuration.0.encryption_option` as const]: ["SSE_KMS", "CSE_KMS"] },
      needs: `${RESULTS}.encryption_configuration.0.kms_key_arn`,
      says: "KMS Customer Master Key ID is null or empty",
      fix: "set kms_key_arn",
      evidence: "preflight:athena/pf-athena-wg-sse-kms-requires-key",
    }),
    limit("athena/bucket-owner-form", `${RESULTS}.expected_bucket_owner`, {
      minLength: 12,
      fix: "write all 12 digits of the account's id, in quotes so that leading zeros stay",
      evidence: "preflight:athena/pf-athena-wg-expected-bucket-owner-12-digits",
    }),
    excludes("athena/managed-results-with-own", {
      title: "a workgroup whose results Athena stores takes no result_configuration",
      on: "create",
      given: "configuration.0.managed_query_results_configuration.0.enabled",
      refuses: [
        `${RESULTS}.encryption_configuration`,
        `${RESULTS}.acl_configuration`,
        `${RESULTS}.expected_bucket_owner`,
      ],
      says: "ManagedQueryResultsConfiguration and ResultConfiguration cannot be set together",
      fix: "remove result_configuration; a key goes in the encryption_configuration of managed_query_results_configuration",
      evidence: "preflight:athena/pf-athena-wg-managed-storage-xor-output-location",
    }),
    eachValue("athena/engine-version-form", {
      title: 'an engine version is "AUTO", or a name such as "Athena engine version 3"',
      each: ENGINE,
      says: "The selected engine version is not valid",
      fix: 'write "AUTO", "Athena engine version 3" or "PySpark engine version 3"',
      evidence: "preflight:athena/pf-athena-wg-engine-version-enum",
      wrong: (engine) =>
        typeof engine === "string" &&
        !/^auto$|^[a-z].* version \d/i.test(engine) &&
        `Athena has no engine version ${show(engine)}`,
    }),
    excludes("athena/engine-version-unknown", {
      title: "Athena's engines have the versions 2 and 3, and PySpark's the version 3",
      refuses: { [ENGINE]: /^(Athena engine version (?![23]$)|PySpark engine version (?!3$))\d/ },
      says: "The selected engine version is not valid",
      fix: 'write "AUTO", "Athena engine version 3" or "PySpark engine version 3"',
      evidence: "preflight:athena/pf-athena-wg-engine-version-enum",
      dated: "2026-09-14",
    }),
    requires("athena/spark-needs-role", {
      title: "a PySpark workgroup needs an execution_role",
      on: "create",
      given: { [ENGINE]: /^PySpark/ },
      needs: "configuration.0.execution_role",
      says: "ExecutionRole is null or empty",
      fix: "set execution_role in configuration",
      evidence: "preflight:athena/pf-athena-wg-spark-requires-execution-role",
    }),
  ],
});
