import { expect, test } from "vitest";
import { actionsFor } from "../../src/catalog/calls/actions.js";
import { operationsIn } from "../../src/catalog/calls/further.js";
import { loadCatalog } from "../../src/catalog/catalog.js";
import { actionInfo } from "../../src/iam/actions.js";
import { arn, policiesOf } from "./support.js";

const QUEUE = `resource "aws_sqs_queue" "jobs" { name = "jobs" }\n`;
const ROLE = `resource "aws_iam_role" "app" {\n name = "app"\n assume_role_policy = "{}"\n}\n`;
const KEY = arn("kms", "key/11111111-2222-3333-4444-555555555555");

test("each kind of run gets its own actions", async () => {
  const actions = async (run: string) => (await policiesOf(QUEUE, { for: [run] })).actions();
  expect(await actions("plan")).toEqual(["sqs:GetQueueAttributes", "sqs:ListQueueTags"]);
  expect(await actions("apply")).toEqual(["sqs:CreateQueue", "sqs:GetQueueAttributes", "sqs:ListQueueTags"]);
  expect(await actions("destroy")).toEqual(["sqs:DeleteQueue", "sqs:GetQueueAttributes", "sqs:ListQueueTags"]);
});

test("a generated name is a prefix, and a new id has no known start", async () => {
  const { on } = await policiesOf(`
    resource "aws_sqs_queue" "jobs" { name_prefix = "jobs-" }
    resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
    resource "aws_lb" "web" { name = "web" }`);
  expect(on("sqs:CreateQueue")).toEqual([arn("sqs", "jobs-*")]);
  expect(on("ec2:CreateVpc")).toEqual([arn("ec2", "vpc/*")]);
  expect(on("elasticloadbalancing:CreateLoadBalancer")).toEqual([arn("elasticloadbalancing", "loadbalancer/*/web/*")]);
});

test("a database needs its groups, its key, its service's role and a look at all databases", async () => {
  const { on, statements } = await policiesOf(`${ROLE}
    resource "aws_db_instance" "main" {
      identifier           = "main"
      instance_class       = "db.t4g.micro"
      db_subnet_group_name = "private"
      parameter_group_name = "tuned"
      kms_key_id           = "${KEY}"
      monitoring_role_arn  = aws_iam_role.app.arn
    }`);
  expect(on("rds:CreateDBInstance")).toEqual(
    ["db:main", "og:default*", "pg:tuned", "subgrp:private"].map((rest) => arn("rds", rest)),
  );
  expect(on("rds:DescribeDBInstances")).toEqual([arn("rds", "db:*")]);
  expect(on("kms:CreateGrant")).toEqual([KEY]);
  expect(statements("iam:CreateServiceLinkedRole")).toMatchObject([
    { Condition: { StringEquals: { "iam:AWSServiceName": ["rds.amazonaws.com"] } } },
  ]);
  expect(statements("iam:PassRole")).toMatchObject([
    {
      Resource: [arn("iam", "role/app")],
      Condition: { StringEquals: { "iam:PassedToService": ["rds.amazonaws.com", "monitoring.rds.amazonaws.com"] } },
    },
  ]);
});

test("a key is used through its service, unless it is AWS's own or the service uses it alone", async () => {
  const secret = (key: string) =>
    `resource "aws_secretsmanager_secret" "a" {\n name = "a"\n kms_key_id = "${key}"\n}\n`;
  expect((await policiesOf(secret(KEY))).statements("kms:GenerateDataKey")).toMatchObject([
    { Resource: [KEY], Condition: { StringEquals: { "kms:ViaService": ["secretsmanager.us-east-1.amazonaws.com"] } } },
  ]);
  const queue = `resource "aws_sqs_queue" "a" { kms_master_key_id = "${KEY}" }`;
  expect((await policiesOf(secret("alias/aws/secretsmanager") + queue)).actions().join()).not.toContain("kms:");
});

const GROUP = (template: string) => `
  resource "aws_autoscaling_group" "web" {
    name            = "web"
    min_size        = 0
    max_size        = 1
    enabled_metrics = ["GroupMinSize"]
    launch_template { id = ${template} }
  }`;

test("a group passes the role of its launch template", async () => {
  const { on, unchecked } = await policiesOf(
    `${ROLE}
    resource "aws_iam_instance_profile" "app" { role = aws_iam_role.app.name }
    resource "aws_launch_template" "web" {
      iam_instance_profile { arn = aws_iam_instance_profile.app.arn }
    }
    ${GROUP("aws_launch_template.web.id")}`,
    { why: true },
  ).then((found) => {
    const use = found.identities[0].actions?.find(({ action }) => action === "iam:PassRole");
    expect(use?.neededBy).toContain("aws_autoscaling_group.web (create)");
    return found;
  });
  expect(on("iam:PassRole")).toEqual([arn("iam", "role/app")]);
  expect(on("autoscaling:EnableMetricsCollection")).toHaveLength(1);
  expect(on("ec2:RunInstances")).toContain(arn("ec2", "launch-template/*"));
  expect(unchecked).toEqual([]);
});

test("a role that cannot be seen is allowed, and listed", async () => {
  const { on, unchecked } = await policiesOf(GROUP('"lt-0123456789abcdef0"'));
  expect(on("iam:PassRole")).toEqual([arn("iam", "role/*")]);
  expect(unchecked).toMatchObject([
    { address: "aws_autoscaling_group.web", reason: expect.stringContaining("every role") },
  ]);
});

