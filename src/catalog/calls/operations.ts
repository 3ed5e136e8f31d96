import { actionInfo } from "../../iam/actions.js";
import type { Answer } from "../../value/answer.js";
import { same } from "../../value/equality.js";
import { isKnown, isList, type Value } from "../../value/value.js";
import { resourceSchema } from "../schema.js";
import type { Thing } from "../thing.js";
import { actionsFor } from "./actions.js";
import type { Operation, StepKind } from "./model.js";
import type { ArgumentCalls, Operations, Recorded } from "./recorded.js";
import { tagChange } from "./tags.js";

/** Numbers count as set unless they are 0, but for these. */
const UNSET_AT: Readonly<Record<string, number>> = { reserved_concurrent_executions: -1 };
const NOT_SENT = new Set(["tags_all", "timeouts", "region", "skip_destroy", "force_destroy", "force_delete"]);

const ONLY_WAITS = /:(GetChange|DescribeScalingActivities)$/;

export function isRead(operation: string): boolean {
  return /:(Get|BatchGet|List|Describe|Head)/.test(operation);
}

/** The recorded calls that this step will repeat, in order. */
export function operationsOf(thing: Thing, kind: StepKind, recorded: Recorded): Operation[] {
  if (kind === "update") return ofUpdate(thing, recorded);
  if (kind === "read") return ofRefresh(thing, recorded);
  if (kind === "delete" && thing.get("skip_destroy") === true) return [];
  const added: Operation[] = [];
  const omitted = new Map<string, Answer>();
  for (const [attribute, calls] of Object.entries(recorded.arguments)) {
    const extra = calls[kind] ?? [];
    const omits = kind === "create" ? (calls.omits ?? []) : [];
    const seen = extra.length + omits.length > 0 ? isSet(thing, attribute, calls) : "no";
    const set = calls.isSample && seen === "yes" ? "unknown" : seen;
    if (set === "no") continue;
    // The provider's own default is not the value that was tried, and every object sets what is required.
    const isTelling =
      thing.resource.isConfigured(attribute) !== false && !resourceSchema(thing.type)?.attributes[attribute]?.required;
    if (calls.isSample && !isTelling) continue;
    for (const name of omits) if (omitted.get(name) !== "yes") omitted.set(name, set);
    // What a list in the state mirrors may be gone by the time of the delete.
    const mayBeGone = kind === "delete" && isList(thing.get(attribute));
    added.push(...extra.map((name) => ({ name, attribute, may: set !== "yes" || (mayBeGone && !isRead(name)) })));
  }
  const usual = (recorded[kind] ?? []).filter((name) => omitted.get(name) !== "yes");
  return [...usual.map((name) => ({ name, may: omitted.has(name) })), ...added];
}

/** A create ends with the same reads as a refresh. */
function ofRefresh(thing: Thing, recorded: Recorded): Operation[] {
  const made = operationsOf(thing, "create", recorded);
  const reads = made.filter(({ name }) => isRead(name));
  if (recorded.read) return [...recorded.read.map((name) => ({ name })), ...reads.filter(({ attribute }) => attribute)];
  return reads.filter(({ name }) => !ONLY_WAITS.test(name));
}

/** The calls that change an object of the type as a whole, by the name of the one that makes it. */
function updateCalls({ create = [] }: Recorded): string[] {
  const main = create.find((name) => !isRead(name)) ?? "";
  const [, service, verb, noun] = /^(\w+):([A-Z][a-z]+)(\w*)$/.exec(main) ?? [];
  if (verb === "Put" || verb === "Set") return [main];
  const names = ["Update", "Modify", "Set"].flatMap((change) =>
    ["", "s", "Attribute", "Attributes", "Configuration", "Config"].map((end) => `${service}:${change}${noun}${end}`),
  );
  // API Gateway has one action for every name.
  return names.filter((name) => actionsFor(name).some(actionInfo)).slice(0, /^api/i.test(main) ? 1 : undefined);
}

/** The arguments that an update changes in AWS. */
export function changesOf(thing: Thing): string[] {
  return Object.keys(thing.resource.planned ?? {}).filter(
    (attribute) => !NOT_SENT.has(attribute) && isChanged(thing, attribute) !== "no",
  );
}

