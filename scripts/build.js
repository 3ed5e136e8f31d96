// Builds the command line and the library into dist/, from one set of chunks.
// `--package` starts from nothing, and adds the declarations.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundle } from "./build/bundle.js";
import { saveBytecode } from "./build/bytecode.js";
import { declarations } from "./build/declarations.js";
import { notices } from "./build/notices.js";
import { publish, removeStale } from "./build/output.js";
import indexCatalog from "./index-catalog.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const isForPackage = process.argv.includes("--package");
if (isForPackage) rmSync("dist", { recursive: true, force: true });

try {
  indexCatalog();
  const { chunks, entries, inputs } = await bundle();
  if (isForPackage) publish(declarations());
  // The entries go last, so that a program that starts meanwhile sees one whole build.
  publish([notices(inputs), ...chunks, ...entries]);
  await saveBytecode();
  removeStale("dist/cli");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
