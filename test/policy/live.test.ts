import { expect, test } from "vitest";
import { folderWith, willapply } from "../support/cli.js";
import { refuse, serve, useAws, xml } from "../support/fake-aws.js";
import { ACCOUNT, arn, DEPLOYER, PROVIDER } from "./support.js";

const HELD = {
  Version: "2012-10-17",
  Statement: [{ Effect: "Allow", Action: ["sqs:Get*", "sqs:List*"], Resource: "*" }],
};
const ANSWERS: Record<string, string> = {
  GetCallerIdentity: `<Account>${ACCOUNT}</Account><Arn>arn:aws:iam::${ACCOUNT}:user/reader</Arn><UserId>A</UserId>`,
  GetRole: `<Role><RoleName>deployer</RoleName><Path>/</Path><Arn>${DEPLOYER}</Arn><RoleId>AROAEXAMPLE</RoleId></Role>`,
  ListAttachedRolePolicies: "<AttachedPolicies/>",
  ListRolePolicies: "<PolicyNames><member>own</member></PolicyNames>",
  GetRolePolicy: `<PolicyName>own</PolicyName><PolicyDocument>${encodeURIComponent(JSON.stringify(HELD))}</PolicyDocument>`,
};

async function livePolicy(denied?: string) {
  const { url } = await serve(({ operation }, response) => {
    const answer = operation === denied ? undefined : ANSWERS[operation];
    return answer ? xml(response, operation, answer) : refuse(response, 403, "AccessDenied");
  });
  useAws(url);
  const cwd = folderWith({ "main.tf": `${PROVIDER}resource "aws_sqs_queue" "jobs" { name = "jobs" }` });
  const { code, out } = await willapply(["policy", "--source", "--live", "--caller", DEPLOYER], {
    cwd,
    env: process.env as Record<string, string>,
  });
  const { policies, unchecked } = JSON.parse(out);
  return { code, statements: policies.flatMap(({ Statement }) => Statement), unchecked };
}

test("with --live, only what the identity lacks is printed", async () => {
  expect(await livePolicy()).toMatchObject({
    code: 0,
    statements: [{ Action: ["sqs:CreateQueue"], Resource: [arn("sqs", "jobs")] }],
    unchecked: [],
  });
});

test("what could not be read counts as lacking, and is said", async () => {
  const { statements, unchecked } = await livePolicy("GetRolePolicy");
  expect(statements.flatMap(({ Action }) => Action)).toContain("sqs:GetQueueAttributes");
  expect(unchecked).toMatchObject([{ code: "read-failed", reason: expect.stringContaining("may already have") }]);
});
