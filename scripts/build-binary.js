// Makes one executable of dist/, the tables and a Node, with the licences beside it.
// `--node FILE` names a Node other than the one that runs this; `--out DIR` a folder other than release/.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { makeExecutable, stagePackage } from "./build/binary.js";
import { saveBytecode } from "./build/bytecode.js";
import { inspectNode } from "./build/node-build.js";
import { binaryNotices } from "./build/notices.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const stage = mkdtempSync(join(tmpdir(), "willapply-binary-"));

try {
  const { values } = parseArgs({ options: { node: { type: "string" }, out: { type: "string" } } });
  const node = inspectNode(values.node ?? process.execPath);
  const out = resolve(values.out ?? join(ROOT, "release"));
  const file = join(out, process.platform === "win32" ? "willapply.exe" : "willapply");
  process.chdir(ROOT);
  stagePackage(stage);
  await saveBytecode({ node: node.path, root: stage, everyChunk: true });
  mkdirSync(out, { recursive: true });
  await makeExecutable(file, node.path, stage);
  writeFileSync(join(out, "LICENSES.txt"), binaryNotices(node));
  console.log(`Built ${file} with Node ${node.version}.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(stage, { recursive: true, force: true });
}
