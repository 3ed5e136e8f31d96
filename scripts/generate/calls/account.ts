// One account of the emulator, in which one copy of a specimen lives at a time.
import { entryOf } from "../../../src/base/collections.js";
import { evaluate } from "../../../src/hcl/evaluate.js";
import type { Operand } from "../../../src/hcl/operand.js";
import { parseTemplate } from "../../../src/hcl/parse.js";
import { referencesIn } from "../../../src/hcl/references.js";
import { isKnown } from "../../../src/value/value.js";
import type { Plugin } from "../validators/plugin.js";
import { ABSENT, type Change, Crashed, Provider, Refused, type Stored } from "./provider.js";
import type { Interceptor } from "./proxy.js";
import type { Specimen } from "./specimen.js";
import type { Arguments } from "./values.js";

/** What one step did. */
export interface Trace {
  /** `cut-short`: it was not planned, or never ended. `replace` and `none`: the plan was no update. */
  readonly outcome: "done" | "failed" | "cut-short" | "replace" | "none";
  /** In the order of their first calls. */
  readonly operations: readonly string[];
  readonly why?: string;
}

/** An object that is made with the first of `versions`, changed to each of the others, and destroyed. */
export interface Copy {
  readonly versions: readonly Arguments[];
  readonly denied?: readonly [step: "create" | "delete", operation: string];
}

export interface Life {
  readonly create: Trace;
  /** Up to the first that was not done. */
  readonly updates: readonly Trace[];
  readonly delete?: Trace;
}

/** A waiter that the emulator never satisfies would go on for up to an hour. */
const MOST_REPEATS = 24;
const STEP_MILLISECONDS = 600_000;
const PER_COPY = /NAME|INDEX/;

let accounts = 0;

export class Account {
  readonly #id = String(700_000_000_000 + ++accounts);
  readonly #provider: Provider;
  readonly #fixtures = new Map<string, Promise<Arguments | null>>();
  #copies = 0;
  /** The whole seconds for which the provider has slept between the calls for the specimen. */
  pauses = 0;
  answeredAt = 0;

  constructor(
    plugin: Plugin,
    private readonly proxy: Interceptor,
    private readonly specimen: Specimen,
  ) {
    this.#provider = new Provider(plugin, this.#id);
  }

  /** Throws only if the provider crashes. */
  async live({ versions, denied }: Copy): Promise<Life> {
    this.#copies++;
    const { type } = this.specimen;
    let stored = ABSENT;
    let current: Arguments | undefined;
    const step = async (version: Arguments | undefined, refused?: string): Promise<Trace> => {
      const calls: string[] = [];
      try {
        const settings = version && (await this.#settingsOf(type, version));
        if (settings && current) stored = await this.#provider.settled(type, stored, current);
        const change = await this.#provider.plan(type, stored, settings);
        if (change.action === "none" || change.action === "replace") return { outcome: change.action, operations: [] };
        [stored, current] = [await this.#apply(change, calls, refused), settings];
        return { outcome: "done", operations: [...new Set(calls)] };
      } catch (error) {
        if (error instanceof Crashed) throw error;
        const outcome = error instanceof Refused && calls.length > 0 ? "failed" : "cut-short";
        return { outcome, operations: [...new Set(calls)], why: (error as Error).message };
      }
    };
    const refusedIn = (kind: string): string | undefined => (denied?.[0] === kind ? denied[1] : undefined);
    const create = await step(versions[0], refusedIn("create"));
    const updates: Trace[] = [];
    if (create.outcome !== "done" || refusedIn("create")) return { create, updates };
    for (const version of versions.slice(1))
      if (updates.every(({ outcome }) => outcome === "done")) updates.push(await step(version));
    return { create, updates, delete: await step(undefined, refusedIn("delete")) };
  }

  async #apply(change: Change, calls: string[] = [], refused?: string): Promise<Stored> {
    const stuck = new AbortController();
    const timer = setTimeout(() => stuck.abort(new Error("the step does not end")), STEP_MILLISECONDS);
    this.answeredAt = Date.now();
    this.proxy.watchers.set(this.#id, {
      denies: (operation) => {
        if (change.type === this.specimen.type) this.pauses += Math.floor((Date.now() - this.answeredAt) / 1000);
        calls.push(operation);
        if (calls.filter((each) => each === operation).length > MOST_REPEATS) {
          const why = `the provider waits in vain for another answer to ${operation}`;
          stuck.abort(operation === refused ? new Refused(why) : new Error(why));
        }
        return operation === refused;
      },
      answered: () => {
        this.answeredAt = Date.now();
      },
    });
    try {
      return await this.#provider.apply(change, stuck.signal);
    } finally {
      clearTimeout(timer);
      this.proxy.watchers.delete(this.#id);
    }
  }

  async #settingsOf(type: string, { depends_on: others, ...written }: Arguments): Promise<Arguments> {
    await this.#filled(others).catch((error) => {
      if (error instanceof Crashed) throw error;
    });
    const settings = (await this.#filled(written)) as Arguments;
    // All accounts share the names of buckets.
    return type === "aws_s3_bucket" && settings.bucket
      ? { ...settings, bucket: `${settings.bucket}-${this.#id.slice(-5)}` }
      : settings;
  }

  async #filled(written: unknown): Promise<unknown> {
    if (typeof written === "string") return this.#evaluated(written);
    if (typeof written !== "object" || written === null) return written;
    const entries: [string, unknown][] = [];
    for (const [key, each] of Object.entries(written)) entries.push([key, await this.#filled(each)]);
    return Array.isArray(written) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
  }

  async #evaluated(text: string): Promise<unknown> {
    if (!text.includes("${"))
      return text.replace(/\bNAME\b/g, `copy${this.#copies}`).replaceAll("INDEX", String(this.#copies));
    const expression = parseTemplate(text);
    const names: Record<string, Record<string, unknown>> = {};
    for (const { root, path } of referencesIn(expression)) {
      const [first = "", second = ""] = path.map(String);
      const object = await this.#fixture(root === "data" ? `data.${first}.${second}` : `${root}.${first}`);
      const entry = root === "data" ? { ...(names.data?.[first] as object), [second]: object } : object;
      names[root] = { ...names[root], [first]: entry };
    }
    const value = evaluate(expression, { variable: (name) => names[name] as Operand });
    if (!isKnown(value)) throw new Error("the specimen has a value that is not known");
    return value;
  }

  /** Fixtures stay to the end, since the emulator is thrown away. */
  #fixture(address: string): Promise<Arguments | null> {
    const written = this.specimen.fixture(address);
    if (!written) throw new Error(`the specimen lacks ${address}`);
    const key = PER_COPY.test(JSON.stringify(written)) ? `${address} ${this.#copies}` : address;
    const type = address.split(".").at(-2) ?? "";
    return entryOf(this.#fixtures, key, async () => {
      const settings = await this.#settingsOf(type, written);
      try {
        if (address.startsWith("data.")) return await this.#provider.read(type, settings);
        return (await this.#apply(await this.#provider.plan(type, ABSENT, settings))).values;
      } catch (error) {
        throw error instanceof Crashed ? error : new Error(`its ${type} cannot be made: ${(error as Error).message}`);
      }
    });
  }
}
