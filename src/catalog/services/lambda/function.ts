import { concat } from "../../../value/text.js";
import { Opaque } from "../../../value/value.js";
import type { Variation } from "../../calls/model.js";
import {
  assumesRole,
  check,
  limit,
  prerequisite,
  type RoleNeed,
  requires,
  resource,
  roleNeeds,
  uniqueName,
  valuesAt,
} from "../../define.js";
import { arnService } from "../../shared/arns.js";
import { isOn, onCreate, sent } from "../../shared/calls.js";
import { encryptedWith, KEY_TYPES, roleAt, securityGroupsAt, subnetsAt } from "../../shared/references.js";
import { groupsInOtherVpc, subnetsOf, subnetsOfOneVpc } from "../../shared/vpcs.js";
import { changeChecks } from "./changes.js";
import { codeChecks } from "./code.js";
import { sentTo } from "./destinations.js";
import { environmentChecks } from "./environment.js";
import { featureChecks } from "./features.js";
import { nameChecks } from "./of-function.js";

const INVALID = "InvalidParameterValueException";
const LACKS = `${INVALID}: The provided execution role does not have permissions to call`;
const ARN = "lambda:{region}:{account}:function:{function_name}";
const NETWORK = ["vpc_config", "file_system_config"] as const;
const DEAD_LETTERS = "dead_letter_config.0.target_arn";
const LOG_LEVELS = ["logging_config.0.application_log_level", "logging_config.0.system_log_level"] as const;
/** Lambda does not keep a key that has nothing to encrypt. */
const ENCRYPTED = ["environment.0.variables", "image_uri", "snap_start"] as const;
/** The provider asks about signing only where AWS Signer is on offer, which is in all of the older regions. */
const HAS_SIGNER = /^(us-(east|west)-[12]|eu-(west-[123]|central-1|north-1)|ap-(southeast|northeast)-[12])$/;

const ATTACHES: RoleNeed = {
  actions: ["ec2:CreateNetworkInterface", "ec2:DescribeNetworkInterfaces", "ec2:DeleteNetworkInterface"],
  resource: new Opaque("a network interface that Lambda makes"),
  purpose: "to attach the function to a VPC",
};

/** The recorded calls are those of an image. Only a function from an archive can be signed. */
const readsSigning: Variation<"package_type"> = (operations, fn, kind) => {
  const { region } = fn.place;
  const asks = fn.get("package_type") === "Zip" && typeof region === "string" && HAS_SIGNER.test(region);
  return asks && kind !== "delete" && operations.length > 0
    ? [...operations, { name: "Lambda:GetFunctionCodeSigningConfig", isRequired: true }]
    : operations;
};

