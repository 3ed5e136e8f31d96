// A type's specimen is written for it, or else taken from the checks' examples, or else invented.
import { resourceSchema } from "../../../src/catalog/schema.js";
import { exampleObjects } from "./examples.js";
import { inventedLeast, inventedValue } from "./invent.js";
import type { Specimen } from "./specimen.js";
import type { Arguments } from "./values.js";
import { FIXTURES, LEAST, SAMPLES, SPECIMENS } from "./written.js";

const MOST_EXAMPLES = 2;
const NOT_TRIED =
  /^(id|region|timeouts|tags_all|depends_on|skip_destroy|\w+_wo(_version)?|(\w+_)?(name|identifier)_prefix)$/;
/** The provider takes seconds for each question about these. */
const TOO_SLOW = /^aws_(wafv2_(web_acl(_rule)?|rule_group)|quicksight_dashboard)$/;

/** To be tried in turn, until the emulator makes one. */
export function specimensOf(type: string): Specimen[] {
  const [least, chosen] = SPECIMENS[type] ?? [];
  if (least) return [specimenOf(type, least, new Map(), chosen ?? {})];
  if (type in SAMPLES) return [specimenOf(type, sampleOf(type), new Map())];
  const size = (settings: Arguments): number => JSON.stringify(settings).length;
  const examples = exampleObjects(type).toSorted((a, b) => size(a.settings) - size(b.settings));
  const distinct = (all: readonly Specimen[]): Specimen[] =>
    all.filter(({ least }, at) => all.findIndex((each) => size(each.least) === size(least)) === at);
  const smallest = distinct(examples.map(({ settings, others }) => specimenOf(type, settings, others)));
  return distinct([
    ...examples.slice(0, 1).map(({ settings, others }) => specimenOf(type, onlyNeeded(type, settings), others)),
    ...smallest.slice(0, MOST_EXAMPLES),
    specimenOf(type, inventedLeast(type), new Map()),
  ]);
}

function sampleOf(type: string): Arguments {
  return { ...inventedLeast(type), ...SAMPLES[type] };
}

function onlyNeeded(type: string, settings: Arguments): Arguments {
  const needed = inventedLeast(type);
  return Object.fromEntries(
    Object.entries(settings).filter(([name]) => name in needed || /^(name|depends_on)$/.test(name)),
  );
}

function specimenOf(
  type: string,
  least: Arguments,
  others: ReadonlyMap<string, Arguments>,
  chosen?: Arguments,
): Specimen {
  const { attributes = {}, blocks = {} } = resourceSchema(type) ?? {};
  const given: Arguments = { ...(attributes.tags_all && { tags: { Team: "a" } }), ...chosen };
  const settable = Object.keys(attributes).filter((name) => attributes[name]?.required || attributes[name]?.optional);
  const further = TOO_SLOW.test(type) ? [] : [...settable, ...Object.keys(blocks)];
  const examples = exampleObjects(type);
  const valuesOf = (name: string): unknown[] => {
    const isNew = (value: unknown): boolean =>
      value !== undefined && value !== null && JSON.stringify(value) !== JSON.stringify(least[name]);
    const invented = inventedValue(type, name);
    const seen = typeof invented === "boolean" ? undefined : examples.map(({ settings }) => settings[name]).find(isNew);
    return [seen, typeof least[name] === "boolean" ? !least[name] : invented].filter(isNew);
  };
  const optional = further
    .filter((name) => !NOT_TRIED.test(name) && !(name in given))
    .map((name) => [name, valuesOf(name)]);
  return {
    type,
    least,
    optional: Object.fromEntries([...Object.entries(given).map(([name, value]) => [name, [value]]), ...optional]),
    chosen: chosen && Object.keys(given),
    fixture: (address) =>
      FIXTURES.get(address) ??
      others.get(address) ??
      examples.find((each) => each.others.has(address))?.others.get(address) ??
      leastAt(address),
  };
}

function leastAt(address: string): Arguments | undefined {
  const [type = "", name] = address.split(".");
  return name === LEAST ? (SPECIMENS[type]?.[0] ?? sampleOf(type)) : undefined;
}
