import { readdirSync } from "node:fs";
import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { dataFile, loadTable } from "../../src/base/tables.js";
import { isFoundIn } from "../../src/catalog/validators/patterns.js";

test("each pattern of the provider's validators matches what RE2 would", () => {
  const tables = JSON.stringify(readdirSync(dataFile("validators")).map((file) => loadTable(`validators/${file}`)));
  const patterns = new Set(
    Array.from(tables.matchAll(/"pattern":("(?:[^"\\]|\\.)*")/g), ([, text]) => JSON.parse(text)),
  );
  const characters = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  const words = fc.sample(fc.stringMatching(/^[a-cA0-9_./:\né-]{0,14}$/), { seed: 1, numRuns: 40 });
  const texts = [...characters.flatMap((each) => [each, `ab${each}1`]), ...words, "a".repeat(300)];
  expect(patterns.size).toBeGreaterThan(100);
  for (const pattern of patterns) {
    const compiled = RE2JS.compile(pattern);
    expect(
      texts.filter((text) => isFoundIn(pattern, text) !== compiled.matcher(text).find()),
      pattern,
    ).toEqual([]);
  }
});
