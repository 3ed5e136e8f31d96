// Lets the copies of one specimen live side by side, each in an account that has no other.
import pLimit, { type LimitFunction } from "p-limit";
import type { Plugin } from "../validators/plugin.js";
import { Account, type Copy, type Life } from "./account.js";
import { Crashed } from "./provider.js";
import type { Interceptor } from "./proxy.js";
import type { Specimen } from "./specimen.js";

/** An account costs its fixtures, so only a type for which the provider sleeps long gets many. */
const SECONDS_PER_ACCOUNT = 40;
const MOST_ACCOUNTS = 80;

export interface Plugins {
  readonly main: Plugin;
  /** For the copies that a crash has hit, one at a time, since the one to blame is not known. */
  readonly spare: Plugin;
}

export class Bench {
  #first: Account | undefined;
  readonly #free: Account[] = [];
  readonly #limit: LimitFunction = pLimit(1);
  readonly #alone: LimitFunction = pLimit(1);

  constructor(
    private readonly plugins: Plugins,
    private readonly proxy: Interceptor,
    private readonly specimen: Specimen,
  ) {}

  /** Lets more copies live at once, once the first has shown how long the provider sleeps. */
  widen(copies: number): void {
    const seconds = (this.#first?.pauses ?? 0) * copies;
    this.#limit.concurrency = Math.min(MOST_ACCOUNTS, 2 + Math.floor(seconds / SECONDS_PER_ACCOUNT));
  }

  async live(copy: Copy): Promise<Life> {
    const { main, spare } = this.plugins;
    const life = await this.#limit(() => this.#inFreeAccount(main, copy)).catch(unlessCrashed);
    const again = life ?? (await this.#alone(() => this.#account(spare).live(copy)).catch(unlessCrashed));
    const why = "the provider crashes on the emulator's answer";
    return again ?? { create: { outcome: "cut-short", operations: [], why }, updates: [] };
  }

  async #inFreeAccount(plugin: Plugin, copy: Copy): Promise<Life> {
    const used = this.#free.pop();
    const account = used ?? this.#account(plugin);
    this.#first ??= account;
    const life = await account.live(copy);
    const isUntouched = life.create.outcome !== "done" && life.create.operations.length === 0;
    if (life.delete?.outcome === "done" || isUntouched) this.#free.push(account);
    const isLeftOver = used && /exist|duplicate|conflict|in ?use/i.test(life.create.why ?? "");
    return isLeftOver ? this.#account(plugin).live(copy) : life;
  }

  #account(plugin: Plugin): Account {
    return new Account(plugin, this.proxy, this.specimen);
  }
}

function unlessCrashed(error: unknown): undefined {
  if (!(error instanceof Crashed)) throw error;
}
