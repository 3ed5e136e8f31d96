// Writes data/calls: the calls that the AWS provider makes for each type that the emulator supports, or why it could not.
// `tsx scripts/generate/calls.ts [TYPE...]` records only those types. The tables are written after each type.
import { loadTable } from "../../src/base/tables.js";
import { type Recorded, recordedTypes } from "../../src/catalog/calls/recorded.js";
import { entryPerLine, writeTables } from "../toolchain/tables.js";
import { Bench } from "./calls/bench.js";
import { startEmulator } from "./calls/emulator.js";
import { record } from "./calls/record.js";
import { specimensOf } from "./calls/specimens.js";
import { supportedTypes } from "./calls/supported.js";
import { SPECIMENS } from "./calls/written.js";
import type { Plugin } from "./validators/plugin.js";

/** Each has a process of the provider, which mostly sleeps. A crash then costs only the copies of one type. */
const WORKERS = 32;
/** The provider sleeps for minutes in each step of these, so they go first. */
const SLOW = /^aws_(db_instance|rds_cluster|(redshift|neptune|dax|memorydb|msk|emr)_cluster|\w+search_domain)/;
/** So that a run of all the types ends. One that is named takes as long as it needs. */
const MOST_MINUTES = 25;
const TOO_SLOW = `it takes over ${MOST_MINUTES} minutes`;

const named = process.argv.slice(2);
const supported = supportedTypes().sort();
const wanted = named.length > 0 ? named : supported;
const unsupported = wanted.filter((type) => !supported.includes(type));
if (unsupported.length > 0) {
  console.error(`The emulator does not support ${unsupported.join(" or ")}.`);
  process.exit(2);
}
const results: Record<string, Recorded | string> = { ...recordedTypes(), ...loadTable<object>("calls/failed.json") };
const rank = (type: string): number => (SLOW.test(type) ? 0 : type in SPECIMENS ? 1 : 2);
const queue = wanted.toSorted((a, b) => rank(a) - rank(b)).values();
const emulator = await startEmulator();
try {
  await Promise.all(Array.from({ length: WORKERS }, work));
} finally {
  await emulator.stop();
}
console.error(`Recorded ${entriesOf("object").length} of the ${supported.length} types that the emulator supports.`);

async function work(): Promise<void> {
  const plugin = emulator.newPlugin();
  try {
    for (const type of queue) {
      const result = await recordType(type, plugin);
      const isFailure = typeof result === "string";
      console.error(`${type}: ${isFailure ? result : `${Object.keys(result.arguments).length} arguments`}`);
      if (result === TOO_SLOW && typeof results[type] === "object") continue;
      results[type] = isFailure ? reasonIn(result) : result;
      writeTables("calls", [
        ["aws.json", `${entryPerLine(entriesOf("object"))}\n`],
        ["failed.json", `${entryPerLine(entriesOf("string"))}\n`],
      ]);
    }
  } finally {
    plugin.stop();
  }
}

/** Or else the error of a specimen that got as far as the emulator, if one did. */
async function recordType(type: string, plugin: Plugin): Promise<Recorded | string> {
  const errors: string[] = [];
  const deadline = named.length > 0 ? undefined : AbortSignal.timeout(MOST_MINUTES * 60_000);
  for (const specimen of specimensOf(type)) {
    const result = await record(specimen, new Bench(plugin, emulator, specimen, deadline));
    if (deadline?.aborted) return TOO_SLOW;
    if (typeof result !== "string") return result;
    errors.push(result);
  }
  return errors.findLast((error) => /operation error|emulator|waiting/.test(error)) ?? errors[0] ?? "";
}

/** An error without what differs from run to run. */
function reasonIn(error: string): string {
  const [fixture] = /^its \w+ cannot be made/.exec(error) ?? [];
  const [, operation] = /operation error [^:]+: (\w+)/.exec(error) ?? [];
  if (fixture) return fixture;
  if (/unexpected state|waits in vain|find resource|empty result|deadline|timeout while/.test(error))
    return "the emulator never shows the object as ready";
  if (!operation) return error.replace(/ \([^)]*\)/g, "");
  if (/StatusCode: 500/.test(error)) return `the emulator fails on ${operation}`;
  if (/deserializ|invalid character/.test(error))
    return `the provider cannot read the emulator's answer to ${operation}`;
  return `the specimen's ${operation} is refused`;
}

function entriesOf(kind: "object" | "string"): [string, unknown][] {
  return supported.flatMap((type) => (typeof results[type] === kind ? [[type, results[type]]] : []));
}
