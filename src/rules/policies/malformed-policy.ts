import { groupBy, unique } from "../../base/collections.js";
import { isFullyRead, statementLabel } from "../../iam/policy.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import { type Draft, doubted, type Rule, type Sink, weighed } from "../../rehearsal/rule.js";
import { checkIn, GRAMMAR_CHECKS } from "./grammar/checks/index.js";
import { notJson } from "./grammar/document.js";
import type { Flaw, PolicyDialect } from "./grammar/flaw.js";
import { flawsOf } from "./grammar/index.js";
import { discreet, guardedBy, policyNoun, type SentPolicy, sentPolicies } from "./sent.js";

const MOST_NOTES = 8;
const LENIENT = "this service parses policies in its own way, and may let the flaw pass";

export const malformedPolicy: Rule = {
  id: "malformed-policy",
  title: "A policy breaks the grammar of its kind",
  problem:
    "The provider only checks that a policy is JSON. AWS also checks its elements, and each kind has its own rules: an identity policy needs a Resource and takes no Principal, a trust policy is the other way round, and a bucket policy may name only S3's actions and its own bucket. A list that happens to be empty is the most common cause.",
  errors: [
    "MalformedPolicyDocument",
    "MalformedPolicy",
    "Syntax errors in policy",
    "The policy failed legacy parsing",
    "Policy statement must contain resources",
    "Policy has invalid resource",
    "Policy has invalid action",
  ],
  fix: "Correct the statement or element that the message names. Leave a statement out while its list of actions, resources or principals is empty.",
  sources: ["https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html"],
  checks: GRAMMAR_CHECKS,
  run(rehearsal: Rehearsal, out: Sink): void {
    const lastClean = new Map<SentPolicy["spec"], SentPolicy>();
    for (const sent of sentPolicies(rehearsal)) {
      if (isReviewedAlike(sent, lastClean.get(sent.spec))) continue;
      const drafts = review(rehearsal, sent);
      if (drafts.length === 0 && isFullyRead(sent.policy)) lastClean.set(sent.spec, sent);
      for (const draft of drafts) out.report(discreet(sent, draft));
      if (drafts.length === 0 && !isFullyRead(sent.policy)) {
        out.unchecked(
          "unknown-value",
          sent.thing,
          `${sent.path} is not known until the apply, so the ${policyNoun(sent.spec)} was not checked in full`,
        );
      }
    }
  },
};

/** The instances of a block often have one policy. Only that of a bucket or an organization is read with its object. */
function isReviewedAlike({ thing, spec, path, value }: SentPolicy, other: SentPolicy | undefined): boolean {
  const isAlone = spec.kind !== "bucket" && spec.kind !== "organization";
  return isAlone && value === other?.value && path === other.path && thing.place === other.thing.place;
}

/** One finding for each check that the policy fails, so that switching one off hides no other. The worst is first. */
function review(rehearsal: Rehearsal, sent: SentPolicy): Draft[] {
  const { spec, path, value, policy } = sent;
  // Several services take an empty document to mean "no policy", and so does a role's inline block.
  const isEmpty = policy.document !== undefined && Object.keys(policy.document).length === 0;
  if (isEmpty && (spec.kind === "resource" || path.includes("."))) return [];
  const noun = `the ${policyNoun(spec)}`;
  const unreadable = policy.document ? undefined : notJson(value);
  const drafts = unreadable
    ? [draftOf(sent, unreadable, noun)]
    : Array.from(flawsOf(policy, dialectOf(rehearsal, sent)), ([flaw, statement]) =>
        draftOf(sent, flaw, statement ? `${statementLabel(statement)} of ${noun}` : noun),
      );
  const rank = (draft: Draft): number => (weighed(draft).severity === "error" ? 0 : 1);
  drafts.sort((a, b) => rank(a) - rank(b));
  return [...groupBy(drafts, ({ check }) => check?.id).values()].map(([first, ...others], at) => {
    const draft = first as Draft;
    const also = unique(others.map(({ message }) => `also, ${message}`)).slice(0, MOST_NOTES);
    return { ...draft, notes: [...also, ...(draft.notes ?? [])], releasedAsNote: at > 0 };
  });
}

function draftOf({ thing, spec, path }: SentPolicy, flaw: Flaw, where: string): Draft {
  const check = checkIn(spec.kind, flaw.check, flaw.refusal);
  const { succeeds, says } = check;
  const draft: Draft = {
    check,
    severity: succeeds ? "warning" : "error",
    message: `${where} ${flaw.problem}${succeeds ? ", so it has no effect" : ""}`,
    subject: thing,
    attribute: path,
    succeeds,
    awsError: succeeds ? undefined : (flaw.error ?? (says ? `${spec.error}: ${says}` : spec.error)),
    fix: flaw.fix,
  };
  const isStrict = (spec.kind !== "resource" && spec.kind !== "endpoint") || spec.grammar?.strict;
  const doubt = flaw.doubt ?? (isStrict || flaw.certain ? undefined : LENIENT);
  return doubt ? doubted(draft, doubt) : draft;
}

function dialectOf(rehearsal: Rehearsal, sent: SentPolicy): PolicyDialect {
  const { thing, spec } = sent;
  return {
    kind: spec.kind,
    grammar: spec.grammar ?? {},
    place: thing.place,
    arn: spec.kind === "bucket" ? guardedBy(rehearsal, sent)?.arn : undefined,
    policyType:
      spec.kind === "organization"
        ? thing.isUnset("type")
          ? "SERVICE_CONTROL_POLICY"
          : thing.text("type")
        : undefined,
  };
}
