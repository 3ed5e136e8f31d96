// No finding prints what stands beside the value at fault. FUZZ_SEED and FUZZ_RUNS make a longer search.
import fc from "fast-check";
import { expect } from "vitest";
import type { RawPlan } from "../../src/terraform/read/raw.js";
import { isList, isObject, type Value } from "../../src/value/value.js";
import { settings, spotsIn, withValue } from "./properties.js";
import { rehearse } from "./rehearse.js";

/** Nothing marks it, and no name beside it sounds like a secret's. */
export const CANARY = "Zq7canary4x";

/** Values that carry others. */
export const CARRIERS = [
  `https://alerts:${CANARY}@example.org`,
  `redis://:${CANARY}@cache:6379`,
  `https://${CANARY}@example.org/repo.git`,
  `https://example.org/hook?sig=${CANARY}`,
  `https://hooks.example.org/services/${CANARY}`,
  `Server=db;Uid=app;Key=${CANARY}`,
  `host=db billing=${CANARY}`,
  `#!/bin/sh\njoin-cluster ${CANARY}\n`,
  `{"billing":"${CANARY}"}`,
  `[{"name":"BILLING","value":"${CANARY}"}]`,
];

/** The provider refuses a carrier here while planning. Checks name such values by a piece of them. */
const VALIDATED = /(^|[._])(region|role|arns?|path|protocol)(\.\d+)?$/;

function besideDocument(value: Value): Value {
  if (isList(value)) return value.map(besideDocument);
  if (!isObject(value)) return value;
  if ("Statement" in value) return { ...value, Id: CANARY };
  return { ...value, environment: [{ name: "BILLING", value: CANARY }] };
}

function beside(value: Value, name = ""): Value {
  if (name === "tags" || name === "variables") return isObject(value) ? { ...value, BILLING: CANARY } : value;
  if (isList(value)) return value.map((item) => beside(item));
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, beside(item, key)]));
  if (typeof value !== "string" || !/^[[{]/.test(value)) return value;
  try {
    return JSON.stringify(besideDocument(JSON.parse(value)));
  } catch {
    return value;
  }
}

/** With a canary in each document and map, and in a comment on each argument. */
function planted(plan: RawPlan): RawPlan {
  const changes = plan.changes.map((change) => ({ ...change, planned: beside(change.planned) }));
  if (plan.form !== "saved") return { ...plan, changes } as RawPlan;
  const commented = (text: string) => text.replace(/^ *\w+ += (?!.*<<).*$/gm, `$& # was ${CANARY}`);
  const modules = plan.modules.map((module) => ({
    ...module,
    files: () => module.files().map((file) => ({ ...file, text: commented(file.text) })),
  }));
  return { ...plan, changes, modules } as RawPlan;
}

/** Every format is made from the report alone. */
export function leaksOf(plan: Parameters<typeof rehearse>[0]) {
  const report = JSON.stringify(rehearse(plan));
  // Looking for the words before it is slow.
  return new RegExp(CANARY, "i").test(report) ? report.match(new RegExp(`.{0,150}${CANARY}`, "gi")) : [];
}

/** For a plan that has findings. */
export function expectNoCanary(plan: RawPlan, runs = 0) {
  const crowded = planted(plan);
  expect(leaksOf(crowded)).toEqual([]);
  const spots = spotsIn(plan).filter(
    ({ change, path }) =>
      !VALIDATED.test(path.join(".")) && typeof path.reduce((value, step) => value[step], change.planned) === "string",
  );
  if (spots.length === 0) return;
  const { seed, numRuns } = settings(runs);
  const mutations = fc.tuple(fc.constantFrom(...spots), fc.constantFrom(...CARRIERS));
  for (const [spot, value] of fc.sample(mutations, { numRuns, seed: seed + spots.length, unbiased: true }))
    expect(leaksOf(withValue(plan, spot, value)), `${spot.change.address}.${spot.path.join(".")}`).toEqual([]);
}
