import { compareText, groupBy, unique } from "../base/collections.js";
import { permissionsOf } from "../catalog/calls/grants.js";
import { documentsFor, MOST_DOCUMENTS, type PolicyDocument } from "../iam/documents.js";
import type { NamedCallers } from "../rehearsal/identity/caller.js";
import type { PlanRehearsal } from "../rehearsal/plan-rehearsal.js";
import type { Unchecked } from "../rehearsal/report.js";
import { secretsOf } from "../rehearsal/run.js";
import { HIDDEN } from "../value/secrets.js";
import type { Demand } from "./demand.js";
import { resourceDemands } from "./demands.js";
import { lacking } from "./held.js";
import type { ActionUse, PolicyIdentity, RunKind, RunPolicies } from "./model.js";
import { Signers } from "./signers.js";
import { type StateSource, stateDemands } from "./state.js";
import { unlistedCallers } from "./unlisted.js";

export interface PolicyRequest {
  readonly runs: readonly RunKind[];
  readonly callers: NamedCallers;
  /** One for each unit. */
  readonly sources: readonly StateSource[];
  readonly why?: boolean;
}

const ALL_OF_A_KIND = /:(ec2|kms):[^/]*\/\*$/;

/** Pure and synchronous, like a rule: it may run several times, as facts come in. */
export function policiesFor(rehearsal: PlanRehearsal, { runs, callers, sources, why }: PolicyRequest): RunPolicies {
  const unchecked = [...gapsOf(rehearsal), ...rehearsal.units.flatMap((unit) => unlistedCallers(unit, runs))];
  const signers = new Signers(rehearsal, callers);
  const calls = resourceDemands(rehearsal, runs, signers, unchecked);
  const state = stateDemands(rehearsal, sources, runs, signers, unchecked);
  const all = [...signers.hops, ...calls, ...state];
  const bySigner = groupBy(
    rehearsal.facts.available ? lacking(rehearsal, all, unchecked) : all,
    ({ signer }) => signer,
  );
  const secrets = secretsOf(rehearsal);
  const policies: PolicyDocument[] = [];
  const assumptions: string[] = [];
  const identities = signers.all.map((signer): PolicyIdentity => {
    const demands = bySigner.get(signer) ?? [];
    const name = secrets.scrub(signer.name);
    const permissions = demands
      .flatMap(({ grant }) => permissionsOf(grant))
      .map((each) => ({
        ...each,
        resource: secrets.scrub(each.resource).replaceAll(HIDDEN, "*").replace(/\*+/g, "*"),
      }));
    const { documents, isWidened } = documentsFor(permissions);
    if (isWidened)
      assumptions.push(`For ${name}, long lists of resources are cut to what they start with, to need fewer policies.`);
    if (documents.length > MOST_DOCUMENTS) {
      assumptions.push(
        `The quota of ${MOST_DOCUMENTS} managed policies is raised for ${name}, which needs ${documents.length}.`,
      );
    }
    return {
      name,
      account: signer.account && secrets.scrub(signer.account),
      usedBy: [...signer.usedBy],
      policies: documents.map((document) => policies.push(document) - 1),
      ...(why && { actions: usesIn(demands, (text) => secrets.scrub(text)) }),
    };
  });
  if (
    policies.some(({ Statement }) =>
      Statement.some(({ Resource }) => Resource.some((each) => ALL_OF_A_KIND.test(each))),
    )
  ) {
    assumptions.push(
      "An id that only the apply will tell, such as a new key's, is a wildcard. A later plan's policy names it.",
    );
  }
  const distinct = new Map(unchecked.map((each) => [JSON.stringify(each), each]));
  const scrubbed = [...distinct.values()].map((each) => ({ ...each, reason: secrets.scrub(each.reason) }));
  return { version: 1, policies, identities, unchecked: scrubbed, assumptions };
}

function usesIn(demands: readonly Demand[], scrub: (text: string) => string): ActionUse[] {
  const uses = demands.flatMap(({ grant, unit, by }) =>
    permissionsOf(grant).map(({ action }) => ({ action, may: grant.may, by: unit.name ? `${unit.name}: ${by}` : by })),
  );
  return [...groupBy(uses, ({ action }) => action)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([action, same]) => ({
      action,
      neededBy: unique(same.map(({ by }) => by)).map(scrub),
      ...(same.every(({ may }) => may) && { may: true as const }),
    }));
}

/** What the plans themselves leave out. */
function gapsOf({ units }: PlanRehearsal): Unchecked[] {
  return units.flatMap(({ name: unit, plan }): Unchecked[] => [
    ...plan.gaps.map(({ address, reason, absent }) => ({
      code: absent ? ("needs-source" as const) : ("not-understood" as const),
      address,
      unit,
      reason,
    })),
    ...(plan.errored
      ? [{ code: "not-understood" as const, unit, reason: "planning failed, so the plan lacks some resources" }]
      : []),
    ...(plan.partial
      ? [{ code: "not-understood" as const, unit, reason: "the plan covers only a part of the configuration" }]
      : []),
  ]);
}
