import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, willapply } from "../support/cli.js";

const PINNED = `terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}
provider "aws" { region = "us-east-1" }
`;
const queue = (label: string, settings: string) => `resource "aws_sqs_queue" "${label}" {\n${settings}\n}\n`;
const group = (label: string, settings: string) => `resource "aws_iam_group" "${label}" {\n${settings}\n}\n`;
/** Two groups, which collide if the variable is "b". */
const NAMED = `variable "name" {}\n${group("a", "name = var.name")}${group("b", 'name = "b"')}`;
const COLLISION = ["error name-collision aws_iam_group.b"];

async function check(files: Record<string, string> | string, args: string[] = [], env: Record<string, string> = {}) {
  const cwd = typeof files === "string" ? files : folderWith(files);
  const { code, out, err } = await willapply(["check", "--source", ...args, "--format", "json"], { cwd, env });
  const report = out === "" ? undefined : JSON.parse(out);
  const found = report?.findings.map((each: Record<string, string>) => `${each.severity} ${each.rule} ${each.address}`);
  return { code, err, out, report, found };
}

describe("variables", () => {
  test("one with no value is a symbol, which equals only itself", async () => {
    expect((await check({ "main.tf": NAMED })).found).toEqual([]);
    const twice = `variable "name" {}\n${group("a", "name = var.name")}${group("b", "name = var.name")}`;
    expect((await check({ "main.tf": twice })).found).toEqual(COLLISION);
  });

  test.each([
    ["the environment", {}, [], { TF_VAR_name: "b" }],
    ["terraform.tfvars over the environment", { "terraform.tfvars": 'name = "b"' }, [], { TF_VAR_name: "x" }],
    ["an auto file over that", { "terraform.tfvars": 'name = "x"', "a.auto.tfvars.json": '{"name":"b"}' }, [], {}],
    [
      "--var-file over that",
      { "a.auto.tfvars": 'name = "x"', "prod.tfvars": 'name = "b"' },
      ["--var-file", "prod.tfvars"],
      {},
    ],
    ["--var over all", { "prod.tfvars": 'name = "x"' }, ["--var-file", "prod.tfvars", "--var", "name=b"], {}],
  ])("%s", async (_, files, args, env) => {
    expect((await check({ "main.tf": NAMED, ...files }, args, env)).found).toEqual(COLLISION);
  });

  test("a flag is parsed only for a variable of a collection's type", async () => {
    const main = `variable "names" { type = list(string) }\n${group("a", "count = length(var.names)\nname = var.names[count.index]")}`;
    expect((await check({ "main.tf": main }, ["--var", 'names=["x", "x"]'])).found).toEqual([
      "error name-collision aws_iam_group.a[1]",
    ]);
  });

  test("the report names those with no value", async () => {
    expect((await check({ "main.tf": NAMED })).out).toContain("No value is given for var.name,");
    expect((await check({ "main.tf": NAMED }, ["--var", "name=a"])).out).not.toContain("No value is given");
  });

  test("a sensitive one is not printed", async () => {
    const main = `variable "name" { sensitive = true }\n${group("a", "name = var.name")}${group("b", "name = var.name")}`;
    const { found, out } = await check({ "main.tf": main }, ["--var", "name=hunter2-Zq81"]);
    expect(found).toEqual(COLLISION);
    expect(out).not.toContain("hunter2");
  });
});

describe("validation blocks", () => {
  const size = (more = "", says = '"Use small."') =>
    `variable "size" {\n${more}\nvalidation {\ncondition = can(regex("^small$", var.size))\nerror_message = ${says}\n}\n}\n`;
  const calling = (settings: string) => ({
    "main.tf": `variable "open" {}\nmodule "m" {\nsource = "./m"\n${settings}\n}`,
    "m/main.tf": size(),
  });

  test("a call's value is refused at its argument", async () => {
    expect((await check(calling('size = "big"'))).report.findings).toMatchObject([
      {
        check: "source/failed-validation",
        severity: "error",
        address: "module.m.var.size",
        location: { file: "main.tf", line: 4 },
        notes: ["its author says: Use small."],
      },
    ]);
  });

  test.each(['size = "small"', "size = var.open", 'size = "big"\ncount = 0'])("%s passes", async (settings) => {
    expect((await check(calling(settings))).found).toEqual([]);
  });

  test("a root's default and an instance that may not exist only warn", async () => {
    expect((await check({ "main.tf": size('default = ""') })).found).toEqual(["warning invalid-argument var.size"]);
    const passedOn = calling("size = var.wanted");
    expect((await check({ ...passedOn, "v.tf": 'variable "wanted" { default = "" }' })).found).toEqual([
      "warning invalid-argument module.m.var.size",
    ]);
    expect((await check(calling('size = "big"\ncount = var.open'))).found).toEqual([
      "warning invalid-argument module.m[0].var.size",
    ]);
  });

  test("the value is not printed", async () => {
    const { found, out } = await check({ "main.tf": size("", '"${var.size} is wrong."') }, ["--var", "size=hunter2"]);
    expect(found).toEqual(["error invalid-argument var.size"]);
    expect(out).not.toContain("hunter2");
  });
});

