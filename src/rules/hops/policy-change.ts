import { groupBy, unique } from "../../base/collections.js";
import type { Fix } from "../../base/outcome.js";
import { hclString } from "../../base/quote.js";
import { listed } from "../../base/wording.js";
import { evaluate } from "../../iam/evaluate.js";
import { type Policy, parsePolicy, statementLabel } from "../../iam/policy.js";
import { isIdentity } from "../../iam/principal.js";
import { plainText } from "../../value/text.js";
import type { ValueObject } from "../../value/value.js";
import { printEdits, removal } from "./edits.js";
import type { RefusedHop as HopOfChain, Trial } from "./hop.js";
import { assignments, block } from "./sign-in.js";
import { nameOf, textOf } from "./wording.js";

type RefusedHop = Omit<HopOfChain, "chain">;

/** Which policy gains a statement: that of whoever asks, or that of what they ask for. */
type Side = "own" | "theirs";

interface WantedGrant {
  readonly side: Side;
  readonly hop: RefusedHop;
}

/** The fewest statements that let these hops through, each tried with the same evaluation that refused it. */
export function smallestChange(hops: readonly RefusedHop[], searched: boolean): Fix {
  const grants: WantedGrant[] = [];
  const steps: string[] = [];
  const pieces: string[] = [];
  for (const hop of hops) {
    const trial = hop.verdict.trial?.();
    if (!trial) continue;
    const needless = hop.from === hop.resource && hop.role?.setBy === "iam_role" && removal(hop.role.span, "iam_role");
    const sides = needless || hop.role?.webIdentity ? undefined : sidesNeeded(hop, trial);
    if (needless) {
      steps.push(`remove iam_role, since the run is ${nameOf(hop.from)} already`);
      pieces.push(printEdits([needless]));
    } else if (sides) grants.push(...sides.map((side) => ({ side, hop })));
    else steps.push(obstacle(hop, trial));
  }
  for (const [holder, same] of groupBy(grants, holderOf)) {
    steps.push(`add a statement to ${holder}`);
    pieces.push([`# add to ${holder}`, ...statementBlock(same)].join("\n"));
  }
  const lead = searched ? "no arrangement of the roles was found that today's policies allow, so " : "";
  const summary = `${lead}${listed(unique(steps), 6)}`;
  return pieces.length > 0 ? { summary, hcl: unique(pieces).join("\n\n") } : { summary };
}

function sidesNeeded(hop: RefusedHop, { request, policies }: Trial): Side[] | undefined {
  const statement = { Effect: "Allow", Action: request.action, Resource: request.resource };
  const { Resource, ...ofTrust } = statement;
  const theirs = policyOf({ ...(hop.role ? ofTrust : statement), Principal: { AWS: hop.from } });
  const allows = (sides: readonly Side[]): boolean => {
    const { identity = [], resource } = policies;
    const statements = [...(resource?.statements ?? []), ...(sides.includes("theirs") ? theirs.statements : [])];
    const own = sides.includes("own") ? [...identity, policyOf(statement)] : identity;
    const decision = evaluate(request, { ...policies, identity: own, resource: { ...theirs, statements } });
    return decision.allowed !== "no";
  };
  return ([["own"], ["theirs"], ["own", "theirs"]] satisfies Side[][]).find(allows);
}

function policyOf(statement: ValueObject): Policy {
  return parsePolicy({ Version: "2012-10-17", Statement: [statement] }, "the new statement");
}

/** What to change where no added grant helps. */
function obstacle({ from, action, resource, role }: RefusedHop, { decision, request }: Trial): string {
  const { statement, layer } = decision;
  if (statement) return `exempt ${nameOf(from)} from ${statementLabel(statement)} of ${statement.policyName}`;
  if (role?.webIdentity || !isIdentity(request.principal)) {
    return `have the trust policy of ${nameOf(resource)} allow ${action} to the token's identity provider`;
  }
  const limit =
    layer === "scp" ? "service control policies" : layer === "session" ? "session policy" : "permissions boundary";
  return `allow ${action} in the ${limit} of ${nameOf(from)}`;
}

function holderOf({ side, hop: { from, resource, call } }: WantedGrant): string {
  if (side === "own") return `a policy of ${textOf(from)}`;
  if (!call) return `the trust policy of ${textOf(resource)}`;
  return "bucket" in call.target
    ? `the policy of the bucket ${textOf(call.target.bucket)}`
    : `the policy of ${textOf(resource)}`;
}

/** Statements for an `aws_iam_policy_document`: one for each principal and resource. */
function statementBlock(grants: readonly WantedGrant[]): string[] {
  const groups = groupBy(grants, ({ hop }) => `${plainText(hop.from)} ${plainText(hop.resource)}`);
  return [...groups.values()].flatMap((same) => {
    const [first] = same;
    if (!first) return [];
    const { side, hop } = first;
    const actions = ["actions", unique(same.map((grant) => grant.hop.action))] as const;
    const resources = side === "theirs" && hop.role ? [] : [["resources", [plainText(hop.resource)]] as const];
    const principals = block("principals", [
      'type        = "AWS"',
      `identifiers = [${hclString(plainText(hop.from))}]`,
    ]);
    return block("statement", [...assignments([actions, ...resources]), ...(side === "theirs" ? principals : [])]);
  });
}
