// From API operations to IAM actions.
// https://docs.aws.amazon.com/service-authorization/latest/reference/reference_policies_actions-resources-contextkeys.html
import { remembered } from "../../base/collections.js";

/** By the SDK's id of a service, where its prefix is not that id in lower case. */
const PREFIXES: Readonly<Record<string, string>> = {
  ApiGatewayV2: "apigateway",
  ApplicationAutoScaling: "application-autoscaling",
  CloudControl: "cloudformation",
  CloudWatchLogs: "logs",
  CognitoIdentityProvider: "cognito-idp",
  EFS: "elasticfilesystem",
  ElasticLoadBalancingv2: "elasticloadbalancing",
  EventBridge: "events",
  Keyspaces: "cassandra",
  S3Control: "s3",
  SFN: "states",
};

/**
 * Where the action has another name, and with a prefix if it is another service's. Any of several will do.
 * S3's are in each operation's text in the API model, or for uploads in parts at
 * https://docs.aws.amazon.com/AmazonS3/latest/userguide/mpuoverview.html. Keyspaces' are those of CloudFormation's
 * handlers, and Detective's is in IAM's reference. The rest, with S3's for tiering and object lock, are in iamlive's map:
 * https://github.com/iann0036/iamlive/blob/d8e67a2/iamlivecore/map.json
 */
const RENAMED: Readonly<Record<string, string>> = {
  "budgets:CreateBudget": "ModifyBudget",
  "budgets:CreateNotification": "ModifyBudget",
  "budgets:DeleteBudget": "ModifyBudget",
  "budgets:DeleteNotification": "ModifyBudget",
  "budgets:DescribeBudget": "ViewBudget",
  "budgets:DescribeNotificationsForBudget": "ViewBudget",
  "budgets:DescribeSubscribersForNotification": "ViewBudget",
  "budgets:UpdateBudget": "ModifyBudget",
  "cassandra:CreateKeyspace": "Create",
  "cassandra:CreateTable": "Create",
  "cassandra:DeleteKeyspace": "Drop",
  "cassandra:DeleteTable": "Drop",
  "cassandra:GetKeyspace": "Select",
  "cassandra:GetTable": "Select",
  "cassandra:ListTagsForResource": "Select",
  "cassandra:UpdateTable": "Alter",
  // IAM's reference has no action of this name.
  "cloudfront:CreateDistributionWithTags": "CreateDistribution",
  "detective:ListOrganizationAdminAccounts": "ListOrganizationAdminAccount",
  "lambda:Invoke": "InvokeFunction",
  "s3:CompleteMultipartUpload": "PutObject",
  "s3:CopyObject": "PutObject",
  "s3:CreateBucketMetadataConfiguration": "CreateBucketMetadataTableConfiguration",
  "s3:CreateMultipartUpload": "PutObject",
  "s3:DeleteAccessPointScope": "s3express:DeleteAccessPointScope",
  "s3:DeleteBucketAnalyticsConfiguration": "PutAnalyticsConfiguration",
  "s3:DeleteBucketCors": "PutBucketCORS",
  "s3:DeleteBucketEncryption": "PutEncryptionConfiguration",
  "s3:DeleteBucketIntelligentTieringConfiguration": "PutIntelligentTieringConfiguration",
  "s3:DeleteBucketInventoryConfiguration": "PutInventoryConfiguration",
  "s3:DeleteBucketLifecycle": "PutLifecycleConfiguration",
  "s3:DeleteBucketLifecycleConfiguration": "s3-outposts:PutLifecycleConfiguration",
  "s3:DeleteBucketMetadataConfiguration": "DeleteBucketMetadataTableConfiguration",
  "s3:DeleteBucketMetricsConfiguration": "PutMetricsConfiguration",
  "s3:DeleteBucketOwnershipControls": "PutBucketOwnershipControls",
  "s3:DeleteBucketReplication": "PutReplicationConfiguration",
  "s3:DeleteBucketTagging": "PutBucketTagging",
  "s3:DeleteObject": "DeleteObject DeleteObjectVersion",
  "s3:DeleteObjects": "DeleteObject DeleteObjectVersion",
  "s3:DeletePublicAccessBlock": "PutBucketPublicAccessBlock",
  "s3:GetAccessPointScope": "s3express:GetAccessPointScope",
  "s3:GetBucket": "s3-outposts:GetBucket",
  "s3:GetBucketAccelerateConfiguration": "GetAccelerateConfiguration",
  "s3:GetBucketAnalyticsConfiguration": "GetAnalyticsConfiguration",
  "s3:GetBucketCors": "GetBucketCORS",
  "s3:GetBucketEncryption": "GetEncryptionConfiguration",
  "s3:GetBucketIntelligentTieringConfiguration": "GetIntelligentTieringConfiguration",
  "s3:GetBucketInventoryConfiguration": "GetInventoryConfiguration",
  "s3:GetBucketLifecycleConfiguration": "GetLifecycleConfiguration",
  "s3:GetBucketMetadataConfiguration": "GetBucketMetadataTableConfiguration",
  "s3:GetBucketMetricsConfiguration": "GetMetricsConfiguration",
  "s3:GetBucketNotificationConfiguration": "GetBucketNotification",
  "s3:GetBucketReplication": "GetReplicationConfiguration",
  "s3:GetObjectLockConfiguration": "GetBucketObjectLockConfiguration",
  "s3:GetPublicAccessBlock": "GetBucketPublicAccessBlock",
  "s3:HeadBucket": "ListBucket",
  "s3:HeadObject": "GetObject",
  "s3:ListBuckets": "ListAllMyBuckets",
  "s3:ListDirectoryBuckets": "s3express:ListAllMyDirectoryBuckets",
  "s3:ListObjectVersions": "ListBucketVersions",
  "s3:ListObjectsV2": "ListBucket",
  "s3:PutAccessPointScope": "s3express:PutAccessPointScope",
  "s3:PutBucketAccelerateConfiguration": "PutAccelerateConfiguration",
  "s3:PutBucketAnalyticsConfiguration": "PutAnalyticsConfiguration",
  "s3:PutBucketCors": "PutBucketCORS",
  "s3:PutBucketEncryption": "PutEncryptionConfiguration",
  "s3:PutBucketIntelligentTieringConfiguration": "PutIntelligentTieringConfiguration",
  "s3:PutBucketInventoryConfiguration": "PutInventoryConfiguration",
  "s3:PutBucketLifecycleConfiguration": "PutLifecycleConfiguration",
  "s3:PutBucketMetricsConfiguration": "PutMetricsConfiguration",
  "s3:PutBucketNotificationConfiguration": "PutBucketNotification",
  "s3:PutBucketReplication": "PutReplicationConfiguration",
  "s3:PutObjectLockConfiguration": "PutBucketObjectLockConfiguration",
  "s3:PutPublicAccessBlock": "PutBucketPublicAccessBlock",
  "s3:UploadPart": "PutObject",
  // The provider falls back on the older calls when it is refused these.
  "s3:ListTagsForResource": "GetBucketTagging ListTagsForResource",
  "s3:GetBucketTagging": "GetBucketTagging ListTagsForResource",
  "s3:TagResource": "PutBucketTagging TagResource",
  "s3:PutBucketTagging": "PutBucketTagging TagResource",
  "s3:UntagResource": "PutBucketTagging UntagResource",
};

