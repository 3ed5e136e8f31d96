/** How many computations may be under way inside one another. Each takes some tens of stack frames. */
const DEEPEST = 48;

let depth = 0;

/** Unwinds the stack, so that a computation that lies too deep can be run first, from the top. */
class TooDeep {
  constructor(
    readonly memo: Memo<unknown, unknown>,
    readonly key: unknown,
  ) {}
}

/**
 * Computes the result for each key on first use. Computations may need one another in a chain of any length without
 * overflowing the stack. One that turns out to need its own result is given `cyclic`.
 */
export abstract class Memo<Key, Result> {
  /** Holds `cyclic` for a key that is under way. */
  readonly #results = new Map<Key, Result>();

  constructor(private readonly cyclic: Result) {}

  protected abstract compute(key: Key): Result;

  get(key: Key): Result {
    const known = this.#results.get(key);
    if (known !== undefined || this.#results.has(key)) return known as Result;
    if (depth >= DEEPEST) throw new TooDeep(this, key);
    try {
      return this.#attempt(key);
    } catch (thrown) {
      if (depth > 0 || !(thrown instanceof TooDeep)) throw thrown;
      this.#results.set(key, this.cyclic);
      Memo.#runFromTop([new TooDeep(this, key), thrown]);
      return this.#results.get(key) as Result;
    }
  }

  #attempt(key: Key): Result {
    this.#results.set(key, this.cyclic);
    depth++;
    try {
      const result = this.compute(key);
      this.#results.set(key, result);
      return result;
    } catch (thrown) {
      this.#results.delete(key);
      throw thrown;
    } finally {
      depth--;
    }
  }

  static #runFromTop(waiting: TooDeep[]): void {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { memo, key } = next;
      try {
        memo.#attempt(key);
      } catch (thrown) {
        if (!(thrown instanceof TooDeep)) {
          for (const other of waiting) other.memo.#results.delete(other.key);
          throw thrown;
        }
        // It counts as under way while it waits, so that a cycle of any length ends.
        memo.#results.set(key, memo.cyclic);
        waiting.push(next, thrown);
      }
    }
  }
}

class FunctionMemo<Key, Result> extends Memo<Key, Result> {
  constructor(
    protected readonly compute: (key: Key) => Result,
    cyclic: Result,
  ) {
    super(cyclic);
  }
}

/** A `Memo` as a function. */
export function memoByKey<Key, Result>(compute: (key: Key) => Result, cyclic: Result): (key: Key) => Result {
  const results = new FunctionMemo(compute, cyclic);
  return (key) => results.get(key);
}

/** The same for a function with no key. */
export function memo<Result>(compute: () => Result, cyclic: Result): () => Result {
  const results = new FunctionMemo(compute, cyclic);
  return () => results.get(undefined);
}

/** Whether something caught must be thrown again, for a `Memo` further up the stack. */
export function isUnwinding(thrown: unknown): boolean {
  return thrown instanceof TooDeep;
}
