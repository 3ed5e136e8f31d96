import { entryOf, remembered } from "../../base/collections.js";
import { actionInfo } from "../../iam/actions.js";
import { parseArn, parseIamArn } from "../../iam/arn.js";
import { same } from "../../value/equality.js";
import { concat, knownPrefix, partsOf, splitText } from "../../value/text.js";
import { Opaque, Symbolic, type Value } from "../../value/value.js";
import { allSummaries } from "../catalog.js";
import { arnShapeOf } from "../handles.js";
import type { Row } from "../row.js";
import type { Thing } from "../thing.js";
import { serviceOf } from "./actions.js";
import type { CallSubject, Directory } from "./model.js";
import { tagsOf } from "./tags.js";

/** One of the resources that an action is authorised against, for a type. */
export interface AuthorisedOn {
  /** IAM's resource type. */
  readonly name: string;
  readonly isOwn: boolean;
  /** The form of its ARN, as IAM's reference gives it. */
  readonly form: string;
  readonly pattern?: string;
}

const UNKNOWN = new Opaque("a part of the ARN that is not known");
const MADE_UP = new Symbolic("a part of the ARN that AWS makes up", "fresh", { label: "id" });
/** They act on the object itself, even where they know its parent's type too. */
const TAGS_ANY_TYPE = /^(ec2:(Create|Delete)|elasticloadbalancing:(Add|Remove))Tags$/;
/** Actions that must be allowed on every one of the type's resources that they know, and not only on the first. */
const ON_EVERY_RESOURCE: ReadonlySet<string> = new Set([
  "ec2:AttachInternetGateway",
  "ec2:CreateEgressOnlyInternetGateway",
  "ec2:CreateNatGateway",
  "ec2:CreateNetworkAcl",
  "ec2:CreateNetworkInterface",
  "ec2:CreateRouteTable",
  "ec2:CreateSecurityGroup",
  "ec2:CreateSubnet",
  "ec2:CreateVpcEndpoint",
  "ec2:DetachInternetGateway",
  "ec2:RunInstances",
  "kms:CreateAlias",
  "kms:DeleteAlias",
  "rds:CreateDBCluster",
  "rds:CreateDBInstance",
]);

const slotsByType = new Map<string | undefined, (action: string) => readonly AuthorisedOn[] | undefined>();

/** Undefined if the action takes no resource. Empty if it is not known what it acts on. */
export function slotsOf(row: Row | undefined, action: string): readonly AuthorisedOn[] | undefined {
  return entryOf(slotsByType, row?.type, () => remembered((each) => findSlots(row, each)))(action);
}

function findSlots(row: Row | undefined, action: string): readonly AuthorisedOn[] | undefined {
  const own = entriesOf(row).filter(({ isOwn }) => isOwn);
  const service = serviceOf(action);
  if (service === "apigateway") return own.map((entry) => ({ ...entry, form: "arn:aws:apigateway:region::/" }));
  if (TAGS_ANY_TYPE.test(action)) {
    return own.map((entry) => ({ ...entry, form: `arn:aws:${service}:region:account:${entry.name}/` }));
  }
  const forms = actionInfo(action)?.resources;
  if (forms?.length === 0) return undefined;
  const slots = entriesOf(row).flatMap((entry) => {
    const form = forms?.find((one) => one.type.replace(/(\/|-on-).*/, "") === entry.name)?.arn;
    return form ? [{ ...entry, form }] : [];
  });
  return ON_EVERY_RESOURCE.has(action) ? slots : slots.slice(0, 1);
}

function entriesOf(row: Row | undefined): Omit<AuthorisedOn, "form">[] {
  const { on = {}, self } = row?.calls ?? {};
  return Object.entries(on).map(([name, pattern]) =>
    pattern === "self" ? { name, pattern: self ?? restOf(row?.arn), isOwn: true } : { name, pattern, isOwn: false },
  );
}

