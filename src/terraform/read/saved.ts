import { addTo, lazy } from "../../base/collections.js";
import { decodeText } from "../../base/decode.js";
import { listed } from "../../base/wording.js";
import { Secrets } from "../../value/secrets.js";
import { isObject, type Value } from "../../value/value.js";
import type { Plan } from "../model.js";
import { parseJson } from "./documents.js";
import { objectOf } from "./fields.js";
import { type Gap, unrecognisedActions } from "./gaps.js";
import { Malformed } from "./malformed.js";
import { addOutputSecrets } from "./output-secrets.js";
import { addSecrets } from "./paths.js";
import type { RawSavedPlan, RawStored } from "./raw.js";
import { MAKE_PLAN, naming, otherPlanFormat } from "./refusals.js";
import { ChangeReader } from "./saved-change.js";
import { lockedVersions, savedModules } from "./saved-modules.js";
import { fromStateFile } from "./state.js";
import type { Templates } from "./template.js";
import { Message } from "./wire.js";

const FORMAT_VERSION = 3;
const PLAN = {
  version: 1,
  variable: 2,
  change: 3,
  output: 4,
  target: 5,
  backend: 13,
  toolVersion: 14,
  mode: 17,
  errored: 20,
  timestamp: 21,
} as const;
const OPENTOFU = { exclude: 6 } as const;
const TERRAFORM = { applyable: 25, complete: 26 } as const;
/** Relevant attributes, `-replace` addresses, drift, check results and the like: the changes already reflect them. */
const PASSED_OVER: Readonly<Record<Plan["tool"], readonly number[]>> = {
  terraform: [15, 16, 18, 19, 22, 28],
  opentofu: [15, 16, 18, 19, 22],
};
const MODES = ["normal", "destroy", "refresh-only"] as const;
const ENTRY = { key: 1, value: 2 } as const;
const BACKEND = { type: 1, settings: 2, workspace: 3 } as const;

type Archive = ReadonlyMap<string, () => Buffer>;

/** The top-level fields of the plan, by number. */
interface Outline {
  readonly numbers: Map<number, number>;
  readonly messages: Map<number, Message[]>;
}

export function readSavedPlan(archive: Archive, bytes: Buffer, name: string, templates?: Templates): RawSavedPlan {
  const outline = outlineOf(bytes);
  const all = (field: number): Message[] => outline.messages.get(field) ?? [];
  const text = (field: number): string | undefined => all(field)[0]?.whole();
  const version = outline.numbers.get(PLAN.version) ?? 0;
  if (version !== FORMAT_VERSION) throw otherPlanFormat(name, version);

  const lock = archive.get(".terraform.lock.hcl");
  const lockFile = lock && decodeText(lock());
  const toolVersion = text(PLAN.toolVersion) ?? "";
  const tool = toolOf(outline, toolVersion, lockFile ?? "");
  const reader = new ChangeReader(bytes, tool, templates);
  const secrets = new Secrets();
  const changes = all(PLAN.change).flatMap((message) => reader.resource(message) ?? []);
  for (const change of changes) {
    addSecrets(secrets, change.before, change.beforeSensitive);
    addSecrets(secrets, change.planned, change.plannedSensitive);
  }
  const outputChanges = all(PLAN.output).map((message) => reader.output(message));
  addOutputSecrets(secrets, outputChanges, changes);
  const outputs = outputChanges.map(({ name, sensitive, planned }) => ({ name, sensitive, planned }));
  const later = <Part>(read: () => Part): (() => Part) => lazy(() => naming(name, MAKE_PLAN, read));
  return {
    form: "saved",
    tool,
    toolVersion,
    mode: MODES[outline.numbers.get(PLAN.mode) ?? 0] ?? "normal",
    errored: Boolean(outline.numbers.get(PLAN.errored)),
    partial: isPartial(outline, tool),
    timestamp: text(PLAN.timestamp),
    gaps: [...unreadFields(outline, tool), ...unrecognisedActions(changes)],
    changes,
    prior: savedState(archive, "tfstate", secrets),
    previous: later(() => savedState(archive, archive.has("tfstate-prev") ? "tfstate-prev" : "tfstate", secrets)),
    variables: Object.fromEntries(all(PLAN.variable).map((entry) => variableOf(entry, reader))),
    outputs,
    secrets,
    modules: savedModules(archive).map((module) => ({ ...module, files: later(module.files) })),
    lockFile,
    lockedVersions: lockedVersions(lockFile ?? ""),
    ...backendOf(all(PLAN.backend)[0], reader),
  };
}

