// Has real Terraform plan many small configurations at once, each as a child module of one root.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { groupBy, lazy } from "../../src/base/collections.js";
import type { Twin } from "../../src/catalog/examples/marks.js";
import { instanceName } from "../../src/terraform/read/address.js";
import { readPlan } from "../../src/terraform/read/index.js";
import type { RawChange, RawSavedPlan, RawStored } from "../../src/terraform/read/raw.js";
import { isList, isObject, isUnknown, type Value } from "../../src/value/value.js";
import { sketch } from "../../test/support/sketch.js";
import { NOWHERE, safeEnvironment } from "../toolchain/environment.js";
import { installProgram, installProvider, PINNED_PROVIDERS, QUICK_MIRROR } from "../toolchain/install.js";
import { awsProviderSchema } from "../toolchain/provider-schema.js";
import { mustRun, run, writeFiles } from "../toolchain/run.js";

/** A plan, or the reason for which Terraform refuses to make one. */
export type Planned = RawSavedPlan | string;

/** Each batch costs eight seconds to start, and the time for each module grows with their number. */
const BATCH = 500;
const SLOW_BATCH = 20;

/** The provider takes seconds over each resource of these types, whose schemas are huge. */
export function isSlow({ after }: Twin): boolean {
  return /"aws_wafv2_(web_acl|rule_group)"/.test(after);
}

const ROOT = `provider "aws" {
  region                      = "us-east-1"
  max_retries                 = 1
  skip_credentials_validation = true
  skip_requesting_account_id  = true
}
`;

/** Plans each twin against its past. `cache` is a folder that keeps the plans for the next run. */
export async function planAll(twins: readonly Twin[], cache?: string): Promise<(twin: Twin) => Planned> {
  const planner = new BatchPlanner(cache);
  const pasts = twins.flatMap(({ before }) => (before === undefined ? [] : [pastOf(before)]));
  await planner.plan([...twins.filter(({ before }) => before === undefined), ...pasts]);
  await planner.plan(twins.filter(({ before }) => before !== undefined));
  return (twin) => planner.resultOf(twin);
}

function pastOf(before: string): Twin {
  return { after: before, replace: [] };
}

function nameOf({ after, before, replace }: Twin): string {
  return `m${createHash("sha256")
    .update(JSON.stringify([after, before, replace]))
    .digest("hex")
    .slice(0, 16)}`;
}

class BatchPlanner {
  readonly #results = new Map<string, Planned>();
  readonly #batches = new Map<string, RawSavedPlan>();

  constructor(private readonly cache: string | undefined) {}

  resultOf(twin: Twin): Planned {
    return this.#results.get(nameOf(twin)) ?? "it was not planned";
  }

  async plan(twins: readonly Twin[]): Promise<void> {
    const open = [...new Map(twins.map((twin) => [nameOf(twin), twin]))].filter(([name]) => !this.#recall(name));
    for (const [size, own] of groupBy(open, ([, twin]) => (isSlow(twin) ? SLOW_BATCH : BATCH)))
      for (let at = 0; at < own.length; at += size) await this.#planBatch(new Map(own.slice(at, at + size)));
  }

  #recall(name: string): boolean {
    if (!this.#results.has(name) && this.cache && existsSync(join(this.cache, name)))
      this.#keep(name, join(this.cache, readFileSync(join(this.cache, name), "utf8")));
    return this.#results.has(name);
  }

  #keep(name: string, file: string): void {
    if (!this.#batches.has(file)) this.#batches.set(file, readPlan(readFileSync(file), file) as RawSavedPlan);
    this.#results.set(name, moduleAsRoot(this.#batches.get(file) as RawSavedPlan, name));
  }

  async #planBatch(batch: Map<string, Twin>): Promise<void> {
    for (const [name, { before }] of batch) {
      const past = before === undefined ? undefined : this.resultOf(pastOf(before));
      if (typeof past === "string") this.#refuse(batch, name, `what comes before it: ${past}`);
    }
    installProvider("aws", PINNED_PROVIDERS.aws);
    for (const name of ["random", "time"] as const) installProvider(name, PINNED_PROVIDERS[name]);
    const cwd = mkdtempSync(join(tmpdir(), "willapply-examples-"));
    const env = safeEnvironment({
      home: join(cwd, "home"),
      programs: [installProgram("terraform")],
      endpoint: NOWHERE,
      mirror: QUICK_MIRROR,
    });
    try {
      // An invalid module stops the whole plan, so those that are refused are taken out and the rest planned again.
      while (batch.size > 0) {
        writeFiles(cwd, await this.#filesOf(batch));
        await mustRun(["terraform", "init"], { cwd, env });
        const replace = [...batch].flatMap(([name, twin]) =>
          twin.replace.map((each) => `-replace=module.${name}.${each}`),
        );
        const command = ["terraform", "plan", "-json", "-refresh=false", "-lock=false", "-out=plan", ...replace];
        const { status, stdout, stderr } = await run(command, { cwd, env });
        if (status === 0) return this.#keepAll(batch, join(cwd, "plan"));
        const refusals = refusalsIn(stdout);
        if (refusals.length === 0) throw new Error(`terraform plan failed:\n${stdout.slice(-3000)}${stderr}`);
        for (const [name, reason] of refusals) this.#refuse(batch, name, reason);
      }
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  }

  #refuse(batch: Map<string, Twin>, name: string, reason: string): void {
    this.#results.set(name, batch.delete(name) ? reason : `${this.#results.get(name)}; ${reason}`);
  }

  #keepAll(batch: ReadonlyMap<string, Twin>, file: string): void {
    for (const name of batch.keys()) this.#keep(name, file);
    if (!this.cache) return;
    const kept = `${[...batch.keys()][0]}.tfplan`;
    mkdirSync(this.cache, { recursive: true });
    copyFileSync(file, join(this.cache, kept));
    writeFiles(this.cache, Object.fromEntries([...batch.keys()].map((name) => [name, kept])));
  }

