import { describe, expect, test } from "vitest";
import { check } from "../../src/commands/index.js";
import type { Finding } from "../../src/rehearsal/report.js";
import { resetAccounts, sharedProvider, workspace } from "./support/lab.js";

const TRUST = `jsonencode({
  Version   = "2012-10-17"
  Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
})`;

/** The settings in a suggested resource block, as a user would paste them into their own. */
const settingsOf = ({ fix }: Finding) => (fix?.hcl ?? "").split("\n").slice(1, -1).join("\n");

const roles = (naming: Record<string, string>) =>
  ["batch", "worker"]
    .map(
      (name) =>
        `resource "aws_iam_role" "${name}" {\n${naming[name] ?? "name = local.name"}\nassume_role_policy = ${TRUST}\n}`,
    )
    .join("\n");

const group = (description: string, naming = 'name = "api"') => `
  resource "aws_security_group" "api" {
    ${naming}
    description = "${description}"
    lifecycle { create_before_destroy = true }
  }`;

const network = (second: string) => `
  resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
  resource "aws_subnet" "wide" {
    vpc_id     = aws_vpc.main.id
    cidr_block = "10.0.0.0/20"
  }
  resource "aws_subnet" "narrow" {
    vpc_id     = aws_vpc.main.id
    cidr_block = "${second}"
    depends_on = [aws_subnet.wide]
  }`;

/** One configuration holds several independent failures, since each run of a provider is slow. */
describe.each(["terraform", "tofu"])("with %s", (tool) => {
  test("each predicted failure happens, and passes once it is fixed as suggested", async () => {
    await resetAccounts();
    const work = workspace({ "group.tf": group("first") }, await sharedProvider());
    const rehearse = async () => {
      await work.mustRun(tool, "plan", "-out=tfplan");
      return check({ cwd: work.cwd, paths: ["tfplan"] });
    };
    const apply = () => work.run(tool, "apply", "-no-color", "-parallelism=1", "tfplan");
    await work.mustRun(tool, "init");
    await work.mustRun(tool, "apply", "-auto-approve");

    const shared = 'locals { name = "orders" }\n';
    work.write({ "group.tf": group("second"), "roles.tf": shared + roles({}), "network.tf": network("10.0.1.0/24") });
    const { findings } = await rehearse();
    expect(findings.map(({ severity, rule, awsError }) => [severity, rule, awsError])).toEqual([
      ["error", "name-collision", "EntityAlreadyExists"],
      ["error", "name-collision", "InvalidGroup.Duplicate"],
      ["error", "cidr-overlap", "InvalidSubnet.Conflict"],
    ]);
    const failed = await apply();
    expect(failed.status).toBe(1);
    for (const { awsError } of findings) expect(failed.stderr.replace(/\s+/g, " ")).toContain(awsError);

    // Either role may have won the name, so the one that did not gets the suggested prefix.
    const loser = /with aws_iam_role\.(\w+),/.exec(failed.stderr)?.[1] ?? "";
    work.write({
      "roles.tf": shared + roles({ [loser]: settingsOf(findings[0]) }),
      "group.tf": group("second", settingsOf(findings[1])),
      "network.tf": network("10.0.16.0/24"),
    });
    expect((await rehearse()).findings).toEqual([]);
    expect(await apply()).toMatchObject({ status: 0 });
  });
});

test("a replaced role empties its instance profile, unless the suggested trigger is set", async () => {
  const config = (extra: string, path: string) =>
    ["plain", "fixed"]
      .map(
        (name) => `
        resource "aws_iam_role" "${name}" {
          name               = "${name}"
          path               = "${path}"
          assume_role_policy = ${TRUST}
        }
        resource "aws_iam_instance_profile" "${name}" {
          name = "${name}"
          role = aws_iam_role.${name}.name
          ${name === "fixed" ? extra : ""}
        }`,
      )
      .join("\n");
  await resetAccounts();
  const work = workspace({ "main.tf": config("", "/") }, await sharedProvider());
  const rehearse = async (extra: string) => {
    work.write({ "main.tf": config(extra, "/moved/") });
    await work.mustRun("terraform", "plan", "-out=tfplan");
    return (await check({ cwd: work.cwd, paths: ["tfplan"] })).findings;
  };
  await work.mustRun("terraform", "init");
  await work.mustRun("terraform", "apply", "-auto-approve");

  const before = await rehearse("");
  expect(before.map(({ rule, address }) => `${rule} ${address}`)).toEqual([
    "lost-with-target aws_iam_instance_profile.fixed",
    "lost-with-target aws_iam_instance_profile.plain",
  ]);
  expect((await rehearse(settingsOf(before[0]))).map(({ address }) => address)).toEqual([
    "aws_iam_instance_profile.plain",
  ]);
  await work.mustRun("terraform", "apply", "tfplan");
  const drift = await work.mustRun("terraform", "plan", "-no-color");
  expect(drift).toContain("aws_iam_instance_profile.plain will be updated");
  expect(drift).not.toContain("aws_iam_instance_profile.fixed will be");
});
