import { expect, test } from "vitest";
import { allow, deny, judge } from "./support.js";

const APPLICATION = 'resource "aws_appconfig_application" "a" { name = "shop" }';
const ONE = "arn:aws:appconfig:us-east-1:123456789012:application/abc";

test("a sample's only write is an error, and its other calls warn", () => {
  const refusedBy = (action: string) => judge(APPLICATION, [allow("*"), deny(action)]).refused;
  expect(refusedBy("appconfig:Create*")).toEqual(["error aws_appconfig_application.a appconfig:CreateApplication"]);
  expect(refusedBy("appconfig:Get*")).toEqual(["warning aws_appconfig_application.a appconfig:GetApplication"]);
});

test("a create that the provider may make in another way only warns", () => {
  const source = 'resource "aws_neptune_cluster" "a" { cluster_identifier = "a" }';
  expect(judge(source, [allow("*"), deny("rds:CreateDBCluster")]).refused).toEqual([
    "warning aws_neptune_cluster.a rds:CreateDBCluster",
  ]);
});

test.each([
  ["a grant on some resources", [allow("appconfig:*", ONE)]],
  ["a Deny on some resources", [allow("*"), deny("appconfig:*", ONE)]],
  ["a condition on tags", [allow("appconfig:*", "*", { StringEquals: { "aws:ResourceTag/Team": "a" } })]],
])("%s leaves a sample undecided", (_, statements) => {
  const { refused, unchecked } = judge(APPLICATION, statements);
  expect(refused).toEqual([]);
  expect(unchecked.map(({ reason }) => reason).join()).toContain("whether the caller may call appconfig:");
});

test("the calls of an argument that was tried with any value only warn", () => {
  const queue = (seconds: number) => `resource "aws_sqs_queue" "a" {\n name = "a"\n delay_seconds = ${seconds}\n}`;
  const { refused } = judge({ before: queue(1), after: queue(2) }, [allow("*"), deny("sqs:Set*")]);
  expect(refused).toEqual(["warning aws_sqs_queue.a sqs:SetQueueAttributes"]);
});
