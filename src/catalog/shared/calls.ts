// What a type's `calls` are written with.
import { concat, knownPrefix } from "../../value/text.js";
import { Opaque, type Value } from "../../value/value.js";
import type { KeyReader, OnBehalf, Operation, StepKind, Variation } from "../calls/model.js";
import type { Thing } from "../thing.js";

/** A part of an ARN for which a policy has a wildcard. */
export const ANY: Value = new Opaque("any");

/** Whether an argument may be set, and is not a flag that is off. */
export function isOn<Path extends string>(thing: Thing<Path>, attribute: NoInfer<Path>): boolean {
  return thing.get(attribute) !== false && thing.has(attribute) !== "no";
}

/** An ARN in the object's own account and region. */
export function arnIn({ place }: Pick<Thing, "place">, service: string, ...rest: Value[]): Value {
  const region = service === "iam" ? "" : place.region;
  return concat(`arn:${place.partition}:${service}:`, region, ":", place.account, ":", ...rest);
}

/** Undefined for a key of AWS's own, whose policy admits the whole account. IAM knows no key by its alias. */
export function keyArn(thing: Pick<Thing, "place">, key: Value): Value | undefined {
  const text = knownPrefix(key);
  if (/(^|:)alias\/aws\/|^AWS_OWNED/.test(text)) return undefined;
  if (text.startsWith("arn:")) return text.includes(":alias/") ? concat(text.replace(/:alias\/.*/, ":key/"), ANY) : key;
  return arnIn(thing, "kms", "key/", typeof key === "string" && !key.startsWith("alias/") ? key : ANY);
}

/** Whoever uses a launch template must be allowed to launch what it describes. */
export function launching<Path extends string>(...blocks: readonly NoInfer<Path>[]): OnBehalf<Path>[] {
  const evidence = "guide:autoscaling/ec2/userguide/ec2-auto-scaling-launch-template-permissions.html";
  const made = ["instance", "volume", "network-interface", "spot-instances-request"];
  const used = ["launch-template", "subnet", "security-group", "key-pair", "placement-group"];
  const all = (kinds: readonly string[], unowned: readonly string[]) => (thing: Thing<Path>) => {
    if (!blocks.some((block) => isOn(thing, block))) return [];
    const anyones = { place: { ...thing.place, account: "" } };
    return [...kinds, ...unowned].map((kind) => arnIn(kinds.includes(kind) ? thing : anyones, "ec2", `${kind}/`, ANY));
  };
  return [
    { actions: "ec2:RunInstances", on: all([...made, ...used], ["image", "snapshot"]), evidence },
    { actions: "ec2:CreateTags", on: all(made, []), only: ["ec2:CreateAction", ["RunInstances"]], evidence },
  ];
}

/** RDS makes the secret for a master password in the caller's name. */
export function managedPassword<Path extends string>(flag: NoInfer<Path>, key: NoInfer<Path>): OnBehalf<Path>[] {
  const evidence = "guide:AmazonRDS/latest/UserGuide/rds-secrets-manager.html";
  const any = (service: string, start: string) => (thing: Thing<Path>) =>
    isOn(thing, flag) ? [arnIn(thing, service, start, ANY)] : [];
  return [
    {
      actions: "secretsmanager:CreateSecret secretsmanager:TagResource",
      on: any("secretsmanager", "secret:rds!"),
      evidence,
    },
    { actions: "kms:DescribeKey", on: any("kms", "key/"), evidence },
    {
      actions: "kms:Decrypt kms:GenerateDataKey kms:CreateGrant",
      on: (thing) => (isOn(thing, flag) && isOn(thing, key) ? [keyArn(thing, thing.get(key)) ?? []].flat() : []),
      evidence,
    },
  ];
}

/** A condition key's value from an argument that is sent only if it is set. */
export function sent<Path extends string>(path: NoInfer<Path>): KeyReader<Path> {
  return (thing) => thing.ifSet(path) ?? null;
}

/** From an argument for which AWS may fill in a default. */
export function given<Path extends string>(path: NoInfer<Path>): KeyReader<Path> {
  return (thing) => thing.ifSet(path);
}

/** From a flag that is off unless it is set. */
export function flag<Path extends string>(path: NoInfer<Path>): KeyReader<Path> {
  return (thing) => thing.ifSet(path) ?? false;
}

export function onCreate<Path extends string>(read: KeyReader<Path>): KeyReader<Path> {
  return (thing, kind) => (kind === "create" ? read(thing, kind) : undefined);
}

/** With any of these arguments the object is made by some other call. */
export function madeOtherwise<Path extends string>(...attributes: readonly NoInfer<Path>[]): Variation<Path> {
  return (operations, thing, kind) =>
    kind === "create" && attributes.some((attribute) => !thing.isUnset(attribute))
      ? operations.map((operation) => ({ ...operation, may: true }))
      : operations;
}

/** Calls that are sure to be made only if a condition holds. */
export function onlyIf<Path extends string>(
  calls: RegExp,
  holds: (thing: Thing<NoInfer<Path>>, kind: StepKind) => boolean,
): Variation<Path> {
  return (operations, thing, kind) =>
    holds(thing, kind) ? operations : operations.map((each) => (calls.test(each.name) ? { ...each, may: true } : each));
}

export function renamed(operations: readonly Operation[], from: string, to: string): Operation[] {
  return operations.map((operation) => ({ ...operation, name: operation.name.replace(from, to) }));
}