describe("a module that is meant to be called", () => {
  const module = `variable "name" { default = null }
    variable "spare" { default = null }
    ${group("a", 'name = coalesce(var.name, "*")')}
    ${queue("unused", 'count = var.spare == null ? 0 : 1\ndeduplication_scope = "queue"')}
    ${queue("wrong", 'name = "a"\ndeduplication_scope = "queue"')}`;
  const WRONG = "error invalid-combination aws_sqs_queue.wrong";

  test.each([
    { "modules/m/main.tf": module },
    { "main.tf": module, "examples/a/main.tf": 'module "m" {\nsource = "../.."\ncount = 0\n}' },
  ])("is not blamed for its empty defaults (%#)", async (files) => {
    expect((await check(files)).found).toEqual([WRONG]);
  });

  test("but one that configures a provider is", async () => {
    const { found } = await check({ "modules/m/main.tf": PINNED + module });
    expect(found).toEqual(expect.arrayContaining([WRONG, expect.stringMatching(/^error .* aws_iam_group.a$/)]));
  });
});

describe("what a real plan may see otherwise", () => {
  test("a read may fill in an argument of its own", async () => {
    const main = `data "aws_cloudfront_cache_policy" "p" { name = "Managed-CachingOptimized" }
      ${queue("a", 'deduplication_scope = data.aws_cloudfront_cache_policy.p.id == null ? "queue" : null')}`;
    expect((await check({ "main.tf": PINNED + main })).found).toEqual([]);
  });

  test.each(["resource", "data"])("the provider rewrites an argument of a %s", async (kind) => {
    const zone = `${kind === "data" ? "data." : ""}aws_route53_zone.z`;
    const main = (tail: string) => `${kind} "aws_route53_zone" "z" { name = "example.org." }
      resource "aws_acm_certificate" "c" {
        domain_name       = "www.\${${zone}.name}${tail}"
        validation_method = "DNS"
      }`;
    expect((await check({ "main.tf": PINNED + main("") })).found).toEqual([]);
    expect((await check({ "main.tf": PINNED + main(".") })).code).toBe(1);
  });

  test("another provider's block has results of its own", async () => {
    const main = `resource "kubernetes_namespace" "n" {\nmetadata { name = "a" }\n}
      ${group("a", "name = kubernetes_namespace.n.metadata[0].uid")}`;
    expect((await check({ "main.tf": main })).out).not.toContain("could not be evaluated");
  });

  test("what goes with an imported bucket is not held to a new bucket's settings", async () => {
    const main = `import {\nto = aws_s3_bucket.b\nid = "old"\n}
      resource "aws_s3_bucket" "b" { bucket = "old" }
      resource "aws_s3_bucket_acl" "b" {\nbucket = aws_s3_bucket.b.id\nacl = "private"\n}`;
    expect((await check({ "main.tf": PINNED + main })).code).toBe(0);
  });

  test("an unknown for_each gives one instance, which only warns", async () => {
    const main = `variable "keys" {}\n${queue("a", 'for_each = var.keys\ndeduplication_scope = "queue"')}`;
    expect((await check({ "main.tf": main })).found).toEqual(['warning invalid-combination aws_sqs_queue.a["?"]']);
  });

  test("but a slice of an unknown list has a known length", async () => {
    const main = (zones: string) => `data "aws_availability_zones" "all" {}
      ${group("a", `count = length(${zones})\nname = "same"`)}`;
    const zones = "slice(data.aws_availability_zones.all.names, 0, 2)";
    expect((await check({ "main.tf": main(zones) })).found).toEqual(["error name-collision aws_iam_group.a[1]"]);
    expect((await check({ "main.tf": main(`try(${zones}, [])`) })).found).toEqual([]);
  });

  test("all in a module with an unknown count only warns", async () => {
    const main = 'variable "on" {}\nmodule "m" {\nsource = "./m"\ncount = var.on ? 1 : 0\n}';
    const { found } = await check({ "main.tf": main, "m/main.tf": queue("a", 'deduplication_scope = "queue"') });
    expect(found).toEqual(["warning invalid-combination module.m[0].aws_sqs_queue.a"]);
  });

  test("an alias that a caller configures may be another account", async () => {
    const main = group("a", 'name = "x"') + group("b", 'name = "x"\nprovider = aws.other');
    expect((await check({ "main.tf": main })).found).toEqual(["warning name-collision aws_iam_group.b"]);
    expect((await check({ "main.tf": `${main}provider "aws" { alias = "other" }` })).found).toEqual(COLLISION);
  });

  test("a module that was not read may prepare what a step that waits for it uses", async () => {
    const main = (waits: string) => `module "m" { source = "acme/controls/aws" }
      resource "aws_s3_bucket" "b" { bucket = "logs" }
      resource "aws_s3_bucket_acl" "b" {\nbucket = aws_s3_bucket.b.id\nacl = "private"\ndepends_on = [${waits}]\n}`;
    expect((await check({ "main.tf": main("module.m") })).found).toEqual([expect.stringMatching(/^warning /)]);
    expect((await check({ "main.tf": main("") })).found).toEqual([expect.stringMatching(/^error /)]);
  });

  test("a block that is declared twice is named, unless it is an override", async () => {
    const one = group("a", 'name = "a"');
    expect((await check({ "a.tf": one, "b.tf": one })).out).toContain("declared twice");
    expect((await check({ "a.tf": one, "a_override.tf": one })).out).not.toContain("declared twice");
  });

  test("an imported object is not created", async () => {
    const main = `import {\nto = aws_sqs_queue.a\nid = "x"\n}\n${queue("a", 'deduplication_scope = "queue"')}`;
    const { found, report } = await check({ "main.tf": main });
    expect(found).toEqual([]);
    expect(report.unchecked).toMatchObject([
      { address: "aws_sqs_queue.a", reason: expect.stringContaining("imported") },
    ]);
  });

  test("a default that the provider gives only beside other settings is known", async () => {
    const main = `resource "aws_lambda_function" "f" {
        function_name = "f"
        role          = "arn:aws:iam::123456789012:role/f"
        filename      = "f.zip"
        handler       = "f.run"
        runtime       = "python3.13"
      }
      resource "aws_lb_listener" "l" {
        load_balancer_arn = "x"
        default_action {
          type = "redirect"
          redirect { status_code = "HTTP_301" }
        }
      }
      ${group("a", "name = aws_lambda_function.f.package_type")}${group("b", 'name = "Zip"')}
      ${group("c", 'name = trim(aws_lb_listener.l.default_action[0].redirect[0].host, "#{}")')}${group("d", 'name = "host"')}`;
    expect((await check({ "main.tf": PINNED + main })).found).toEqual(
      expect.arrayContaining([...COLLISION, "error name-collision aws_iam_group.d"]),
    );
  });

  test("the provider's default counts as set", async () => {
    const table =
      'resource "aws_dynamodb_table" "a" {\nname = "orders"\nhash_key = "id"\nattribute {\nname = "id"\ntype = "S"\n}\n}';
    expect((await check({ "main.tf": PINNED + table })).found).toContain(
      "error invalid-combination aws_dynamodb_table.a",
    );
  });
});