test("a bucket's inline blocks and force_destroy", async () => {
  const bucket = (more: string) => `resource "aws_s3_bucket" "a" {\n bucket = "a"\n${more}\n}`;
  const options = { for: ["apply", "destroy"] };
  const { on } = await policiesOf(bucket("force_destroy = true\nversioning { enabled = true }"), options);
  expect(on("s3:PutBucketVersioning")).toEqual(["arn:aws:s3:::a"]);
  expect(on("s3:ListBucketVersions")).toEqual(["arn:aws:s3:::a"]);
  expect(on("s3:DeleteObjectVersion")).toEqual(["arn:aws:s3:::a/*"]);
  expect((await policiesOf(bucket(""), options)).actions().join()).not.toMatch(/PutBucketVersioning|DeleteObject/);
});

test("data sources are read on what they name, and unknown ones are listed", async () => {
  const { on, unchecked } = await policiesOf(
    `
    data "aws_caller_identity" "me" {}
    data "aws_availability_zones" "all" {}
    data "aws_ssm_parameter" "own" { name = "/app/db" }
    data "aws_ssm_parameter" "public" { name = "/aws/service/ami" }
    data "aws_secretsmanager_secret_version" "db" { secret_id = "db" }
    data "aws_s3_object" "seed" {\n bucket = "a"\n key = "seed.json"\n}
    data "aws_no_such_source" "all" {}`,
    { for: ["plan"] },
  );
  expect(on("ec2:DescribeAvailabilityZones")).toEqual(["*"]);
  expect(on("ssm:GetParameter")).toEqual([
    arn("ssm", "parameter/app/db"),
    "arn:aws:ssm:us-east-1::parameter/aws/service/ami",
  ]);
  expect(on("secretsmanager:GetSecretValue")).toEqual([arn("secretsmanager", "secret:db-*")]);
  expect(on("s3:GetObject")).toEqual(["arn:aws:s3:::a/seed.json"]);
  expect(unchecked.map(({ address }) => address)).toEqual(["data.aws_no_such_source.all"]);
});

test("a sensitive name is not printed", async () => {
  const found = await policiesOf(
    `variable "name" {\n sensitive = true\n default = "hunter2-hunter2"\n}
    resource "aws_sqs_queue" "a" { name = "jobs-\${var.name}" }`,
    { why: true },
  );
  expect(JSON.stringify(found)).not.toContain("hunter2");
  expect(found.on("sqs:CreateQueue")).toHaveLength(1);
});

test("every listed call is an action that IAM knows", async () => {
  const actions = (await loadCatalog()).rows.flatMap(({ calls: { also = [], onBehalf = [], key } = {} }) => [
    ...also.flatMap(operationsIn).flatMap(actionsFor),
    ...onBehalf.flatMap((each) => each.actions.split(" ")),
    ...[key?.write, key?.read].flatMap((names) => names?.split(" ").map((name) => `kms:${name}`) ?? []),
  ]);
  expect(actions.length).toBeGreaterThan(100);
  expect(actions.filter((action) => !actionInfo(action))).toEqual([]);
});

test("tags of a type whose ARN is not known stay on the kinds that its other calls take", async () => {
  const { on } = await policiesOf(
    `resource "aws_ec2_carrier_gateway" "a" {\n vpc_id = "vpc-0123abcd"\n tags = { A = "b" }\n}`,
  );
  expect(on("ec2:CreateTags")).toContain(arn("ec2", "carrier-gateway/*"));
  expect(on("ec2:CreateTags").length).toBeLessThan(3);
});

test("ephemeral resources, provisioners that run here and actions are listed", async () => {
  const code = `
    ephemeral "aws_ssm_parameter" "token" { arn = "${arn("ssm", "parameter/token")}" }
    ephemeral "aws_eks_cluster_auth" "main" { name = "main" }
    ephemeral "random_password" "db" { length = 20 }
    resource "terraform_data" "sync" {
      provisioner "local-exec" { command = "aws s3 sync . s3://site" }
    }
    resource "terraform_data" "setup" {
      provisioner "remote-exec" { inline = ["true"] }
    }
    action "aws_lambda_invoke" "migrate" {
      config { function_name = "migrate" }
    }`;
  const listed = async (run: string) =>
    (await policiesOf(code, { for: [run] })).unchecked.map(({ address }) => address);
  expect(await listed("plan")).toEqual(["ephemeral.aws_ssm_parameter.token"]);
  expect(await listed("apply")).toEqual([
    "ephemeral.aws_ssm_parameter.token",
    "terraform_data.sync",
    "action.aws_lambda_invoke.migrate",
  ]);
});

test("a master password's own key is granted to RDS, and a node group's role is looked at", async () => {
  const { on, statements } = await policiesOf(`
    resource "aws_rds_cluster" "main" {
      engine                        = "aurora-postgresql"
      manage_master_user_password   = true
      master_user_secret_kms_key_id = "${KEY}"
    }
    resource "aws_eks_node_group" "main" { node_role_arn = "${arn("iam", "role/node")}" }`);
  expect(on("secretsmanager:CreateSecret")).toEqual([arn("secretsmanager", "secret:rds!*")]);
  expect(on("kms:GenerateDataKey")).toEqual([KEY]);
  expect(statements("kms:CreateGrant").filter(({ Condition }) => !Condition)).toMatchObject([{ Resource: [KEY] }]);
  expect(on("iam:ListAttachedRolePolicies")).toEqual([arn("iam", "role/node")]);
});

test("a data source that looks for a policy or a document may find one of AWS's own", async () => {
  const { on } = await policiesOf(
    `data "aws_iam_policy" "a" { name = "ReadOnlyAccess" }
    data "aws_ssm_document" "a" { name = "AWS-RunShellScript" }`,
    { for: ["plan"] },
  );
  expect(on("iam:GetPolicyVersion")).toContain("arn:aws:iam::aws:policy/*");
  expect(on("ssm:GetDocument")).toContain("arn:aws:ssm:us-east-1::document/*");
});
