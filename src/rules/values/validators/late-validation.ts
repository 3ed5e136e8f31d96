import { entryOf } from "../../../base/collections.js";
import { listed } from "../../../base/wording.js";
import { argumentName } from "../../../catalog/checks/conditions.js";
import { brokenIn, refusedValues } from "../../../catalog/validators/apply.js";
import {
  PROBED_VERSIONS,
  type Relation,
  type TypeValidators,
  tableKey,
  validatorsOf,
} from "../../../catalog/validators/table.js";
import type { Rehearsal, Step } from "../../../rehearsal/model.js";
import { type Draft, doubted, type Rule, type Sink } from "../../../rehearsal/rule.js";
import type { ProviderConfig, Resource, ResourceBlock } from "../../../terraform/model.js";
import { stepsOf, topOf } from "../../../value/paths.js";
import { isKnown } from "../../../value/value.js";
import { isSecret } from "../secret.js";
import { ofRelation, ofValue, type Statement } from "./drafts.js";
import { PutOff } from "./put-off.js";
import { writtenArguments } from "./written.js";

const ALL_PUT_OFF: Pick<PutOff, "anyOf" | "value" | "relation"> = {
  anyOf: () => true,
  value: () => true,
  relation: () => true,
};

export const lateValidation: Rule = {
  id: "late-validation",
  title: "The provider refuses a setting that it could not validate while planning",
  problem:
    "The provider does not validate a value that is unknown while planning, and for most types nothing else in the same top-level block either. It validates them during the apply, once the resources that they refer to are made. A misspelt choice, a number out of range or two arguments that conflict then fail the step. This is an error for the versions of the provider that were probed, and a warning for others.",
  errors: ["to be one of [", "to be in the range (", "Conflicting configuration arguments", "Too many list items"],
  fix: "Give the argument a value that the message allows, or take out one of the arguments that conflict.",
  sources: [
    "https://github.com/hashicorp/terraform-plugin-sdk/blob/9e601691167da9f8b2d7e3909a1d55a1c4777dea/helper/schema/schema.go",
  ],
  run(rehearsal: Rehearsal, out: Sink): void {
    const steps = rehearsal.steps.filter(({ unit }) => !unit.plan.fromSource);
    for (const draft of refusedByProvider(rehearsal, steps)) out.report(draft);
  },
};

/** What the provider's validators have yet to refuse. With no real plan, that is all that they refuse. */
export function refusedByProvider(rehearsal: Rehearsal, steps: readonly Step[]): Draft[] {
  const named = new Map<ResourceBlock | Resource, readonly string[]>();
  const drafts: Draft[] = [];
  for (const step of steps) {
    const { kind, resource, thing, unit } = step;
    const { planned } = resource;
    if (kind === "delete" || resource.provider.source !== "hashicorp/aws" || !planned) continue;
    const names = entryOf(named, resource.block ?? resource, () => namesWritten(resource));
    const isUnseen = resource.action === "read" || unit.plan.fromSource;
    const open = isUnseen ? names : names.filter((name) => !isKnown(planned[name] ?? null));
    const key = resource.mode === "data" ? tableKey(resource.type, "data") : thing.type;
    const table = open.length > 0 && validatorsOf(key);
    if (table && (open.some((name) => table.children?.[name]) || relationsAbout(table, open).length > 0))
      for (const draft of draftsOf(rehearsal, step, key, table, open)) drafts.push(draft);
  }
  return drafts;
}

/** The arguments that a block may set. The others are unknown only because the provider will choose them. */
function namesWritten(resource: Resource): string[] {
  return Object.keys(resource.planned ?? {}).filter(
    (name) => resource.hasReferences(name) || resource.isConfigured(name) !== false,
  );
}

function* draftsOf(
  rehearsal: Rehearsal,
  step: Step,
  key: string,
  table: TypeValidators,
  open: readonly string[],
): Iterable<Draft> {
  const { resource, thing, unit } = step;
  const written = writtenArguments(resource, unit.plan.form);
  const putOff = unit.plan.fromSource ? ALL_PUT_OFF : new PutOff(resource, written, table.framework === true);
  const isPutOff = new Map<string, boolean>();
  const anyOf = (name: string): boolean =>
    isPutOff.get(name) ?? isPutOff.set(name, putOff.anyOf(name)).get(name) === true;
  for (const name of open.filter((each) => table.children?.[each])) {
    for (const refused of refusedValues(table, name, written(name))) {
      const { path, probed, value, refusal } = refused;
      const names = namesOf(path, probed);
      if (!anyOf(name) || !putOff.value(names, value)) continue;
      const statement = ofValue(key, resource, refused, names, isSecret(rehearsal, thing, path, value));
      const draft = weighedBy(step, statement, name, refusal.older);
      yield names.join(".") === probed ? draft : doubted(draft, `it was probed at ${probed}, and not at this place`);
    }
  }
  for (const relation of relationsAbout(table, open)) {
    for (const broken of brokenIn(relation, written)) {
      const late = relation.paths.map(topOf).find(anyOf);
      if (late === undefined || !putOff.relation(relation, broken.given)) continue;
      const draft = weighedBy(step, ofRelation(key, thing, broken), late, relation.older);
      const isShown = unit.plan.form === "saved";
      if (isShown || broken.given.every((path) => resource.isConfigured(path) === true)) yield draft;
    }
  }
}

const related = new Map<TypeValidators, Map<string, readonly Relation[]>>();

/** The relations in which one of these top-level arguments has a part. */
function relationsAbout(table: TypeValidators, names: readonly string[]): readonly Relation[] {
  const known = entryOf(related, table, () => new Map<string, readonly Relation[]>());
  return entryOf(known, names.join(), () =>
    (table.relations ?? []).filter(({ paths }) => paths.some((path) => names.includes(topOf(path)))),
  );
}

/** The names in a path, up to that of the argument: what follows it is the key of a map. */
function namesOf(path: string, probed: string): string[] {
  const names = stepsOf(argumentName(path));
  return names.slice(0, names.lastIndexOf(stepsOf(probed).at(-1) ?? "") + 1);
}

function weighedBy({ thing, unit }: Step, statement: Statement, late: string, olderAgrees: boolean | undefined): Draft {
  const { action, provider } = thing.resource;
  const why = action === "read" ? "the data source is read only then" : `${late} was not wholly known while planning`;
  const notes = unit.plan.fromSource ? [] : [`the provider validates this only during the apply, because ${why}`];
  const draft: Draft = { ...statement, severity: "error", subject: thing, general: true, notes };
  const doubt = doubtAbout(provider, PROBED_VERSIONS.slice(0, olderAgrees ? 2 : 1));
  return doubt ? doubted(draft, doubt) : draft;
}

export function doubtAbout({ version }: ProviderConfig, refusing: readonly string[]): string | undefined {
  if (version !== undefined && refusing.includes(version)) return undefined;
  const yours = version === undefined ? "nothing says which version is used here" : `${version} may differ`;
  return `this is known of the AWS provider ${listed(refusing.toReversed())}, and ${yours}`;
}
