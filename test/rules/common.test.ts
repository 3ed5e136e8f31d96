import { expect, test } from "vitest";
import { COMMON_RULES, needsAllRules } from "../../src/rules/common.js";
import { RULES } from "../../src/rules/index.js";
import { stage } from "../support/rehearse.js";

const QUEUE = 'resource "aws_sqs_queue" "a" {}';
const ATTACHMENT = `resource "aws_iam_role_policy_attachment" "a" {
  role       = "deployer"
  policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
}`;
const DEPLOYER = { callers: ["arn:aws:iam::123456789012:role/deployer"] };

test("the common rules run in the order that they have among all", () => {
  expect(RULES.filter((rule) => COMMON_RULES.includes(rule))).toEqual(COMMON_RULES);
});

test("the other rules are loaded once the plan bears on the identity that applies it", () => {
  expect(needsAllRules(stage(QUEUE, DEPLOYER))).toBe(false);
  expect(needsAllRules(stage(ATTACHMENT, DEPLOYER))).toBe(true);
});
