// Says what a run is busy with. The work is synchronous, so no timer could ask: the long loops tell as they go.

export interface Activity {
  /** Such as "Reading plans". */
  readonly what: string;
  readonly done?: number;
  readonly total?: number;
}

type Watcher = (activity: Activity) => void;

let watcher: Watcher | undefined;

/** For the command line, which does one run in a process. Returns the way to stop. */
export function watchActivity(given: Watcher): () => void {
  watcher = given;
  return () => {
    if (watcher === given) watcher = undefined;
  };
}

export function announce(what: string, done?: number, total?: number): void {
  watcher?.({ what, done, total });
}

/** The items, each announced as its turn comes. */
export function announcing<Item>(what: string, items: readonly Item[]): Iterable<Item> {
  return watcher ? oneByOne(what, items) : items;
}

/** `items.map(work)`, with each announced as its turn comes. */
export function mapAnnouncing<Item, Result>(
  what: string,
  items: readonly Item[],
  work: (item: Item) => Result,
): Result[] {
  return Array.from(announcing(what, items), (item) => work(item));
}

function* oneByOne<Item>(what: string, items: readonly Item[]): Generator<Item> {
  for (const [done, item] of items.entries()) {
    announce(what, done, items.length);
    yield item;
  }
}
