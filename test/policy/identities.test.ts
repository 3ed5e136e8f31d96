import { expect, test } from "vitest";
import { folderWith } from "../support/cli.js";
import { arn, DEPLOYER, dumpWith, PROVIDER, policiesOf } from "./support.js";

const STARTER = "the identity that starts the run";
const DNS = "arn:aws:iam::222222222222:role/dns";
const QUEUE = `resource "aws_sqs_queue" "jobs" { name = "jobs" }\n`;
const backend = (settings: string) => `terraform {\n backend "s3" {\n${settings}\n}\n}\n`;
const STATE = `bucket = "states"\nkey = "app.tfstate"\nregion = "us-east-1"`;

test("a provider's role gets its own policy, and the starter the way there", async () => {
  const { identities, on, actions } = await policiesOf(`${QUEUE}
    provider "aws" {
      alias  = "other"
      region = "eu-west-1"
      assume_role {
        role_arn = "${DNS}"
        tags     = { Team = "web" }
      }
    }
    resource "aws_sns_topic" "alerts" {
      provider = aws.other
      name     = "alerts"
    }`);
  expect(identities.map(({ name }) => name).sort()).toEqual([DNS, STARTER]);
  expect(on("sts:AssumeRole", STARTER)).toEqual([DNS]);
  expect(on("sts:TagSession", STARTER)).toEqual([DNS]);
  expect(on("sns:CreateTopic", DNS)).toEqual(["arn:aws:sns:eu-west-1:222222222222:alerts"]);
  expect(actions(STARTER).join()).not.toContain("sns:");
});

test("only an apply writes the state, and a plan takes the lock too", async () => {
  const code = backend(`${STATE}\nuse_lockfile = true\ndynamodb_table = "locks"`) + QUEUE;
  const plan = await policiesOf(code, { for: ["plan"] });
  expect(plan.on("s3:PutObject")).toEqual(["arn:aws:s3:::states/app.tfstate.tflock"]);
  expect(plan.on("s3:ListBucket")).toEqual(["arn:aws:s3:::states"]);
  expect(plan.on("dynamodb:PutItem")).toEqual([arn("dynamodb", "table/locks")]);
  expect((await policiesOf(code)).on("s3:PutObject")).toContain("arn:aws:s3:::states/app.tfstate");
});

test("a backend's role, a remote state, and a bucket that only init is told", async () => {
  const remote = `data "terraform_remote_state" "net" {\n backend = "s3"\n config = { bucket = "net", key = "k" }\n}`;
  const found = await policiesOf(backend(`${STATE}\nassume_role = { role_arn = "${DNS}" }`) + remote);
  expect(found.on("s3:GetObject", DNS)).toEqual(["arn:aws:s3:::states/app.tfstate"]);
  expect(found.on("s3:GetObject", STARTER)).toEqual(["arn:aws:s3:::net/k"]);
  expect((await policiesOf(backend("") + QUEUE)).unchecked).toMatchObject([
    { reason: expect.stringContaining("bucket of the state") },
  ]);
});

test("a Terragrunt unit runs as its role, which also reaches its state", async () => {
  const { on } = await policiesOf({
    "app/terragrunt.hcl": `iam_role = "${DNS}"\nremote_state {\n backend = "s3"\n config = {\n${STATE}\n}\n}`,
    "app/main.tf": `${backend("")}provider "aws" { region = "us-east-1" }\n${QUEUE}`,
  });
  expect(on("sts:AssumeRole", STARTER)).toEqual([DNS]);
  expect(on("sqs:CreateQueue", DNS)).toEqual(["arn:aws:sqs:us-east-1:222222222222:jobs"]);
  expect(on("s3:PutObject", DNS)).toEqual(["arn:aws:s3:::states/app.tfstate"]);
});

async function lackedWith(...Statement: object[]) {
  const folder = folderWith({ "iam.json": dumpWith([{ Version: "2012-10-17", Statement }]) });
  return policiesOf({ "main.tf": PROVIDER + QUEUE }, { accounts: [`${folder}/iam.json`], callers: [DEPLOYER] });
}

test("with an account, only what the caller lacks", async () => {
  const reads = { Effect: "Allow", Action: ["sqs:Get*", "sqs:List*"], Resource: "*" };
  expect((await lackedWith(reads)).actions()).toEqual(["sqs:CreateQueue"]);
  expect((await lackedWith({ ...reads, Action: "sqs:*", Resource: arn("sqs", "other") })).actions()).toHaveLength(3);
  expect(await lackedWith({ ...reads, Action: "*" })).toMatchObject({ policies: [], unchecked: [] });
});

test("a Deny is listed, since no grant mends it", async () => {
  const { unchecked } = await lackedWith({ Effect: "Deny", Action: "sqs:CreateQueue", Resource: "*" });
  expect(unchecked).toMatchObject([
    { reason: expect.stringMatching(/no policy of its own will let .* sqs:CreateQueue/) },
  ]);
});

test("an administrator lacks nothing on a key whose own policy was not read", async () => {
  const admin = { Version: "2012-10-17", Statement: [{ Effect: "Allow", Action: "*", Resource: "*" }] };
  const accounts = [`${folderWith({ "iam.json": dumpWith([admin]) })}/iam.json`];
  const found = await policiesOf('resource "aws_kms_key" "a" {}', { accounts, callers: [DEPLOYER] });
  expect(found).toMatchObject({ policies: [], unchecked: [] });
});

test("a key whose policy is not known does not count against the caller's own policies", async () => {
  const files = {
    "main.tf": `${PROVIDER}resource "aws_secretsmanager_secret" "a" {\n name = "a"\n kms_key_id = "alias/app"\n}`,
    "iam.json": dumpWith([]),
  };
  const { actions, unchecked } = await policiesOf(files, { accounts: ["iam.json"], callers: [DEPLOYER] });
  expect(actions()).toContain("kms:GenerateDataKey");
  expect(unchecked).toEqual([]);
});