  async #filesOf(batch: ReadonlyMap<string, Twin>): Promise<Record<string, string>> {
    const calls = [...batch.keys()].map((name) => `module "${name}" { source = "./${name}" }\n`);
    const resources = await Promise.all([...batch].map(([name, twin]) => this.#stateOf(name, twin)));
    const state = {
      version: 4,
      terraform_version: "1.0.0",
      serial: 1,
      lineage: "examples",
      resources: resources.flat(),
    };
    return {
      "main.tf": ROOT + calls.join(""),
      "terraform.tfstate": JSON.stringify(state),
      ...Object.fromEntries([...batch].map(([name, { after }]) => [`${name}/main.tf`, after])),
    };
  }

  /** What the provider planned for the past, with a sketch's ids and ARNs for what that left unknown. */
  async #stateOf(name: string, { before }: Twin): Promise<object[]> {
    if (before === undefined) return [];
    const { changes } = this.resultOf(pastOf(before)) as RawSavedPlan;
    const schemas = (await providerSchema()).resource_schemas;
    const stored = sketch({ before, after: before })
      .previous()
      .filter(({ mode }) => mode === "managed");
    const instanceOf = ({ address, type, key, attributes, dependencies, createBeforeDestroy }: RawStored): object => ({
      index_key: key,
      schema_version: schemas[type]?.version ?? 0,
      attributes: filledIn(changes.find((change) => change.address === address)?.planned ?? null, attributes),
      dependencies: dependencies.map((each) => `module.${name}.${each}`),
      create_before_destroy: createBeforeDestroy,
    });
    return [...groupBy(stored, ({ blockAddress }) => blockAddress).values()].map((instances) => {
      const [{ type, name: label, providerSource }] = instances as [RawStored];
      const host = providerSource.includes("builtin") ? "terraform.io" : "registry.terraform.io";
      const provider = `provider["${host}/${providerSource}"]`;
      return {
        module: `module.${name}`,
        mode: "managed",
        type,
        name: label,
        provider,
        instances: instances.map(instanceOf),
      };
    });
  }
}

const providerSchema = lazy(() => awsProviderSchema(PINNED_PROVIDERS.aws));

function filledIn(planned: Value, made: Value | undefined): Value {
  if (isUnknown(planned)) return made ?? null;
  if (isList(planned)) return planned.map((item, at) => filledIn(item, isList(made) ? made[at] : undefined));
  if (!isObject(planned)) return planned;
  const entries = Object.entries(planned).map(([key, item]) => [
    key,
    filledIn(item, isObject(made) ? made[key] : undefined),
  ]);
  return Object.fromEntries(entries);
}

/** The module that each of Terraform's errors is about, and what it says. */
function refusalsIn(output: string): (readonly [name: string, reason: string])[] {
  const errors = output.split("\n").filter((line) => line.includes('"severity":"error"'));
  return errors.flatMap((line) => {
    const { summary, detail, address = "", range, snippet } = JSON.parse(line).diagnostic;
    const name = /m[0-9a-f]{16}/.exec(`${address} ${range?.filename} ${detail}`)?.[0];
    return name ? [[name, `${summary}: ${detail} (${snippet?.code.trim()})`] as const] : [];
  });
}

/** One child module's part of a plan, as if it had been planned alone. */
function moduleAsRoot(plan: RawSavedPlan, name: string): RawSavedPlan {
  const prefix = `module.${name}.`;
  const own = <Entry extends RawChange | RawStored>(entries: readonly Entry[]): Entry[] =>
    entries
      .filter(({ address }) => address.startsWith(prefix))
      .map((entry) => ({
        ...entry,
        ...instanceName(entry.address.slice(prefix.length)),
        ...("dependencies" in entry && { dependencies: entry.dependencies.map((each) => each.slice(prefix.length)) }),
      }));
  const modules = plan.modules.filter(({ key }) => key === name).map(({ files }) => ({ key: "", dir: ".", files }));
  return { ...plan, changes: own(plan.changes), prior: own(plan.prior), previous: () => own(plan.previous()), modules };
}
