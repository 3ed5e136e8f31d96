// The values that a root module's variables are given, in Terraform's order.
import { resolve } from "node:path";
import { InputError } from "../base/errors.js";
import { lineAt } from "../base/lines.js";
import { didYouMean } from "../base/suggest.js";
import { parseType } from "../hcl/constraint.js";
import type { ModuleConfig } from "../terraform/config/model.js";
import { argumentOf, literalOf } from "../terraform/config/syntax.js";
import { isFault, type TreeReader } from "../terragrunt/reader.js";
import { automaticFiles, fromFile, fromText, type Lookup } from "../terragrunt/variables.js";
import { Opaque, type Value, type ValueObject } from "../value/value.js";

const CALLERS_CHOICE = new Opaque("what a caller gives");

/** `--var NAME=VALUE` and `--var-file FILE`. */
export interface GivenVariables {
  readonly vars?: readonly string[];
  readonly varFiles?: readonly string[];
}

/** From the environment and the tfvars files that Terraform reads by itself. */
export function automaticVariables(folder: string, config: ModuleConfig, reader: TreeReader): Lookup {
  const files = automaticFiles(reader, [folder]).map((path) => variableFile(path, reader));
  return (name) => lastOf(files, name, () => fromText(reader.variable(`TF_VAR_${name}`), takesText(config, name)));
}

/** A variable with no value is left out. `--var` wins over `--var-file`, and both over the rest. */
export function variablesOf(
  config: ModuleConfig,
  { vars = [], varFiles = [] }: GivenVariables,
  otherwise: Lookup,
  reader: TreeReader,
): ValueObject {
  const files = varFiles.map((file) => variableFile(resolve(reader.files.cwd, file), reader));
  const flags = vars.map(split).map(
    ([given, text]): Lookup =>
      (name) =>
        name === given ? fromText(text, takesText(config, name)) : undefined,
  );
  const entries = [...config.variables.keys()].map((name) => [
    name,
    lastOf([...files, ...flags], name, () => otherwise(name)),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** In a module that is meant to be called, an empty default only holds the place of what a caller gives. */
export function leftToCallers({ variables }: ModuleConfig, given: ValueObject): ValueObject {
  const open = [...variables.values()].filter(({ name, body }) => {
    const fallback = argumentOf(body, "default");
    if (!fallback || Object.hasOwn(given, name)) return false;
    if (fallback.kind === "tuple") return fallback.items.length === 0;
    if (fallback.kind === "object") return fallback.entries.length === 0;
    return literalOf(fallback) === null || literalOf(fallback) === "";
  });
  return Object.fromEntries(open.map(({ name }) => [name, CALLERS_CHOICE]));
}

export function allUnknown({ variables }: ModuleConfig): ValueObject {
  return Object.fromEntries(Array.from(variables.keys(), (name) => [name, CALLERS_CHOICE]));
}

/** The variables that a real run would ask for. */
export function withoutValue({ variables }: ModuleConfig, given: ValueObject): string[] {
  return [...variables.values()]
    .filter(({ name, body }) => !body.attributes.has("default") && !Object.hasOwn(given, name))
    .map(({ name }) => name);
}

/** A misspelt name would silently leave its variable unknown. */
export function requireDeclared({ vars = [] }: GivenVariables, declared: readonly string[]): void {
  const stray = vars.map((each) => split(each)[0]).find((name) => !declared.includes(name));
  if (stray !== undefined)
    throw new InputError(`--var sets ${stray}, which no root module declares`, didYouMean(stray, declared));
}

function split(flag: string): readonly [name: string, text: string] {
  const at = flag.indexOf("=");
  // The flag may be a secret, so it is not repeated.
  if (at < 1) throw new InputError("--var takes NAME=VALUE");
  return [flag.slice(0, at), flag.slice(at + 1)];
}

function lastOf(lookups: readonly Lookup[], name: string, otherwise: () => Value | undefined): Value | undefined {
  const value = lookups.map((lookup) => lookup(name)).findLast((each) => each !== undefined);
  return value === undefined ? otherwise() : value;
}

function variableFile(path: string, reader: TreeReader): Lookup {
  if (!reader.files.isFile(path)) throw new InputError(`${reader.files.nameOf(path)} does not exist`);
  const parsed = reader.parse(path, { verbatim: "all" });
  if (isFault(parsed)) {
    const { file, text, start } = parsed.span;
    throw new InputError(`${file}:${lineAt(text, start).line}: ${parsed.message}`);
  }
  return fromFile(reader, path);
}

/** Terraform parses the text of a flag only for a variable whose type is written, and is not a plain one. */
function takesText({ variables }: ModuleConfig, name: string): boolean {
  const constraint = argumentOf(variables.get(name)?.body, "type");
  const type = constraint && parseType(constraint);
  return !type || ["string", "number", "bool"].includes(type.kind);
}
