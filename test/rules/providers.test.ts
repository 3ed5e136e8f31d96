import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { parseHcl } from "../../src/hcl/parse.js";
import { PROVIDER_RULES } from "../../src/rules/providers/index.js";
import { KUBERNETES_RULES } from "../../src/rules/providers/kubernetes/index.js";
import { planErrored } from "../../src/rules/providers/plan-errored.js";
import { isWithin } from "../../src/terraform/provider-version.js";
import { readPlan } from "../../src/terraform/read/index.js";
import { casePlan, findings, fixturePath, rehearse } from "../support/rehearse.js";
import { sketch } from "../support/sketch.js";

const rules = [...KUBERNETES_RULES, ...PROVIDER_RULES, planErrored];
const found = (source) => findings(source, { rules });
const checks = (source) => rehearse(source, { rules }).findings.map(({ check }) => check);

describe.each(["tfplan", "json"] as const)("recorded cases as %s", (form) => {
  it.each([
    ["eks-token-deferred-by-cluster-update", "error kubernetes-no-token data.aws_eks_cluster_auth.platform"],
    ["eks-token-deferred-by-depends-on", "error kubernetes-no-token module.cluster.data.aws_eks_cluster_auth.platform"],
    ["eks-replaced-under-kubernetes-provider", "error kubernetes-no-host aws_eks_cluster.platform"],
    ["eks-token-expires-in-saved-plan", "warning kubernetes-token-expires data.aws_eks_cluster_auth.platform"],
    ["kubernetes-manifest-before-cluster-exists", "error kubernetes-manifest-too-early kubernetes_manifest.settings"],
    ["eks-import-replaced-by-new-provider-default", "warning replaced-by-new-default aws_eks_cluster.platform"],
    ["instance-keeps-profile-after-argument-removed", "warning removal-has-no-effect aws_instance.bastion"],
    ["asg-created-with-brand-new-instance-profile", "warning iam-propagation-race aws_autoscaling_group.node"],
    ["asg-updated-with-brand-new-instance-profile", "warning iam-propagation-race aws_autoscaling_group.node"],
  ])("%s", (name, finding) => {
    const { findings: reported } = rehearse(casePlan(name, "bad", form), { rules });
    expect(reported.map(({ severity, rule, address }) => `${severity} ${rule} ${address}`)).toEqual([finding]);
    expect(() => parseHcl(reported[0].fix.hcl ?? "", "fix.tf")).not.toThrow();
    expect(found(casePlan(name, "good", form))).toEqual([]);
  });
});

it.each([
  ["eks-token-deferred-by-depends-on", "kubernetes/token-read-too-late"],
  ["eks-replaced-under-kubernetes-provider", "kubernetes/host-unknown"],
  ["instance-keeps-profile-after-argument-removed", "kept/instance-profile"],
  ["asg-created-with-brand-new-instance-profile", "race/group-created-with-new-profile"],
  ["asg-updated-with-brand-new-instance-profile", "race/group-updated-with-new-profile"],
])("%s names the check %s", (name, check) => {
  expect(checks(casePlan(name, "bad"))).toEqual([check]);
});

