import type { Secrets } from "../value/secrets.js";
import type { Nature, Symbolic, Value, ValueObject } from "../value/value.js";
import type { ModuleNode } from "./config/model.js";

/** A variable whose value fails one of its `validation` blocks. */
export interface RefusedVariable {
  /** Such as `module.app.var.size`. */
  readonly address: string;
  readonly name: string;
  /** Which of its blocks. */
  readonly index: number;
  /** The argument that gives the value, or else the condition. */
  readonly span: SourceSpan;
  /** The block's `error_message`, unless that quotes a value. */
  readonly says?: string;
  readonly doubt?: string;
}

/** A `count` or a `for_each` that Terraform refuses. */
export interface RefusedRepetition {
  /** Of the block or the module call, without any instance's key. */
  readonly address: string;
  readonly argument: "count" | "for_each";
  readonly fault: "both" | "null" | "negative" | "not-whole" | "single" | "list" | "members";
  readonly span: SourceSpan;
  readonly doubt?: string;
}

/** One plan, whichever form it was read from. */
export interface Plan {
  /** Sets this plan's symbols apart from those of other plans in the same run. */
  readonly id: string;
  readonly form: "saved" | "json";
  /** Set if no tool has made it, but willapply from the files alone. Its form is then that of a saved plan. */
  readonly fromSource?: {
    /** By block address: why a real plan may have other instances, or do something else with them. */
    readonly doubts: ReadonlyMap<string, string>;
    /** By block address: a module that was not read, and that is handed something of the block. */
    readonly unseenUsers: ReadonlyMap<string, string>;
    readonly refused: readonly RefusedVariable[];
    readonly repetitions: readonly RefusedRepetition[];
  };
  readonly tool: "terraform" | "opentofu";
  readonly toolVersion: string;
  readonly mode: "normal" | "destroy" | "refresh-only";
  /** Planning failed. The resources that failed are in `blocks` and `stored`, but not in `resources`. */
  readonly errored: boolean;
  /** Made with `-target` or `-exclude`, or with deferred changes: it covers only a part of the configuration. */
  readonly partial: boolean;
  readonly timestamp?: string;
  /** Every instance that the plan has an entry for, unchanged ones and data sources included. */
  readonly resources: readonly Resource[];
  /** Every object in the state that the plan started from, as the last apply wrote it where the plan keeps that. */
  readonly stored: readonly StoredObject[];
  /** Resource and data blocks by block address. */
  readonly blocks: ReadonlyMap<string, ResourceBlock>;
  /** The configuration's modules, each after the one that calls it. */
  readonly modules: readonly ModuleNode[];
  /** Plan JSON does not say. */
  readonly workspace?: string;
  readonly providers: readonly ProviderConfig[];
  /** The root module's variables, as supplied. */
  readonly variables: ValueObject;
  readonly secrets: Secrets;
  /** What could not be read or understood. Each is reported as unchecked. */
  readonly gaps: readonly Gap[];
  /** The current (not deposed) instance with this address. */
  resource(address: string): Resource | undefined;
  /** The `# willapply:ignore RULE reason` comments in the source. Plan JSON has none. */
  ignores(): readonly IgnoreComment[];
}

export interface Gap {
  readonly address?: string;
  readonly reason: string;
  /** A part of the input is damaged. */
  readonly unread?: boolean;
  /** It is code that is not on this machine. */
  readonly absent?: boolean;
}

export interface IgnoreComment {
  /** As written. Empty if the comment names none. */
  readonly rule: string;
  /** Empty if the comment gives none. */
  readonly reason: string;
  readonly span: SourceSpan;
  /** It is in a downloaded module. */
  readonly remote: boolean;
  /** What it stands above or beside. Undefined if that is not a resource, data or module block, nor in one. */
  readonly target?: {
    /** A block address, or that of a module call: `module.app`. */
    readonly address: string;
    /** The top-level argument or nested block, unless the comment is for the whole block. */
    readonly argument?: string;
    /** The whole of the innermost block or argument. */
    readonly span: SourceSpan;
  };
}

export type Action =
  | "no-op"
  | "create"
  | "read"
  | "update"
  | "delete"
  | "delete-then-create"
  | "create-then-delete"
  | "forget"
  | "create-then-forget"
  | "unrecognised";

export interface InstanceName {
  /** As Terraform prints it: `module.app["a"].aws_iam_role.this[0]`. */
  readonly address: string;
  /** Without any instance keys: `module.app.aws_iam_role.this`. */
  readonly blockAddress: string;
  /** The module instance, or "" for the root: `module.app["a"]`. */
  readonly module: string;
  readonly mode: "managed" | "data";
  readonly type: string;
  readonly name: string;
  readonly key?: string | number;
  /** Set for an object left over from an interrupted create-before-destroy. */
  readonly deposed?: string;
}

export interface StoredObject extends InstanceName {
  /** Such as `hashicorp/aws`, without the registry. */
  readonly providerSource: string;
  readonly schemaVersion: number;
  readonly attributes: ValueObject;
  /** Block addresses, transitive. */
  readonly dependencies: readonly string[];
  /** Undefined where the form does not say (plan JSON). */
  readonly createBeforeDestroy?: boolean;
  readonly tainted: boolean;
}

