import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { patternsNear } from "../../src/iam/arn-index.js";
import { evaluate, favour, type Request } from "../../src/iam/evaluate.js";
import { parsePolicy } from "../../src/iam/policy.js";
import { servicePrincipal } from "../../src/iam/principal.js";
import { arnLike, entryCovers } from "../../src/iam/resource.js";
import { narrowed } from "../../src/iam/statement-index.js";
import { patternOf } from "../../src/iam/wildcard.js";
import { concat } from "../../src/value/text.js";
import { Opaque, Symbolic, type Value } from "../../src/value/value.js";
import { settings } from "../support/properties.js";
import { block, document, reported, role } from "./support.js";

const UNKNOWNS = [
  ...(["fresh", "generated", "plain", "chosen", "ambient"] as const).map((nature) => new Symbolic(nature, nature)),
  new Symbolic("another", "fresh"),
  new Opaque("anything"),
];
const one = (...values: Value[]) => fc.constantFrom<Value>(...values);
const arnOf = (...wild: string[]) =>
  fc
    .tuple(
      one("r", "r", "r", UNKNOWNS[4] as Value, UNKNOWNS[2] as Value, ...wild),
      fc.array(one("a", "b", "a", "b", "/", ":", ...wild, ...UNKNOWNS), { maxLength: 3 }),
    )
    .map(([region, name]): Value => concat("arn:aws:sqs:", region, ":1:", ...name));
const arns = fc.oneof({ arbitrary: arnOf(), weight: 9 }, one("*", ...UNKNOWNS));
const patterns = fc.array(
  fc.oneof({ arbitrary: arnOf("*", "?", "${aws:username}"), weight: 9 }, one("*", "arn:aws:*")),
  {
    minLength: 1,
    maxLength: 2,
  },
);
const statements = fc
  .record({
    Effect: fc.constantFrom("Allow", "Allow", "Allow", "Deny"),
    actions: fc.constantFrom("Action", "Action", "NotAction"),
    action: one("sqs:SendMessage", "sqs:*", "s3:GetObject", UNKNOWNS[2] as Value),
    resources: fc.constantFrom("Resource", "Resource", "Resource", "NotResource"),
    resource: patterns,
    operator: fc.constantFrom(
      undefined,
      "ArnLike",
      "ArnLikeIfExists",
      "ArnNotLike",
      "ForAllValues:ArnLike",
      "StringLike",
    ),
    source: patterns,
  })
  .map(({ Effect, actions, action, resources, resource, operator, source }) => ({
    ...{ Effect, Principal: "*", [actions]: action, [resources]: resource },
    Condition: operator ? { [operator]: { "aws:SourceArn": source } } : {},
  }));

test("a statement that the index leaves out bears on no request", () => {
  let leftOut = 0;
  const sources = fc.oneof(arns, fc.constantFrom(undefined, null));
  const policies = fc.array(statements, { minLength: 13, maxLength: 20 });
  fc.assert(
    fc.property(policies, arns, sources, (Statement, resource, source) => {
      const policy = parsePolicy({ Version: "2012-10-17", Statement }, "policy");
      const request: Request = {
        principal: servicePrincipal("sns.amazonaws.com"),
        action: "sqs:SendMessage",
        resource,
        context: { "aws:SourceArn": source },
      };
      const fewer = narrowed(policy, { ...request, sourceArn: () => source });
      const rest = policy.statements.filter((statement) => !fewer.statements.includes(statement));
      leftOut += rest.length;
      expect(favour(request, [{ ...policy, statements: rest }])).toBe(favour(request, []));
      expect(evaluate(request, { resource: fewer })).toEqual(evaluate(request, { resource: policy }));
    }),
    settings(200),
  );
  expect(leftOut).toBeGreaterThan(500);
});

test("a pattern that is not near an ARN does not match it", () => {
  let leftOut = 0;
  const lists = fc.array(patterns, { minLength: 13, maxLength: 20 }).map((each) => each.flat());
  fc.assert(
    fc.property(lists, arns, (all, arn) => {
      const near = patternsNear(all, arn);
      for (const pattern of all.filter((each) => !near.includes(each))) {
        leftOut++;
        expect([entryCovers(pattern, arn), arnLike(patternOf(pattern), arn)]).toEqual(["no", "no"]);
      }
    }),
    settings(200),
  );
  expect(leftOut).toBeGreaterThan(500);
});

