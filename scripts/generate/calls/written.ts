// What specimens.yaml holds, with each "@x" turned into a reference.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Arguments } from "./values.js";

type Written = Readonly<Record<string, readonly [least: Arguments, optional?: Arguments]>>;

interface SpecimenFile {
  readonly fixtures: Readonly<Record<string, readonly [type: string, attribute: string, settings: Arguments]>>;
  readonly values: Readonly<Record<string, unknown>>;
  readonly specimens: Written;
  readonly samples: Readonly<Record<string, Arguments>>;
}

/** The name of a fixture that is the least object of its type. */
export const LEAST = "least";

const plain: SpecimenFile = parse(readFileSync(new URL("specimens.yaml", import.meta.url), "utf8"), {
  maxAliasCount: -1,
});

const file: SpecimenFile = JSON.parse(
  JSON.stringify(plain)
    .replace(/"@(\w+)"/g, (_, name: string) => {
      const [type, attribute] = plain.fixtures[name] ?? [];
      if (!type) throw new Error(`There is no fixture called ${name}.`);
      return `"\${${type}.fixture_${name}.${attribute}}"`;
    })
    .replace(/"@(\w+)\.([\w.[\]]+)"/g, (_, type, attribute) => `"\${aws_${type}.${LEAST}.${attribute}}"`),
);

/** By address. */
export const FIXTURES: ReadonlyMap<string, Arguments> = new Map(
  Object.entries(file.fixtures).map(([name, [type, , settings]]) => [`${type}.fixture_${name}`, settings]),
);
export const VALUES: readonly (readonly [names: RegExp, value: unknown])[] = Object.entries(file.values).map(
  ([names, value]) => [new RegExp(`(^|_)(${names})$`), value],
);
export const SPECIMENS: Written = file.specimens;
export const SAMPLES: SpecimenFile["samples"] = file.samples;
