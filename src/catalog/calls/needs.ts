import { entryOf, lazy } from "../../base/collections.js";
import { type Context, mergedContext } from "../../iam/context.js";
import { isObject, Opaque, type Value } from "../../value/value.js";
import type { Thing } from "../thing.js";
import { actionsFor, isTagging, isUntagging, serviceOf, taggingOnCreate } from "./actions.js";
import { furtherCalls } from "./further.js";
import { argumentKeys, regionKeys, requestTagKeys, subjectKeys } from "./keys.js";
import type { CallSubject, Directory, Need, Operation, StepKind, Way } from "./model.js";
import { isRead, operationsOf } from "./operations.js";
import { passedRoles } from "./passed-roles.js";
import { possibleOperations } from "./possible.js";
import { RECORDED_WITH, type Recorded, recordedCalls } from "./recorded.js";
import { spellingsOf } from "./spellings.js";
import { type AuthorisedOn, argumentsOf, slotsOf, subjectOf } from "./subjects.js";
import { tagChange, tagsOf } from "./tags.js";

/** An operation, placed in its step. */
interface PlacedCall extends Operation {
  readonly actions: readonly string[];
  readonly time: Need["time"];
  readonly purpose?: string;
  /** The tags that it sets, or the keys that it removes. Undefined if they are not known. */
  readonly tags: Value | undefined;
  /** For the tagging that is part of a create: that create's action. */
  readonly within?: string;
}

interface StepContext {
  readonly thing: Thing;
  readonly kind: StepKind;
  readonly directory: Directory;
  /** By IAM's resource type. */
  readonly subjects: Map<string, CallSubject>;
  /** A create's own call carries its tags, so the object is never without them. */
  readonly isBornTagged: boolean;
}

const NOT_KNOWN: CallSubject = { arn: new Opaque("what the call acts on is not known") };

/**
 * The permissions that a step needs, in the order of its calls, and those that it `may` need.
 * `isOtherRelease`: the provider is not of the major release that was recorded.
 */
export function needsOf(thing: Thing, kind: StepKind, directory: Directory, isOtherRelease = false): Need[] {
  const passed = kind === "delete" || kind === "read" ? [] : passedRoles(thing, directory);
  const recorded = recordedCalls(thing);
  if (!recorded) return passed;
  const calls = callsOf(thing, kind, recorded, isOtherRelease);
  const isBornTagged = !calls.some(({ name, time, may }) => !may && isTagging(name) && time === "after");
  const setting = { thing, kind, directory, isBornTagged, subjects: new Map<string, CallSubject>() };
  const needs = calls.flatMap((call) => needsOfCall(call, setting));
  const isEarly = ({ time }: Need): boolean => time !== "after";
  return [...needs.filter(isEarly), ...passed, ...needs.filter((need) => !isEarly(need))];
}

/** For a policy: `needs`, and whatever else the provider's code may call in the step. */
export function withPossibleNeeds(needs: readonly Need[], thing: Thing, kind: StepKind, directory: Directory): Need[] {
  const known = new Set(needs.flatMap(({ actions }) => actions));
  const setting = { thing, kind, directory, isBornTagged: false, subjects: new Map<string, CallSubject>() };
  const further = possibleOperations(thing, kind).flatMap((operation) => {
    const actions = actionsFor(operation.name);
    // All of API Gateway's calls share five actions, and differ in their paths.
    if (actions.every((action) => known.has(action) && serviceOf(action) !== "apigateway")) return [];
    const time = kind === "create" ? "making" : "before";
    return needsOfCall({ name: operation.name, may: operation.may, actions, time, tags: undefined }, setting);
  });
  return [...needs, ...further];
}

function callsOf(thing: Thing, kind: StepKind, recorded: Recorded, isOtherRelease: boolean): PlacedCall[] {
  const usual: readonly Operation[] = operationsOf(thing, kind, recorded);
  const varied = (thing.row?.calls?.vary ?? []).reduce((left, vary) => vary(left, thing, kind), usual);
  const operations = distinct([...varied, ...furtherCalls(thing, kind)]);
  const firstWrite = operations.findIndex(({ name, may }) => !may && !isRead(name));
  const change = kind === "delete" || kind === "read" ? undefined : tagChange(thing);
  const tolerated = [...(recorded.tolerated ?? []), ...((kind === "delete" && recorded.toleratedInDelete) || [])];
  const tagsLater = operations.some(({ name, may }) => !may && isTagging(name));
  const tagging = (recorded.arguments.tags ?? recorded.arguments.tag)?.set?.find(isTagging);
  return operations.flatMap((operation, at): PlacedCall[] => {
    const { name } = operation;
    const actions = actionsFor(name);
    if (actions.length === 0) return [];
    const isMain = kind === "create" && at === firstWrite;
    const isLater = kind !== "delete" && firstWrite >= 0 && at > firstWrite;
    const carriesTags = isTagging(name) || (isMain && !tagsLater);
    const call: PlacedCall = {
      name,
      attribute: operation.attribute,
      actions,
      may: operation.may || (actions.length === 1 && tolerated.includes(name)),
      time: isLater ? "after" : kind === "create" ? "making" : "before",
      purpose: isLater && isRead(name) ? "to read the change back" : undefined,
      tags: recorded.isSample ? undefined : carriesTags ? change?.put : isUntagging(name) ? change?.removed : {},
      doubt:
        operation.doubt ??
        doubtOfSample(name, recorded) ??
        (isMain ? undefined : doubtOf(operation, recorded, isOtherRelease)),
    };
    const hasTags = isObject(call.tags) && Object.keys(call.tags).length > 0;
    return isMain && hasTags && tagging ? [call, taggingWithin(call, tagging)] : [call];
  });
}

