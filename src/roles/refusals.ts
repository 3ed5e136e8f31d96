import type { Fix } from "../base/outcome.js";
import { listed } from "../base/wording.js";
import type { CheckRecord } from "../catalog/checks/record.js";
import { citing } from "../rehearsal/findings/describe.js";
import { frameAt, locationAt } from "../rehearsal/findings/frames.js";
import type { BareFinding } from "../rehearsal/findings/redact.js";
import type { Frame } from "../rehearsal/report.js";
import type { Manual } from "../rehearsal/rule.js";
import { type Hop, isRefused, type RefusedHop } from "../rules/hops/hop.js";
import { nameOf, textOf } from "../rules/hops/wording.js";
import {
  BUCKET_MISSING,
  HOP_DENIED,
  ROLE_MISSING,
  ROLE_REFUSED,
  SESSION_TOO_LONG,
  STATE_DENIED,
  STATE_REFUSED,
} from "../rules/runs/roles-manuals.js";
import type { SourceSpan } from "../terraform/model.js";
import type { TerragruntUnit } from "../terragrunt/model.js";
import { concat, plainText } from "../value/text.js";
import type { Value } from "../value/value.js";
import type { UnitFinding } from "./shared-causes.js";

const MAY_HOLD_SECRET = /external_id|token|secret|password|access_key|customer_key|get_env/i;

/**
 * The refusals that are worth a finding each: the first of each chain, once. What the same identity is refused in the
 * same bucket besides has the same cause, and is mended with it.
 */
export function firstRefusals(chains: readonly (readonly Hop[])[]): RefusedHop[] {
  const found = new Map<string, RefusedHop>();
  for (const hop of chains.flatMap((hops) => hops.find(isRefused) ?? [])) {
    const { call, chain, from, resource, verdict } = hop;
    const place =
      call && "bucket" in call.target ? `${chain.owner.name} ${plainText(call.target.bucket)}` : plainText(resource);
    const key = `${plainText(from)} ${place} ${verdict.cause} ${chain.kind === "bootstrap" && call ? chain.kind : ""}`;
    const earlier = found.get(key);
    if (!earlier || (doubtsOf(earlier).length > 0 && doubtsOf(hop).length === 0)) found.set(key, hop);
  }
  return [...found.values()];
}

function doubtsOf({ chain, verdict, call }: RefusedHop): string[] {
  return [
    verdict.doubt,
    chain.doubt,
    call?.applyOnly ? "a plan does not write the state, but an apply does" : undefined,
  ].filter((doubt) => doubt !== undefined);
}

/** `unsure` is why the unit's hops, or those of the caller, may be others in the real run. */
export function refusalFinding(
  unit: TerragruntUnit,
  hop: RefusedHop,
  fix: Fix,
  unsure: string | undefined,
): BareFinding {
  const { chain, role, call, from, action, resource } = hop;
  const doubts = [...doubtsOf(hop), ...(unsure ? [unsure] : [])];
  const [rule, check] = factOf(hop);
  const before = role ? chain.roles.slice(0, chain.roles.indexOf(role)) : chain.roles;
  const frames = [
    ...frameFor(
      role?.span ?? call?.span,
      role
        ? `${role.setBy} asks for ${nameOf(resource)}`
        : `the ${chain.kind === "lock" ? "lock" : "bucket"} is set here`,
    ),
    ...before.toReversed().flatMap((each) => frameFor(each.span, `${each.setBy} makes it ${nameOf(each.arn)}`)),
  ];
  return {
    rule: rule.id,
    ...citing(check),
    severity: doubts.length > 0 ? "warning" : "error",
    message: `${cannot(hop, resource)}, for the ${chain.purpose} of ${unit.name === "." ? "this folder" : textOf(unit.name)}`,
    related: [],
    unit: unit.name,
    awsError: awsErrorOf(hop),
    location: frames[0]?.location ?? (unit.config && locationAt(unit.config, ".")),
    denied: { from: textOf(from), action, resource: textOf(resource) },
    notes: [whyRefused(hop), ...explanations(hop), ...doubts.map((doubt) => `this is only a warning: ${doubt}`)],
    fix,
    detail: { frames },
  };
}

