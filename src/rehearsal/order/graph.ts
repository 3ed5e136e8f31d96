import { entryOf } from "../../base/collections.js";

/** A graph of what waits for what. Nodes below `steps` are steps; the rest only join them, to keep edges few. */
export class Graph {
  readonly #waitsFor: number[][];
  readonly #nearest = new Map<string, readonly number[]>();
  readonly #steps: number;
  readonly #ancestors: (Uint32Array | undefined)[] = [];
  #waiters: number[][] | undefined;
  /** By node, the last search that came to it. Each finding makes a search, and a set for each is slow. */
  #seenIn = new Uint32Array(0);
  #searches = 0;

  constructor(steps: number) {
    this.#steps = steps;
    this.#waitsFor = Array.from({ length: steps }, () => []);
  }

  addJoin(): number {
    return this.#waitsFor.push([]) - 1;
  }

  order(first: number, second: number): void {
    this.#waitsFor[second]?.push(first);
  }

  /** The steps, each after all that it waits for. Edges that close a cycle are dropped, as Terraform drops them. */
  sort(): { readonly steps: number[]; readonly hadCycle: boolean } {
    const [OPEN, DONE] = [1, 2];
    const state = new Uint8Array(this.#waitsFor.length);
    const next = new Uint32Array(this.#waitsFor.length);
    const steps: number[] = [];
    let hadCycle = false;
    for (let root = 0; root < this.#steps; root++) {
      const path = state[root] ? [] : [root];
      for (let node = path.at(-1); node !== undefined; node = path.at(-1)) {
        state[node] = OPEN;
        const edges = this.#edges(node);
        let at = next[node] ?? 0;
        while (at < edges.length && state[edges[at] as number] === DONE) at++;
        const first = edges[at];
        if (first === undefined) {
          state[node] = DONE;
          path.pop();
          if (node < this.#steps) steps.push(node);
        } else if (state[first] === OPEN) {
          hadCycle = true;
          edges.splice(at, 1);
          next[node] = at;
        } else {
          next[node] = at + 1;
          path.push(first);
        }
      }
    }
    return { steps, hadCycle };
  }

  /** Call `sort` first. */
  precedes(first: number, second: number): boolean {
    return (((this.#ancestorsOf(second)[first >>> 5] ?? 0) >>> (first & 31)) & 1) === 1;
  }

  /** The steps that wait for any of these, directly or not. */
  descendants(steps: readonly number[]): number[] {
    this.#waiters ??= this.#reversed();
    return this.#reach(steps, this.#waiters, true);
  }

  /** The steps that this one waits for with no other step between. Steps with the same edges share one list. */
  nearestAncestors(step: number): readonly number[] {
    return entryOf(this.#nearest, this.#edges(step).join(), () => this.#reach([step], this.#waitsFor, false));
  }

  #reach(from: readonly number[], edges: readonly number[][], pastSteps: boolean): number[] {
    if (this.#seenIn.length === 0) this.#seenIn = new Uint32Array(this.#waitsFor.length);
    const [seenIn, search] = [this.#seenIn, ++this.#searches];
    const found: number[] = [];
    const open = [...from];
    for (let node = open.pop(); node !== undefined; node = open.pop()) {
      for (const other of edges[node] ?? []) {
        if (seenIn[other] === search) continue;
        seenIn[other] = search;
        if (other < this.#steps) found.push(other);
        if (pastSteps || other >= this.#steps) open.push(other);
      }
    }
    return found;
  }

  #reversed(): number[][] {
    const waiters = this.#waitsFor.map((): number[] => []);
    for (const [node, edges] of this.#waitsFor.entries()) for (const first of edges) waiters[first]?.push(node);
    return waiters;
  }

  #edges(node: number): number[] {
    return this.#waitsFor[node] ?? [];
  }

  /** A bit for each step before `target`. Filled in on demand, without recursion: chains can be thousands deep. */
  #ancestorsOf(target: number): Uint32Array {
    const open = [target];
    for (;;) {
      const ready = this.#ancestors[target];
      if (ready) return ready;
      const node = open.at(-1) ?? target;
      const height = open.length;
      if (!this.#ancestors[node]) for (const first of this.#edges(node)) if (!this.#ancestors[first]) open.push(first);
      if (open.length > height) continue;
      this.#ancestors[node] ??= this.#merge(this.#edges(node));
      open.pop();
    }
  }

  #merge(edges: readonly number[]): Uint32Array {
    const sets = new Set(edges.map((first) => this.#ancestors[first]));
    const steps = edges.filter((first) => first < this.#steps);
    const [only] = sets;
    // All instances of one block wait for the same join, so they share its set.
    if (only && sets.size === 1 && steps.length === 0) return only;
    const merged = new Uint32Array((this.#steps + 31) >>> 5);
    for (const set of sets)
      for (let at = 0; at < merged.length; at++) merged[at] = (merged[at] ?? 0) | (set?.[at] ?? 0);
    for (const step of steps) merged[step >>> 5] = (merged[step >>> 5] ?? 0) | (1 << (step & 31));
    return merged;
  }
}
