import type { Manual, Rule } from "../rehearsal/rule.js";
import { ACCOUNT_RULES } from "./account/index.js";
import { CLAIM_RULES } from "./claims/index.js";
import { DELETE_RULES } from "./deletes/index.js";
import { AUDIT_MANUALS, DRIFT_RULES } from "./drift/index.js";
import { PERMISSION_RULES } from "./permissions/index.js";
import { POLICY_RULES } from "./policies/index.js";
import { PROVIDER_RULES } from "./providers/index.js";
import { KUBERNETES_RULES } from "./providers/kubernetes/index.js";
import { mockedOutput } from "./providers/mocked-output.js";
import { planErrored } from "./providers/plan-errored.js";
import { REFERENCE_RULES } from "./references/index.js";
import { RUN_MANUALS } from "./runs/manuals.js";
import { ROLES_MANUALS } from "./runs/roles-manuals.js";
import { SERVICE_RULES } from "./services/index.js";
import { SETTING_RULES } from "./settings/index.js";
import { STATE_RULES } from "./state/index.js";
import { VALUE_RULES } from "./values/index.js";
import { invalidArgument } from "./values/invalid-argument.js";

/** The rules that `check` runs. A new folder of them goes into `common.ts` too. */
export const RULES: readonly Rule[] = [
  ...CLAIM_RULES,
  ...DELETE_RULES,
  ...POLICY_RULES,
  ...SERVICE_RULES,
  ...PERMISSION_RULES,
  ...KUBERNETES_RULES,
  ...PROVIDER_RULES,
  planErrored,
  ...REFERENCE_RULES,
  ...SETTING_RULES,
  ...VALUE_RULES,
  invalidArgument,
  ...STATE_RULES,
  ...ACCOUNT_RULES,
  ...DRIFT_RULES,
  mockedOutput,
];

/** The manuals of every rule, those of the other commands included. */
export const MANUALS: readonly Manual[] = [...RULES, ...ROLES_MANUALS, ...RUN_MANUALS, ...AUDIT_MANUALS];
