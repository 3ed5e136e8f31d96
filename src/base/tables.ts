import { gunzipSync } from "node:zlib";
import { entryOf } from "./collections.js";
import { packagePath, readPackageFile } from "./package-files.js";

type Reviver = (key: string, value: unknown) => unknown;

const loaded = new Map<string, unknown>();
const texts = new Map<string, string>();

/** A file under `data/`. */
export function dataFile(name: string): string {
  return packagePath(`data/${name}`);
}

/** A generated JSON table (gzipped if its name says so), read on first use. Undefined if there is no such table. */
export function loadTable<Table>(name: string): Table | undefined {
  if (!loaded.has(name)) loaded.set(name, parsed(textOf(name)));
  return loaded.get(name) as Table | undefined;
}

/** One entry of a table that has each on a line of its own. A plan needs few, so the rest are not parsed. */
export function loadEntry<Entry>(name: string, key: string, revive?: Reviver): Entry | undefined {
  const place = `${name} ${key}`;
  if (!loaded.has(place)) {
    const text = entryOf(texts, name, () => textOf(name));
    const label = `\n${JSON.stringify(key)}:`;
    const start = text.indexOf(label);
    const line = start < 0 ? "" : text.slice(start + label.length, text.indexOf("\n", start + 1));
    loaded.set(place, parsed(withoutComma(line.trimEnd()), revive));
  }
  return loaded.get(place) as Entry | undefined;
}

function withoutComma(line: string): string {
  return line.endsWith(",") ? line.slice(0, -1) : line;
}

function parsed(text: string, revive?: Reviver): unknown {
  return text === "" ? undefined : JSON.parse(text, revive);
}

function textOf(name: string): string {
  const bytes = readPackageFile(`data/${name}`);
  if (!bytes) return "";
  return (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}
