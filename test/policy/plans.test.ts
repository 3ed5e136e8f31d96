import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { policy } from "../../src/index.js";
import { policiesFor } from "../../src/policy/index.js";
import { parseCallers } from "../../src/rehearsal/identity/caller.js";
import { fixturePath, stage } from "../support/rehearse.js";

function actionsOfUpdate(before: string, after: string) {
  const { policies } = policiesFor(stage({ before, after }), {
    runs: ["apply"],
    callers: parseCallers([]),
    sources: [],
  });
  return policies.flatMap(({ Statement }) => Statement).flatMap(({ Action }) => Action);
}

test("a flag that is on makes its call in every update", () => {
  const template = (flag: boolean) => (type: string) =>
    `resource "aws_launch_template" "a" {\n update_default_version = ${flag}\n instance_type = "${type}"\n}`;
  const [on, off] = [template(true), template(false)];
  expect(actionsOfUpdate(on("t3.small"), on("t3.large"))).toContain("ec2:ModifyLaunchTemplate");
  expect(actionsOfUpdate(off("t3.small"), off("t3.large"))).not.toContain("ec2:ModifyLaunchTemplate");
});

test("a list that was never seen to shrink may need what the code calls for it", () => {
  const role = (...names: string[]) =>
    `resource "aws_iam_role" "a" {\n name = "a"\n assume_role_policy = "{}"
      managed_policy_arns = ${JSON.stringify(names.map((name) => `arn:aws:iam::aws:policy/${name}`))}\n}`;
  expect(actionsOfUpdate(role("A", "B"), role("A"))).toContain("iam:DetachRolePolicy");
});

test("the plan of a destroy has read its data sources", async () => {
  const paths = [fileURLToPath(fixturePath("policy-destroy/destroy.tfplan"))];
  const { identities } = await policy({ paths, for: ["destroy"], why: true, settings: {} });
  const neededBy = (name: string) => identities[0].actions?.find(({ action }) => action === name)?.neededBy;
  expect(neededBy("ec2:DescribeAvailabilityZones")).toEqual(["data.aws_availability_zones.all (read)"]);
  expect(neededBy("ssm:GetParameter")).toContain("data.aws_ssm_parameter.host (read)");
});

test("an update may delete a database only as the end of a blue/green deployment", () => {
  const database = (more: string) => (domain: string) =>
    `resource "aws_db_instance" "a" {\n instance_class = "db.t3.micro"\n domain = "${domain}"\n deletion_protection = ${domain === "a"}\n${more}\n}`;
  const [plain, green] = [database(""), database("blue_green_update { enabled = true }")];
  expect(actionsOfUpdate(plain("a"), plain("b")).join()).not.toMatch(/DeleteDBInstance|Promote|CreateBlueGreen/);
  expect(actionsOfUpdate(green("a"), green("b"))).toEqual(
    expect.arrayContaining(["rds:CreateBlueGreenDeployment", "rds:DeleteDBInstance"]),
  );
});
