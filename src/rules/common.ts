// The rules that any plan may need. Those of `index.ts` besides them are loaded only if they could find something.
import { managesCaller } from "../rehearsal/access/managed-caller.js";
import type { Rehearsal, Unit } from "../rehearsal/model.js";
import type { Rule } from "../rehearsal/rule.js";
import type { ProviderConfig } from "../terraform/model.js";
import { ACCOUNT_RULES } from "./account/index.js";
import { CLAIM_RULES } from "./claims/index.js";
import { DELETE_RULES } from "./deletes/index.js";
import { DRIFT_RULES } from "./drift/index.js";
import { POLICY_RULES } from "./policies/index.js";
import { PROVIDER_RULES } from "./providers/index.js";
import { REFERENCE_RULES } from "./references/index.js";
import { SERVICE_RULES } from "./services/index.js";
import { SETTING_RULES } from "./settings/index.js";
import { VALUE_RULES } from "./values/index.js";

export const COMMON_RULES: readonly Rule[] = [
  ...CLAIM_RULES,
  ...DELETE_RULES,
  ...POLICY_RULES,
  ...SERVICE_RULES,
  ...PROVIDER_RULES,
  ...REFERENCE_RULES,
  ...SETTING_RULES,
  ...VALUE_RULES,
  ...ACCOUNT_RULES,
  ...DRIFT_RULES,
];

/** False only if no other rule has anything to look at. The tests' `rehearse` holds every sketch to that. */
export function needsAllRules(rehearsal: Rehearsal): boolean {
  const isUnusual = ({ plan, mocked }: Unit): boolean =>
    Boolean(plan.errored || plan.partial || plan.fromSource || mocked) ||
    plan.providers.some((provider) => provider.type !== "aws" || isIdentityInPlan(rehearsal, provider));
  return rehearsal.facts.available || rehearsal.units.some(isUnusual);
}

function isIdentityInPlan(rehearsal: Rehearsal, provider: ProviderConfig): boolean {
  return (
    Object.keys(provider.settings()).some((name) => name.startsWith("assume_role")) ||
    managesCaller(rehearsal, provider)
  );
}