function taggingWithin(create: PlacedCall, name: string): PlacedCall {
  const { actions, isCertain } = taggingOnCreate(name);
  const doubt = isCertain ? create.doubt : "AWS does not say that this service checks the tags of a create";
  return { ...create, name, actions, doubt, attribute: "tags", purpose: "to set its tags", within: create.actions[0] };
}

function doubtOfSample(name: string, { isSample, required }: Recorded): string | undefined {
  const isSure = !isSample || required?.includes(name);
  return isSure ? undefined : "the call was recorded for one object of the type, and others may do without it";
}

function doubtOf({ name, isRequired }: Operation, recorded: Recorded, isOtherRelease: boolean): string | undefined {
  if (isOtherRelease && (isRead(name) || isTagging(name) || isUntagging(name))) {
    return `the call was recorded from provider ${RECORDED_WITH}`;
  }
  // A read that has a fallback is tolerated only because of it.
  const wasTried = isRequired || recorded.required?.includes(name) || actionsFor(name).length > 1;
  return isRead(name) && !wasTried ? "the provider may go on without this read" : undefined;
}

/** Each operation once, and without a doubt if any of its causes is certain. */
function distinct(operations: readonly Operation[]): Operation[] {
  const byName = new Map<string, Operation>();
  const certainty = ({ may, doubt }: Operation): number => (may ? 0 : doubt ? 1 : 2);
  for (const operation of operations) {
    const earlier = byName.get(operation.name);
    if (earlier?.may && !operation.may) byName.delete(operation.name);
    if (!earlier || certainty(operation) > certainty(earlier)) byName.set(operation.name, operation);
  }
  return [...byName.values()];
}

/** One need for each resource that the call is authorised against. */
function needsOfCall(call: PlacedCall, setting: StepContext): Need[] {
  const { actions, attribute, doubt, purpose, may } = call;
  const [action = ""] = actions;
  const { thing, subjects, directory } = setting;
  // Nobody has looked at what a sample's calls are judged on, so only a refusal on every resource counts.
  const slots = recordedCalls(thing)?.isSample ? [] : slotsOf(thing.row, action);
  const isUsed = (slot: AuthorisedOn, at: number): boolean =>
    at === 0 ||
    ((slot.pattern !== "{*}" || serviceOf(action) === "ec2") &&
      argumentsOf(slot).every((argument) => thing.has(argument) === "yes"));
  const used = slots?.length ? slots.filter(isUsed) : [undefined];
  const found = (slot: AuthorisedOn | undefined): CallSubject => {
    if (!slot) return slots ? NOT_KNOWN : { arn: "*" };
    return entryOf(subjects, slot.name, () => subjectOf(thing, slot, action, directory));
  };
  return used.map((slot, at) => ({
    action,
    actions,
    attribute,
    doubt,
    purpose,
    may,
    time: call.time === "making" && slot && (!slot.isOwn || slot.name === "object") ? "before" : call.time,
    resource: () => found(slot).arn,
    ways: () => {
      const subject = slot?.isOwn ? asItStands(found(slot), call, setting) : found(slot);
      return actions.flatMap((one) => waysOf(seenBy(call, slot), one, subject, at === 0, setting));
    },
  }));
}

/** EC2 does not show a request's tags to a resource that is not the one to get them. */
function seenBy(call: PlacedCall, slot: AuthorisedOn | undefined): PlacedCall {
  const hasTags = isObject(call.tags) && Object.keys(call.tags).length > 0;
  return hasTags && slot && !slot.isOwn && call.name.startsWith("EC2:") ? { ...call, tags: undefined } : call;
}

/** The step's own object, at the time of one call. */
function asItStands(subject: CallSubject, call: PlacedCall, { thing, kind, isBornTagged }: StepContext): CallSubject {
  if (kind === "update" && call.time === "before" && thing.previous) {
    return { ...subject, tags: subject.tags ?? (call.attribute === "tags" ? tagsOf(thing.previous) : undefined) };
  }
  // Services differ on whether an object has its tags while it is being made.
  const isBare = isObject(subject.tags) && Object.keys(subject.tags).length === 0;
  const isUnsettled = kind === "create" && !isBare && (call.time === "making" || !isBornTagged);
  return isUnsettled ? { ...subject, tags: undefined } : subject;
}

/** The keys of the request itself are given for its first resource only: services differ on the others. */
function waysOf(
  call: PlacedCall,
  action: string,
  subject: CallSubject,
  isFirst: boolean,
  { thing, kind }: StepContext,
): Way[] {
  const context = lazy(() =>
    mergedContext(
      regionKeys(thing, action),
      subjectKeys(thing, action, subject),
      ...(isFirst ? [argumentKeys(thing, kind, action), requestTagKeys(action, call.tags)] : []),
      { [`${serviceOf(action)}:CreateAction`]: call.within?.split(":")[1] ?? null },
    ),
  );
  const resources = spellingsOf(thing, call.name, action, subject.arn, call.time === "making");
  return resources.map((resource) => new LazyWay(action, resource, context));
}

/** Most policies have no condition, so its keys are worked out only when they are read. */
export class LazyWay implements Way {
  constructor(
    readonly action: string,
    readonly resource: Value,
    private readonly keys: () => Context,
  ) {}

  get context(): Context {
    return this.keys();
  }
}
