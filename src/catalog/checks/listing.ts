import { generatedLimits } from "../limits.js";
import { presumedReferences } from "../presumed-references.js";
import type { Check, Row } from "../row.js";
import {
  allReferences,
  aspectsOf,
  contentsCheck,
  heldCheck,
  modelCheck,
  presumedCheck,
  referenceCheck,
  sizeCheck,
} from "./implied.js";
import type { CheckRecord } from "./record.js";

/** A check of one type, with what decides when it runs. */
export interface Listed {
  readonly check: CheckRecord;
  /** Set for a check that the type's file states. */
  readonly stated?: Check;
  /** The rule that usually reports it. */
  readonly rule: string;
  /** It rests on a generated reference. */
  readonly presumed?: boolean;
}

const RULE_OF = {
  limit: "invalid-value",
  quota: "quota-exceeded",
  offering: "not-offered",
  name: "name-collision",
  claim: "claim-collision",
  list: "exclusive-conflict",
  role: "role-not-assumable",
  permission: "role-lacks-permission",
  key: "key-refuses-service",
  destination: "target-refuses-service",
  prerequisite: "prerequisite-missing",
  artifact: "artifact-missing",
  kept: "removal-has-no-effect",
  launch: "iam-propagation-race",
  hasty: "iam-propagation-race",
  serial: "concurrent-writes",
  create: "invalid-combination",
  update: "refused-update",
  delete: "delete-refused",
  reuse: "name-reserved",
  exists: "target-not-there",
  region: "wrong-region",
  "in-use": "delete-in-use",
  lost: "lost-with-target",
  contents: "data-loss",
} as const;

function ruleOf(check: Check): string {
  if ("duplicate" in check && check.duplicate) return "silent-overwrite";
  return RULE_OF[check.kind === "inspection" ? (check.on ?? "create") : check.kind];
}

/** Every check of a type, each once: those that its file states, and those that follow from its other facts. */
export function checksOf(type: string, row: Row | undefined, presumed = presumedReferences(type, row)): Listed[] {
  const limits = generatedLimits(type);
  const all: (Omit<Listed, "check"> & Partial<Listed>)[] = [
    ...(row?.checks ?? []).map((check) => ({ check, stated: check, rule: ruleOf(check) })),
    ...(row ? impliedBy(row) : []),
    ...presumed.flatMap((reference) =>
      reference.presumed.map((aspect) => ({
        check: presumedCheck(type, reference, aspect),
        rule: RULE_OF[aspect],
        presumed: true,
      })),
    ),
    ...Object.keys(limits?.limits ?? {}).map((path) => ({
      check: limits && modelCheck(type, limits, path),
      rule: RULE_OF.limit,
    })),
  ];
  const byId = new Map<string, Listed>();
  for (const each of all) if (each.check && !byId.has(each.check.id)) byId.set(each.check.id, each as Listed);
  return [...byId.values()];
}

function impliedBy(row: Row): { check: CheckRecord | undefined; rule: string }[] {
  return [
    ...allReferences(row).flatMap((reference) =>
      aspectsOf(row, reference)
        .filter((aspect) => aspect === "exists" || row.references?.includes(reference))
        .map((aspect) => ({ check: referenceCheck(row, reference, aspect), rule: RULE_OF[aspect] })),
    ),
    ...(row.policies ?? []).map((policy) => ({ check: sizeCheck(row, policy), rule: "policy-too-large" })),
    { check: heldCheck(row), rule: "used-outside-plan" },
    { check: contentsCheck(row), rule: RULE_OF.contents },
  ];
}

/** Whether a check looks at a step of this kind. `hasAccount`: there is an account to ask. */
export function runsAt({ rule, stated }: Listed, step: string, hasAccount: boolean): boolean {
  if (rule === "used-outside-plan") return step === "delete" && hasAccount;
  if (([RULE_OF.delete, RULE_OF.reuse, RULE_OF["in-use"], RULE_OF.lost, RULE_OF.contents] as string[]).includes(rule))
    return step === "delete";
  if (stated?.kind === "launch") return step === stated.step;
  if (stated?.kind === "kept") return step === "update";
  const only = stated && "on" in stated ? stated.on : undefined;
  return only === undefined ? step === "create" || step === "update" : step === only;
}
