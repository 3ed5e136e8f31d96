import type { Value } from "../value/value.js";
import type { Evidence } from "./evidence.js";
import type { Entry, Thing } from "./thing.js";

/** An argument by which an object uses another. */
export interface Link<Path extends string = string> {
  /** A path, with `*` for each element. */
  readonly attribute: Path;
  /** Whether the attribute names such a thing on this object at all. */
  when?(thing: Thing<Path>): boolean;
}

/** What follows from one object's naming another: whether that must exist, where, and what its delete does. */
export interface Reference<Path extends string = string> extends Link<Path> {
  /** The type of what it names, or several. */
  readonly to: string | readonly string[];
  /** What stands before the target's id in the value, such as `integrations/`. */
  readonly prefix?: string;
  /** For a text that names several targets, such as the rule of a composite alarm: the names in it. */
  names?(text: Value): readonly Value[];
  /** AWS's error if the target does not exist at that step. Leave it out if AWS does not check. */
  readonly missing?: string;
  /** The provider retries that error for minutes, so a target that is made at the same time is no race. */
  readonly missingRetried?: boolean;
  /** AWS's error if the target is deleted while this holds it, unless the provider or AWS detaches it first. */
  readonly blocksDelete?: string | { of(target: Thing, user: Thing<Path>): string | undefined }["of"];
  /** The provider retries the target's delete for minutes, so a user that lets go at the same time is no race. */
  readonly deleteRetried?: boolean;
  /** The provider takes that error for success, so the target leaves the state and stays in the account. */
  readonly refusalHidden?: true;
  /** Deleting the target silently deletes or empties this object. */
  readonly lostWithTarget?: boolean;
  /** The region that the target must be in: the user's own (the default, for a regional target), `any`, or a name. */
  readonly region?: string;
  /** AWS's error for a target in another region. Defaults to `missing`. */
  readonly wrongRegion?: string;
  /** The target may be gone later, or in another account, and nothing is wrong: an image that was launched from. */
  readonly mayDangle?: true;
  /** It takes more than such an argument usually does: a group's name for its id, or any kind of key. */
  readonly lenient?: true;
  /** For `blocksDelete` and `lostWithTarget`, or a `wrongRegion` that stands alone. The rest is the type's own evidence. */
  readonly evidence?: Evidence;
}

/** The one form in which other types' arguments take an object. */
export interface Passing {
  readonly as: "name" | "id" | "arn";
  /** Of the references to it, those whose argument refuses the other forms. */
  readonly to?: RegExp;
  /** Types that are often passed in its place, since the provider cannot tell them from it. */
  readonly lookAlikes?: readonly string[];
}

/** The values by which an object makes this link. */
export function valuesOf(thing: Thing, link: Link): readonly Entry[] {
  return link.when?.(thing) === false ? [] : thing.each(link.attribute);
}

export function targetTypes({ to }: Reference): readonly string[] {
  return typeof to === "string" ? [to] : to;
}

/** Whether AWS is known to refuse a target that is not there. */
export function mustExist({ missing }: Reference): boolean {
  return missing !== undefined;
}
