import type { Context } from "../../iam/context.js";
import type { Value } from "../../value/value.js";
import type { HandsRole } from "../checks/access.js";
import type { Evidence } from "../evidence.js";
import type { Thing } from "../thing.js";
import type { Recorded } from "./recorded.js";

/** `read` is a refresh, or the read of a data source. */
export type StepKind = "create" | "update" | "delete" | "read";

/** One thing that IAM is asked. */
export interface Way {
  readonly action: string;
  /** An ARN, or `*`. */
  readonly resource: Value;
  readonly context: Context;
}

/** A permission that a step needs. */
export interface Need {
  readonly action: string;
  /** Any one will do: the provider falls back on another call, or AWS's documentation allows two readings. */
  readonly actions: readonly string[];
  /** Worked out only when asked for, since most needs are settled by their action alone. */
  ways(): readonly Way[];
  /** The ARN of what it acts on, or `*`. The needs of a step on one object give the same value. */
  resource(): Value;
  /** `making`: what it acts on does not exist yet. `after`: it follows the step's first write. */
  readonly time: "making" | "before" | "after";
  /** What it is for, where the action does not say: "to read the change back". */
  readonly purpose?: string;
  /** The argument that causes it. */
  readonly attribute?: string;
  /** Why the step may succeed without it. */
  readonly doubt?: string;
  /** A policy should allow it, but its refusal is no finding: the call may not be made, or the step does without it. */
  readonly may?: boolean;
  /** For an action that is safe to allow only for some requests: the key to narrow it by, and that key's values. */
  readonly only?: readonly [key: string, values: readonly string[]];
  /** Its resource is all that the action is authorised against, whatever else the action can take. */
  readonly isWhole?: boolean;
}

/** What is known of an object that a call is authorised against. A part that is left out is unknown. */
export interface CallSubject {
  readonly arn: Value;
  readonly tags?: Value;
  /** For a role or a user: the ARN of its permissions boundary, or null. */
  readonly boundary?: Value;
}

/** Finds a role, user or group of the step's account that the plan does not hold. */
export type Directory = (kind: "role" | "user" | "group", name: Value) => CallSubject | undefined;

/** An API operation that a step calls. */
export interface Operation {
  readonly name: string;
  /** The argument that causes it. */
  readonly attribute?: string;
  readonly doubt?: string;
  /** The provider's source shows that the step fails without it. */
  readonly isRequired?: boolean;
  /** It is not sure to be made. */
  readonly may?: boolean;
}

/** What a type's file says of the provider's calls, besides what `data/calls` has recorded. */
export interface Calls<Path extends string = string> {
  /**
   * IAM's resource types that its calls are authorised against, of which a call takes the first that its action knows.
   * Each is the object `self`, or the pattern of the rest of another's ARN, from its first variable on.
   */
  readonly on?: Readonly<Record<string, string>>;
  /** The same pattern for the object itself, where IAM does not know it by its `arn`, or the type states none. */
  readonly self?: string;
  /** What each condition key holds. It is supplied only to the actions that are documented to have it. */
  readonly keys?: Readonly<Record<string, KeyReader<Path>>>;
  /** Where the calls depend on more than one recorded argument shows. */
  readonly vary?: readonly Variation<Path>[];
  /** A role that the step passes, though no check of the type says so. */
  readonly passes?: HandsRole<Path>;
  /** For a type whose calls the emulator cannot record. */
  readonly recorded?: Recorded;
  readonly also?: readonly FurtherCalls<Path>[];
  /** The services whose role AWS makes on first use, without `.amazonaws.com` and parted by spaces. */
  readonly linkedRole?: { readonly of: string | Reader<Path, string>; readonly evidence: Evidence };
  readonly key?: KeyActions<Path>;
  readonly onBehalf?: readonly OnBehalf<Path>[];
}

type Reader<Path extends string, Result> = { read(thing: Thing<Path>): Result }["read"];

/** Calls that turn on a value, on the account or on what the object holds by then, and so escape the tables. */
export interface FurtherCalls<Path extends string = string> {
  readonly in: readonly StepKind[];
  /** Operations of one service, such as `EC2:StopInstances StartInstances`. */
  readonly calls: string;
  /** An argument that is set, or for an update one that changes; or any other test. */
  readonly if?: Path | Reader<Path, boolean>;
  /** The step fails without the first of them. The others, and all without this, are only for a policy. */
  readonly isSure?: true;
  readonly evidence: Evidence;
}

/** What the service does in the caller's name with a key that an argument names: actions of KMS, parted by spaces. */
export interface KeyActions<Path extends string = string> {
  readonly write: string;
  readonly read?: string;
  /** The service that `kms:ViaService` names: https://docs.aws.amazon.com/kms/latest/developerguide/conditions-kms.html */
  readonly via?: string;
  /** The other objects whose key encrypts this one. */
  readonly heldBy?: Reader<Path, readonly (Thing | undefined)[]>;
  readonly evidence: Evidence;
}

/** What the service checks that the caller may do in another service, for a create or an update. */
export interface OnBehalf<Path extends string = string> {
  /** Parted by spaces. */
  readonly actions: string;
  /** ARNs, or `*`. None if the object needs no such action. */
  readonly on: Reader<Path, readonly Value[]>;
  readonly only?: Need["only"];
  readonly evidence: Evidence;
}

/** Undefined if the key's value is not known, and null if the request lacks it. */
export type KeyReader<Path extends string = string> = {
  read(thing: Thing<Path>, kind: StepKind): Value | undefined;
}["read"];

export type Variation<Path extends string = string> = {
  vary(operations: readonly Operation[], thing: Thing<Path>, kind: StepKind): readonly Operation[];
}["vary"];
