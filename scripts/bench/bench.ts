import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildCommit } from "./earlier.js";
import { type Cost, type Job, measure } from "./measure.js";

const ENTRY = "dist/cli/willapply.js";
export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM: string = join(ROOT, ENTRY);

export interface Settings {
  readonly scratch: string;
  readonly rounds: number;
  readonly plans: string;
  readonly repositories: string;
  readonly source: string;
  /** The earlier commit. */
  readonly against: string;
  /** Paths of other Nodes. */
  readonly nodes: readonly string[];
  readonly hasPeers: boolean;
  readonly hasWholeEnvironment: boolean;
}

/** An input that is not part of the repository, and is not on this machine. */
export class MissingInput extends Error {}

/** One run of the benchmark: how its jobs are started, and what they have cost so far. */
export class Bench {
  readonly costs = new Map<string, Cost>();
  /** What could not be measured, and why. */
  readonly omissions = new Set<string>();
  #earlier: Promise<string | undefined> | undefined;

  constructor(readonly settings: Settings) {}

  /** A path within the folder that a flag names. */
  input(flag: "plans" | "repositories" | "source", path = ""): string {
    const whole = join(this.settings[flag], path);
    if (!existsSync(whole)) throw new MissingInput(`there is no ${whole}. Name its folder with --${flag}.`);
    return whole;
  }

  /** Every place where a program may keep a cache is within `home`. */
  node(name: string, command: readonly string[], cwd: string = this.#folder("empty"), home = "cache"): Job {
    const folder = this.#folder(home);
    // The environment matters: NODE_EXTRA_CA_CERTS alone can triple the cost of an empty process.
    const inherited = this.settings.hasWholeEnvironment ? process.env : { PATH: process.env.PATH };
    const env = { ...inherited, HOME: folder, XDG_CACHE_HOME: folder, TMPDIR: folder } as Job["env"];
    return { name, command, cwd, env };
  }

  willapply(name: string, args: readonly string[], cwd?: string): Job {
    return this.node(name, [process.execPath, PROGRAM, ...args], cwd);
  }

  /** The same job for the earlier commit, if the history has it. */
  async earlier(job: Job): Promise<Job | undefined> {
    const { against, scratch } = this.settings;
    this.#earlier ??= buildCommit(against, ROOT, scratch);
    const folder = await this.#earlier;
    if (!folder) {
      this.omissions.add(`the comparisons with commit ${against}, because this checkout's history does not have it.`);
      return undefined;
    }
    const command = job.command.map((word) => (word === PROGRAM ? join(folder, ENTRY) : word));
    return { ...job, name: `${job.name}, at ${against}`, command };
  }

  /** Times jobs side by side, `often` times the usual rounds, and returns the way to look up what each cost. */
  async time(jobs: readonly Job[], often = 1): Promise<(job: Job) => Cost> {
    const costs = await measure(jobs, this.settings.rounds * often);
    for (const [{ name }, cost] of costs) if (!this.costs.has(name)) this.costs.set(name, cost);
    return (job) => costs.get(job) as Cost;
  }

  #folder(name: string): string {
    const folder = join(this.settings.scratch, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }
}