export const lambdaFunction = resource("aws_lambda_function", {
  noun: "function",
  evidence: "api:lambda-2015-03-31/CreateFunction",
  error: INVALID,
  arn: ARN,
  predict: {
    id: "{function_name}",
    version: (fn) => (fn.status === "created" && fn.isOn("publish") === false ? "$LATEST" : undefined),
    invoke_arn: `arn:{partition}:apigateway:{region}:lambda:path/2015-03-31/functions/arn:{partition}:${ARN}/invocations`,
  },
  defaults: { package_type: "Zip" },
  filledBlocks: ["ephemeral_storage", "logging_config", "tracing_config"],
  name: { attribute: "function_name" },
  handles: ["qualified_arn"],
  ownPolicy: {},
  passed: { as: "arn", to: /^function_name$/ },
  references: [
    roleAt("role", INVALID),
    subnetsAt("vpc_config.*.subnet_ids.*", INVALID),
    securityGroupsAt("vpc_config.*.security_group_ids.*", INVALID),
    { attribute: "layers.*", to: "aws_lambda_layer_version", missing: INVALID },
    {
      attribute: "kms_key_arn",
      to: KEY_TYPES,
      // Lambda uses its key only for what there is to encrypt.
      lenient: true,
      missing: INVALID,
      when: (fn) => ENCRYPTED.some((at) => !fn.isUnset(at)),
    },
    { attribute: "s3_bucket", to: "aws_s3_bucket", missing: INVALID, wrongRegion: `${INVALID}: PermanentRedirect` },
    encryptedWith("source_kms_key_arn"),
    {
      attribute: "code_signing_config_arn",
      to: "aws_lambda_code_signing_config",
      blocksDelete: "ResourceConflictException",
      evidence: "api:lambda-2015-03-31/DeleteCodeSigningConfig",
    },
    sentTo("dead_letter_config.*.target_arn"),
    { attribute: "code_signing_config_arn", to: "aws_lambda_code_signing_config", wrongRegion: INVALID },
    {
      attribute: "capacity_provider_config.*.lambda_managed_instances_capacity_provider_config.*.capacity_provider_arn",
      to: "aws_lambda_capacity_provider",
      wrongRegion: INVALID,
    },
  ],
  live: { by: ["name", "arn"] },
  calls: {
    on: { function: "self" },
    keys: {
      "lambda:VpcIds": onCreate((fn) => (fn.isUnset("vpc_config.0.subnet_ids") ? null : undefined)),
      "lambda:SubnetIds": onCreate(sent("vpc_config.0.subnet_ids")),
      "lambda:SecurityGroupIds": onCreate(sent("vpc_config.0.security_group_ids")),
      "lambda:Layer": onCreate(sent("layers")),
      "lambda:CodeSigningConfigArn": onCreate(sent("code_signing_config_arn")),
    },
    vary: [readsSigning],
    key: { write: "CreateGrant Encrypt Decrypt GenerateDataKey", read: "Decrypt", evidence: "handler:lambda-function" },
    also: [
      ...(["source_code_hash", "code_sha256", "source_kms_key_arn", "architectures"] as const).map(
        (code) =>
          ({
            in: ["update"],
            calls: "Lambda:UpdateFunctionCode",
            if: code,
            evidence: "provider:lambda/needsFunctionCodeUpdate",
          }) as const,
      ),
    ],
    onBehalf: [
      {
        actions: "ec2:DescribeSecurityGroups ec2:DescribeSubnets ec2:DescribeVpcs",
        on: (fn) => (isOn(fn, "vpc_config") ? ["*"] : []),
        evidence: "handler:lambda-function",
      },
      {
        actions: "s3:GetObject s3:GetObjectVersion",
        on: (fn) =>
          isOn(fn, "s3_bucket")
            ? [concat(`arn:${fn.place.partition}:s3:::`, fn.get("s3_bucket"), "/", fn.get("s3_key"))]
            : [],
        evidence: "handler:lambda-function",
      },
      {
        actions: "lambda:GetLayerVersion",
        on: (fn) => fn.each("layers.*").map(({ value }) => value),
        evidence: "handler:lambda-function",
      },
    ],
  },
  checks: [
    uniqueName("lambda/function-name-taken", {
      error: "ResourceConflictException",
      evidence: "api:lambda-2015-03-31/CreateFunction",
    }),
    limit("lambda/description-too-long", "description", {
      maxLength: 256,
      error: "ValidationException",
      evidence: "api:lambda-2015-03-31/CreateFunction",
    }),
    ...environmentChecks,
    ...codeChecks,
    ...nameChecks,
    ...featureChecks,
    ...changeChecks,
    check("lambda/subnets-or-groups-missing", {
      title: "a function in a VPC needs both subnets and security groups",
      sends: NETWORK,
      error: `${INVALID}: SubnetIds and SecurityIds must coexist or be both empty list`,
      fix: "set both lists, or leave both empty",
      evidence: "preflight:lambda/pf-lambda-vpc-non-empty",
      find(fn) {
        const given = [fn.has("vpc_config.0.subnet_ids"), fn.has("vpc_config.0.security_group_ids")];
        return given.includes("yes") && given.includes("no") && { attribute: "vpc_config" };
      },
    }),
    check("lambda/network-spans-vpcs", {
      title: "a function's subnets and security groups must be in one VPC",
      sends: NETWORK,
      says: "belong to different networks",
      evidence: "preflight:lambda/pf-lambda-vpc-same-vpc",
      find: (fn) => [
        ...subnetsOfOneVpc(fn, "vpc_config.0.subnet_ids.*"),
        ...groupsInOtherVpc(
          fn,
          "vpc_config.0.security_group_ids.*",
          subnetsOf(fn, "vpc_config.0.subnet_ids.*")[0]?.thing,
        ),
      ],
    }),
    requires("lambda/file-system-needs-vpc", {
      title: "a function can mount a file system only from a VPC",
      given: "file_system_config",
      needs: "vpc_config.0.subnet_ids",
      sends: NETWORK,
      says: "must be configured to execute in a VPC",
      fix: "add a vpc_config block",
      evidence: "preflight:lambda/pf-lambda-efs-requires-vpc",
    }),
    prerequisite("lambda/mount-target-missing", {
      attribute: "file_system_config",
      what: "a mount target of its file system",
      providers: ["aws_efs_mount_target"],
      wants(fn) {
        const point = fn.isSet("file_system_config") && fn.target("file_system_config.0.arn", "aws_efs_access_point");
        return point ? [point.get("file_system_id")] : undefined;
      },
      offers: (target) => valuesAt(target, "file_system_id"),
      holder: (fn) =>
        fn.target("file_system_config.0.arn", "aws_efs_access_point")?.target("file_system_id", "aws_efs_file_system"),
      error: `${INVALID}: not all are in the available life cycle state yet`,
      evidence: "preflight:lambda/pf-lambda-efs-mount-target-dependson",
    }),
    check("lambda/log-level-needs-json", {
      title: "log levels need the JSON log format",
      fix: 'set log_format = "JSON"',
      evidence: "preflight:lambda/pf-lambda-loglevel-requires-json",
      find(fn) {
        const attribute = LOG_LEVELS.find((path) => fn.isSet(path));
        return attribute && fn.text("logging_config.0.log_format") === "Text" && { attribute };
      },
    }),
    check("lambda/fifo-dead-letter-target", {
      title: "a function's dead-letter target cannot be FIFO",
      fix: "use a standard queue or topic",
      evidence: "preflight:lambda/pf-lambda-dlq-no-fifo",
      find: (fn) =>
        !fn.isUnset(DEAD_LETTERS) && fn.text(DEAD_LETTERS)?.endsWith(".fifo") && { attribute: DEAD_LETTERS },
    }),
    assumesRole("lambda/role-not-trusted", {
      attribute: "role",
      service: "lambda.amazonaws.com",
      error: `${INVALID}: The role defined for the function cannot be assumed by Lambda`,
      evidence: "report:https://github.com/cloudposse/terraform-aws-lambda-function/issues/14",
    }),
    roleNeeds("lambda/role-cannot-join-vpc", {
      title: "the role of a function in a VPC must be able to manage network interfaces",
      attribute: "role",
      retried: true,
      error: `${LACKS} CreateNetworkInterface on EC2`,
      evidence: "provider:lambda/retryFunctionOp",
      needs: (fn) => (fn.isSet("vpc_config.0.subnet_ids") && fn.sends("vpc_config", "role") ? [ATTACHES] : []),
    }),
    roleNeeds("lambda/role-cannot-send-dead-letters", {
      title: "a function's role must be able to send to its dead-letter queue or topic",
      attribute: "role",
      retried: true,
      error: LACKS,
      evidence: "provider:lambda/retryFunctionOp",
      needs(fn) {
        const resource = fn.get(DEAD_LETTERS);
        const service = arnService(resource);
        if ((service !== "sqs" && service !== "sns") || !fn.sends("dead_letter_config", "role")) return [];
        const call = service === "sqs" ? "SendMessage" : "Publish";
        const error = `${LACKS} ${call} on ${service.toUpperCase()}`;
        return [{ actions: [`${service}:${call}`], resource, error, purpose: "to deliver failed events" }];
      },
    }),
    requires("lambda/empty-dead-letter-target", {
      title: "a dead_letter_config block needs a target_arn that is not empty",
      given: "dead_letter_config",
      needs: "dead_letter_config.0.target_arn",
      error: "nil dead_letter_config supplied for function",
      fix: "name a queue or a topic, or leave the block out with a dynamic block",
      evidence: "test:lambda/function_test.go",
    }),
  ],
});
