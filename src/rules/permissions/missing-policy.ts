import { announcing } from "../../base/activity.js";
import { entryOf } from "../../base/collections.js";
import { type Grant, grantsFor, patternsOf, permissionsOf } from "../../catalog/calls/grants.js";
import { LazyWay } from "../../catalog/calls/needs.js";
import { documentHcl } from "../../iam/document-hcl.js";
import { documentsFor, type Permission } from "../../iam/documents.js";
import type { Step } from "../../rehearsal/model.js";
import { concat } from "../../value/text.js";
import { Opaque, type Value } from "../../value/value.js";
import type { Applier, During } from "./applier.js";
import type { Refusal } from "./refusals.js";

/** Whether a grant in the caller's own policies is what is missing. */
export function lacksGrant({ verdict: { allowed, decision } }: Pick<Refusal, "verdict">): boolean {
  return allowed === "never" && decision.reason === "implicit-deny" && decision.layer === "identity";
}

/** All that some steps need or may need, that the caller's own policies are not seen to grant, and that `listed` lacks. */
export function missingIn(steps: readonly (readonly [Step, Applier])[], listed: readonly Permission[]): Permission[] {
  const missing: Permission[] = [];
  const byAction = new Map<string, Set<string>>();
  const resourcesOf = (action: string): Set<string> => entryOf(byAction, action, () => new Set());
  const note = ({ action, resource, only }: Permission): unknown => only ?? resourcesOf(action).add(resource);
  const isNew = ({ action, resource, only }: Permission): boolean =>
    only !== undefined || !resourcesOf(action).has(resource);
  for (const permission of listed) note(permission);
  for (const [step, applier] of announcing("Writing the missing policy", steps)) {
    const moment = { before: step };
    for (const grant of grantsFor(step.thing, applier.needsOf(step))) {
      const fresh = permissionsOf(grant).filter(isNew);
      if (fresh.length === 0 || !isLacking(grant, applier, moment)) continue;
      for (const permission of fresh) note(permission);
      missing.push(...fresh);
    }
  }
  return missing;
}

function isLacking({ actions, resources, request }: Grant, applier: Applier, moment: During): boolean {
  return actions.every((action) =>
    resources.every((pattern) => {
      const verdict = applier.may(moment, new LazyWay(action, anyOf(pattern), () => request?.context ?? {}), true);
      return verdict !== undefined && (verdict.allowed === "unknown" || lacksGrant({ verdict }));
    }),
  );
}

/** What would allow these refused calls. */
export function refusedIn({ thing }: Step, refusals: readonly Refusal[]): Permission[] {
  return refusals.flatMap(({ need }) => {
    const resources = patternsOf(thing, need.ways());
    return permissionsOf({
      actions: need.actions,
      resources: resources.length > 0 ? resources : ["*"],
      only: need.only,
    });
  });
}

/** One `policy` argument for each managed policy that they take. */
export function policyHcl(permissions: readonly Permission[]): string {
  const { documents } = documentsFor(permissions);
  const heading = (at: number): string[] =>
    documents.length > 1 ? [`# managed policy ${at + 1} of ${documents.length}`] : [];
  return documents.map((document, at) => [...heading(at), ...documentHcl(document)].join("\n")).join("\n\n");
}

/** Whichever resource a pattern stands for. */
export function anyOf(pattern: string): Value {
  if (pattern === "*" || !pattern.includes("*")) return pattern;
  return concat(...pattern.split(/(\*)/).map((piece) => (piece === "*" ? new Opaque("any text") : piece)));
}
