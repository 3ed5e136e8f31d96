// What is timed, what it is compared with, and the bars. The jobs of one comparison are always timed side by side.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { AUTHORIZATION_DETAILS, CALLERS } from "./account.js";
import { type Bench, PROGRAM, ROOT } from "./bench.js";
import type { Cost, Job } from "./measure.js";
import { otherNodes } from "./nodes.js";
import { peerJobs, sourcePeerJobs } from "./peers.js";
import { SHAPES, type Shape } from "./shapes.js";
import type { Bar, Comparison } from "./tables.js";

type Workload = (bench: Bench) => Promise<Comparison[]>;
/** A job, the job that it is compared with if there is one, and the bar. */
type Pair = readonly [work: Job, against: Job | undefined, bar?: Bar];

const SMALL = "a plan of a few resources";
/** Not one that the build runs to warm up. */
const CHECK_SMALL = ["check", join(ROOT, "test/fixtures/cases/iam-policy-replaced-while-attached/bad/plan.tfplan")];
/** A short run is cheap, and varies more. */
const OFTEN_IF_SHORT = 5;

export const WORKLOADS: Readonly<Record<string, Workload>> = {
  small,
  large,
  source,
  "chained-modules": chainedModules,
  "one-role": tenTimes("one-role", "policies on one role"),
  "one-function": tenTimes("one-function", "permissions on one function"),
  permissions,
  nodes,
  repositories,
  ...Object.fromEntries(Object.entries(SHAPES).map(([name, shape]) => [name, growth(name, shape)])),
};

async function small(bench: Bench): Promise<Comparison[]> {
  const job = bench.willapply(SMALL, CHECK_SMALL);
  const empty = bench.node("an empty Node process", [process.execPath, "-e", "0"]);
  const pairs: Pair[] = [
    [job, empty, { must: 2.5, aim: 1.5 }],
    [job, await bench.earlier(job)],
  ];
  return compare(bench, pairs, OFTEN_IF_SHORT);
}

async function large(bench: Bench): Promise<Comparison[]> {
  const { hasPeers, plans, scratch } = bench.settings;
  const oneK = check(bench, "1,001 resources", "1k.tfplan");
  const tenK = check(bench, "10,001 resources", "10k.tfplan");
  const [show, trivy, checkov] = hasPeers ? await peerJobs(plans, scratch) : [];
  return compare(bench, [
    [oneK, show, { must: 1 / 20, aim: 1 / 30, megabytes: 150 }],
    [oneK, trivy, { must: 1 / 8, aim: 1 / 20 }],
    [oneK, checkov, { must: 1 / 8, aim: 1 / 20 }],
    [tenK, oneK, { must: 10, aim: 5, megabytes: 600 }],
    [oneK, await bench.earlier(oneK)],
    [tenK, await bench.earlier(tenK)],
  ]);
}

async function source(bench: Bench): Promise<Comparison[]> {
  const folder = bench.input("source");
  const job = bench.willapply("`--source` on 41 resources", ["check", "--source", folder]);
  const [validate, tflint] = bench.settings.hasPeers ? await sourcePeerJobs(folder, bench.settings.scratch) : [];
  return compare(bench, [
    [job, validate, { must: 1 / 20, aim: 1 / 30 }],
    [job, tflint],
  ]);
}

async function chainedModules(bench: Bench): Promise<Comparison[]> {
  const unchained = check(bench, "ten modules, unchained", "shapes/modules-unchained.tfplan");
  const chained = check(bench, "ten modules chained by `depends_on`", "shapes/modules-chained.tfplan");
  const empty = check(bench, "30 resources among blocks with `count = 0`", "shapes/modules-mostly-count-zero.tfplan");
  return compare(bench, [
    [chained, unchained, { must: 2, aim: 1.2 }],
    [empty, unchained, { must: 1 }],
  ]);
}