describe("more grants on one object than are looked at one by one", () => {
  const COUNT = "count = 20";
  const NAME = `name = "n\${count.index}"`;
  const worker = block("aws_lambda_function", "f", 'function_name = "f"', "role = aws_iam_role.r.arn");
  const found = (rule: string, ...blocks: string[]) =>
    reported(role("r") + worker + blocks.join(""))
      .findings.filter((finding) => finding.rule === rule)
      .map(({ severity, address }) => `${severity} ${address}`);

  const queues = block("aws_sqs_queue", "q", COUNT, NAME);
  const readsQueue = `policy = ${document('Effect = "Allow", Action = "sqs:*", Resource = aws_sqs_queue.q[count.index].arn')}`;
  const mappings = block(
    "aws_lambda_event_source_mapping",
    "m",
    COUNT,
    "function_name = aws_lambda_function.f.arn",
    "event_source_arn = aws_sqs_queue.q[count.index].arn",
  );
  const LAST_MAPPING = ["error aws_lambda_event_source_mapping.m[19]"];

  test("inline policies cover each queue but the last", () => {
    const inline = block("aws_iam_role_policy", "p", "count = 19", NAME, "role = aws_iam_role.r.id", readsQueue);
    expect(found("role-lacks-permission", queues, inline, mappings)).toEqual(LAST_MAPPING);
  });

  test("attached policies cover each queue but the last", () => {
    const attached = ["count = 19", "role = aws_iam_role.r.name", "policy_arn = aws_iam_policy.p[count.index].arn"];
    const policies = block("aws_iam_policy", "p", COUNT, NAME, readsQueue);
    const attachments = block("aws_iam_role_policy_attachment", "a", ...attached);
    expect(found("role-lacks-permission", queues, policies, attachments, mappings)).toEqual(LAST_MAPPING);
  });

  const permissions = (service: string, source: string, ...more: string[]) =>
    block(
      "aws_lambda_permission",
      "p",
      "count = 19",
      `statement_id = "s\${count.index}"`,
      'action = "lambda:InvokeFunction"',
      "function_name = aws_lambda_function.f.function_name",
      `principal = "${service}.amazonaws.com"`,
      `source_arn = ${source}[count.index].arn`,
      ...more,
    );

  test("permissions admit each topic but the last", () => {
    const topics = block("aws_sns_topic", "t", COUNT, NAME);
    const given = ["topic_arn = aws_sns_topic.t[count.index].arn", "endpoint = aws_lambda_function.f.arn"];
    const subscriptions = block("aws_sns_topic_subscription", "s", COUNT, 'protocol = "lambda"', ...given);
    expect(found("target-refuses-service", topics, permissions("sns", "aws_sns_topic.t"), subscriptions)).toEqual([
      "warning aws_sns_topic_subscription.s[19]",
    ]);
  });

  test("for a request whose source is not known, permissions that are alike count in step order", () => {
    const group = block("aws_cloudwatch_log_group", "g", COUNT, NAME);
    const filter = (...more: string[]) =>
      block(
        "aws_cloudwatch_log_subscription_filter",
        "s",
        'name = "s"',
        "log_group_name = aws_cloudwatch_log_group.g[0].name",
        "destination_arn = aws_lambda_function.f.arn",
        ...more,
      );
    const refused = (service: string, ofPermissions: string[], ofFilter: string[]) =>
      found(
        "target-refuses-service",
        group,
        permissions(service, "aws_cloudwatch_log_group.g", ...ofPermissions),
        filter(...ofFilter),
      );
    const ERROR = ["error aws_cloudwatch_log_subscription_filter.s"];
    expect(refused("logs", [], ["depends_on = [aws_lambda_permission.p[7]]"])).toEqual([]);
    expect(refused("logs", [], [])).toEqual([]);
    expect(refused("logs", ["depends_on = [aws_cloudwatch_log_subscription_filter.s]"], [])).toEqual(ERROR);
    expect(refused("sns", [], ["depends_on = [aws_lambda_permission.p]"])).toEqual(ERROR);
  });
});