/** Those whose calls were not recorded. */
export function unrecordedChanges(thing: Thing, recorded: Recorded): string[] {
  return changesOf(thing).filter((attribute) => !recorded.arguments[attribute]?.set);
}

function ofUpdate(thing: Thing, recorded: Recorded): Operation[] {
  const known = Object.entries(recorded.arguments).flatMap(([attribute, calls]) => {
    const [names, isSure] = attribute === "tags" ? retagging(thing, calls) : changing(thing, attribute, calls);
    const doubt = isSure ? undefined : `${attribute} is known only after apply, and may not change`;
    if (!calls.isSample) return names.map((name) => ({ name, attribute, doubt }));
    const sampled = `the calls that change ${attribute} were recorded for one value only`;
    const main = names.find((name) => !isRead(name));
    return names.map((name) => ({ name, attribute, doubt: doubt ?? sampled, may: name !== main }));
  });
  const [attribute] = unrecordedChanges(thing, recorded).filter((name) => name !== "tags");
  const doubt = `the calls that change ${attribute} are not recorded, and this is the type's usual one`;
  const usual = attribute === undefined ? [] : updateCalls(recorded);
  const guessed = usual.map((name) => ({ name, attribute, doubt, may: usual.length > 1 && name !== usual[0] }));
  return [...known, ...guessed, ...ofRefresh(thing, recorded).map((read) => ({ ...read, may: true }))];
}

function retagging(thing: Thing, { set = [], unset = [] }: ArgumentCalls): [Operations, boolean] {
  const change = tagChange(thing);
  if (!change) return [set, false];
  const puts = Object.keys(change.put).length > 0;
  return [[...(change.removed.length > 0 ? unset : []), ...(puts ? set : [])], !change.isVague];
}

function changing(thing: Thing, attribute: string, calls: ArgumentCalls): [Operations, boolean] {
  const changed = isChanged(thing, attribute);
  if (changed === "no") return [[], true];
  const { set = [], unset = [] } = calls;
  const [before, after] = [thing.previous?.get(attribute) ?? [], thing.get(attribute) ?? []];
  if (isSetType(thing.type, attribute) && isList(before) && isList(after)) {
    const names = [...(hasOthers(before, after) ? unset : []), ...(hasOthers(after, before) ? set : [])];
    return [names, true];
  }
  const now = isSet(thing, attribute, calls);
  if (now === "no" && thing.previous && isSet(thing.previous, attribute, calls) === "no") return [[], true];
  return [now === "no" ? unset : set, changed === "yes" && now !== "unknown"];
}

export function changesMoreThanTags(thing: Thing): boolean {
  return Object.keys(thing.resource.planned ?? {}).some(
    (name) => !/^tags/.test(name) && isChanged(thing, name) !== "no",
  );
}

export function isChanged({ resource, previous }: Thing, attribute: string): Answer {
  const planned = resource.planned?.[attribute] ?? null;
  // What the provider works out anew is no change of the user's.
  if (!previous || (!isKnown(planned) && resource.isConfigured(attribute) === false)) return "no";
  const kept = same(previous.get(attribute), isKnown(planned) ? planned : resource.after(attribute));
  return kept === "unknown" ? kept : kept === "yes" ? "no" : "yes";
}

function isSet(thing: Thing, attribute: string, { is }: ArgumentCalls): Answer {
  if (attribute === "tags") {
    const change = tagChange(thing);
    return change ? (Object.keys(change.put).length > 0 ? "yes" : "no") : "unknown";
  }
  const value = thing.get(attribute);
  if (typeof value === "boolean") return value === (is ?? true) ? "yes" : "no";
  if (typeof value === "number") return value === (UNSET_AT[attribute] ?? 0) ? "no" : "yes";
  const has = thing.has(attribute);
  return is !== undefined && has === "yes" ? "unknown" : has;
}

function isSetType(type: string, attribute: string): boolean {
  const schema = resourceSchema(type);
  return schema?.blocks[attribute]?.nesting === "set" || schema?.attributes[attribute]?.type[0] === "set";
}

/** Whether `these` certainly holds an element that `those` lacks. */
function hasOthers(these: readonly Value[], those: readonly Value[]): boolean {
  return these.some((one) => those.every((other) => same(one, other) === "no"));
}
