import { expect, test } from "vitest";
import { actionsFor } from "../../src/catalog/calls/actions.js";
import { possibleCalls } from "../../src/catalog/calls/possible.js";
import { recordedTypes } from "../../src/catalog/calls/recorded.js";
import { slotsOf } from "../../src/catalog/calls/subjects.js";
import { loadCatalog } from "../../src/catalog/catalog.js";
import { actionInfo } from "../../src/iam/actions.js";

const catalog = await loadCatalog();
const types = Object.entries(recordedTypes());

function callsIn(isCounted: (part: { isSample?: true }) => boolean) {
  return types
    .filter(([, recorded]) => isCounted(recorded))
    .flatMap(([type, recorded]) => {
      const lists = [recorded, ...Object.values(recorded.arguments)]
        .filter(isCounted)
        .flatMap((part) => Object.values(part));
      const operations = new Set(lists.filter(Array.isArray).flat());
      return [...operations].flatMap(actionsFor).map((action) => ({ type, action }));
    });
}

test("creates and deletes are recorded for over 400 types, and updates for over 250", () => {
  expect(types.filter(([, { create, delete: remove }]) => create && remove).length).toBeGreaterThan(400);
  const updated = types.filter(([, recorded]) => Object.values(recorded.arguments).some(({ set }) => set));
  expect(updated.length).toBeGreaterThan(250);
});

test("every recorded operation maps to an action that IAM knows", () => {
  expect(callsIn(() => true).filter(({ action }) => !actionInfo(action))).toEqual([]);
});

test("every action that takes a resource is given one, but for those of samples", () => {
  const chosen = callsIn(({ isSample }) => !isSample);
  const without = chosen.filter(({ type, action }) => slotsOf(catalog.row(type), action)?.length === 0);
  expect(without.map(({ type, action }) => `${type} ${action}`)).toEqual([]);
});

test("every call that was recorded was also found in the provider's binary", () => {
  const unfound = types.flatMap(([type, recorded]) =>
    (["create", "delete"] as const).flatMap((kind) => {
      const found = possibleCalls(type)?.[kind]?.map((call) => call.split(" ")[0]);
      const seen = [recorded, ...Object.values(recorded.arguments)].flatMap((part) => part[kind] ?? []);
      return seen.filter((operation) => !found?.includes(operation)).map((operation) => `${type} ${operation}`);
    }),
  );
  expect(unfound).toEqual([]);
});

test("a type whose name starts another's has calls of its own", () => {
  const reads = (type: string) => possibleCalls(type, "data")?.read;
  expect(reads("aws_secretsmanager_secret_version")).toContain("SecretsManager:GetSecretValue");
  expect(reads("aws_secretsmanager_secret_versions")).not.toContain("SecretsManager:GetSecretValue");
});
