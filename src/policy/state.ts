// The calls that Terraform and Terragrunt make themselves: to the run's own state and lock, and to other states.
// https://developer.hashicorp.com/terraform/language/backend/s3

import { patternFor } from "../catalog/calls/resources.js";
import { keyArn } from "../catalog/shared/calls.js";
import type { Place } from "../catalog/thing.js";
import type { Rehearsal, Unit } from "../rehearsal/model.js";
import type { Unchecked } from "../rehearsal/report.js";
import type { RawPlan } from "../terraform/read/raw.js";
import { roleOf } from "../terragrunt/access.js";
import type { Chain } from "../terragrunt/chains.js";
import type { Role } from "../terragrunt/model.js";
import { Module } from "../terragrunt/module.js";
import { filled, isTrue, originOf, type Section, valueSections } from "../terragrunt/section.js";
import { concat, knownPrefix } from "../value/text.js";
import { member, Opaque, type Value } from "../value/value.js";
import type { Demand, Signer } from "./demand.js";
import type { RunKind } from "./model.js";
import { ownCredentials, type Signers } from "./signers.js";

/** One use of a state in S3. */
interface StateUse {
  readonly purpose: string;
  readonly settings: Section;
  readonly bucket: Value;
  readonly key: Value;
  readonly roles: readonly Role[];
  /** The credentials that it starts from, unless they are the run's. */
  readonly start?: string;
  readonly isOwn: boolean;
}

/** What is known of a unit besides its plan. */
export interface StateSource {
  readonly raw: RawPlan;
  /** For a Terragrunt unit. */
  readonly chains?: readonly Chain[];
}

const NOT_GIVEN = new Opaque("given to init in some other way");
const NOWHERE = { file: "", text: "", start: 0, end: 0 };

export function stateDemands(
  rehearsal: Rehearsal,
  sources: readonly StateSource[],
  runs: readonly RunKind[],
  signers: Signers,
  unchecked: Unchecked[],
): Demand[] {
  const writes = runs.some((run) => run !== "plan");
  const plans = runs.some((run) => run !== "apply");
  return rehearsal.units.flatMap((unit, at) => {
    const note = (code: Unchecked["code"], reason: string): void =>
      void unchecked.push({ code, unit: unit.name, reason });
    const { raw, chains = [] } = sources[at] ?? {};
    if (raw?.form === "json" && !chains.some(({ kind }) => kind === "state")) {
      note("needs-source", "plan JSON does not say where the state is; the saved plan or --source does");
    }
    const ofTerragrunt = usesIn(chains);
    // A saved plan holds what init was given. Without one, Terragrunt's settings come before the module's own.
    const isInitialised = raw?.form === "saved" && raw.backend !== undefined;
    const own = raw && (isInitialised || !ofTerragrunt.some(({ isOwn }) => isOwn)) ? ownState(unit, raw) : [];
    const others = ofTerragrunt.filter(({ isOwn }) => !isOwn || own.length === 0);
    const uses = [...own, ...others, ...(plans ? remoteStates(rehearsal, unit) : [])];
    const provider = unit.plan.providers.find(({ type }) => type === "aws");
    const place = provider ? rehearsal.placeOf(provider) : { partition: "aws", account: NOT_GIVEN, region: NOT_GIVEN };
    return uses.flatMap((use) => {
      if (patternFor(use.bucket) === "*") {
        note("unknown-value", `the bucket of the ${use.purpose} is not known, so its calls are left out`);
        return [];
      }
      if (patternFor(use.key) === "*")
        note("unknown-value", `the key of the ${use.purpose} is not known, so the whole bucket is allowed`);
      const signer = signers.after(() => signers.starter(unit, use.start), use.roles, use.purpose, unit);
      return callsTo(use, writes && use.isOwn, placeOf(use, signer, place)).map(([action, resource]) => ({
        signer,
        unit,
        by: use.purpose,
        grant: { actions: [action], resources: [patternFor(resource)] },
      }));
    });
  });
}

function placeOf({ settings }: StateUse, { account }: Signer, { partition }: Place): Place {
  return { partition, account: account ?? NOT_GIVEN, region: filled(settings, "region") ?? NOT_GIVEN };
}

