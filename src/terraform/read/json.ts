import { entryOf, NONE } from "../../base/collections.js";
import { Secrets } from "../../value/secrets.js";
import { AFTER_APPLY, isList, isObject, member, type Value, type ValueObject } from "../../value/value.js";
import type { Action, Plan } from "../model.js";
import { instanceName, shortSource } from "./address.js";
import { objectOf, objectsOf, textOf, textsOf } from "./fields.js";
import { unrecognisedActions } from "./gaps.js";
import { Malformed } from "./malformed.js";
import { addOutputSecrets } from "./output-secrets.js";
import { addSecrets, markedPaths, pathOf } from "./paths.js";
import type { JsonConfiguration, ProviderAddress, RawChange, RawJsonPlan, RawOutput, RawStored } from "./raw.js";
import { fromShownState } from "./state.js";

const ACTIONS: ReadonlyMap<string, Action> = new Map([
  ["no-op", "no-op"],
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["delete", "delete"],
  ["delete,create", "delete-then-create"],
  ["create,delete", "create-then-delete"],
  ["forget", "forget"],
  ["create,forget", "create-then-forget"],
  ["forget,create", "create-then-forget"],
]);

const NOT_REHEARSED: Readonly<Record<string, string>> = {
  deferred_changes: "the plan defers some changes to a later run, and those were not rehearsed",
  action_invocations: "the plan invokes provider actions, which are not rehearsed",
};

/** Reads the output of `show -json`: https://developer.hashicorp.com/terraform/internals/json-format */
export function readJsonPlan(plan: ValueObject): RawJsonPlan {
  const secrets = new Secrets();
  const providers = new Map<string, ProviderAddress>();
  const changes = objectsOf(plan.resource_changes, "resource_changes")
    .filter(({ mode }) => mode !== "ephemeral")
    .map((entry) => changeOf(entry, providers, secrets));
  const prior = fromShownState(objectOf(plan.prior_state, "prior_state"), secrets);
  const configuration = (objectOf(plan.configuration, "configuration") ?? {}) as JsonConfiguration;
  const mode = modeOf(changes, prior, plan.errored === true || plan.complete === false);
  const errored = plan.errored === undefined ? mode === "normal" && failedCondition(plan) : plan.errored === true;
  const unread = Object.entries(NOT_REHEARSED).filter(([key]) => objectsOf(plan[key], key).length > 0);
  const outputs = entriesOf(plan.output_changes, "output_changes").map(([name, change]) => outputOf(name, change));
  addOutputSecrets(secrets, outputs, changes);
  return {
    form: "json",
    tool: toolOf(plan, [...providers.keys()]),
    toolVersion: textOf(plan.terraform_version) ?? "",
    mode,
    errored,
    partial: !errored && (plan.complete === false || (mode !== "refresh-only" && leavesOut(changes, prior))),
    timestamp: textOf(plan.timestamp),
    gaps: [...unread.map(([, reason]) => ({ reason })), ...unrecognisedActions(changes)],
    changes,
    prior,
    variables: Object.fromEntries(
      entriesOf(plan.variables, "variables").map(([name, { value }]) => [name, value ?? null]),
    ),
    outputs: outputs.map(({ name, sensitive, planned }) => ({ name, sensitive, planned })),
    secrets,
    configuration,
  };
}