describe("modules", () => {
  const call = 'module "m" {\nsource = "acme/queue/aws"\nversion = "2.0.0"\n}';
  const installed = (version: string) => ({
    "main.tf": call,
    ".terraform/modules/m/main.tf": queue("a", 'deduplication_scope = "queue"'),
    ".terraform/modules/modules.json": JSON.stringify({
      Modules: [
        { Key: "m", Source: "registry.terraform.io/acme/queue/aws", Version: version, Dir: ".terraform/modules/m" },
      ],
    }),
  });

  test("one that is installed is followed", async () => {
    expect((await check(installed("2.0.0"))).found).toEqual(["error invalid-combination module.m.aws_sqs_queue.a"]);
  });

  test.each([{ "main.tf": call }, installed("1.0.0")])("one that is absent or stale is named (%#)", async (files) => {
    const { code, report } = await check(files);
    expect(code).toBe(0);
    expect(report.unchecked).toMatchObject([{ code: "needs-source", address: "module.m" }]);
  });

  test("a repository's root modules are each checked alone", async () => {
    const root = 'module "m" { source = "../../modules/m" }\nresource "aws_s3_bucket" "b" { bucket = "same" }';
    const { report } = await check({
      "envs/dev/main.tf": root,
      "envs/prod/main.tf": root,
      "modules/m/main.tf": queue("a", 'deduplication_scope = "queue"'),
    });
    expect(report.findings).toMatchObject([
      { unit: "envs/dev", rule: "invalid-combination", location: { file: "modules/m/main.tf" } },
      { unit: "envs/prod", rule: "invalid-combination" },
    ]);
  });

  test("a Terragrunt unit gives its source its inputs", async () => {
    const unit = `terraform { source = "../../module" }
      inputs = { name = "b" }
      generate "provider" {
        path      = "provider.tf"
        if_exists = "overwrite"
        contents  = "provider \\"aws\\" { region = \\"\${run_cmd("x")}\\" }"
      }`;
    const { found, report } = await check({ "live/app/terragrunt.hcl": unit, "module/main.tf": NAMED });
    expect(found).toEqual(COLLISION);
    expect(report.findings[0].location.file).toBe("module/main.tf");
  });
});

