import { join, resolve } from "node:path";
import { lazy } from "../base/collections.js";
import { evaluate } from "../hcl/evaluate.js";
import { HclSyntaxError, parseExpression } from "../hcl/parse.js";
import { EMPTY_SCOPE } from "../hcl/scope.js";
import { decodeJson } from "../value/json.js";
import { isList, isUnknown, Opaque, type Value } from "../value/value.js";
import { isFault, type TreeReader } from "./reader.js";
import { blockSection, type Section } from "./section.js";

export type Lookup = (name: string) => Value | undefined;

const UNREAD = new Opaque("a variable file that could not be read");

/**
 * The values of a root module's variables. Arguments win over files, and files over the environment. Terragrunt's
 * `inputs` reach Terraform as `TF_VAR_` variables, and never replace one that is set.
 */
export function rootVariables(
  reader: TreeReader,
  folders: readonly string[],
  extraArguments: readonly Section[] = [],
  input: Lookup = () => undefined,
): Lookup {
  const winningFirst = lazy((): Lookup[] =>
    [
      input,
      (name: string) => fromText(reader.variable(`TF_VAR_${name}`)),
      ...extraArguments.flatMap((extra) =>
        extra.parts("env_vars").map((variables) => (name: string) => fromText(variables.value(`TF_VAR_${name}`))),
      ),
      ...automaticFiles(reader, folders).map((path) => fromFile(reader, path)),
      ...extraArguments.flatMap((extra) => fromArguments(reader, extra, folders)),
    ].reverse(),
  );
  return (name) => {
    for (const lookup of winningFirst()) {
      const value = lookup(name);
      if (value !== undefined) return value;
    }
    return undefined;
  };
}

/** The strings of a list setting, with what is unknown left as it is. */
export function itemsOf(section: Section, name: string): readonly Value[] {
  const value = section.value(name) ?? [];
  return isList(value) ? value : [value];
}

export function automaticFiles({ files }: TreeReader, folders: readonly string[]): string[] {
  const paths = new Map(folders.flatMap((folder) => files.namesIn(folder).map((name) => [name, join(folder, name)])));
  const automatic = [...paths.keys()].filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)).sort();
  return ["terraform.tfvars", "terraform.tfvars.json", ...automatic].flatMap((name) => paths.get(name) ?? []);
}

function fromArguments(reader: TreeReader, extra: Section, folders: readonly string[]): Lookup[] {
  const file = (name: Value): Lookup => {
    if (typeof name !== "string") return () => UNREAD;
    const path = folders.map((folder) => resolve(folder, name)).findLast((each) => reader.files.isFile(each));
    return path ? fromFile(reader, path) : () => undefined;
  };
  const words = itemsOf(extra, "arguments");
  const flags = words.flatMap((word, at): Lookup[] => {
    if (isUnknown(word)) return [() => UNREAD];
    const [, flag, attached] = /^--?(var|var-file)(?:=(.*))?$/s.exec(String(word)) ?? [];
    const given = attached ?? words[at + 1];
    if (!flag || typeof given !== "string") return [];
    if (flag === "var-file") return [file(given)];
    return [(name) => (given.startsWith(`${name}=`) ? fromText(given.slice(name.length + 1)) : undefined)];
  });
  return [...flags, ...[...itemsOf(extra, "required_var_files"), ...itemsOf(extra, "optional_var_files")].map(file)];
}

export function fromFile(reader: TreeReader, path: string): Lookup {
  const parsed = reader.parse(path, { verbatim: "all" });
  if (isFault(parsed)) return () => UNREAD;
  const section = blockSection(parsed.body, parsed.body, EMPTY_SCOPE, parsed.origin);
  return (name) => section.value(name);
}

/** A value from a flag or the environment. Where the variable's type is not at hand, a bracket starts a collection. */
export function fromText(text: Value | undefined, takesText?: boolean): Value | undefined {
  if (typeof text !== "string" || (takesText ?? !/^\s*[[{]/.test(text))) return text;
  try {
    return decodeJson(text) ?? evaluate(parseExpression(text), EMPTY_SCOPE);
  } catch (error) {
    if (error instanceof HclSyntaxError) return new Opaque("a collection that cannot be parsed");
    throw error;
  }
}
