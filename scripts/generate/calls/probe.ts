// Denies calls in turn, to see whether their steps still succeed.
import { compareText, unique } from "../../../src/base/collections.js";
import { isRead } from "../../../src/catalog/calls/operations.js";
import { possibleCalls } from "../../../src/catalog/calls/possible.js";
import type { Recorded } from "../../../src/catalog/calls/recorded.js";
import type { Copy, Life } from "./account.js";
import type { Bench } from "./bench.js";
import type { Specimen } from "./specimen.js";
import { isForTags } from "./supported.js";

export interface Seen {
  readonly copy: Copy;
  readonly life: Life;
}

type Denial = NonNullable<Copy["denied"]>;

/** The first of `seen` is the least copy. */
export async function probe(
  { type, chosen }: Specimen,
  bench: Bench,
  seen: readonly Seen[],
): Promise<Pick<Recorded, "tolerated" | "toleratedInDelete" | "required">> {
  const probes = new Map<string, Copy & { readonly denied: Denial }>();
  const add = (step: Denial[0], { copy, life }: Seen): void => {
    for (const operation of life[step]?.outcome === "done" ? life[step].operations : []) {
      const isWanted = chosen ? !isTheStepItself(step, operation) : isOnlyWay(type, step, operation);
      if (isWanted && !probes.has(`${step} ${operation}`))
        probes.set(`${step} ${operation}`, { ...copy, denied: [step, operation] });
    }
  };
  for (const each of seen) add("create", each);
  for (const each of seen.slice(0, 1)) add("delete", each);
  const ends = await Promise.all(
    [...probes.values()].map(async (copy) => {
      const [step, operation] = copy.denied;
      const trace = (await bench.live(copy))[step];
      return { step, operation, outcome: trace?.operations.includes(operation) ? trace.outcome : undefined };
    }),
  );
  const ending = (outcome: string, step?: Denial[0]): string[] =>
    ends.filter((end) => end.outcome === outcome && (step ?? end.step) === end.step).map(({ operation }) => operation);
  const listed = (names: readonly string[]): string[] | undefined =>
    names.length > 0 ? unique(names).sort(compareText) : undefined;
  const isNeededToCreate = (operation: string): boolean => ending("failed", "create").includes(operation);
  return {
    tolerated: listed(ending("done").filter((operation) => !isNeededToCreate(operation))),
    toleratedInDelete: listed(ending("done", "delete").filter(isNeededToCreate)),
    required: listed(ending("failed")),
  };
}

function isTheStepItself(step: Denial[0], operation: string): boolean {
  return operation.includes(step === "create" ? ":Create" : ":Delete");
}

/**
 * A sample shows one way through the provider's code. A call holds for every other object only if the code has no other
 * write for that step, and for a delete no argument on the way to it.
 */
function isOnlyWay(type: string, step: Denial[0], operation: string): boolean {
  const writes = (possibleCalls(type)?.[step] ?? [])
    .map((call) => call.split(" "))
    .filter(([name = ""]) => !isRead(name) && !isForTags(name));
  const [name, ...guard] = writes[0] ?? [];
  // These take over an object that is there, and write only what differs.
  const adopts = /^aws_default_|_exclusive$|_accepter$/.test(type);
  const isPlain = step === "create" ? /:Create/.test(operation) : guard.length === 0 && /:Delete/.test(operation);
  return writes.length === 1 && name === operation && isPlain && !adopts;
}
