import type { Sketch } from "../../test/support/sketch.js";

const PROVIDER = 'provider "aws" {\n region = "us-east-1"\n allowed_account_ids = ["123456789012"]\n}\n';
const VPC = block("aws_vpc", "main", { cidr_block: '"10.0.0.0/16"' });
const TRUST = policy(
  '[{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]',
);

/** The arguments are HCL. */
function block(type: string, name: string, given: Readonly<Record<string, string | number>>): string {
  const lines = Object.entries(given).map(([argument, value]) => `  ${argument} = ${value}\n`);
  return `resource "${type}" "${name}" {\n${lines.join("")}}\n`;
}

function policy(statements: string): string {
  return `jsonencode({ Version = "2012-10-17", Statement = ${statements} })`;
}

/** A string with the instance's index at each `#`. */
function indexed(text: string): string {
  return `"${text.replaceAll("#", `\${count.index}`)}"`;
}

function creating(...blocks: string[]): Sketch {
  return { after: PROVIDER + blocks.join("") };
}

export function rulesOnOneGroup(count: number): Sketch {
  return creating(
    VPC,
    block("aws_security_group", "main", { name: '"main"', vpc_id: "aws_vpc.main.id" }),
    block("aws_vpc_security_group_ingress_rule", "each", {
      count,
      security_group_id: "aws_security_group.main.id",
      ip_protocol: '"tcp"',
      from_port: "1000 + count.index",
      to_port: "1000 + count.index",
      cidr_ipv4: '"10.0.0.0/16"',
    }),
  );
}

export function subnetsInOneVpc(count: number): Sketch {
  const cidr_block = 'cidrsubnet("10.0.0.0/16", 12, count.index)';
  return creating(VPC, block("aws_subnet", "each", { count, vpc_id: "aws_vpc.main.id", cidr_block }));
}

export function recordsInOneZone(count: number): Sketch {
  return creating(
    block("aws_route53_zone", "main", { name: '"shop.test"' }),
    block("aws_route53_record", "each", {
      count,
      zone_id: "aws_route53_zone.main.zone_id",
      name: indexed("host-#.shop.test"),
      type: '"A"',
      ttl: 60,
      records: '["192.0.2.1"]',
    }),
  );
}

export function collidingNames(count: number): Sketch {
  return creating(block("aws_iam_role", "each", { count, name: '"same"', assume_role_policy: TRUST }));
}

/** Each role's name is the unknown id of the one before, so all of them collide too. */
export function chain(length: number): Sketch {
  const role = (_: unknown, at: number): string =>
    block("aws_iam_role", `link${at}`, {
      name: at === 0 ? '"first"' : `aws_iam_role.link${at - 1}.id`,
      assume_role_policy: TRUST,
    });
  return creating(...Array.from({ length }, role));
}

/** Every level has 50 groups, passes an unknown id down, and an output up. */
export function nestedModules(depth: number): Sketch {
  const call = (id: string): string => `module "inner" {\n source = "./inner"\n vpc_id = ${id}\n}\n`;
  const level = (at: number): [string, string] => [
    `${"inner/".repeat(at)}main.tf`,
    [
      'variable "vpc_id" {}\n',
      block("aws_security_group", "each", { count: 50, name: indexed(`level-${at}-#`), vpc_id: "var.vpc_id" }),
      at < depth ? call("aws_security_group.each[0].vpc_id") : "",
      `output "group" { value = ${at < depth ? "module.inner.group" : "aws_security_group.each[0].id"} }\n`,
    ].join(""),
  ];
  const rule = { security_group_id: "module.inner.group", ip_protocol: '"-1"', cidr_ipv4: '"0.0.0.0/0"' };
  return {
    ...creating(VPC, call("aws_vpc.main.id"), block("aws_vpc_security_group_egress_rule", "out", rule)),
    files: Object.fromEntries(Array.from({ length: depth }, (_, at) => level(at + 1))),
  };
}

/** Patterns that make a backtracking matcher take exponential time, in policies that are evaluated. */
export function wildcards(count: number): Sketch {
  const stars = `${"*a".repeat(20)}*b\${i}`;
  const denials = (principal: string): string =>
    `[for i in flatten([for j in range(${count / 100}) : range(j * 100, j * 100 + 100)]) : {
      Effect = "Deny", ${principal} Action = ["s3:*", "*:*e*t*"], Resource = "arn:aws:s3:::${stars}"
      Condition = { StringLike = { "aws:PrincipalArn" = "${stars}" } } }]`;
  return creating(
    block("aws_s3_bucket", "main", { bucket: `"${"a".repeat(60)}"` }),
    block("aws_s3_bucket_policy", "main", {
      bucket: "aws_s3_bucket.main.id",
      policy: policy(denials('Principal = "*",')),
    }),
    block("aws_iam_policy", "main", { name: '"main"', policy: policy(denials("")) }),
  );
}

/** As it would be typed: each resource is a block of its own. */
export function writtenOut(count: number): string {
  const one = applications(1, "shop", 1)
    .slice(PROVIDER.length + VPC.length)
    .replaceAll("  count = 1\n", "");
  const copies = Array.from({ length: count / 10 }, (_, at) =>
    one
      .replaceAll('"app"', `"app_${at}"`)
      .replaceAll("app[count.index]", `app_${at}`)
      .replaceAll(`\${count.index}`, `${at}`),
  );
  return PROVIDER + VPC + copies.join("");
}

/** Ten resources for each of `count` applications, whose names start with `prefix`. */
function applications(count: number, prefix: string, release: number): string {
  const name = indexed(`${prefix}-#`);
  const tags = `{ release = "${release}" }`;
  const own = (type: string, attribute: string): string => `${type}.app[count.index].${attribute}`;
  const resources = {
    aws_security_group: { name, vpc_id: "aws_vpc.main.id", tags },
    aws_vpc_security_group_ingress_rule: {
      security_group_id: own("aws_security_group", "id"),
      ip_protocol: '"tcp"',
      from_port: 8000 + release,
      to_port: 8000 + release,
      cidr_ipv4: '"10.0.0.0/16"',
    },
    aws_s3_bucket: { bucket: name, tags },
    aws_sqs_queue: { name, tags },
    aws_cloudwatch_log_group: { name, tags },
    aws_iam_role: { name, assume_role_policy: TRUST, tags },
    aws_iam_policy: {
      name,
      policy: policy(`[{ Effect = "Allow", Action = "sqs:SendMessage", Resource = ${own("aws_sqs_queue", "arn")} }]`),
      tags,
    },
    aws_iam_role_policy_attachment: { role: own("aws_iam_role", "name"), policy_arn: own("aws_iam_policy", "arn") },
    aws_lambda_function: {
      function_name: name,
      role: own("aws_iam_role", "arn"),
      runtime: '"nodejs22.x"',
      handler: '"index.handler"',
      s3_bucket: own("aws_s3_bucket", "id"),
      s3_key: `"release-${release}.zip"`,
    },
    aws_ssm_parameter: { name, type: '"String"', value: own("aws_lambda_function", "arn"), tags },
  };
  const blocks = Object.entries(resources).map(([type, given]) => block(type, "app", { count, ...given }));
  return PROVIDER + VPC + blocks.join("");
}

export function smallStack(index: number): Sketch {
  return { after: applications(2, `stack-${index}`, 1) };
}

/** Half of the resources are destroyed, and most of the rest updated. */
export function updateAndDestroy(resources: number): Sketch {
  return { before: applications(resources / 10, "app", 1), after: applications(resources / 20, "app", 2) };
}