describe("files", () => {
  const role = (policy: string) => `resource "aws_iam_policy" "p" { policy = ${policy} }`;
  const BROKEN = '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject"}]}';
  const MALFORMED = ["error malformed-policy aws_iam_policy.p"];

  test("file and templatefile are read", async () => {
    expect((await check({ "main.tf": role('file("${path.module}/p.json")'), "p.json": BROKEN })).found).toEqual(
      MALFORMED,
    );
    const template = BROKEN.replace("s3:GetObject", "${action}");
    const main = role('templatefile("p.tftpl", { action = "s3:GetObject" })');
    expect((await check({ "main.tf": main, "p.tftpl": template })).found).toEqual(MALFORMED);
  });

  test("but none outside the project, even through a link", async () => {
    const outside = join(folderWith({ "p.json": BROKEN }), "p.json");
    expect((await check({ "main.tf": role(`file(${JSON.stringify(outside)})`) })).found).toEqual([]);
    const cwd = folderWith({ "main.tf": role('file("p.json")') });
    symlinkSync(outside, join(cwd, "p.json"));
    expect((await check(cwd)).found).toEqual([]);
  });

  test("the JSON syntax and .tofu files are read", async () => {
    const json = JSON.stringify({ resource: { aws_iam_group: { b: { name: "b" } } } });
    expect((await check({ "a.tofu": group("a", 'name = "b"'), "b.tf.json": json })).found).toEqual(COLLISION);
  });
});

