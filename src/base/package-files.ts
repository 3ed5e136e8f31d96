import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

// Sources and bundles both sit two folders below the package root.
const ROOT = join(import.meta.dirname, "../../");

/** The single executable holds the package's files itself, and its entry sets this to read them. */
const readEmbedded = (globalThis as { willapplyFile?: (name: string) => Buffer | undefined }).willapplyFile;

export function packagePath(name: string): string {
  return ROOT + name;
}

/** A file that comes with willapply, by its path from the package root. Undefined if there is none. */
export function readPackageFile(name: string): Buffer | undefined {
  if (readEmbedded) return readEmbedded(name);
  return existsSync(ROOT + name) ? readFileSync(ROOT + name) : undefined;
}