describe("Kubernetes providers", () => {
  const cluster = (more = "", name = "main") => `
    resource "aws_eks_cluster" "main" {
      name     = "${name}"
      role_arn = "arn:aws:iam::123456789012:role/eks"
      ${more}
    }`;
  const TAGGED = 'tags = { team = "a" }';
  const AUTH = 'data "aws_eks_cluster_auth" "main" { name = aws_eks_cluster.main.name }';
  const HOST = "host = aws_eks_cluster.main.endpoint";
  const TOKEN = "token = data.aws_eks_cluster_auth.main.token";
  const EXEC = 'exec { command = "aws" }';
  const kubernetes = (...lines) => `
    provider "kubernetes" {\n${lines.join("\n")}\n}
    resource "kubernetes_namespace" "app" {}`;
  const helm = (equals) => `
    locals { access = { host = aws_eks_cluster.main.endpoint, token = data.aws_eks_cluster_auth.main.token } }
    provider "helm" {
      kubernetes ${equals} {
        host  = local.access.host
        token = local.access.token
      }
    }
    resource "helm_release" "app" { name = "app" }`;
  const given = {
    state: { "aws_eks_cluster.main": { endpoint: "https://main.example" } },
    data: { "data.aws_eks_cluster_auth.main": { token: "k8s-aws-v1.abc" } },
  };
  const change = (rest, from, to, more = {}) =>
    sketch({ before: `${from}\n${rest}`, after: `${to}\n${rest}`, ...given, ...more });
  /** The plan as it is saved when the objects in the cluster could not be refreshed. */
  const failed = (plan) => ({
    ...plan,
    errored: true,
    changes: plan.changes.filter(({ type }) => type.startsWith("aws_")),
  });

  it("gives the chain of causes, and a fix in the user's names", () => {
    const [finding] = rehearse(casePlan("eks-token-deferred-by-depends-on", "bad"), { rules }).findings;
    expect(finding.notes).toEqual([
      "module.cluster.aws_iam_role.registrar is updated in place (description)",
      "module.cluster.data.aws_eks_cluster_auth.platform waits for it through depends_on, so it is not read until the apply",
      "the kubernetes provider knows its host but not its token, and goes ahead without one",
    ]);
    expect(finding.fix.hcl).toContain('["eks", "get-token", "--cluster-name", "platform"]');
    expect(finding.fix.commands[0]).toBe("terraform apply -target=module.cluster.aws_iam_role.registrar");
  });

  it.each([
    ["", "exec {"],
    ["=", "exec = {"],
  ])("follows helm's settings through a local (kubernetes %s {)", (equals, exec) => {
    const report = rehearse(failed(change(`${AUTH}\n${helm(equals)}`, cluster(), cluster(TAGGED))), { rules });
    expect(report.findings).toMatchObject([{ rule: "kubernetes-no-token", severity: "error" }]);
    expect(report.findings[0].related).toContain("helm_release.app");
    expect(report.findings[0].fix.hcl).toContain(exec);
  });

  it.each([
    ["eks-token-deferred-by-cluster-update", "error kubernetes-no-token data.aws_eks_cluster_auth.platform"],
    ["eks-replaced-under-kubernetes-provider", "error kubernetes-no-host aws_eks_cluster.platform"],
    ["eks-token-expires-in-saved-plan", "warning kubernetes-token-expires data.aws_eks_cluster_auth.platform"],
  ])("finds %s in plan JSON, where locals hide the references", (name, finding) => {
    const plan = JSON.parse(gunzipSync(readFileSync(fixturePath(`cases/${name}/bad/plan.json.gz`))).toString());
    const { host, token = {} } = plan.configuration.provider_config.kubernetes.expressions;
    host.references = ["local.host"];
    token.references = ["local.token"];
    expect(found(readPlan(Buffer.from(JSON.stringify(plan)), "plan.json"))).toEqual([finding]);
  });

  it("does not blame the token when exec stands in for it", () => {
    const plan = failed(change(`${AUTH}\n${kubernetes(HOST, TOKEN, EXEC)}`, cluster(), cluster(TAGGED)));
    expect(found(plan)).toEqual(["error plan-errored kubernetes_namespace.app"]);
  });

  it("blames the host when the cluster's own data source is put off too", () => {
    const rest = `${AUTH}
      data "aws_eks_cluster" "main" { name = aws_eks_cluster.main.name }
      ${kubernetes("host = data.aws_eks_cluster.main.endpoint", TOKEN)}`;
    expect(found(failed(change(rest, cluster(), cluster(TAGGED))))).toEqual([
      "error kubernetes-no-host data.aws_eks_cluster.main",
    ]);
  });

  it("warns when a plan that was not refreshed keeps the objects of a replaced cluster", () => {
    const plan = change(kubernetes(HOST, EXEC), cluster(), cluster("", "other"), { replace: ["aws_eks_cluster.main"] });
    expect(found(plan)).toEqual(["warning kubernetes-no-host aws_eks_cluster.main"]);
  });

  it("lets a new cluster and its typed objects be made together", () => {
    expect(found(`${cluster()}\n${AUTH}\n${kubernetes(HOST, TOKEN)}`)).toEqual([]);
  });

  it("warns of a provider with no credentials or an empty host, unless it has a kubeconfig", () => {
    expect(found(`${cluster()}\n${kubernetes(HOST)}`)).toEqual([
      "warning kubernetes-no-token kubernetes_namespace.app",
    ]);
    expect(found(kubernetes('host = ""', EXEC))).toEqual(["warning kubernetes-no-host kubernetes_namespace.app"]);
    expect(found(`${cluster()}\n${kubernetes(HOST, 'config_path = "config"')}`)).toEqual([]);
    expect(found(kubernetes())).toEqual([]);
    expect(checks(`${cluster()}\n${kubernetes(HOST)}`)).toEqual(["kubernetes/no-credentials"]);
    expect(checks(kubernetes('host = ""', EXEC))).toEqual(["kubernetes/host-empty"]);
  });

  it("warns of an expiring token only if something in the cluster changes", () => {
    const base = `${cluster()}\n${AUTH}\n${helm("")}`;
    const more = `${base}\nresource "helm_release" "more" { name = "more" }`;
    expect(found({ before: base, after: more, ...given })).toEqual([
      "warning kubernetes-token-expires data.aws_eks_cluster_auth.main",
    ]);
    expect(found({ before: base, after: base, ...given })).toEqual([]);
  });
});