describe("what the plan would have refused", () => {
  test.each([
    [queue("a", "delay_second = 1"), "there is no argument delay_second", "write delay_seconds"],
    [queue("a", 'arn = "x"'), "arn is a result, and cannot be set", "remove arn"],
    [queue("a", "delay_seconds = 901"), "delay_seconds is 901", "900"],
    [group("a", "count = 0"), "name is required", "set name"],
    ['resource "aws_sqs_que" "a" {}', "no resource type aws_sqs_que", "write aws_sqs_queue"],
  ])("%s", async (main, message, fix) => {
    const { report } = await check({ "main.tf": PINNED + main });
    expect(report.findings).toMatchObject([
      {
        rule: "invalid-argument",
        severity: "error",
        message: expect.stringContaining(message),
        fix: { summary: expect.stringContaining(fix) },
      },
    ]);
  });

  test("a reference to what is not declared warns once, and an iterator is none", async () => {
    const main = `variable "name" {}
      ${group("a", "name = var.nane\npath = var.nane")}
      resource "aws_security_group" "g" {
        dynamic "ingress" {
          for_each = [for each_port in [{ to = 1 }] : each_port.to]
          iterator = the_port
          content {
            from_port = the_port.value
            to_port   = the_port.value
            protocol  = "tcp"
          }
        }
      }
      output "o" { value = [aws_iam_group.a.arn, data.aws_region.here.id, path.module] }`;
    expect((await check({ "main.tf": main })).report.findings).toMatchObject([
      { severity: "warning", message: "data.aws_region.here is not declared" },
      {
        check: "source/undeclared",
        severity: "warning",
        address: "var.nane",
        fix: { summary: "write var.name, or declare var.nane" },
      },
    ]);
  });

  test("each kind has its own check", async () => {
    const main = `resource "aws_sqs_que" "a" {}\n${group("a", 'nmae = "a"')}`;
    const { report } = await check({ "main.tf": PINNED + main });
    expect(report.findings.map(({ check }: { check: string }) => check).sort()).toEqual([
      "source/missing-argument",
      "source/unknown-argument",
      "source/unknown-type",
    ]);
  });

  test("a result may be set to null", async () => {
    const main = `variable "range" { default = null }
      ${queue("a", "url = null")}
      resource "aws_eks_cluster" "c" {
        count    = 0
        name     = "c"
        role_arn = "x"
        dynamic "kubernetes_network_config" {
          for_each = var.range == null ? [] : [1]
          content { service_ipv6_cidr = var.range }
        }
      }`;
    expect((await check({ "main.tf": PINNED + main })).found).toEqual([]);
  });

  test("a missing argument is not also blamed for being null", async () => {
    const main = 'resource "aws_cloudfront_distribution" "d" {\ndefault_cache_behavior { cache_policy_id = "x" }\n}';
    const { out } = await check({ "main.tf": PINNED + main });
    expect(out).toContain("default_cache_behavior.allowed_methods is required");
    expect(out).not.toContain("does not take null");
  });

  test("only warns where the provider's version is not pinned, and allows what an older one had", async () => {
    expect((await check({ "main.tf": queue("a", "delay_second = 1") })).found).toEqual([
      "warning invalid-argument aws_sqs_queue.a",
    ]);
    expect((await check({ "main.tf": 'resource "aws_eip" "a" { vpc = true }' })).found).toEqual([]);
  });
});

// Terraform 1.15.5 and OpenTofu 1.11.5 refuse each case that has a finding, and plan the others.
describe("cycles, count and for_each", () => {
  const data = (label: string, settings: string) => `resource "terraform_data" "${label}" {\n${settings}\n}\n`;
  const call = (label: string, settings: string) => `module "${label}" {\nsource = "./m"\n${settings}\n}\n`;
  const variable = (settings: string) => `variable "s" {\n${settings}\n}\n`;
  const MODULE = `variable "i" { default = 1 }\nvariable "j" { default = 1 }
    ${data("x", "input = var.i")}${data("y", "input = var.j")}output "o" { value = terraform_data.x.id }`;
  const said = async (files: Record<string, string>) => {
    const { report } = await check({ "m/main.tf": MODULE, ...files });
    return report.findings.map(({ severity, location, message }) => `${severity} ${location.line}: ${message}`);
  };

  test.each([
    ["count = -1", "count is negative"],
    ["count = 1.5", "count is not a whole number"],
    ["count = true", "count is not a whole number"],
    ["count = null", "count is null"],
    ["count = 1\nfor_each = {}", "count is set beside for_each"],
    ['for_each = ["a"]', "for_each is a list, and not a map or a set"],
    ['for_each = distinct(toset(["a"]))', "for_each is a list, and not a map or a set"],
    ['for_each = "a"', "for_each is a single value, and not a map or a set"],
    ["for_each = null", "for_each is null"],
    ["for_each = toset([1])", "for_each is a set that holds more than strings"],
  ])("%s is refused, on a resource and on a call", async (settings, message) => {
    const main = data("a", settings) + call("b", settings);
    expect(await said({ "main.tf": main })).toEqual([
      expect.stringMatching(`^error \\d: ${message}$`),
      `error 2: ${message}`,
    ]);
  });

  test.each([
    ["count = -1", "source/invalid-count"],
    ['for_each = "a"', "source/invalid-for-each"],
    ["input = terraform_data.a.id", "source/cycle"],
  ])("%s is %s", async (settings, id) => {
    expect((await check({ "main.tf": data("a", settings) })).report.findings).toMatchObject([{ check: id }]);
  });

  test("a variable's type is certain, and its default is not", async () => {
    const list = variable("type = list(string)\ndefault = []") + data("a", "for_each = var.s");
    expect(await said({ "main.tf": list })).toEqual(["error 6: for_each is a list, and not a map or a set"]);
    const negative = variable("default = -1") + data("a", "count = var.s");
    expect(await said({ "main.tf": negative })).toEqual(["warning 5: count is negative"]);
  });

  test.each([
    [data("a", "input = terraform_data.a.id"), "error 2: terraform_data.a refers to itself"],
    [
      "locals {\nx = local.y\ny = local.x\n}",
      "error 2: these wait for each other in a cycle: local.x → local.y → local.x",
    ],
    [
      data("a", "count = 0\ninput = false ? terraform_data.b.id : 1") + data("b", "input = terraform_data.a"),
      /^error 3: .*: terraform_data.a → terraform_data.b → terraform_data.a$/,
    ],
    [call("a", "i = module.b.o") + call("b", "i = module.a.o"), /^error 3: .*module.a.var.i → module.b.output.o → /],
    [call("a", "j = terraform_data.r.id") + data("r", "depends_on = [module.a]"), /^error 6: .*module.a.var.j → /],
    [call("a", "depends_on = [terraform_data.r]") + data("r", "input = module.a.o"), /^error 6: .*module.a → /],
  ])("a cycle is reported once: %s", async (main, expected) => {
    expect(await said({ "main.tf": main })).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    data("a", 'count = "2"'),
    data("a", 'for_each = toset([1, "a"])'),
    data("a", 'for_each = false ? toset(["a"]) : []'),
    variable("type = set(string)\ndefault = null") + data("a", "for_each = var.s != null ? var.s : []"),
    data("a", "depends_on = [terraform_data.a]"),
    data("a", 'provisioner "local-exec" { command = terraform_data.a.id }'),
    call("a", "i = module.b.o") + call("b", "j = module.a.o"),
    call("a", "count = 1\nj = terraform_data.r.id") + data("r", "input = module.a[0].o"),
  ])("no finding: %s", async (main) => {
    expect(await said({ "main.tf": main })).toEqual([]);
  });

  test("nor for a provisioner in the JSON syntax", async () => {
    const provisioner = [{ "local-exec": { command: `echo \${terraform_data.a.id}` } }];
    const main = JSON.stringify({ resource: { terraform_data: { a: { provisioner } } } });
    expect(await said({ "main.tf.json": main })).toEqual([]);
  });
});