export interface Resource extends InstanceName {
  readonly provider: ProviderConfig;
  /** A data source that was read while planning is `no-op`; one put off until the apply is `read`. */
  readonly action: Action;
  /** Terraform's `action_reason`, in the spelling of plan JSON. */
  readonly reason?: string;
  /** Dotted paths of the attributes that force a replacement. */
  readonly replacePaths: readonly string[];
  readonly movedFrom?: string;
  readonly importId?: string;
  readonly block?: ResourceBlock;
  /** Its entry in the state after refreshing and after moves, which is the one that orders the apply. */
  readonly stored?: StoredObject;
  /** The object before the apply, or null if there is none. */
  readonly before: ValueObject | null;
  /** The object after the apply as the plan has it, with `AFTER_APPLY` for each unknown; null if there is none. */
  readonly planned: ValueObject | null;
  /** One top-level attribute of `planned`, with each unknown worked out as far as it can be. Memoised; never throws. */
  after(attribute: string): Value;
  /** Whether the plan marks anything at, above or below this dotted path as sensitive. */
  isSensitive(path: string): boolean;
  /** Whether the configuration gives this top-level argument or block a value other than null. */
  isConfigured(attribute: string): boolean | undefined;
  /** A top-level argument or block as a saved plan's source gives it: null if it is not set, and with no defaults. */
  written(attribute: string): Value;
  /** Whether the source of a top-level argument or block is seen to refer to anything. */
  hasReferences(attribute: string): boolean;
  /** False if the configuration certainly writes nothing at these names: those of nested blocks, then an argument's. */
  mayBeWritten(names: readonly string[]): boolean;
}

export interface ResourceBlock {
  readonly address: string;
  readonly mode: "managed" | "data";
  readonly type: string;
  readonly name: string;
  readonly provider: ProviderConfig;
  /** As written; the order of steps spreads it to dependencies. Undefined where the form does not say. */
  readonly createBeforeDestroy?: boolean;
  /** Dotted paths. Undefined where the form does not say. */
  readonly ignoreChanges?: readonly string[] | "all";
  /**
   * The nearest resource and data blocks that it waits for: through references, `depends_on`, `count`, `for_each`,
   * locals, variables, outputs, the enclosing module calls and its provider's configuration. Not transitive.
   */
  readonly dependencies: readonly Dependency[];
  /**
   * The same in lists that many blocks share, such as all that a module waits for. They may overlap and name the block
   * itself, and their `via` means nothing. What visits every block takes each list once.
   */
  dependencyLists(): readonly (readonly Dependency[])[];
  /** False if it may wait for more than `dependencies`: plan JSON omits locals and dynamic blocks. */
  readonly dependenciesComplete: boolean;
  /** The dependencies of one top-level argument or block alone. */
  dependenciesOf(attribute: string): readonly Dependency[];
  /** The source of the argument at this dotted path, or else of the nearest block around it. */
  locate(path?: string): SourceSpan | undefined;
  /** The `module` blocks that lead here, outermost first. */
  readonly moduleCalls: readonly ModuleCallSite[];
}

export interface Dependency {
  /** A block address. */
  readonly block: string;
  /** Set if only this instance is waited for, as in `x[0]`. */
  readonly key?: string | number;
  /** `direct`: named in the block's own expressions. `indirect`: through a local, a variable or an output. */
  readonly via: "direct" | "indirect" | "depends_on" | "provider";
  /** The attribute that is read, where the expression names one. */
  readonly attribute?: string;
}

export interface ModuleCallSite {
  readonly span?: SourceSpan;
  /** The module was downloaded, so its source is not the user's to edit. */
  readonly remote: boolean;
}

export interface SourceSpan {
  /** With forward slashes, relative to the root module's folder. */
  readonly file: string;
  /** The whole file, with `\n` line ends; `start` and `end` are offsets into it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface ProviderConfig {
  /** Such as `aws`, `aws.dns` or `module.cluster.kubernetes`. */
  readonly address: string;
  /** The provider's type, such as `aws`, whatever its local name. */
  readonly type: string;
  /** Such as `hashicorp/aws`, without the registry. */
  readonly source: string;
  readonly alias?: string;
  /** The exact version: from the lock file, or from a constraint that allows only one. */
  readonly version?: string;
  readonly versionConstraint?: string;
  /** Its arguments as they will be during the apply; a nested block is a list of objects. Empty with no block. */
  settings(): ValueObject;
  dependenciesOf(attribute: string): readonly Dependency[];
  locate(path?: string): SourceSpan | undefined;
}

/** Knows what a provider will put in attributes that the plan leaves unknown and the configuration does not set. */
export interface Predictor {
  /** Undefined if nothing is known: the attribute then becomes a `chosen` symbol. A nested attribute is dotted. */
  predict(resource: Resource, attribute: string, tools: PredictionTools): Value | undefined;
  /** What the provider's schema says of a dotted path, if that is known. */
  describe?(resource: InstanceName, path: string): AttributeFacts | undefined;
  /** A configured string or list, known or not, as the provider will store it. */
  storedForm?(resource: Resource, path: string, value: Value): Value;
}

export interface AttributeFacts {
  readonly kind: "string" | "number" | "bool" | "list" | "set" | "map" | "object" | "dynamic";
  /** The configuration may set it. */
  readonly settable: boolean;
  /** The provider may choose it. */
  readonly computed: boolean;
}

export interface PredictionTools {
  readonly plan: Plan;
  /** The symbol for an attribute of this resource's new object. One attribute always gives the same id. */
  symbol(attribute: string, nature: Nature, length?: readonly [number, number]): Symbolic;
}
