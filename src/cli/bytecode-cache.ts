import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Script } from "node:vm";
import { crc32 } from "node:zlib";

const OTHERS_ENTER = 0o077;
const OTHERS_WRITE = 0o022;
const ANYONE_WRITES = 0o002;
const CHECKSUM_BYTES = 4;
const KEEP_MILLISECONDS = 30 * 24 * 60 * 60_000;

/**
 * Bytecode for a Node other than the one that built the package, in a folder that only this user can read or write.
 * It holds compiled functions and no values. It is only an optimisation, so no failure here is reported.
 */
export class BytecodeCache {
  private readonly folder: string;
  private readonly isReadable: boolean;

  private constructor(
    /** What the user has set aside for it. It must exist, and be the user's own: under sudo it is not. */
    private readonly home: string,
    /** The user's folder for all caches: `home`, or one in it. */
    private readonly root: string,
    edition: string,
  ) {
    this.folder = join(root, "willapply", "bytecode", edition);
    this.isReadable = this.isPrivate();
  }

  /** `edition` names the build and all that V8's bytecode depends on. */
  static open(edition: string, env: NodeJS.ProcessEnv): BytecodeCache | undefined {
    // Node has crc32 from 20.15 on.
    if (env.NODE_DISABLE_COMPILE_CACHE !== undefined || !crc32) return undefined;
    const own = process.platform === "win32" ? env.LOCALAPPDATA : env.XDG_CACHE_HOME;
    const home = own || env.HOME;
    if (!home || !isAbsolute(home)) return undefined;
    return new BytecodeCache(home, own ? home : join(home, ".cache"), edition);
  }

  read(name: string): Buffer | undefined {
    return attempt(() => {
      if (!this.isReadable) return undefined;
      const saved = readFileSync(join(this.folder, `${name}.bin`));
      const bytecode = saved.subarray(0, -CHECKSUM_BYTES);
      // V8 does not check its bytecode, and crashes on what is damaged.
      return checksumOf(name, bytecode).equals(saved.subarray(-CHECKSUM_BYTES)) ? bytecode : undefined;
    });
  }

  /**
   * A run that had to compile a chunk has done something new, so the chunks that were saved before are saved again,
   * with the functions that it added to them.
   */
  save(chunks: ReadonlyMap<string, { readonly script: Script }>): void {
    if ([...chunks.values()].every(({ script }) => script.cachedDataRejected === false)) return;
    attempt(() => {
      if (!isClosed(statSync(this.home), ANYONE_WRITES)) return;
      const isNew = mkdirSync(this.folder, { recursive: true, mode: 0o700 }) !== undefined;
      if (!this.isPrivate()) return;
      for (const [name, { script }] of chunks) this.write(name, script.createCachedData());
      if (isNew) this.removeOldEditions();
    });
  }

  /** Renames the file into place, so that a run beside this one reads the whole of the old or of the new. */
  private write(name: string, bytecode: Buffer): void {
    const file = join(this.folder, `${name}.bin`);
    const draft = `${file}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, Buffer.concat([bytecode, checksumOf(name, bytecode)]), { mode: 0o600, flag: "wx" });
      renameSync(draft, file);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  }

  private removeOldEditions(): void {
    const parent = dirname(this.folder);
    for (const edition of readdirSync(parent).map((name) => join(parent, name)))
      if (Date.now() - lstatSync(edition).mtimeMs > KEEP_MILLISECONDS) rmSync(edition, { recursive: true });
  }

  /** Whoever could write here, or put another folder in its place, could run code as this user. */
  private isPrivate(): boolean {
    const parent = dirname(this.folder);
    const check = (): boolean =>
      isClosed(lstatSync(this.folder), OTHERS_ENTER) &&
      isClosed(lstatSync(parent), OTHERS_ENTER) &&
      isClosed(lstatSync(dirname(parent)), OTHERS_WRITE) &&
      isClosed(statSync(this.root), ANYONE_WRITES);
    return attempt(check) === true;
  }
}

/** Windows has neither owner ids nor these permissions, and keeps other users out of LOCALAPPDATA. */
function isClosed(status: Stats, permissions: number): boolean {
  return (
    status.isDirectory() && (!process.geteuid || (status.uid === process.geteuid() && !(status.mode & permissions)))
  );
}

function checksumOf(name: string, bytecode: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(bytecode, crc32(name)));
  return checksum;
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
