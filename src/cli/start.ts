import { isAscii } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { BytecodeCache } from "./bytecode-cache.js";
import { tuneEngine } from "./engine.js";
import { type Chunks, Launcher } from "./launcher.js";

/** What the build tells the program's entry. */
export interface Entry {
  /** The entry's own path. In the single executable it is that of the executable. */
  readonly file: string;
  /** The first chunk. */
  readonly main: string;
  /** A hash of all the chunks. V8 itself does not check that bytecode belongs to its source. */
  readonly build: string;
  readonly require: (name: string) => unknown;
}

/** Runs the program. The build saves each chunk's bytecode from the launcher, with `suffix` after its name. */
export function start({ file, main, build, require }: Entry): { launcher: Launcher; suffix: string } {
  const edition = `${build}-${process.platform}-${process.arch}-${process.versions.v8}`;
  const suffix = `.${edition}.bin`;
  const isExecutable = file === process.execPath;
  const chunks = isExecutable ? embedded(require("node:sea") as Assets, suffix) : onDisk(dirname(file), suffix);
  tuneEngine();
  const hasBytecode = isExecutable || existsSync(`${chunks.folder}/${main}${suffix}`);
  const cache = hasBytecode ? undefined : BytecodeCache.open(`${edition}-${cachedDataVersionTag()}`, process.env);
  const launcher = new Launcher(cache ? { ...chunks, bytecode: (name) => cache.read(name) } : chunks, require);
  if (cache) process.once("exit", () => cache.save(launcher.modules));
  launcher.require(main);
  return { launcher, suffix };
}

function onDisk(folder: string, suffix: string): Chunks {
  return {
    folder,
    source: (name) => codeIn(readFileSync(`${folder}/${name}`)),
    bytecode: (name) =>
      existsSync(`${folder}/${name}${suffix}`) ? readFileSync(`${folder}/${name}${suffix}`) : undefined,
  };
}

/** Nearly every chunk is ASCII, which is copied and not decoded. */
function codeIn(bytes: Buffer): string {
  return bytes.toString(isAscii(bytes) ? "latin1" : "utf8");
}

interface Assets {
  getRawAsset(name: string): ArrayBuffer;
}

/** The single executable holds the package's files under their paths (scripts/build/binary.js). */
function embedded(assets: Assets, suffix: string): Chunks {
  const files = assets.getRawAsset("files");
  const index: Record<string, [start: number, length: number]> = JSON.parse(
    Buffer.from(assets.getRawAsset("index")).toString(),
  );
  const read = (path: string): Buffer | undefined => {
    const place = index[path];
    return place && Buffer.from(files, ...place);
  };
  // For src/base/package-files.ts.
  Object.assign(globalThis, { willapplyFile: read });
  return {
    folder: `${process.execPath}/dist/cli`,
    source: (name) => codeIn(read(`dist/cli${name.slice(1)}`) as Buffer),
    bytecode: (name) => read(`dist/cli${name.slice(1)}${suffix}`),
  };
}
