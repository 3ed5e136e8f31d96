// Lets the copies of one specimen live side by side, each in an account that has no other.
import pLimit, { type LimitFunction } from "p-limit";
import type { Plugin } from "../validators/plugin.js";
import { Account, type Copy, type Life } from "./account.js";
import type { Emulator } from "./emulator.js";
import { Crashed } from "./provider.js";
import type { Specimen } from "./specimen.js";

/** An account costs its fixtures, so only a type for which the provider sleeps long gets many. */
const SECONDS_PER_ACCOUNT = 40;
const MOST_ACCOUNTS = 80;

/** The provider crashes as it reads an answer, so a copy that had none for so long is not to blame. */
const BLAME_MILLISECONDS = 3000;
const MOST_RETRIES = 3;
/** Each takes a process of the provider. */
const alone = pLimit(16);

export class Bench {
  #first: Account | undefined;
  readonly #free: Account[] = [];
  readonly #limit: LimitFunction = pLimit(1);

  constructor(
    private readonly plugin: Plugin,
    private readonly emulator: Emulator,
    private readonly specimen: Specimen,
    /** After it no copy starts, so what was recorded is not whole. */
    private readonly deadline?: AbortSignal,
  ) {}

  /** Lets more copies live at once, once the first has shown how long the provider sleeps. */
  widen(copies: number): void {
    const seconds = (this.#first?.pauses ?? 0) * copies;
    this.#limit.concurrency = Math.min(MOST_ACCOUNTS, 2 + Math.floor(seconds / SECONDS_PER_ACCOUNT));
  }

  /** A crash ends every copy that lives at the time. The one that may have caused it lives again on its own. */
  async live(copy: Copy, retries: number = MOST_RETRIES): Promise<Life> {
    const life = await this.#limit(() => this.#inFreeAccount(copy));
    if (typeof life !== "string") return life;
    return life === "bystander" && retries > 0 ? this.live(copy, retries - 1) : alone(() => this.#alone(copy));
  }

  async #inFreeAccount(copy: Copy): Promise<Life | "suspect" | "bystander"> {
    if (this.deadline?.aborted) return cutShort("its time is up");
    const used = this.#free.pop();
    const account = used ?? this.#account(this.plugin);
    this.#first ??= account;
    const life = await account.live(copy).catch(unlessCrashed);
    if (!life) return Date.now() - account.answeredAt < BLAME_MILLISECONDS ? "suspect" : "bystander";
    const isUntouched = life.create.outcome !== "done" && life.create.operations.length === 0;
    if (life.delete?.outcome === "done" || isUntouched) this.#free.push(account);
    const isLeftOver = used && /exist|duplicate|conflict|in ?use/i.test(life.create.why ?? "");
    return isLeftOver ? ((await this.#account(this.plugin).live(copy).catch(unlessCrashed)) ?? "suspect") : life;
  }

  async #alone(copy: Copy): Promise<Life> {
    if (this.deadline?.aborted) return cutShort("its time is up");
    const plugin = this.emulator.newPlugin();
    const life = await this.#account(plugin)
      .live(copy)
      .catch(unlessCrashed)
      .finally(() => plugin.stop());
    return life ?? cutShort("the provider crashes on the emulator's answer");
  }

  #account(plugin: Plugin): Account {
    return new Account(plugin, this.emulator.proxy, this.specimen);
  }
}

function cutShort(why: string): Life {
  return { create: { outcome: "cut-short", operations: [], why }, updates: [] };
}

function unlessCrashed(error: unknown): undefined {
  if (!(error instanceof Crashed)) throw error;
}
