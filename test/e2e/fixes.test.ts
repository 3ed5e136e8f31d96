import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { around, LAYOUTS } from "../fix/layouts.js";
import { willapply } from "../support/cli.js";
import { useAws } from "../support/fake-aws.js";
import { lab, resetAccounts, sharedProvider, workspace } from "./support/lab.js";
import { AFTER, BEFORE, MOVES } from "./support/refactoring.js";

test("after --fix, ten edits of an applied stack are formatted, have no finding and destroy nothing", async () => {
  await resetAccounts();
  useAws(lab.endpoint);
  const work = workspace(BEFORE, await sharedProvider());
  const check = (...flags: string[]) => willapply(["check", "tfplan", "--live", ...flags], { cwd: work.cwd });
  await work.mustRun("terraform", "init");
  await work.mustRun("terraform", "apply", "-auto-approve");
  await work.mustRun(
    lab.python,
    "-c",
    'import boto3; boto3.client("logs", "us-east-1").create_log_group(logGroupName="by-hand")',
  );

  work.write(AFTER);
  await work.mustRun("terraform", "get");
  await work.mustRun("terraform", "plan", "-refresh=false", "-out=tfplan");
  const { code, err } = await check("--fix");
  expect([code, err]).toEqual([1, expect.stringMatching(/Fixed \d+ findings\. Do not apply this plan/)]);
  expect(
    err
      .split("\n")
      .filter((line) => line.startsWith("  "))
      .map((line) => line.trim())
      .sort(),
  ).toEqual(
    [
      ...MOVES.map(([from, to]) => `move ${from} to ${to}`),
      "import aws_cloudwatch_log_group.by_hand",
      "aws_s3_bucket_acl.site: add aws_s3_bucket_ownership_controls.site to depends_on",
    ].sort(),
  );

  await work.mustRun("terraform", "fmt", "-check", "-recursive", "-diff");
  await work.mustRun("terraform", "plan", "-out=tfplan");
  const report = JSON.parse((await check("--format", "json")).out);
  expect([report.findings, report.destroys ?? []]).toEqual([[], []]);
  const applied = await work.mustRun("terraform", "apply", "-no-color", "tfplan");
  expect(applied).toMatch(/1 imported, 3 added, 0 changed, 0 destroyed/);
});

test("terraform fmt leaves every edited layout as it is", async () => {
  const files = Object.values(LAYOUTS).map(([, , after], at) => [`layout-${at}.tf`, around(after)]);
  const { status, stdout } = await workspace(Object.fromEntries(files)).run("terraform", "fmt", "-check", "-diff");
  expect([status, stdout]).toEqual([0, ""]);
});

test("a Terragrunt unit gets its move beside terragrunt.hcl, and its source is left alone", async () => {
  await resetAccounts();
  const user = (label: string) => `resource "aws_iam_user" "${label}" {\n  name = "orders"\n}\n`;
  const work = workspace(
    { "live/app/terragrunt.hcl": 'terraform {\n  source = "../../code"\n}\n', "code/main.tf": user("old") },
    { TG_TF_PATH: "terraform", TG_NON_INTERACTIVE: "true", TG_NO_COLOR: "true", TG_WORKING_DIR: "live/app" },
  );
  await work.mustRun("terragrunt", "apply", "-auto-approve");
  work.write({ "code/main.tf": user("new") });
  await work.mustRun("terragrunt", "plan", "-out=tfplan");
  expect((await willapply(["check", "live", "--fix"], { cwd: work.cwd })).err).toContain("Created live/app/moved.tf");
  expect([existsSync(join(work.cwd, "code/moved.tf")), readFileSync(join(work.cwd, "code/main.tf"), "utf8")]).toEqual([
    false,
    user("new"),
  ]);
  expect(await work.mustRun("terragrunt", "plan", "-no-color")).toContain("0 to add, 0 to change, 0 to destroy");
});