function callsTo({ settings, bucket, key, isOwn }: StateUse, writes: boolean, place: Place): [string, Value][] {
  const { partition, region, account } = place;
  const bucketArn = concat(`arn:${partition}:s3:::`, bucket);
  const object = concat(bucketArn, "/", key);
  const table = filled(settings, "dynamodb_table") ?? filled(settings, "lock_table");
  const tableArn =
    table === undefined || knownPrefix(table).startsWith("arn:")
      ? table
      : concat(`arn:${partition}:dynamodb:`, region, ":", account, ":table/", table);
  const hasLockFile = isOwn && isTrue(settings.value("use_lockfile"));
  const kmsKey = filled(settings, "kms_key_id");
  const on = (resource: Value | undefined, ...actions: (string | false)[]): [string, Value][] =>
    resource === undefined ? [] : actions.flatMap((action) => (action ? [[action, resource] as [string, Value]] : []));
  return [
    ...on(bucketArn, "s3:ListBucket"),
    ...on(object, "s3:GetObject", writes && "s3:PutObject"),
    ...on(hasLockFile ? concat(object, ".tflock") : undefined, "s3:GetObject", "s3:PutObject", "s3:DeleteObject"),
    // The table also holds the state's checksum, which every reader compares.
    ...on(
      tableArn,
      "dynamodb:GetItem",
      isOwn && "dynamodb:DescribeTable",
      isOwn && "dynamodb:PutItem",
      isOwn && "dynamodb:DeleteItem",
    ),
    ...on(
      kmsKey === undefined ? undefined : keyArn({ place }, kmsKey),
      "kms:Decrypt",
      (writes || hasLockFile) && "kms:GenerateDataKey",
      (writes || hasLockFile) && "kms:Encrypt",
    ),
  ];
}

/** A saved plan holds the settings that `init` was given. The source holds only those that are written out. */
function ownState(unit: Unit, raw: RawPlan): StateUse[] {
  if (raw.form !== "saved") return [];
  const { backend, workspace, variables, secrets } = raw;
  const [root] = unit.plan.modules;
  const inputs = { variable: (name: string) => member(variables, name), workspace, secrets };
  const written = (): Section | null | undefined =>
    root && new Module(root.config, ({ path, text }) => originOf(path, text), inputs).backend();
  const settings = backend ? (backend.type === "s3" ? sectionOf(backend.settings) : undefined) : written();
  return settings ? [useOf("state", settings, workspace, unit, true)] : [];
}

function remoteStates(rehearsal: Rehearsal, unit: Unit): StateUse[] {
  return unit.plan.resources.flatMap((resource) => {
    const source = resource.type === "terraform_remote_state" ? rehearsal.newThing(resource) : undefined;
    const settings = source?.get("backend") === "s3" ? sectionOf(source.get("config")) : undefined;
    return source && settings
      ? useOf(`state that ${source.address} reads`, settings, source.get("workspace") ?? "default", unit, false)
      : [];
  });
}

function useOf(purpose: string, settings: Section, workspace: Value, unit: Unit, isOwn: boolean): StateUse {
  const given = (name: string): Value => filled(settings, name) ?? NOT_GIVEN;
  const start = ownCredentials(settings.value("profile"), settings.value("access_key"), "the backend");
  const roles = [
    ...(unit.role && start === undefined ? [unit.role.role] : []),
    ...settings.parts("assume_role_with_web_identity").flatMap((part) => roleOf(part, purpose, true)),
    ...[...settings.parts("assume_role"), settings].flatMap((part) => roleOf(part, purpose)),
  ];
  const prefix = filled(settings, "workspace_key_prefix") ?? "env:";
  const key = workspace === "default" ? given("key") : concat(prefix, "/", workspace, "/", given("key"));
  return { purpose, settings, bucket: given("bucket"), key, roles, start, isOwn };
}

/** A unit's own state, and those of the dependencies whose outputs it reads. */
function usesIn(chains: readonly Chain[]): StateUse[] {
  return chains.flatMap(({ kind, purpose, roles, start, calls: [call] }) => {
    if (!call || (kind !== "state" && kind !== "dependency")) return [];
    const { settings, bucket, key } = call.backend;
    const isOwn = kind === "state";
    return { purpose: isOwn ? purpose : `state of the ${purpose}`, settings, bucket, key, roles, start, isOwn };
  });
}

function sectionOf(settings: Value): Section | undefined {
  return valueSections(settings, undefined, NOWHERE, originOf("", ""))[0];
}
