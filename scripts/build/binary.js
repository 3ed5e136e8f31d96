// The steps of https://nodejs.org/api/single-executable-applications.html.
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { inject } from "postject";

const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";

/** Copies what the program reads. The bytecode in dist/ may be that of another Node. */
export function stagePackage(stage) {
  for (const path of ["package.json", "data", "dist/cli"])
    cpSync(path, join(stage, path), { recursive: true, filter: (file) => !/^dist.*\.(bin|tmp)$/.test(file) });
}

/**
 * The staged files end to end, and where each lies, for src/cli/start.ts. Node visits every asset as it starts, so
 * an asset for each file would bring all 30 MB into memory.
 */
function writeAssets(stage) {
  const paths = readdirSync(stage, { recursive: true }).filter((path) => statSync(join(stage, path)).isFile());
  const index = {};
  const pieces = [];
  let start = 0;
  for (const path of paths.sort()) {
    const bytes = readFileSync(join(stage, path));
    index[path.replaceAll("\\", "/")] = [start, bytes.length];
    pieces.push(bytes);
    start += bytes.length;
  }
  writeFileSync(join(stage, "files"), Buffer.concat(pieces));
  writeFileSync(join(stage, "index"), JSON.stringify(index));
  return { files: "files", index: "index" };
}

export async function makeExecutable(file, node, stage) {
  const config = {
    main: "dist/cli/willapply.js",
    output: "blob",
    useCodeCache: true,
    disableExperimentalSEAWarning: true,
    assets: writeAssets(stage),
  };
  writeFileSync(join(stage, "config.json"), JSON.stringify(config));
  execFileSync(node, ["--experimental-sea-config", "config.json"], { cwd: stage, stdio: "pipe" });

  // Until the blob is in it, the copy is a plain Node, which must never pass for the program.
  const draft = `${file}.tmp`;
  try {
    copyFileSync(node, draft);
    chmodSync(draft, 0o755);
    codesign("--remove-signature", draft);
    const blob = readFileSync(join(stage, config.output));
    await inject(draft, "NODE_SEA_BLOB", blob, { sentinelFuse: FUSE, machoSegmentName: "NODE_SEA" });
    codesign("--sign", "-", draft);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function codesign(...args) {
  if (process.platform === "darwin") execFileSync("codesign", args, { stdio: "pipe" });
}
