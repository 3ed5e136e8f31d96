import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePolicy } from "../../src/iam/policy.js";
import { identityOf, type Principal } from "../../src/iam/principal.js";
import { NO_FACTS } from "../../src/rehearsal/facts.js";
import { AlikeCalls } from "../../src/roles/alike-calls.js";
import { decide } from "../../src/rules/hops/decide.js";
import type { HopVerdict } from "../../src/rules/hops/hop.js";
import { Lookup } from "../../src/rules/hops/lookup.js";
import { concat } from "../../src/value/text.js";
import { Symbolic } from "../../src/value/value.js";
import { settings } from "../support/properties.js";

const principal = identityOf("arn:aws:iam::111122223333:role/ci") as Principal;
const ACL = "s3:x-amz-acl";
const statements = fc.array(
  fc.record({
    Effect: fc.constantFrom("Allow", "Allow", "Deny"),
    Action: fc.constant("s3:*"),
    Principal: fc.constant("*"),
    Resource: fc.constantFrom(
      "*",
      ...["*", "a/*", "*/lock", "b/state", `\${${ACL}}/*`].map((key) => `arn:aws:s3:::b/${key}`),
    ),
    Condition: fc.constantFrom({}, {}, { StringEquals: { "S3:X-Amz-Acl": "a" } }, { Null: { [ACL]: "true" } }),
  }),
  { maxLength: 3 },
);
const calls = fc.record({
  folder: fc.constantFrom("a", "b", "c", new Symbolic("folder", "plain")),
  file: fc.constantFrom("state", "lock"),
  acl: fc.constantFrom("a", "b", null, undefined),
});

const shown = (verdict: HopVerdict) => ({ ...verdict, trial: verdict.outcome === "refused" && verdict.trial?.() });

test("a call gets the verdict that it would get alone, and most are not evaluated", () => {
  let [made, evaluated] = [0, 0];
  fc.assert(
    fc.property(statements, statements, fc.array(calls, { minLength: 20 }), (own, theirs, all) => {
      const policy = (Statement: typeof own) => parsePolicy({ Version: "2012-10-17", Statement }, "policy");
      const policies = { identity: [policy(own)], resource: policy(theirs) };
      const alike = new AlikeCalls();
      for (const { folder, file, acl } of all) {
        const [resource, context] = [concat("arn:aws:s3:::b/", folder, "/", file), { [ACL]: acl }];
        const judge = () =>
          decide({ principal, action: "s3:PutObject", resource, context }, policies, new Lookup(NO_FACTS));
        let isEvaluated = false;
        const noted = () => {
          isEvaluated = true;
          return judge();
        };
        const verdict = alike.verdictOn(resource, () => context, noted);
        made++;
        evaluated += Number(isEvaluated);
        expect(shown(verdict)).toEqual(shown(judge()));
      }
    }),
    settings(60),
  );
  expect(evaluated).toBeLessThan(made * 0.75);
});
