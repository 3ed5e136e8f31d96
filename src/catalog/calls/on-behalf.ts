// What a service does in the caller's name, which no recording of the provider shows. The account, a key's policy or an
// earlier run may make any of it needless, so it is for a policy, and never a finding.
import { isList, isObject, type Value } from "../../value/value.js";
import { serviceWord } from "../schema.js";
import { ANY, arnIn, keyArn } from "../shared/calls.js";
import type { Thing } from "../thing.js";
import type { Directory, KeyActions, Need, StepKind } from "./model.js";
import { changesMoreThanTags } from "./operations.js";
import { principal } from "./subjects.js";

/**
 * For a type whose file says nothing. These services use a key only in their own name, or later: CloudFormation's handlers
 * for queues, topics, buckets, launch templates and pipelines ask for none of KMS's actions, nor does AWSCodeBuildAdminAccess.
 */
const USES_NO_KEY = /^aws_(kms|iam|sqs|sns|s3|launch|codebuild|codepipeline)_/;
/** For any other: what the handlers of most services ask for, such as those of a backup vault. */
const USUAL_USE: KeyActions = {
  write: "CreateGrant DescribeKey GenerateDataKey Decrypt",
  evidence: "handler:backup-backupvault",
};

const KEY_ARGUMENT = /kms_(master_)?key|(^|_)key_arn$|encryption_key|^key_id$/;
const ROLE_ARGUMENT = /(^|_)role(_arn)?s?$/;

export function needsOnBehalf(thing: Thing, kind: StepKind, directory: Directory): Need[] {
  if (kind === "delete") return [];
  const isWrite = kind === "create" || (kind === "update" && changesMoreThanTags(thing));
  return [
    ...keyNeeds(thing, isWrite),
    ...(kind === "create" ? linkedRoleNeeds(thing) : []),
    ...(isWrite ? [...otherNeeds(thing), ...roleNeeds(thing, directory)] : []),
  ];
}

function mayNeed(actions: string, resource: Value, only?: Need["only"]): Need[] {
  return actions.split(" ").map((action) => ({
    action,
    actions: [action],
    time: "before",
    may: true,
    isWhole: true,
    only,
    resource: () => resource,
    ways: () => [
      {
        action,
        resource,
        context: only?.[1].length === 1 && !only[1][0]?.includes("*") ? { [only[0]]: only[1][0] } : {},
      },
    ],
  }));
}

function linkedRoleNeeds(thing: Thing): Need[] {
  const of = thing.row?.calls?.linkedRole?.of;
  return ((typeof of === "function" ? of(thing) : of)?.split(" ") ?? []).flatMap((name) => {
    const service = `${name}.amazonaws.com`;
    const role = arnIn(thing, "iam", `role/aws-service-role/${service}/`, ANY);
    return mayNeed("iam:CreateServiceLinkedRole", role, ["iam:AWSServiceName", [service]]);
  });
}

function keyNeeds(thing: Thing, isWrite: boolean): Need[] {
  const use = thing.row?.calls?.key ?? (USES_NO_KEY.test(thing.type) ? undefined : USUAL_USE);
  const actions = (isWrite ? use?.write : use?.read)?.replace(/\w+/g, "kms:$&");
  if (!actions) return [];
  const region = typeof thing.place.region === "string" ? thing.place.region : "*";
  const only = use?.via ? (["kms:ViaService", [`${use.via}.${region}.amazonaws.com`]] as const) : undefined;
  return [thing, ...(use?.heldBy?.(thing) ?? [])]
    .flatMap((holder) => (holder ? valuesNamed(holder, KEY_ARGUMENT) : []))
    .flatMap((key) => keyArn(thing, key) ?? [])
    .flatMap((key) => mayNeed(actions, key, only));
}

/** A role in an argument of any type. Services differ on whether an update sends it again. */
function roleNeeds(thing: Thing, directory: Directory): Need[] {
  const word = serviceWord(thing.type);
  if (word === "iam" || word === "lakeformation") return [];
  const stated = (thing.row?.byKind.role ?? []).map(({ attribute }) => attribute.split(".").at(-1));
  return valuesNamed(thing, ROLE_ARGUMENT, stated)
    .filter((role) => thing.find(role, "aws_iam_role") || typeof role !== "string" || role.includes(":role/"))
    .flatMap((role) => mayNeed("iam:PassRole", principal(thing, "role", role, directory).arn));
}

function otherNeeds(thing: Thing): Need[] {
  return (thing.row?.calls?.onBehalf ?? []).flatMap(({ actions, on, only }) =>
    on(thing).flatMap((resource) => mayNeed(actions, resource, only)),
  );
}

/** The set values, at any depth, of the arguments with such a name. */
function valuesNamed(thing: Thing, names: RegExp, besides: readonly (string | undefined)[] = []): Value[] {
  const walk = (value: Value, path: string, isWanted: boolean): Value[] => {
    if (isList(value)) return value.flatMap((each, at) => walk(each, `${path}.${at}`, isWanted));
    if (!isObject(value))
      return isWanted && typeof value !== "boolean" && thing.has(path) !== "no" ? [thing.get(path)] : [];
    return Object.entries(value).flatMap(([name, each]) =>
      /^(tags|tags_all|variables)$/.test(name)
        ? []
        : walk(each, path ? `${path}.${name}` : name, names.test(name) && !besides.includes(name)),
    );
  };
  return walk(thing.resource.planned ?? thing.resource.before ?? {}, "", false);
}