test("a random secret's characters are spoken of in words", async () => {
  const settings = 'instance_class = "db.t3.micro"\nengine = "postgres"\nallocated_storage = 20\nusername = "app"';
  const main = `resource "random_password" "p" { length = 16 }
    resource "aws_db_instance" "a" {\n${settings}\npassword = random_password.p.result\n}`;
  const { report } = await check({ "main.tf": PINNED + main });
  expect(report.findings).toMatchObject([
    {
      message: expect.stringMatching(/^password is drawn at random and may hold a character that is not allowed, but/),
    },
  ]);
});

test("--fix writes its edit", async () => {
  const policy =
    'resource "aws_iam_group_policy_attachment" "a" {\n  group      = "team"\n  policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"\n}\n';
  const cwd = folderWith({ "main.tf": group("team", 'name = "team"') + policy });
  await willapply(["check", "--source", "--fix"], { cwd });
  expect(readFileSync(join(cwd, "main.tf"), "utf8")).toContain("depends_on = [aws_iam_group.team]");
  expect((await check(cwd)).found).toEqual([]);
});

test.each([
  [{ "main.tf": 'module "m" { source = "./m" }', "m/a.tf": "\nresource {" }, [], "m/a.tf:2"],
  [{ "main.tf": NAMED, "terraform.tfvars": "\n\nname =" }, [], "terraform.tfvars:3"],
  [{ "main.tf": NAMED }, ["--var-file", "x.tfvars"], "x.tfvars does not exist"],
  [{ "main.tf": NAMED }, ["--var", "nme=b"], 'Did you mean "name"?'],
  [{ "main.tf": NAMED }, ["--live"], "does not go with --live"],
  [{ "main.tf": NAMED }, ["main.tf"], "is not a folder"],
  [{ "main.tf": 'module "m" { source = "./" }' }, [], "module.m calls itself"],
  [{ "README.md": "" }, [], "no Terraform files"],
])("bad input exits 2: %#", async (files, args, said) => {
  expect(await check(files, args)).toMatchObject({ code: 2, err: expect.stringContaining(said) });
});
