import { constants, gunzipSync } from "node:zlib";
import { decodeText, unpack } from "../../base/decode.js";
import { InputError } from "../../base/errors.js";
import { Secrets } from "../../value/secrets.js";
import type { ValueObject } from "../../value/value.js";
import { findDocuments } from "./documents.js";
import { textOf } from "./fields.js";
import { readJsonPlan } from "./json.js";
import { Malformed } from "./malformed.js";
import type { RawPlan, RawStored } from "./raw.js";
import { isEncrypted, MAKE_PLAN, naming, notAPlan, otherJsonFormat, PULL_STATE, severalPlans } from "./refusals.js";
import { readSavedPlan } from "./saved.js";
import { fromShownState, fromStateFile } from "./state.js";
import type { Templates } from "./template.js";
import { isZip, openZip } from "./zip.js";

export type * from "./raw.js";
export { lockedVersions } from "./saved-modules.js";

const STATE_VERSION = 4;
const GZIP_HEAD_BYTES = 4096;
/** How plan JSON starts as the tools print it. A page that only sketches a plan does not match. */
const PRINTED_START = /\{"format_version":"[\d.]+","terraform_version":"[^"]+","(variables|planned_values)"/;

/** Reads a saved plan or plan JSON, telling them apart by content. `name` is for messages. */
export function readPlan(bytes: Uint8Array, name: string, templates?: Templates): RawPlan {
  return naming(name, MAKE_PLAN, () => {
    const content = unpack(bytes, name);
    return isZip(content) ? planInArchive(content, name, templates) : planInText(decodeText(content, name), name);
  });
}

/** Reads a state file or `show -json` of a state, and adds what it marks as sensitive to `secrets`. */
export function readState(bytes: Uint8Array, name: string, secrets: Secrets = new Secrets()): RawStored[] {
  return naming(name, PULL_STATE, () => {
    const refuse = (what: string): InputError => new InputError(`${name} ${what}`, PULL_STATE);
    const content = unpack(bytes, name);
    if (isZip(content)) throw refuse("is an archive, such as a saved plan, and not a state");
    const text = decodeText(content, name);
    const { objects, broken } = findDocuments(text);
    if (broken) throw new Malformed("its JSON is not valid");
    const [state, another] = objects.filter(isState);
    if (another) throw refuse("holds more than one state");
    if (state?.format_version !== undefined) return fromShownState(state, secrets);
    if (state?.version === STATE_VERSION) return fromStateFile(state, secrets);
    if (state?.backend !== undefined) throw refuse("only says which backend holds the state");
    if (state) throw refuse(`is a state in format ${state.version}, and only format ${STATE_VERSION} can be read`);
    if (objects.some(isEncrypted)) throw refuse("is encrypted by OpenTofu");
    if (objects.some(isPlan)) throw refuse("is a plan, not a state");
    throw refuse(text.trim() === "" ? "is empty" : "is not a state");
  });
}

/**
 * What a file that was found in a folder is meant to be. A plan or a state that is damaged counts as one, so that
 * reading it reports the damage. Never throws.
 */
export function kindOfFile(bytes: Uint8Array): "plan" | "state" | undefined {
  try {
    const content = unpackOrStart(bytes);
    // A saved plan's first file is `tfplan`, whose name follows a header of 30 bytes.
    if (isZip(content)) return content.toString("latin1", 30, 36) === "tfplan" || hasPlan(content) ? "plan" : undefined;
    const text = decodeText(content);
    if (!/"(format_version|terraform_version|planned_values|resource_changes)"/.test(text)) return undefined;
    if (text.startsWith("{") && text.slice(0, 200).search(PRINTED_START) === 0) return "plan";
    const { objects, broken } = findDocuments(text);
    if (objects.some(isPlan)) return "plan";
    if (objects.some((object) => isState(object) && !object.backend)) return "state";
    const isCutJson = /^\s*\{/.test(text) && (broken || objects.length === 0);
    const isCutPlan = isCutJson
      ? /"(planned_values|resource_changes)"\s*:/.test(text)
      : broken && PRINTED_START.test(text);
    return isCutPlan ? "plan" : undefined;
  } catch {
    return undefined;
  }
}

/** Of a damaged gzip file, the start still tells what it was. */
function unpackOrStart(bytes: Uint8Array): Buffer {
  try {
    return unpack(bytes);
  } catch {
    return gunzipSync(bytes.subarray(0, Math.min(GZIP_HEAD_BYTES, bytes.length - 8)), {
      finishFlush: constants.Z_SYNC_FLUSH,
    });
  }
}

function hasPlan(zip: Buffer): boolean {
  return openZip(zip, "").has("tfplan") && zip.includes("tfconfig/");
}

function planInArchive(zip: Buffer, name: string, templates?: Templates): RawPlan {
  const archive = openZip(zip, name);
  const plan = archive.get("tfplan")?.();
  if (!plan) throw new InputError(`${name} is a zip archive, but not a saved plan`, MAKE_PLAN);
  if (isZip(plan)) throw new InputError(`${name} is a zip archive with a saved plan in it`, "Unpack it first.");
  // Damage counts in any file, whether or not a rule would look at it.
  for (const read of archive.values()) read();
  return readSavedPlan(archive, plan, name, templates);
}

function planInText(text: string, name: string): RawPlan {
  const { objects, broken } = findDocuments(text);
  if (broken) throw new Malformed("its JSON is not valid");
  const plans = objects.filter(isPlan);
  const [plan] = plans;
  if (!plan) throw notAPlan(name, text, objects, objects.some(isState));
  if (plans.length > 1) {
    const distinct = new Set(plans.map((each) => JSON.stringify(each))).size;
    if (distinct > 1) throw severalPlans(name, distinct);
  }
  if (Number.parseInt(textOf(plan.format_version) ?? "1", 10) > 1) throw otherJsonFormat(name);
  return readJsonPlan(plan);
}

function isPlan(document: ValueObject): boolean {
  return document.resource_changes !== undefined || document.planned_values !== undefined;
}

function isState(document: ValueObject): boolean {
  if (isPlan(document) || isEncrypted(document)) return false;
  if (typeof document.version === "number") return document.terraform_version !== undefined || "lineage" in document;
  return document.format_version !== undefined && (document.values !== undefined || Object.keys(document).length === 1);
}
