import { remembered } from "../../base/collections.js";
import { BUCKET, KEY, KEY_ALIAS, ROLE } from "../../catalog/core-types.js";
import { arnShapeOf, guardedIn } from "../../catalog/handles.js";
import { KEY_TYPES } from "../../catalog/shared/references.js";
import type { Place, Thing } from "../../catalog/thing.js";
import { formatArn, parseArn, parseIamArn } from "../../iam/arn.js";
import { concat, knownPrefix, plainText, splitText } from "../../value/text.js";
import type { Value } from "../../value/value.js";
import type { Rehearsal } from "../model.js";

/** An object that can have a policy of its own. */
export interface Target {
  readonly type: string;
  readonly arn: Value;
  readonly place: Place;
  /** Its versions in the plans, if they manage it. */
  readonly versions: readonly Thing[];
  /** The data source that it was found through. */
  readonly lookup?: Thing;
}

/** Whether a resource policy can bear on this action at all. */
export const mayBeGuarded: (action: string) => boolean = remembered((action) => {
  const [service = ""] = action.toLowerCase().split(":");
  return service === "sts" || guardedIn(service) !== undefined;
});

export function targetOfThing(rehearsal: Rehearsal, thing: Thing): Target {
  const arn = thing.get("arn");
  const named = rehearsal.named(arn, thing.type, thing.place);
  return { type: thing.type, arn, place: thing.place, versions: named.length > 0 ? named : [thing] };
}

/** The object whose policy covers an ARN: for an S3 object, its bucket. `from` supplies what the ARN leaves out. */
export function targetOfArn(rehearsal: Rehearsal, resource: Value, from: Place): Target | undefined {
  const fields = parseArn(resource);
  if (!fields || typeof fields.service !== "string") return undefined;
  const place = {
    partition: plainText(fields.partition),
    account: fields.account || from.account,
    region: fields.region || from.region,
  };
  const role = parseIamArn(resource);
  if (role?.type === "role") {
    return { type: ROLE, arn: resource, place, versions: rehearsal.named(role.name, ROLE, place) };
  }
  const guarded = guardedIn(fields.service);
  if (!guarded) return undefined;
  const { start } = arnShapeOf(guarded);
  const parts = guarded.ownPolicy?.slashInName ? Number.POSITIVE_INFINITY : start.split("/").length;
  const types = guarded.type === KEY ? KEY_TYPES : [guarded.type];
  if (!knownPrefix(fields.resource).startsWith(start) || (fields.service === "s3" && fields.region !== ""))
    return undefined;
  const name = splitText(fields.resource, "/")
    .slice(0, parts)
    .flatMap((part, at) => (at > 0 ? ["/", part] : [part]));
  const arn = formatArn({ ...fields, resource: concat(...name) });
  const versions = types.flatMap((type) => rehearsal.named(arn, type, place));
  return { type: versions[0]?.type ?? guarded.type, arn, place: versions[0]?.place ?? place, versions };
}

/** The object of a type that `user` names by id, name or ARN. A key may also be named by an alias in the plan. */
export function targetNamed(rehearsal: Rehearsal, user: Thing, value: Value, type: string): Target | undefined {
  const isKey = KEY_TYPES.includes(type);
  const found = (isKey ? KEY_TYPES : [type]).flatMap((kind) => user.find(value, kind) ?? []);
  // A key and its replicas share an id.
  const thing = found.find(({ place }) => place.region === user.place.region) ?? found[0];
  if (thing?.resource.mode === "managed") return targetOfThing(rehearsal, thing);
  const alias = isKey && user.type !== KEY_ALIAS ? user.find(value, KEY_ALIAS) : undefined;
  if (alias) return targetNamed(rehearsal, alias, alias.get("target_key_id"), type);
  const target = targetOfArn(rehearsal, thing?.get("arn") ?? arnFromName(user.place, value, type), user.place);
  return target && (isKey ? KEY_TYPES.includes(target.type) : target.type === type)
    ? { ...target, lookup: thing }
    : undefined;
}

function arnFromName({ partition, account, region }: Place, value: Value, type: string): Value {
  if (typeof value !== "string" || value.startsWith("arn:")) return value;
  const arn = (service: string, inRegion: Value, inAccount: Value, resource: string): Value =>
    formatArn({ partition, service, region: inRegion, account: inAccount, resource });
  if (type === BUCKET) return arn("s3", "", "", value);
  if (type === ROLE) return arn("iam", "", account, `role/${value}`);
  return KEY_TYPES.includes(type) && !value.startsWith("alias/") ? arn("kms", region, account, `key/${value}`) : value;
}
