import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { policy } from "../../src/commands/index.js";
import type { RunKind } from "../../src/policy/model.js";

async function granted(hcl: string, run: RunKind) {
  const cwd = mkdtempSync(join(tmpdir(), "willapply-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "main.tf"), `provider "aws" { region = "eu-west-1" }\n${hcl}`);
  const { identities, unchecked } = await policy({ cwd, source: true, for: [run], why: true, settings: {} });
  const uses = identities.flatMap(({ actions = [] }) => actions);
  return { uses, actions: uses.map(({ action }) => action), unchecked };
}

const application = (more = "") => `resource "aws_codeartifact_domain" "shop" {\ndomain = "shop"\n${more}\n}`;

test("a type that was never recorded gets the calls of its code, none of them as certain", async () => {
  const { uses, actions, unchecked } = await granted(application(), "apply");
  expect(actions).toEqual([
    "codeartifact:CreateDomain",
    "codeartifact:DescribeDomain",
    "codeartifact:ListTagsForResource",
  ]);
  expect(uses.every(({ may }) => may)).toBe(true);
  expect(unchecked).toEqual([]);
});

test("it may tag only if it has tags, and a plan may only read", async () => {
  const tagged = application('tags = { Team = "a" }');
  expect((await granted(tagged, "apply")).actions).toContain("codeartifact:TagResource");
  expect((await granted(tagged, "plan")).actions).toEqual([
    "codeartifact:DescribeDomain",
    "codeartifact:ListTagsForResource",
  ]);
});

test("a recorded type gets a further write only with the argument that leads to it", async () => {
  const database = (more: string) => `resource "aws_db_instance" "main" {\ninstance_class = "db.t3.micro"\n${more}\n}`;
  const restores = async (more: string) =>
    (await granted(database(more), "apply")).actions.filter((action) => action.startsWith("rds:Restore"));
  expect(await restores('engine = "postgres"')).toEqual([]);
  expect(await restores('snapshot_identifier = "last"')).toEqual(["rds:RestoreDBInstanceFromDBSnapshot"]);
});

test("a data source gets its reads, under its service's prefix in IAM", async () => {
  const { actions } = await granted('data "aws_opensearch_domain" "logs" { domain_name = "logs" }', "plan");
  expect(actions).toContain("es:DescribeDomain");
});

test("a call with no action of its name is listed", async () => {
  const { unchecked } = await granted('resource "aws_codecatalyst_project" "main" { display_name = "main" }', "apply");
  expect(unchecked.map(({ reason }) => reason).join()).toContain("codecatalyst:CreateProject");
});

test("a sample's recorded calls are sure, and it keeps the others of its code", async () => {
  const { uses } = await granted('resource "aws_codecommit_repository" "a" { repository_name = "a" }', "apply");
  expect(uses).toEqual(
    expect.arrayContaining([
      { action: "codecommit:CreateRepository", neededBy: ["aws_codecommit_repository.a (create)"] },
      expect.objectContaining({ action: "codecommit:UpdateDefaultBranch", may: true }),
    ]),
  );
});
