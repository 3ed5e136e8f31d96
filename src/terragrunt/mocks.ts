import { resolve } from "node:path";
import { concat, partsOf } from "../value/text.js";
import { isKnown, isList, isObject, isUnknown, member, Symbolic, type Value } from "../value/value.js";
import { Config } from "./config.js";
import { type Path, textsIn } from "./nested.js";
import { mocksApplyToPlan } from "./operands.js";
import type { TreeReader } from "./reader.js";
import { newReading } from "./reading.js";

/** One text of a dependency's `mock_outputs`. */
export interface MockedOutput {
  readonly dependency: string;
  /** The dependency's unit, as a folder relative to the working folder. */
  readonly dependencyFolder: string;
  readonly output: string;
  readonly text: string;
}

/** A place in a unit's inputs that rests on the outputs of a dependency which has mocks. */
export interface MockedInput {
  /** The input, which reaches the plan as the variable of that name. */
  readonly variable: string;
  readonly path: Path;
  /** What stands there if every mock is used. Parts that come from other dependencies are unknown. */
  readonly mocked: Value;
  /** What is known of it without the mocks. One output of one unit has the same symbol in all that use it. */
  readonly real: Value;
  /** The outputs that it is known to be made of. */
  readonly outputs: readonly Omit<MockedOutput, "text">[];
  /** The mocks whose text would show in it. */
  readonly texts: readonly MockedOutput[];
}

interface Dependency {
  readonly dependency: string;
  readonly dependencyFolder: string;
  readonly mocks: Value;
}

const OUTPUT_SYMBOL = /dependency\.([\w-]+)\.outputs\.([\w-]+)/g;

/** Where the mocks of a unit's dependencies would land in its inputs, during a plan. */
export function mockedInputs(path: string, reader: TreeReader): MockedInput[] {
  const [real, mocked] = [false, true].map((mocks) => Config.open(path, newReading(reader, path, undefined, mocks)));
  if (!real || !mocked) return [];
  const inputs = mocked.merged().inputs();
  // Evaluating the inputs has read the other files whose dependencies they use.
  const dependencies = [mocked, ...mocked.reading.others.values()].flatMap((config) => dependenciesOf(config, reader));
  if (!isObject(inputs) || dependencies.every(({ mocks }) => mocks === null)) return [];
  const all = dependencies.flatMap(({ mocks, ...named }) =>
    [...textsIn(mocks, [])].flatMap(([[output], text]) => (text ? { ...named, output: String(output), text } : [])),
  );
  const unit = reader.files.nameOf(mocked.folder);
  return Object.entries(inputs).flatMap(([variable, input]) =>
    [...differences(real.merged().input(variable) ?? null, input, [])].map(([at, unknown, value]): MockedInput => {
      const outputs = outputsIn(unknown, dependencies);
      const shown = [...textsIn(value, [])];
      const held = all.filter(({ text }) => !isKnown(value) || shown.some(([, each]) => each.includes(text)));
      const named = held.filter((mock) =>
        outputs.some((one) => one.dependency === mock.dependency && one.output === mock.output),
      );
      const place = `${unit} var.${[variable, ...at].join(".")}`;
      const symbols = acrossUnits(unknown, dependencies, place);
      return { variable, path: at, mocked: value, real: symbols, outputs, texts: outputs.length > 0 ? named : held };
    }),
  );
}

function dependenciesOf(config: Config | undefined, { files }: TreeReader): Dependency[] {
  return [...(config?.merged().dependencies() ?? [])].flatMap(([dependency, block]) => {
    const target = block.value("config_path");
    if (!config || typeof target !== "string") return [];
    const mocks = mocksApplyToPlan(block) ? (block.value("mock_outputs") ?? null) : null;
    return { dependency, dependencyFolder: files.nameOf(resolve(config.folder, target)), mocks };
  });
}

/** Each place where a value is unknown without the mocks: the path, that unknown, and what the mocks make of it. */
function* differences(real: Value, mocked: Value, path: Path): Generator<[Path, Value, Value]> {
  if (isUnknown(real)) yield [path, real, mocked];
  else if (isList(real) && isList(mocked))
    for (const [at, item] of real.entries()) yield* differences(item, mocked[at] ?? null, [...path, at]);
  else if (isObject(real) && isObject(mocked))
    for (const [key, entry] of Object.entries(real))
      yield* differences(entry, member(mocked, key) ?? null, [...path, key]);
}

/** The one dependency of this label. Two files may each have one. */
function only(label: string | undefined, dependencies: readonly Dependency[]): Dependency | undefined {
  const [first, ...others] = dependencies.filter(({ dependency }) => dependency === label);
  return others.every(({ dependencyFolder }) => dependencyFolder === first?.dependencyFolder) ? first : undefined;
}

function outputsIn(unknown: Value, dependencies: readonly Dependency[]): MockedInput["outputs"] {
  const ids = partsOf(unknown).flatMap((part) => (part instanceof Symbolic ? part.id : []));
  return [...ids.join(" ").matchAll(OUTPUT_SYMBOL)].flatMap(([, label, output = ""]) => {
    const found = only(label, dependencies);
    return found ? { dependency: found.dependency, dependencyFolder: found.dependencyFolder, output } : [];
  });
}

/** A label means something only in its own unit, so each symbol is named after the dependency's folder instead. */
function acrossUnits(unknown: Value, dependencies: readonly Dependency[], place: string): Value {
  const parts = partsOf(unknown).map((part, at) => {
    if (typeof part === "string") return part;
    const id = part instanceof Symbolic ? part.id : "";
    const shared = id.replace(OUTPUT_SYMBOL, (_, label, output) => {
      return `output ${output} of ${only(label, dependencies)?.dependencyFolder ?? place}`;
    });
    const label = part instanceof Symbolic ? (part.details.label ?? id) : "a dependency's output";
    return new Symbolic(shared === id ? `${place} ${at}` : shared, "plain", { label });
  });
  return concat(...parts);
}
