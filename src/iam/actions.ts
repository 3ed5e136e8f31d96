import { remembered } from "../base/collections.js";
import { lookUp } from "./shards.js";
import { like } from "./wildcard.js";

export interface ServiceEntry {
  /** By name in lower case: the name as AWS spells it, its resource types and its own condition keys. */
  readonly actions: Readonly<
    Record<string, readonly [name: string, resources: readonly string[], keys: readonly string[]]>
  >;
  /** By type: the ARN's form and the condition keys that come with it. */
  readonly resources: Readonly<Record<string, readonly [arn: string, keys: readonly string[]]>>;
  /** Resource control policies apply to it. */
  readonly rcp?: boolean;
}

export interface ActionInfo {
  /** Such as `s3:GetObject`. */
  readonly name: string;
  /** Empty if the action takes only `*`. An ARN reads like `arn:${Partition}:s3:::${BucketName}`. */
  readonly resources: readonly { readonly type: string; readonly arn: string }[];
  /** Those of the action and of its resource types. Global keys that every request carries are left out. */
  readonly conditionKeys: readonly string[];
}

/** The table goes stale: what it lacks may be new, so its silence is never grounds for an error. */
export function isKnownService(prefix: string): boolean {
  return serviceEntry(prefix) !== undefined;
}

export function supportsRcps(prefix: string): boolean {
  return serviceEntry(prefix)?.rcp === true;
}

export const actionInfo: (action: string) => ActionInfo | undefined = remembered(describeAction);

function describeAction(action: string): ActionInfo | undefined {
  const [prefix = "", name = ""] = action.toLowerCase().split(":");
  const service = serviceEntry(prefix);
  const entry = service && Object.hasOwn(service.actions, name) ? service.actions[name] : undefined;
  if (!service || !entry) return undefined;
  const [spelling, types, keys] = entry;
  return {
    name: `${prefix}:${spelling}`,
    resources: types.map((type) => ({ type, arn: service.resources[type]?.[0] ?? "*" })),
    conditionKeys: [...new Set([...keys, ...types.flatMap((type) => service.resources[type]?.[1] ?? [])])],
  };
}

/** The actions that a pattern such as `s3:Get*` covers. The service must be spelt out. */
export function actionsMatching(pattern: string): ActionInfo[] {
  const [prefix = "", name = ""] = pattern.toLowerCase().split(":");
  return Object.keys(serviceEntry(prefix)?.actions ?? {})
    .filter((action) => like(name, action) === "yes")
    .flatMap((action) => actionInfo(`${prefix}:${action}`) ?? []);
}

function serviceEntry(prefix: string): ServiceEntry | undefined {
  return lookUp<ServiceEntry>("services", prefix.toLowerCase());
}
