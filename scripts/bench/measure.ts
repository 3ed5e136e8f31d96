import type { Environment } from "../toolchain/environment.js";
import { run } from "../toolchain/run.js";

export interface Job {
  readonly name: string;
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
  /** A program that starts the measurement, and is not part of it. */
  readonly within?: readonly string[];
  /** Runs before each measurement, and is not part of it. */
  prepare?(): void;
}

/** Of the whole process and its children. */
export interface Cost {
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly megabytes: number;
}

/** Bash gives the times to a millisecond, and GNU time the peak memory. Output goes to a pipe, as it does in CI. */
const TIMER = 'set -o pipefail; TIMEFORMAT="%3U %3S %3R"; { time command time -q -f %M "$@"; } | cat >/dev/null';
const FIGURES = /(\d+)\n([\d.]+) ([\d.]+) ([\d.]+)\n$/;
/** Each of the programs exits 1 when it has findings. */
const FINISHED = [0, 1];

/** The median cost of each job. They take turns, so that a busy moment of the machine weighs on all alike. */
export async function measure(jobs: readonly Job[], rounds: number): Promise<Map<Job, Cost>> {
  const samples = new Map(jobs.map((job) => [job, [] as Cost[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [job, costs] of samples) costs.push(await costOf(job));
  }
  return new Map([...samples].map(([job, costs]) => [job, medianOf(costs)]));
}

async function costOf({ name, command, within = [], cwd, env, prepare }: Job): Promise<Cost> {
  prepare?.();
  const { status, stderr } = await run([...within, "bash", "-c", TIMER, "bash", ...command], { cwd, env });
  const [, kilobytes, user, system, wall] = FIGURES.exec(stderr) ?? [];
  if (!FINISHED.includes(status ?? -1) || wall === undefined) throw new Error(`${name} failed:\n${stderr}`);
  return { cpuSeconds: Number(user) + Number(system), wallSeconds: Number(wall), megabytes: Number(kilobytes) / 1024 };
}

function medianOf(costs: readonly Cost[]): Cost {
  const median = (key: keyof Cost): number =>
    costs.map((cost) => cost[key]).sort((a, b) => a - b)[costs.length >> 1] ?? Number.NaN;
  return { cpuSeconds: median("cpuSeconds"), wallSeconds: median("wallSeconds"), megabytes: median("megabytes") };
}
