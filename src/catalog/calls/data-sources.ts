// What a data source reads. Its calls are those that the provider's code may make.
import { unique } from "../../base/collections.js";
import { actionInfo } from "../../iam/actions.js";
import { concat, knownPrefix, partsOf } from "../../value/text.js";
import { Opaque, type Value } from "../../value/value.js";
import type { Thing } from "../thing.js";
import { actionsFor } from "./actions.js";
import type { Need } from "./model.js";
import { possibleCalls } from "./possible.js";

/** They are worked out in the provider, or call what needs no permission. */
const LOCAL =
  /^aws_(arn|caller_identity|default_tags|ip_ranges|partition|region|service|service_principal|eks_cluster_auth|kms_secret|billing_service_account|(elb|lb|apprunner)_hosted_zone_id|elastic_beanstalk_hosted_zone|sagemaker_prebuilt_ecr_image|(elb|cloudtrail|redshift)_service_account|cloudfront_log_delivery_canonical_user_id|\w+_document)$/;

const ANY = new Opaque("any");

/** The one object that a data source reads, where that is a secret or the argument tells it: the end of its ARN. */
const OBJECTS: Readonly<Record<string, readonly [argument: string, start: string, end?: Value]>> = {
  aws_dynamodb_table: ["name", "table/"],
  aws_ecr_repository: ["name", "repository/"],
  aws_eks_cluster: ["name", "cluster/"],
  aws_lambda_function: ["function_name", "function:", ANY],
  aws_lambda_invocation: ["function_name", "function:", ANY],
  aws_secretsmanager_secret: ["name", "secret:", concat("-", ANY)],
  aws_secretsmanager_secret_version: ["secret_id", "secret:", concat("-", ANY)],
  aws_sqs_queue: ["name", ""],
  aws_ssm_parameter: ["name", "parameter/"],
  aws_ssm_parameters_by_path: ["path", "parameter/", ANY],
};

export function isLocalSource(type: string): boolean {
  return LOCAL.test(type);
}

export function isKnownSource(type: string): boolean {
  return isLocalSource(type) || readsOf(type).length > 0;
}

/** One whose code was not found reads as the resource of the same name does. */
function readsOf(type: string): string[] {
  const { read = [] } = possibleCalls(type, "data") ?? possibleCalls(type) ?? {};
  return read.map((call) => call.replace(/ .*/, ""));
}

export function dataSourceNeeds(source: Thing): Need[] {
  return unique(readsOf(source.type).flatMap(actionsFor)).map((action) => {
    const resource = actionInfo(action)?.resources.length === 0 ? "*" : objectOf(source, action);
    return {
      action,
      actions: [action],
      time: "before",
      may: true,
      resource: () => resource,
      ways: () => [{ action, resource, context: {} }],
    };
  });
}

/** Unknown for a source that looks through all objects of its kind. */
function objectOf(source: Thing, action: string): Value {
  const { partition, region, account } = source.place;
  const [service] = action.split(":");
  if (service === "s3") {
    const key = action.startsWith("s3:GetObject") ? ["/", source.get("key")] : [];
    return concat(`arn:${partition}:s3:::`, source.get("bucket"), ...key);
  }
  if (service === "iam") return /_(role|user|group|policy|profile)$/.test(source.type) ? source.get("arn") : ANY;
  const [argument, start, end = ""] = OBJECTS[source.resource.type] ?? [];
  const name = argument === undefined ? null : source.get(argument);
  if (name === null || start === undefined) return ANY;
  const known = knownPrefix(name);
  if (known.startsWith("arn:")) return concat(name, end === "" ? "" : ANY);
  // AWS's public parameters belong to no account.
  const owner = /^\/?aws\/service\//.test(known) ? "" : account;
  const [first = "", ...rest] = partsOf(name);
  const path = typeof first === "string" && service === "ssm" ? first.replace(/^\/|:.*/g, "") : first;
  return concat(`arn:${partition}:${service}:`, region, ":", owner, `:${start}`, path, ...rest, end);
}
