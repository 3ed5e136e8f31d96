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

/**
 * One entry of a table. A plan needs few, so the rest are not parsed. Each starts a line, and ends there unless that
 * line ends in a brace: then it ends on the next line that starts with one.
 */
export function loadEntry<Entry>(name: string, key: string, revive?: Reviver): Entry | undefined {
  const place = `${name} ${key}`;
  if (!loaded.has(place))
    loaded.set(
      place,
      parsed(
        entryIn(
          entryOf(texts, name, () => textOf(name)),
          key,
        ),
        revive,
      ),
    );
  return loaded.get(place) as Entry | undefined;
}

function entryIn(text: string, key: string): string {
  const label = `\n${JSON.stringify(key)}:`;
  const start = text.indexOf(label);
  if (start < 0) return "";
  const upToLineAt = (at: number): string => text.slice(start + label.length, text.indexOf("\n", at + 1)).trimEnd();
  const first = upToLineAt(start);
  const entry = first.endsWith("{") ? upToLineAt(text.indexOf("\n}", start)) : first;
  return entry.endsWith(",") ? entry.slice(0, -1) : entry;
}

function parsed(text: string, revive?: Reviver): unknown {
  return text === "" ? undefined : JSON.parse(text, revive);
}

function textOf(name: string): string {
  const bytes = readPackageFile(`data/${name}`);
  if (!bytes) return "";
  return (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}