function tenTimes(plan: string, title: string): Workload {
  return async (bench) => {
    const sized = (size: number): Job =>
      check(bench, `${size.toLocaleString("en")} ${title}`, `shapes/${plan}-${size}.tfplan`);
    return compare(bench, [[sized(1000), sized(100), { must: 10, aim: 5 }]]);
  };
}

async function permissions(bench: Bench): Promise<Comparison[]> {
  const account = join(bench.settings.scratch, "authorization-details.json");
  writeFileSync(account, AUTHORIZATION_DETAILS);
  const offline = check(bench, "10,001 resources", "10k.tfplan");
  const pairs = Object.entries(CALLERS).map(([allowed, arn]): Pair => {
    const name = `permissions on 10,001 resources, ${allowed} allowed`;
    return [check(bench, name, "10k.tfplan", "--account", account, "--caller", arn), offline, { must: 3, aim: 2 }];
  });
  return compare(bench, pairs);
}

async function nodes(bench: Bench): Promise<Comparison[]> {
  const own = bench.willapply(`${SMALL} on the Node that built it`, CHECK_SMALL);
  const pairs = otherNodes(bench.settings.nodes).flatMap(({ name, path }): Pair[] => {
    const command = [path, PROGRAM, ...CHECK_SMALL];
    const warm = bench.node(`${SMALL} on ${name}`, command);
    const cold = bench.node(`its very first run on ${name}`, command, undefined, "cold-cache");
    return [
      [warm, own, { must: 1.3, aim: 1 }],
      [warm, bench.node(`an empty process of ${name}`, [path, "-e", "0"])],
      [{ ...cold, prepare: () => emptyFolder(cold.env.HOME as string) }, own],
    ];
  });
  return compare(bench, pairs, OFTEN_IF_SHORT);
}

/** Real configurations, as gzipped plan JSON. Unpacking them is not counted. */
async function repositories(bench: Bench): Promise<Comparison[]> {
  const pairs: Pair[] = [];
  for (const file of readdirSync(bench.input("repositories")).filter((name) => name.endsWith(".json.gz"))) {
    const name = file.replace(/\.json\.gz$/, "");
    const json = gunzipSync(readFileSync(bench.input("repositories", file)));
    const plan = join(bench.settings.scratch, `${name}.json`);
    writeFileSync(plan, json);
    const { resource_changes: changes = [] } = JSON.parse(json.toString()) as { resource_changes?: unknown[] };
    const job = bench.willapply(`${name}, ${changes.length.toLocaleString("en")} resources`, ["check", plan]);
    pairs.push([job, await bench.earlier(job)]);
  }
  return compare(bench, pairs);
}

function growth(name: string, { title, size, args, write, againstEarlier }: Shape): Workload {
  return async (bench) => {
    const sized = (count: number): Job => {
      const folder = join(bench.settings.scratch, `${name}-${count}`);
      if (!existsSync(folder)) write(folder, count);
      return bench.willapply(`${count.toLocaleString("en")} ${title}`, args, folder);
    };
    const whole = sized(size);
    return compare(bench, [
      [whole, sized(size / 4)],
      [whole, againstEarlier && (await bench.earlier(whole)), againstEarlier],
    ]);
  };
}

function check(bench: Bench, name: string, plan: string, ...flags: string[]): Job {
  return bench.willapply(name, ["check", bench.input("plans", plan), ...flags]);
}

async function compare(bench: Bench, pairs: readonly Pair[], often?: number): Promise<Comparison[]> {
  const jobs = new Set(pairs.flatMap(([work, against]) => (against ? [work, against] : [work])));
  const costOf = await bench.time([...jobs], often);
  const timed = (job: Job): Cost & { name: string } => ({ name: job.name, ...costOf(job) });
  return pairs.map(([work, against, bar]) => ({ work: timed(work), against: against && timed(against), bar }));
}

function emptyFolder(folder: string): void {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
}
