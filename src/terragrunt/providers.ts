import { resolve } from "node:path";
import type { Expression } from "../hcl/ast.js";
import { asReference } from "../hcl/references.js";
import type { Declaration } from "../terraform/config/model.js";
import { argumentOf } from "../terraform/config/syntax.js";
import { accessOf } from "./access.js";
import { Code, type Notes } from "./code.js";
import type { Provider } from "./model.js";
import type { Module } from "./module.js";
import type { TreeReader } from "./reader.js";
import type { Section } from "./section.js";

interface Configuration {
  readonly address: string;
  readonly settings?: Section;
  used?: Provider["used"];
}

/** The configurations that a module can name. */
type Visible = ReadonlyMap<string, Configuration>;

/** A module that calls itself, or a tree of calls that doubles at each level, must not stall the run. */
const MOST_MODULES = 500;

/**
 * The AWS provider configurations that Terraform will set up, in a root module and the local modules under it.
 * `complete` is false if some of the root module's own code was not read.
 */
export function providersOf(
  root: Module,
  folder: string,
  complete: boolean,
  reader: TreeReader,
  notes: Notes,
): Provider[] {
  const implicit: Configuration = { address: "aws" };
  const all = [implicit];
  const waiting = [{ module: root, folder, prefix: "", inherited: new Map([["aws", implicit]]) as Visible }];
  for (const { module, folder: here, prefix, inherited } of waiting) {
    const visible = new Map(inherited);
    for (const [name, settings] of module.providers()) {
      const configuration = { address: prefix + name, settings };
      visible.set(name, configuration);
      all.push(configuration);
    }
    for (const name of namesUsedIn(module)) use(visible.get(name), "yes");
    if (module === root && !complete) for (const each of visible.values()) use(each, "unknown");
    for (const call of module.config.calls.values()) {
      const passed = passedTo(call, visible);
      const settings = module.settingsOf(call);
      const source = settings.value("source");
      const local = typeof source === "string" && /^\.\.?[/\\]/.test(source) ? resolve(here, source) : undefined;
      if (!local || !reader.files.isFolder(local) || waiting.length > MOST_MODULES) {
        for (const each of passed.values()) use(each, "unknown");
        continue;
      }
      const child = new Code(reader, notes)
        .addFolder(local)
        .load({ ...module.inputs, variable: (name) => settings.value(name) });
      waiting.push({ module: child, folder: local, prefix: `${prefix}module.${call.name}.`, inherited: passed });
    }
  }
  return all.flatMap(({ address, settings, used }) => {
    const alias = settings?.value("alias");
    if (!used) return [];
    const access = accessOf(settings, "provider", reader);
    return [{ address, alias: typeof alias === "string" ? alias : undefined, settings, used, access }];
  });
}

function use(configuration: Configuration | undefined, used: Provider["used"]): void {
  if (configuration && configuration.used !== "yes") configuration.used = used;
}

function namesUsedIn(module: Module): string[] {
  return [...module.config.resources.values()].map(({ body, type }) => {
    const named = argumentOf(body, "provider");
    return named ? providerName(named) : (type.split("_")[0] ?? "");
  });
}

/** Without `providers`, a module inherits the default configuration and no alias. */
function passedTo(call: Declaration, visible: Visible): Visible {
  const given = argumentOf(call.body, "providers");
  const pairs = given?.kind === "object" ? given.entries.map(({ key, value }) => [key, value].map(providerName)) : [];
  return new Map(
    [["aws", "aws"], ...pairs].flatMap(([inner = "", outer = ""]) => {
      const configuration = visible.get(outer);
      return configuration ? [[inner, configuration] as const] : [];
    }),
  );
}

function providerName(expression: Expression): string {
  if (expression.kind === "literal") return String(expression.value);
  const reference = asReference(expression);
  return reference ? [reference.root, ...reference.path.slice(0, 1)].join(".") : "";
}
