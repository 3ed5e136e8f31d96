import { isDeepStrictEqual } from "node:util";
import { Failed } from "../../../src/hcl/failure.js";
import { schemaOf } from "../../../src/source/objects.js";
import { type Instance, Planner } from "../../../src/source/planner.js";
import { buildTree, savedModules } from "../../../src/terraform/config/tree.js";
import type { Action, ResourceBlock } from "../../../src/terraform/model.js";
import { instanceName } from "../../../src/terraform/read/address.js";
import type { RawChange, RawModule, RawStored } from "../../../src/terraform/read/raw.js";
import { isKnown, isList, isObject, type Value, type ValueObject } from "../../../src/value/value.js";
import type { Sketch } from "../sketch.js";
import { keepingOld, makeObject, sketchObject, type Where } from "./objects.js";

type Options = Sketch & Required<Pick<Sketch, "providerVersion" | "variables">>;

/** The product's planner, with a past to plan against. With no past it applies the configuration instead. */
export class SketchPlanner extends Planner {
  readonly #stored: Map<string, RawStored>;
  readonly #configured = new Map<string, ValueObject>();

  constructor(
    modules: readonly RawModule[],
    private readonly options: Options,
    private readonly past?: { readonly applied?: SketchPlanner; readonly state: readonly RawStored[] },
  ) {
    super({
      nodes: buildTree(savedModules(modules)),
      variables: options.variables,
      workspace: "default",
      lockedVersions: new Map([["hashicorp/aws", options.providerVersion]]),
    });
    this.#stored = new Map(past?.state.map((object) => [object.address, object]));
  }

  configuredAt(address: string) {
    return this.#configured.get(address);
  }

  state(): RawStored[] {
    return this.#all().map((instance) => this.#asStored(instance));
  }

  plan(): { changes: RawChange[]; prior: RawStored[] } {
    const all = this.#all();
    const isRead = ({ mode, action }: Instance) => mode === "data" && action === "no-op";
    const managed = [...this.#stored.values()].filter(({ mode }) => mode === "managed");
    const unmarked = { replacePaths: [], beforeSensitive: [], plannedSensitive: [] };
    const deletes = managed
      .filter(({ address }) => !this.#configured.has(address))
      .map(
        (object): RawChange => ({ ...object, ...unmarked, action: "delete", before: object.attributes, planned: null }),
      );
    return {
      changes: [...all.filter((each) => !isRead(each)), ...deletes],
      prior: [...managed, ...all.filter(isRead).map((each) => this.#asStored(each))],
    };
  }

  protected override decide(instance: Instance): Instance {
    const { address, blockAddress, mode, providerConfig } = instance;
    const configured: Record<string, Value> = { ...instance.configured };
    for (const [argument, value] of Object.entries(configured))
      if (value instanceof Failed) throw new Error(`${address}.${argument}: ${value.reason}`);
    const where = whereOf(providerConfig.type === "aws" ? providerConfig.settings() : {}, configured.region);
    if (schemaOf(instance).attributes.region?.optional && Number.parseInt(this.options.providerVersion, 10) >= 6)
      configured.region ??= where.region;
    this.#configured.set(address, configured);
    const fresh = { ...instance, configured, plannedSensitive: [], planned: sketchObject(instance, configured) };
    if (mode === "data" && this.past && (!isKnown(configured) || this.waitsForChange(blockAddress))) {
      const reason = `read_because_${isKnown(configured) ? "dependency_pending" : "config_unknown"}`;
      return { ...fresh, action: "read", reason };
    }
    if (mode === "data" || !this.past) {
      const given = mode === "data" ? this.options.data : this.options.state;
      const overrides = given?.[address] ?? given?.[blockAddress];
      const made = makeObject(instance, { ...fresh.planned, ...overrides }, where);
      return { ...fresh, action: "no-op", planned: { ...made, ...overrides } };
    }
    const before = this.#stored.get(address)?.attributes;
    return before ? this.#change(fresh, before) : fresh;
  }

  #change(fresh: Instance, before: ValueObject): Instance {
    const { address, blockAddress, configured } = fresh;
    const { ignoreChanges } = this.blockAt(blockAddress) as ResourceBlock;
    const old = this.past?.applied?.configuredAt(address) ?? {};
    const updated = keepingOld(fresh.planned, configured, before) as ValueObject;
    const differs = (argument: string) =>
      !(ignoreChanges === "all" || ignoreChanges?.includes(argument)) &&
      !isDeepStrictEqual(updated[argument] ?? null, before[argument] ?? null) &&
      (typeof updated[argument] !== "object" || !isDeepStrictEqual(configured[argument], old[argument]));
    const changed = Object.keys({ ...old, ...configured }).filter(differs);
    if (this.options.replace?.some((each) => each === address || each === blockAddress)) {
      const action: Action = this.#createsFirst(blockAddress) ? "create-then-delete" : "delete-then-create";
      const reason = changed.length > 0 ? "replace_because_cannot_update" : "replace_by_request";
      return { ...fresh, action, reason, before, replacePaths: changed };
    }
    const planned = { ...before, ...Object.fromEntries(changed.map((each) => [each, updated[each] ?? null])) };
    return { ...fresh, action: changed.length > 0 ? "update" : "no-op", before, planned };
  }

  #all(): Instance[] {
    const all = this.instances();
    for (const address of this.undecided)
      throw new Error(`the count or for_each of ${address} is not known while planning`);
    return all;
  }

  /** `create_before_destroy` spreads to what a block depends on. */
  #createsFirst(address: string): boolean {
    return this.blocks.some(
      (block) =>
        block.createBeforeDestroy && (block.address === address || this.ancestorsOf(block.address).has(address)),
    );
  }

  #asStored({ planned, provider, address, blockAddress, mode }: Instance): RawStored {
    return {
      ...instanceName(address),
      provider,
      providerSource: provider.source,
      schemaVersion: 0,
      attributes: planned,
      dependencies: mode === "data" ? [] : [...this.ancestorsOf(blockAddress)].sort(),
      createBeforeDestroy: this.#createsFirst(blockAddress),
      tainted: false,
      sensitive: [],
    };
  }
}

function firstOf(blocks: Value | undefined): ValueObject {
  return isList(blocks) && isObject(blocks[0]) ? blocks[0] : {};
}

function whereOf(settings: ValueObject, ownRegion: Value | undefined): Where {
  const region = [ownRegion, settings.region].find((each) => typeof each === "string") ?? "us-east-1";
  const partition = region.startsWith("cn-") ? "aws-cn" : region.startsWith("us-gov-") ? "aws-us-gov" : "aws";
  const { role_arn, session_name } = firstOf(settings.assume_role);
  const [, assumed, role] = /:(\d{12}):role\/(?:.*\/)?(.*)$/.exec(String(role_arn)) ?? [];
  const account = assumed ?? String([settings.allowed_account_ids ?? []].flat()[0] ?? "123456789012");
  const caller = role
    ? `arn:${partition}:sts::${account}:assumed-role/${role}/${session_name ?? "aws-go-sdk-1700000000000000000"}`
    : `arn:${partition}:iam::${account}:user/planner`;
  return { partition, account, region, caller };
}