function outlineOf(bytes: Buffer): Outline {
  const outline: Outline = { numbers: new Map(), messages: new Map() };
  for (const plan = new Message(bytes); plan.next(); ) {
    if (plan.number !== 0) outline.numbers.set(plan.field, plan.number);
    else addTo(outline.messages, plan.field, plan.nested());
  }
  return outline;
}

/** No field names the program that saved a plan. */
function toolOf({ numbers }: Outline, version: string, lockFile: string): Plan["tool"] {
  if (numbers.has(TERRAFORM.applyable) || numbers.has(TERRAFORM.complete)) return "terraform";
  if (lockFile.includes('"tofu init"') || lockFile.includes('"registry.opentofu.org/')) return "opentofu";
  if (lockFile.includes('"terraform init"') || numbers.has(PLAN.errored)) return "terraform";
  // From 1.8 on, Terraform would have called the plan applyable or complete.
  return Number(version.split(".")[1]) >= 8 && version.startsWith("1.") ? "opentofu" : "terraform";
}

function unreadFields({ numbers, messages }: Outline, tool: Plan["tool"]): Gap[] {
  const own = tool === "terraform" ? TERRAFORM : OPENTOFU;
  const known = new Set<number>([...Object.values(PLAN), ...Object.values(own), ...PASSED_OVER[tool]]);
  const unknown = [...numbers.keys(), ...messages.keys()].filter((field) => !known.has(field));
  if (unknown.length === 0) return [];
  const fields = `${unknown.length === 1 ? "field" : "fields"} ${listed(unknown.map(String))}`;
  return [
    { reason: `the saved plan has parts that willapply cannot read (${fields}), such as deferred changes or actions` },
  ];
}

function isPartial({ numbers, messages }: Outline, tool: Plan["tool"]): boolean {
  if (messages.has(PLAN.target)) return true;
  if (tool === "opentofu") return messages.has(OPENTOFU.exclude);
  return numbers.has(TERRAFORM.applyable) && !numbers.has(TERRAFORM.complete);
}

function savedState(archive: Archive, file: string, secrets: Secrets): RawStored[] {
  const read = archive.get(file);
  if (!read) throw new Malformed(`${file} is missing`);
  const state = objectOf(parseJson(read().toString(), file), file);
  if (state?.version === undefined) throw new Malformed(`${file} is not a state`);
  return fromStateFile(state, secrets);
}

function variableOf(entry: Message, reader: ChangeReader): [string, Value] {
  const variable: [string, Value] = ["", null];
  while (entry.next()) {
    if (entry.field === ENTRY.key) variable[0] = entry.text();
    else if (entry.field === ENTRY.value) variable[1] = reader.value(entry.nested());
  }
  return variable;
}

function backendOf(message: Message | undefined, reader: ChangeReader): Pick<RawSavedPlan, "backend" | "workspace"> {
  let type = "";
  let settings: Value = null;
  let workspace = "default";
  while (message?.next()) {
    if (message.field === BACKEND.type) type = message.text();
    else if (message.field === BACKEND.settings) settings = reader.value(message.nested());
    else if (message.field === BACKEND.workspace) workspace = message.text();
  }
  return { workspace, backend: type ? { type, settings: isObject(settings) ? settings : {} } : undefined };
}