function changeOf(entry: ValueObject, providers: Map<string, ProviderAddress>, secrets: Secrets): RawChange {
  const { address, blockAddress, module, mode, type, name, key } = instanceName(textOf(entry.address) ?? "");
  const change = objectOf(entry.change, "a change");
  if (!change) throw new Malformed("a resource has no change");
  const providerName = textOf(entry.provider_name) ?? type.split("_", 1).join("");
  const importing = objectOf(change.importing, "an import");
  const before = objectOf(change.before, "a resource's value");
  const planned = objectOf(withUnknowns(change.after, change.after_unknown), "a resource's value");
  const beforeSensitive = markedPaths(change.before_sensitive);
  const plannedSensitive = markedPaths(change.after_sensitive);
  addSecrets(secrets, before, beforeSensitive);
  addSecrets(secrets, planned, plannedSensitive);
  return {
    address,
    blockAddress,
    module,
    mode,
    type,
    name,
    key,
    deposed: textOf(entry.deposed),
    provider: entryOf(providers, providerName, () => ({ source: shortSource(providerName), module: "" })),
    action: ACTIONS.get(textsOf(change.actions).join()) ?? "unrecognised",
    reason: textOf(entry.action_reason),
    replacePaths: isList(change.replace_paths)
      ? change.replace_paths.filter(isList).map((steps) => pathOf(steps).join("."))
      : NONE,
    movedFrom: textOf(entry.previous_address),
    importId: importing ? (textOf(importing.id) ?? "") : undefined,
    before,
    planned,
    beforeSensitive,
    plannedSensitive,
  };
}

/** Puts the unknowns back into a value that was parsed for this alone, and so is changed in place. */
function withUnknowns(value: Value | undefined, unknown: Value | undefined): Value {
  if (unknown === true) return AFTER_APPLY;
  if (isList(value) && isList(unknown)) return value.map((item, at) => withUnknowns(item, unknown[at]));
  if (!isObject(value) || !isObject(unknown)) return value ?? null;
  for (const key in unknown) {
    const merged = withUnknowns(member(value, key), unknown[key]);
    if (key === "__proto__") Object.defineProperty(value, key, { value: merged, enumerable: true, writable: true });
    else (value as Record<string, Value>)[key] = merged;
  }
  return value;
}

function outputOf(name: string, change: ValueObject): RawOutput & { readonly before: Value } {
  const planned = withUnknowns(change.after, change.after_unknown);
  const sensitive = change.after_sensitive === true || change.before_sensitive === true;
  return { name, sensitive, planned, before: change.before ?? null };
}

function entriesOf(value: Value | undefined, what: string): [string, ValueObject][] {
  return Object.entries(objectOf(value, what) ?? {}).map(([name, entry]) => [name, objectOf(entry, what) ?? {}]);
}

/** Before 1.6, plan JSON does not say that planning failed; a failed condition is the one sign of it. */
function failedCondition(plan: ValueObject): boolean {
  return objectsOf(plan.checks, "checks").some(
    ({ address, status }) => isObject(address) && address.kind !== "check" && (status === "fail" || status === "error"),
  );
}

/** Plan JSON does not name its program. Terraform from 1.8 on says whether the plan is applyable. */
function toolOf(plan: ValueObject, providerNames: readonly string[]): Plan["tool"] {
  if (plan.applyable !== undefined) return "terraform";
  if (providerNames.some((name) => name.startsWith("registry.opentofu.org/"))) return "opentofu";
  if (providerNames.some((name) => name.startsWith("registry.terraform.io/"))) return "terraform";
  return /^1\.([89]|\d\d)\./.test(textOf(plan.terraform_version) ?? "") ? "opentofu" : "terraform";
}

/** Nor does it name its mode. In a normal plan every stored object has an entry, and every delete has a reason. */
function modeOf(changes: readonly RawChange[], prior: readonly RawStored[], incomplete: boolean): Plan["mode"] {
  const managed = changes.filter(({ mode }) => mode === "managed");
  if (managed.length === 0)
    return !incomplete && prior.some(({ mode }) => mode === "managed") ? "refresh-only" : "normal";
  const onlyRemoves = managed.every(({ action }) => action === "delete" || action === "forget");
  return onlyRemoves && managed.some(({ action, reason, deposed }) => action === "delete" && !reason && !deposed)
    ? "destroy"
    : "normal";
}

/** Whether some stored object has no entry, as after `-target`. */
function leavesOut(changes: readonly RawChange[], prior: readonly RawStored[]): boolean {
  if (prior.length === 0) return false;
  const planned = new Set(changes.map(({ address }) => address));
  return prior.some(({ mode, address }) => mode === "managed" && !planned.has(address));
}