describe("an errored plan", () => {
  it("always gets an error, at the first block that was not planned", () => {
    const plan = sketch({
      after: `resource "aws_vpc" "a" { cidr_block = "10.0.0.0/16" }\nresource "aws_subnet" "b" { vpc_id = aws_vpc.a.id }`,
    });
    expect(found({ ...plan, errored: true, changes: [] })).toEqual(["error plan-errored aws_vpc.a"]);
    expect(found({ ...plan, errored: true })).toEqual(["error plan-errored undefined"]);
    expect(found(plan)).toEqual([]);
  });
});

describe("a new instance profile", () => {
  const PROFILE = `
    resource "aws_iam_instance_profile" "node" {
      name = "node"
      role = "node"
    }`;
  const template = (more = "") => `
    resource "aws_launch_template" "node" {
      iam_instance_profile { name = aws_iam_instance_profile.node.name }
      ${more}
    }`;
  const group = (more = "min_size = 1") => `
    resource "aws_autoscaling_group" "node" {
      ${more}
      mixed_instances_policy {
        launch_template {
          launch_template_specification { launch_template_id = aws_launch_template.node.id }
        }
      }
    }`;
  const FLEET = `
    resource "aws_ec2_fleet" "node" {
      launch_template_config {
        launch_template_specification { launch_template_id = aws_launch_template.node.id }
      }
    }`;
  const RACE = ["warning iam-propagation-race aws_autoscaling_group.node"];

  it.each([
    ["4.25.0", group(), []],
    ["4.26.0", group(), RACE],
    ["5.1.0", group(), RACE],
    ["5.2.0", group(), []],
    ["4.45.0", group("min_size = 0"), []],
    ["4.45.0", group('min_size = 1\nwait_for_capacity_timeout = "0"'), []],
    ["6.46.0", FLEET, ["warning iam-propagation-race aws_ec2_fleet.node"]],
  ])("races by the provider's version and what it waits for (%s, %#)", (providerVersion, user, expected) => {
    expect(found({ after: PROFILE + template() + user, providerVersion })).toEqual(expected);
  });

  it("is cleared by the suggested pause, but not by one that comes too early", () => {
    expect(checks(PROFILE + template() + FLEET)).toEqual(["race/fleet-created-with-new-profile"]);
    const { hcl } = rehearse(PROFILE + template() + FLEET, { rules }).findings[0].fix;
    const [pause] = hcl.split("\n\n");
    const waiting = template("depends_on = [time_sleep.node_profile_spreads]");
    expect(hcl).toContain("depends_on = [time_sleep.node_profile_spreads]");
    expect(found(`${PROFILE + waiting + FLEET}\n${pause}`)).toEqual([]);
    expect(found(`${PROFILE + waiting + FLEET}\n${pause.replace(/triggers.*/, "")}`)).toHaveLength(1);
  });

  it("is no risk once it exists", () => {
    expect(found({ before: PROFILE, after: PROFILE + template() + FLEET })).toEqual([]);
  });
});