/** An ARN's pattern from the first variable of its last field on. */
function restOf(arn: string | undefined): string | undefined {
  return arn && /\{.*/.exec(arn.split(":").slice(3).join(":"))?.[0].replace(/\{\*\d+\}/g, "{*}");
}

/** The type that manages the objects of one of IAM's resource types, by `service type`. */
const managerOf = remembered(
  (wanted) =>
    allSummaries().find((each) => each.authorisedAs && `${arnShapeOf(each).service} ${each.authorisedAs}` === wanted)
      ?.type,
);

/** The arguments that name the object in a slot. */
export function argumentsOf({ pattern = "" }: AuthorisedOn): readonly string[] {
  return argumentsIn(pattern);
}

const argumentsIn = remembered((pattern) =>
  [...pattern.matchAll(/\{([\w.]+)\}/g)].map(([, attribute = ""]) => attribute),
);

export function subjectOf(thing: Thing, slot: AuthorisedOn, action: string, directory: Directory): CallSubject {
  if (slot.isOwn) return described(thing, ownArn(thing, slot));
  const [attribute, ...others] = argumentsOf(slot);
  if (attribute === undefined || others.length > 0) return { arn: expand(thing, slot) };
  const value = thing.get(attribute);
  const { name, form } = slot;
  if (name === "role" || name === "user" || name === "group") return principal(thing, name, value, directory);
  const type = managerOf(`${serviceOf(action)} ${name}`);
  const found = type === undefined ? undefined : thing.find(value, type);
  const own = found && entriesOf(found.row).find(({ isOwn }) => isOwn);
  if (found && own) return described(found, isArn(value) ? value : ownArn(found, { ...own, form }));
  // A secret's ARN ends in six characters that its name does not tell.
  return { arn: name === "Secret" && !isArn(value) ? concat(expand(thing, slot), UNKNOWN) : expand(thing, slot) };
}

/** A role, user or group that `thing` names. A name does not tell the path, which is part of the ARN. */
export function principal(
  thing: Thing,
  kind: "role" | "user" | "group",
  value: Value,
  directory: Directory,
): CallSubject {
  const found = thing.find(value, `aws_iam_${kind}`);
  if (found?.resource.mode === "managed") return described(found, found.get("arn"));
  const known = directory(kind, parseIamArn(value)?.name ?? value);
  if (isArn(value)) return known && same(known.arn, value) === "yes" ? known : { arn: value };
  const { partition, account } = thing.place;
  const guess = concat(`arn:${partition}:iam::`, account, `:${kind}/`, UNKNOWN, isName(value) ? value : "");
  return known ?? { arn: found?.get("arn") ?? guess };
}

function isName(value: Value): boolean {
  return knownPrefix(value) !== "";
}

function isArn(value: Value): boolean {
  return parseArn(value) !== undefined;
}

/** The tags and boundary of an object that the plan changes depend on the order, so only what stays is known. */
function described(thing: Thing, arn: Value): CallSubject {
  if (thing.resource.mode === "data") return { arn };
  const steady = (read: (version: Thing) => Value): Value | undefined => {
    const now = read(thing);
    const isUpdated = thing.status === "updated" && thing.previous;
    return !isUpdated || same(read(thing.previous), now) === "yes" ? now : undefined;
  };
  return { arn, tags: steady(tagsOf), boundary: steady(boundaryOf) };
}

export function boundaryOf(thing: Thing): Value {
  return thing.has("permissions_boundary") === "no" ? null : thing.get("permissions_boundary");
}

function ownArn(thing: Thing, slot: AuthorisedOn): Value {
  const arn = thing.get("arn");
  // These types' `arn` is not what IAM knows them by.
  const isOther = slot.form.includes(":apigateway:") || slot.name === "key-pair";
  return isArn(arn) && !isOther ? arn : expand(thing, slot);
}

function expand(thing: Thing, { form, pattern }: AuthorisedOn): Value {
  const pieces = pattern?.split(/\{([^{}]*)\}/) ?? [];
  const values = pieces.map((piece, at) => (at % 2 === 0 ? piece : piece === "*" ? MADE_UP : thing.get(piece)));
  const [, only = null] = values;
  if (pattern?.match(/^\{[\w.]+\}$/) && isArn(only)) return only;
  const rest = pattern === undefined ? UNKNOWN : concat(...values.map(pieceOfArn));
  const [, , service, region, account, ...resource] = form.split(":");
  const [start = ""] = resource.join(":").split("${");
  const { place } = thing;
  return concat(
    `arn:${place.partition}:${service}:`,
    region ? place.region : "",
    ":",
    account ? place.account : "",
    `:${pattern === undefined ? start.replace(/\/.*/, "/") : start}`,
    // Names that are paths, and rules on the default bus.
    withoutStart(rest, service === "events" ? "default/" : service === "iam" || service === "ssm" ? "/" : ""),
  );
}

function pieceOfArn(value: Value): Value {
  if (value === null || isArn(value) || knownPrefix(value).includes(":function:")) return UNKNOWN;
  return /^https?:/.test(knownPrefix(value)) ? (splitText(value, "/").at(-1) ?? UNKNOWN) : value;
}

function withoutStart(text: Value, start: string): Value {
  const [first, ...rest] = partsOf(text);
  return typeof first === "string" && first.startsWith(start) ? concat(first.slice(start.length), ...rest) : text;
}