/** The HTTP methods in API Gateway's models, by the first word of an operation. */
const VERBS: Readonly<Record<string, string>> = {
  Create: "POST",
  Delete: "DELETE",
  Generate: "POST",
  Get: "GET",
  List: "GET",
  Put: "PUT",
  Reimport: "PUT",
  Untag: "DELETE",
  Update: "PATCH",
};

/** Services that are known to refuse a create with tags unless the caller may also tag. */
const AUTHORISES_TAGS = new Set(
  "acm cloudfront cloudwatch dynamodb ec2 ecr ecs eks elasticfilesystem elasticloadbalancing events iam kinesis kms lambda logs rds s3 secretsmanager sns sqs ssm states".split(
    " ",
  ),
);

export function serviceOf(action: string): string {
  return action.slice(0, action.indexOf(":"));
}

/** The actions, any of which lets an operation through. */
export const actionsFor: (operation: string) => readonly string[] = remembered((operation) => {
  const [id = "", name = ""] = operation.split(":");
  const prefix = PREFIXES[id] ?? id.toLowerCase();
  if (prefix === "sts") return [];
  if (prefix === "apigateway") {
    const verb = VERBS[/^[A-Z][a-z]+/.exec(name)?.[0] ?? ""] ?? (id === "ApiGatewayV2" ? "POST" : "PUT");
    return [`apigateway:${verb}`];
  }
  return (RENAMED[`${prefix}:${name}`] ?? name)
    .split(" ")
    .map((action) => (action.includes(":") ? action : `${prefix}:${action}`));
});

/** What a create that carries tags needs, given the operation that tags the type. */
export function taggingOnCreate(tagging: string): { readonly actions: readonly string[]; readonly isCertain: boolean } {
  const actions = actionsFor(tagging);
  const service = serviceOf(actions[0] ?? "");
  return {
    actions: service === "logs" ? [...actions, "logs:TagLogGroup"] : actions,
    isCertain: AUTHORISES_TAGS.has(service),
  };
}

export function isTagging(operation: string): boolean {
  return /:(Tag|AddTags|CreateTags|CreateOrUpdateTags|ChangeTags|Put\w+Tagging)/.test(operation);
}

export function isUntagging(operation: string): boolean {
  return /:(Untag|RemoveTags|DeleteTags|Delete\w+Tagging)/.test(operation);
}

/** The code of the error with which a service refuses an action. */
export function refusalOf(action: string): string {
  const service = serviceOf(action);
  if (service === "ec2") return "UnauthorizedOperation";
  if (service === "sns") return "AuthorizationError";
  const speaksXml = /^(autoscaling|cloudfront|cloudwatch|elasticache|elasticloadbalancing|iam|rds|route53|s3|sqs|sts)$/;
  return speaksXml.test(service) ? "AccessDenied" : "AccessDeniedException";
}
