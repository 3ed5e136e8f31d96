import type { ArgumentCalls, Operations, Recorded } from "../../../src/catalog/calls/recorded.js";
import type { Copy, Life, Trace } from "./account.js";
import type { Bench } from "./bench.js";
import { probe, type Seen } from "./probe.js";
import type { Specimen } from "./specimen.js";

/** Why not, if the emulator could not make the least copy. */
export async function record(specimen: Specimen, bench: Bench): Promise<Recorded | string> {
  const least: Copy = { versions: [specimen.least] };
  const plain = await bench.live(least);
  const create = done(plain.create);
  if (!create?.length) return plain.create.why ?? "its create makes no call";
  bench.widen(Object.keys(specimen.optional).length + create.length);
  const seen: Seen[] = [{ copy: least, life: plain }];
  const entries = await Promise.all(
    Object.entries(specimen.optional).map(async ([argument, values]) => {
      let found: ArgumentCalls | undefined;
      for (const value of values) {
        const { calls, copy, life } = await tried(specimen, bench, plain, argument, value);
        if (specimen.chosen?.includes(argument)) seen.push({ copy, life });
        found = calls ?? found;
        if (calls?.set || life.updates[0]?.outcome === "replace") break;
      }
      return found ? [[argument, found] as const] : [];
    }),
  );
  return {
    isSample: specimen.chosen ? undefined : true,
    create,
    delete: done(plain.delete),
    arguments: Object.fromEntries(entries.flat()),
    ...(await probe(specimen, bench, seen)),
  };
}

/** One copy is made with the value, loses it and gains it again. If it cannot lose it, another starts without. */
async function tried(
  { least, chosen }: Specimen,
  bench: Bench,
  plain: Life,
  argument: string,
  value: unknown,
): Promise<{ calls?: ArgumentCalls; copy: Copy; life: Life }> {
  const full = { ...least, [argument]: value };
  const life = await bench.live({ versions: [full, least, full] });
  const [lost, regained] = life.updates;
  const isHopeless = lost?.outcome === "replace" || (!lost && life.create.operations.length === 0);
  const other = done(regained) || isHopeless ? undefined : await bench.live({ versions: [least, full] });
  const made = done(life.create);
  const set = done(regained) ?? done(other?.updates[0]);
  const removed = done(regained) || !done(lost) ? life.delete : set && other?.delete;
  const calls = {
    is: typeof value === "boolean" ? value : undefined,
    create: beyond(made, done(plain.create)),
    delete: beyond(done(removed), done(plain.delete)),
    omits: beyond(done(plain.create), made),
    set,
    unset: done(lost),
  };
  const isChosen = chosen?.includes(argument);
  const shows = Object.values(calls).some(Array.isArray);
  return {
    calls: isChosen ? calls : shows ? { isSample: true, ...calls } : undefined,
    copy: { versions: [full] },
    life,
  };
}

function done(trace: Trace | undefined): Operations | undefined {
  return trace?.outcome === "done" ? trace.operations : undefined;
}

function beyond(these: Operations | undefined, those: Operations | undefined): Operations | undefined {
  const more = these && those ? these.filter((operation) => !those.includes(operation)) : [];
  return more.length > 0 ? more : undefined;
}