function cannot({ from, action }: RefusedHop, resource: Value): string {
  const act = action.startsWith("sts:AssumeRole")
    ? `assume ${nameOf(resource)}`
    : `call ${action} on ${textOf(resource)}`;
  return `${nameOf(from)} cannot ${act}`;
}

/** A refusal as it is for every unit that meets it: of a bucket, and not of one unit's key in it. */
export function causeOf(hop: RefusedHop): Pick<UnitFinding, "cause" | "headline"> {
  const { call, from, action, resource, verdict } = hop;
  const target = call && "bucket" in call.target ? concat("the bucket ", call.target.bucket) : resource;
  return {
    cause: JSON.stringify([plainText(from), action, plainText(target), verdict.cause, whyRefused(hop), doubtsOf(hop)]),
    headline: cannot(hop, target),
  };
}

function factOf({ verdict: { cause }, role }: RefusedHop): readonly [Manual, CheckRecord?] {
  if (cause === "duration") return [SESSION_TOO_LONG];
  if (role) return [ROLE_REFUSED, cause === "no-such-role" ? ROLE_MISSING : HOP_DENIED];
  return [STATE_REFUSED, cause === "no-such-bucket" ? BUCKET_MISSING : STATE_DENIED];
}

/** The source line is left out if it may hold a secret, which need not be one that was evaluated. */
export function frameFor(span: SourceSpan | undefined, title: string): Frame[] {
  if (!span) return [];
  const frame = frameAt(span, ".", title);
  return [MAY_HOLD_SECRET.test(frame.source?.text ?? "") ? { location: frame.location, title } : frame];
}

function awsErrorOf({ verdict: { cause }, action }: RefusedHop): string {
  if (cause === "duration") return "ValidationError";
  if (cause === "no-such-bucket") return "NoSuchBucket";
  return action.startsWith("dynamodb:") ? "AccessDeniedException" : "AccessDenied";
}

function whyRefused({ verdict, from, role }: RefusedHop): string {
  const { reason } = verdict;
  const trial = verdict.trial?.();
  if (trial?.decision.reason !== "implicit-deny") return reason;
  const { decision, policies } = trial;
  if (decision.layer === "identity") return `no policy of ${nameOf(from)} allows it`;
  if (decision.layer !== "resource" || !policies.resource) return reason;
  const allows = policies.resource.statements.filter(({ effect }) => effect === "Allow");
  const named = allows.flatMap(({ principal }) => principal?.entries.map(({ value }) => textOf(value)) ?? []);
  const keys = allows.flatMap(({ conditions }) => conditions.flatMap(({ key }) => key ?? []));
  const admits = named.length > 0 ? `; it ${role ? "trusts" : "admits"} ${listed([...new Set(named)])}` : "";
  const conditions = keys.length > 0 ? `, with conditions on ${listed([...new Set(keys)])}` : "";
  return `${policies.resource.name} does not allow it${admits}${conditions}`;
}

/** What surprises people about who makes this call. */
function explanations({ chain, role, verdict }: RefusedHop): string[] {
  const { kind, owner, roles } = chain;
  const notes: string[] = [];
  if (kind === "dependency") {
    const as = owner.role ? "as that unit's own role" : "as the caller, since that unit has no iam_role";
    if (owner.standsAlone && owner.backend?.accessForOutputs) {
      notes.push(
        `until ${textOf(owner.name)} is initialised, only its remote_state is used, and not its backend block`,
      );
    }
    notes.push(`the outputs of ${textOf(owner.name)} are read ${as}; mock_outputs does not cover a refusal`);
  }
  if (kind === "bootstrap") {
    notes.push(
      "with keys in its environment, Terragrunt's own client ignores the backend's profile, and before 1.1.1 its assume_role",
    );
  }
  if (role && role !== owner.role && owner.role && roles[0] === owner.role) {
    notes.push(`${role.setBy} starts from the unit's role, and not from the caller`);
  }
  const conditions = verdict.trial?.().policies.resource?.statements.flatMap((statement) => statement.conditions) ?? [];
  if (role && role === owner.role && conditions.some(({ key }) => key?.toLowerCase() === "sts:externalid")) {
    notes.push("iam_role cannot send an external id");
  }
  return notes;
}
