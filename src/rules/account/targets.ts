import { entryOf, NONE } from "../../base/collections.js";
import { summaryOf } from "../../catalog/catalog.js";
import { impliedReferences } from "../../catalog/checks/implied.js";
import { claimKey } from "../../catalog/claims.js";
import { KEY_ALIAS, ROLE } from "../../catalog/core-types.js";
import { isFindable, isHandleOf } from "../../catalog/handles.js";
import type { Reference } from "../../catalog/references.js";
import { targetTypes, valuesOf } from "../../catalog/references.js";
import type { Row } from "../../catalog/row.js";
import type { Thing } from "../../catalog/thing.js";
import { parseArn } from "../../iam/arn.js";
import { managedEntry } from "../../iam/managed.js";
import { claimsIn } from "../../rehearsal/claims/conflicts.js";
import type { Fact, Found } from "../../rehearsal/facts.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import { targetsOf, type Use, usesOf } from "../../rehearsal/uses.js";
import { isVague } from "../../value/paths.js";
import { ask, type Elsewhere } from "./ask.js";
import { isGlobal, MADE_ON_DEMAND } from "./findable.js";
import { mayAppear } from "./side-effects.js";

/** A use whose target is in no plan, and how to look for that. */
export interface OutsideTarget {
  readonly use: Use;
  readonly handle: string;
  /** Undefined if it is of a type that cannot be looked up. */
  readonly type: string | undefined;
  readonly where: Elsewhere;
}

const implied = new Map<Row, readonly Reference[]>();

/** An object's references, with the roles, keys and destinations that its service uses. */
export function allUsesOf(user: Thing, wanted: (reference: Reference) => boolean): readonly Use[] {
  const { row } = user;
  let uses = usesOf(user, wanted);
  for (const reference of row ? entryOf(implied, row, () => impliedReferences(row)) : NONE) {
    const entries = wanted(reference) ? valuesOf(user, reference) : NONE;
    if (entries.length > 0 && !row?.references?.some((own) => own.attribute === reference.attribute && wanted(own)))
      uses = [...uses, ...entries.map(({ path, value }) => ({ user, reference, path, value }))];
  }
  return uses;
}

/** Undefined if the plans answer for the target, or if the value is not one that can be looked up. */
export function outsideTargetOf(rehearsal: Rehearsal, use: Use): OutsideTarget | undefined {
  const { user, reference, value: handle } = use;
  if (typeof handle !== "string" || MADE_ON_DEMAND.test(handle) || isBundledPolicy(handle)) return undefined;
  const types = targetTypes(reference);
  const planned = handle.includes("alias/") ? [...types, KEY_ALIAS] : types;
  if (targetsOf(rehearsal, use).length > 0 || planned.some((type) => user.find(handle, type))) return undefined;
  const fitting = types.filter((candidate) => isHandleOf(candidate, handle));
  const [type] = fitting;
  const isAmbiguous = new Set(fitting.map((candidate) => summaryOf(candidate)?.live?.as ?? candidate)).size > 1;
  const allFindable = types.every((candidate) => isFindable(candidate));
  // An id or an ARN says what it names; a plain name could be of any of the types.
  if (isAmbiguous || (!allFindable && (type === undefined || !/^arn:|^[a-z]+-[0-9a-f]+$/.test(handle))))
    return { use, handle, type: undefined, where: {} };
  const where = type === undefined ? undefined : whereIs(use, type, handle);
  // Some services take a role as `PATH/NAME`.
  const name = type === ROLE && !handle.startsWith("arn:") ? handle.replace(/^.*\//, "") : handle;
  return type === undefined || !where
    ? undefined
    : { use, handle: name, type: summaryOf(type)?.live?.as ?? type, where };
}

/** One of AWS's own policies, spelled as the table of them has it. */
function isBundledPolicy(arn: string): boolean {
  const entry = arn.includes(":iam::aws:policy/") ? managedEntry(arn) : undefined;
  return (
    entry !== undefined &&
    arn.endsWith(entry.path === undefined ? `/${entry.name}` : `:policy${entry.path}${entry.name}`)
  );
}

function whereIs({ user, reference }: Use, type: string, handle: string): Elsewhere | undefined {
  const arn = parseArn(handle);
  const account = typeof arn?.account === "string" && /^\d{12}$/.test(arn.account) ? arn.account : undefined;
  if (isGlobal(type)) return { account };
  const fixed = reference.region === "any" ? undefined : (reference.region ?? user.place.region);
  const named = arn?.region || /^https:\/\/sqs\.([\w-]+)\./.exec(handle)?.[1];
  // An ARN of the wrong region is reported from the plan alone.
  if (named && typeof fixed === "string" && named !== fixed) return undefined;
  const region = named || fixed;
  return region === undefined ? undefined : { account, region };
}

export function lookFor(rehearsal: Rehearsal, { use, type, handle, where }: OutsideTarget): Fact<Found> {
  return type === undefined ? { state: "unknown" } : ask(rehearsal, use.user, "object", type, handle, where);
}

/** Whether some step may yet make the target, though the value does not certainly name what that step makes. */
export function mayBeMade(rehearsal: Rehearsal, { use, handle, type: kind }: OutsideTarget): boolean {
  if (mayAppear(rehearsal, kind, handle)) return true;
  const types = handle.includes("alias/") ? [KEY_ALIAS] : targetTypes(use.reference);
  const pieces = `:${handle.toLowerCase().replaceAll("/", ":")}:`;
  const { byKey } = claimsIn(rehearsal).ledger;
  return types.some((type) => {
    if (byKey.get(claimKey({ namespace: type, key: [handle] }) ?? "")?.some(({ takenAt }) => takenAt)) return true;
    return rehearsal.standing(type).some((thing) => {
      const naming = thing.status === "created" ? thing.row?.name : undefined;
      // Nothing that is yet to be made can have a given random id.
      if (!naming || /^[a-z]+-[0-9a-f]{8,}$/.test(handle) || thing.has(naming.attribute) === "no") return false;
      const name = thing.get(naming.attribute);
      return typeof name === "string"
        ? pieces.includes(`:${name.toLowerCase().replace(/^\//, "").replaceAll("/", ":")}:`)
        : isVague(name);
    });
  });
}