describe("a removed argument", () => {
  const role = (line) => `
    resource "aws_iam_policy" "read" { name = "read" }
    resource "aws_iam_role" "app" {
      name = "app"
      ${line}
    }`;
  const before = role("managed_policy_arns = [aws_iam_policy.read.arn]");

  it("warns when the state shows that it was set", () => {
    expect(found({ before, after: role("") })).toEqual(["warning removal-has-no-effect aws_iam_role.app"]);
  });

  const GROUPS = ["aws_security_group", "[TARGET.id]"];
  it.each([
    ["kept/instance-security-groups", "aws_instance", "vpc_security_group_ids", ...GROUPS],
    ["kept/instance-key-pair", "aws_instance", "key_name", "aws_key_pair", "TARGET.key_name"],
    ["kept/role-managed-policies", "aws_iam_role", "managed_policy_arns", "aws_iam_policy", "[TARGET.arn]"],
    ["kept/scaling-target-groups", "aws_autoscaling_group", "target_group_arns", "aws_lb_target_group", "[TARGET.arn]"],
    ["kept/balancer-security-groups", "aws_lb", "security_groups", ...GROUPS],
    ["kept/mount-target-security-groups", "aws_efs_mount_target", "security_groups", ...GROUPS],
    ["kept/database-security-groups", "aws_db_instance", "vpc_security_group_ids", ...GROUPS],
    ["kept/cluster-security-groups", "aws_rds_cluster", "vpc_security_group_ids", ...GROUPS],
    [
      "kept/database-parameter-group",
      "aws_db_instance",
      "parameter_group_name",
      "aws_db_parameter_group",
      "TARGET.name",
    ],
    [
      "kept/cluster-parameter-group",
      "aws_rds_cluster",
      "db_cluster_parameter_group_name",
      "aws_rds_cluster_parameter_group",
      "TARGET.name",
    ],
  ])("%s", (check, type, argument, target, value) => {
    const name = target === "aws_key_pair" ? "key_name" : "name";
    const hcl = (line) => `resource "${target}" "it" { ${name} = "it" }\nresource "${type}" "user" {\n${line}\n}`;
    const before = hcl(`${argument} = ${value.replace("TARGET", `${target}.it`)}`);
    expect(checks({ before, after: hcl("") })).toEqual([check]);
    expect(checks({ before, after: before })).toEqual([]);
  });

  it("is silent when it is emptied, ignored, moved to an attachment, or was never set", () => {
    const attachment = '\nresource "aws_iam_role_policy_attachment" "read" { role = "app" }';
    const state = { "aws_iam_role.app": { managed_policy_arns: ["arn:aws:iam::123456789012:policy/read"] } };
    expect(found({ before, after: role("managed_policy_arns = []") })).toEqual([]);
    expect(found({ before, after: role("lifecycle { ignore_changes = [managed_policy_arns] }") })).toEqual([]);
    expect(found({ before, after: role("") + attachment })).toEqual([]);
    expect(found({ before: role(""), after: role(""), state })).toEqual([]);
  });
});

describe("a replacement", () => {
  it("is not put down to a default when the user took the argument out", () => {
    const plan = casePlan("eks-import-replaced-by-new-provider-default", "bad");
    expect(found({ ...plan, changes: plan.changes.map((change) => ({ ...change, importId: undefined })) })).toEqual([]);
  });
});

describe("a version constraint", () => {
  it.each([
    ["~> 5.58.0", "yes"],
    ["~> 4.0", "yes"],
    ["~> 5.58", "unknown"],
    [">= 5.0, <= 5.76.0", "unknown"],
    ["< 5.76", "yes"],
    [">= 6.0", "no"],
  ])("%s is before 5.76.0: %s", (versionConstraint, expected) => {
    expect(isWithin({ versionConstraint }, { before: "5.76.0" })).toBe(expected);
  });
});
