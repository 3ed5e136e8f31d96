import { join } from "node:path";
import { InputError } from "../base/errors.js";
import { same } from "../value/equality.js";
import { decodeJson } from "../value/json.js";
import { isKnown, isObject, isUnknown, member, Template, type Value, type ValueObject } from "../value/value.js";
import { needsOutputs } from "./backend.js";
import { Merged } from "./merge.js";
import type { TreeReader } from "./reader.js";
import { filled, originOf, type Section, valueSections } from "./section.js";

/** What `terragrunt render --json --write` writes, and what `render-json` did. */
const NAMES = ["terragrunt.rendered.json", "terragrunt_rendered.json"];
const HOW_TO_MAKE = "Make it with `terragrunt render --json`, without --with-metadata.";

/** A unit's configuration as Terragrunt itself has evaluated it. */
export interface Rendered {
  readonly file: string;
  readonly settings: ValueObject;
}

/** The file that was named for the unit in this folder, or else the one that lies in it. */
export function renderedFor(folder: string, { files, run, notes }: TreeReader): Rendered | undefined {
  const present = files.namesIn(folder);
  const own = NAMES.filter((name) => present.includes(name)).map((name) => join(folder, name));
  // One that a stack copies along was made for its template.
  const named = run.rendered?.get(folder);
  const path = named ?? own.find((each) => files.onDisk(each) === each);
  if (path === undefined) return undefined;
  const file = files.nameOf(path);
  const settings = decodeJson(files.text(path));
  if (isObject(settings) && typeof member(settings, "iam_role") === "string") return { file, settings };
  if (named) throw new InputError(`${file} is not a unit's rendered configuration`, HOW_TO_MAKE);
  notes.add(`${file} is not used, since it is not a unit's rendered configuration. ${HOW_TO_MAKE}`);
  return undefined;
}

/**
 * The files decide all that they can, and the rendered configuration the rest. Undefined if the two disagree.
 * `isWhole` is false if an include could not be read.
 */
export function withRendered(
  merged: Merged,
  rendered: Rendered,
  isWhole: boolean,
  { notes }: TreeReader,
): Merged | undefined {
  const differing = contradiction(merged, rendered);
  if (differing) {
    notes.add(`${rendered.file} is not used, since its ${differing} is not what the files and variables here give.`);
    return undefined;
  }
  const winner = merged.layers.findIndex(({ settings }) => filled(settings, "iam_role") !== undefined);
  const hasMocks = [...merged.dependencies().values()].some((block) => block.value("mock_outputs") !== undefined);
  const { iam_role, ...withoutRole } = rendered.settings;
  return new Merged([
    ...merged.layers.map((layer, at) => ({
      ...layer,
      settings: completed(layer.settings, at === winner ? rendered.settings : withoutRole, hasMocks),
    })),
    ...(isWhole ? [] : renderedSection(rendered).map((settings) => ({ settings, deep: false }))),
  ]);
}

/** The setting that the files give another value than the rendered one, which was then made from something else. */
function contradiction(merged: Merged, { settings }: Rendered): string | undefined {
  const [config] = merged.parts("remote_state")[0]?.parts("config") ?? [];
  const theirs = entry(entry(settings, "remote_state"), "config");
  const pairs: Record<string, [Value | undefined, Value | undefined]> = {
    iam_role: [merged.setting("iam_role")?.value, entry(settings, "iam_role")],
    bucket: [filled(config, "bucket"), entry(theirs, "bucket")],
    key: [filled(config, "key"), entry(theirs, "key")],
    assume_role: [config?.parts("assume_role")[0]?.value("role_arn"), entry(entry(theirs, "assume_role"), "role_arn")],
  };
  return Object.entries(pairs).find(
    ([, [own, rendered]]) => own !== undefined && !needsOutputs(own) && same(own, rendered ?? "") === "no",
  )?.[0];
}

/** The rendered settings as a file of their own, to stand in for an include that could not be read. */
function renderedSection({ file, settings }: Rendered): Section[] {
  const origin = originOf(file, "");
  const blocks = entry(settings, "dependency");
  const dependency = Object.entries(isObject(blocks) ? blocks : {}).map(([label, block]) => [
    label,
    { ...(isObject(block) && block), skip_outputs: entry(block, "skip") ?? null },
  ]);
  const whole = { ...settings, dependency: Object.fromEntries(dependency) };
  return valueSections(whole, undefined, origin.spanOf({ start: 0, end: 0 }), origin);
}

/** A section whose unknown values are those that were rendered. It keeps its lines, so that edits can be made to it. */
function completed(section: Section, rendered: Value | undefined, hasMocks: boolean): Section {
  if (!isObject(rendered)) return section;
  const value = (name: string): Value | undefined =>
    completedValue(section.value(name), entry(rendered, name), hasMocks);
  const isBlank = (name: string): boolean => isUnknown(section.value(name)) && !isUnknown(value(name));
  const parts = (name: string): Section[] => {
    if (!isBlank(name)) return section.parts(name).map((part) => completed(part, entry(rendered, name), hasMocks));
    const span = section.spanOf(name) ?? section.span;
    return valueSections(value(name), undefined, span, { spanOf: () => span });
  };
  const labelled = (name: string): [string, Section][] =>
    isBlank(name)
      ? parts(name).flatMap((all) =>
          all.names().flatMap((key) => all.parts(key).map((part): [string, Section] => [key, part])),
        )
      : [...section.labelled(name)].map(([key, part]) => [
          key,
          completed(part, entry(entry(rendered, name), key), hasMocks),
        ]);
  return {
    span: section.span,
    form: section.form,
    value,
    spanOf: (name) => section.spanOf(name),
    parts,
    labelled: (name) => new Map(labelled(name)),
    names: () => section.names(),
  };
}

/** Where a dependency's outputs cannot be read, rendering gives mocks or empty strings, and does not say so. */
function completedValue(own: Value | undefined, rendered: Value | undefined, hasMocks: boolean): Value | undefined {
  if (own === undefined || rendered === undefined || isKnown(own)) return own;
  const mayBeMadeUp = needsOutputs(own) && (hasMocks || rendered === "" || own instanceof Template);
  if (!isObject(own)) return mayBeMadeUp ? own : (rendered ?? undefined);
  return Object.fromEntries(
    Object.entries(own).map(([key, each]) => [key, completedValue(each, entry(rendered, key), hasMocks) ?? null]),
  );
}

function entry(holder: Value | undefined, key: string): Value | undefined {
  return isObject(holder) ? member(holder, key) : undefined;
}
