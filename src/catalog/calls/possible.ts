// The calls that the provider's code may make, which reach every type. Good for a policy, and never for an error.
import { remembered } from "../../base/collections.js";
import { loadEntry } from "../../base/tables.js";
import { resourceSchema, serviceWord } from "../schema.js";
import type { Thing } from "../thing.js";
import { isTagging, isUntagging } from "./actions.js";
import type { Operation, StepKind } from "./model.js";
import { changesMoreThanTags, changesOf, isRead } from "./operations.js";
import { type Recorded, recordedCalls } from "./recorded.js";
import { tagChange } from "./tags.js";

/** Each call is an operation, then the arguments that the code looks at on its way there, all parted by spaces. */
export interface Possible extends Readonly<Partial<Record<StepKind, readonly string[]>>> {
  /** Actions of other services that CloudFormation's handlers ask for. */
  readonly handlers?: Readonly<Partial<Record<StepKind, readonly string[]>>>;
  /** Calls for which IAM has no action of the same name. */
  readonly unnamed?: readonly string[];
}

/** Stands before arguments of which one is sure to be set whenever the call is made. */
export const ONLY_WITH = "!";

interface Call {
  readonly name: string;
  readonly guard: readonly string[];
  /** The argument that chooses it is set. */
  readonly isCalledFor?: boolean;
}

const callIn = remembered((entry): Call => {
  const [name = "", ...guard] = entry.split(" ");
  return { name, guard };
});

export function possibleCalls(type: string, mode: "managed" | "data" = "managed"): Possible | undefined {
  return loadEntry<Possible>(`possible/${serviceWord(type)}.json.gz`, mode === "data" ? `data.${type}` : type);
}

/** The reads, and what the arguments may add to the recording. All of them for a step with none, or only a sample's. */
export function possibleOperations(thing: Thing, kind: StepKind): Operation[] {
  const { mode } = thing.resource;
  const possible = possibleCalls(thing.type, mode);
  if (!possible || (kind === "delete" && thing.get("skip_destroy") === true)) return [];
  const mayHave = (name: string): boolean => [thing, thing.previous].some((each) => each && each.has(name) !== "no");
  const calls = (possible[kind] ?? []).map(callIn).flatMap((call): Call[] => {
    const { name, guard } = call;
    if (guard[0] !== ONLY_WITH) return [call];
    return guard.slice(1).some(mayHave) ? [{ name, guard: [], isCalledFor: true }] : [];
  });
  const recorded = mode === "managed" ? recordedCalls(thing) : undefined;
  const isShown = recorded && (kind === "update" || (recorded[kind] && !recorded.isSample));
  const isMade = isShown ? beyond(recorded, thing, kind, calls) : () => true;
  const made = calls.filter((call) => isRead(call.name) || (forTags(call, thing, kind) ?? isMade(call)));
  const onBehalf = kind === "update" && !changesMoreThanTags(thing) ? [] : (possible.handlers?.[kind] ?? []);
  return [...made.map(({ name }) => name), ...onBehalf].map((name) => ({ name, may: true }));
}

/** Undefined if the call is not one for the object's own tags. */
function forTags({ name, guard }: Call, thing: Thing, kind: StepKind): boolean | undefined {
  if (kind === "delete" || guard.join() !== "tags" || !(isTagging(name) || isUntagging(name))) return undefined;
  const change = tagChange(thing);
  return !change || (isTagging(name) ? Object.keys(change.put) : change.removed).length > 0;
}

function beyond(recorded: Recorded, thing: Thing, kind: StepKind, calls: readonly Call[]): (call: Call) => boolean {
  const isChosen = (name: string): boolean =>
    Object.hasOwn(recorded.arguments, name) && !recorded.arguments[name]?.isSample;
  if (kind !== "update") {
    const isSet = (name: string): boolean => thing.has(name) !== "no" && thing.get(name) !== false;
    // A recording shows what an argument adds to a create. But its deletes are of objects that hold nothing, and by
    // the time of a delete AWS may have filled in what the plan lacks.
    const counts = (name: string): boolean =>
      kind === "delete"
        ? isSet(name) || resourceSchema(thing.type)?.attributes[name]?.computed === true
        : isSet(name) && !isChosen(name);
    return ({ guard }) => guard.length === 0 || guard.some(counts);
  }
  const isSeenBothWays = (name: string): boolean =>
    Boolean(recorded.arguments[name]?.set && recorded.arguments[name].unset);
  const open = changesOf(thing).filter((name) => name !== "tags" && !(isChosen(name) && isSeenBothWays(name)));
  const isUnplaced = open.some((name) => !isSeenBothWays(name) && !calls.some(({ guard }) => guard.includes(name)));
  // A flag such as `publish` calls nothing when it is turned off. While it is on, every update makes its calls.
  const standing = Object.entries(recorded.arguments).flatMap(([name, { is, set = [], unset }]) =>
    is !== undefined && unset?.every(isRead) && thing.has(name) !== "no" && thing.get(name) !== !is ? set : [],
  );
  return ({ name: call, guard, isCalledFor }) =>
    (isCalledFor && changesMoreThanTags(thing)) ||
    standing.includes(call) ||
    isUnplaced ||
    open.some((name) => guard.length === 0 || guard.includes(name));
}
