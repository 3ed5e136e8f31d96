// The objects in the checks' examples, in the form that works.
import { groupBy, lazy } from "../../../src/base/collections.js";
import type { Body } from "../../../src/hcl/ast.js";
import { parseHcl } from "../../../src/hcl/parse.js";
import { readExamples } from "../../catalog/examples.js";
import { twinsOf } from "../../catalog/judge.js";
import type { Arguments } from "./values.js";

export interface ExampleObject {
  readonly type: string;
  readonly settings: Arguments;
  /** By address: all the objects of its example. */
  readonly others: ReadonlyMap<string, Arguments>;
}

const NOT_SENT = /^(lifecycle|provider|timeouts)$/;
const REPEATED = /^(count|for_each|dynamic|region)$/;

const byType = lazy(() => {
  const objects = readExamples()
    .filter(({ providerVersion }) => providerVersion === undefined)
    .flatMap((example, at) => objectsIn(twinsOf(example)[0]?.after ?? "", `e${at}`));
  return groupBy(objects, ({ type }) => type);
});

export function exampleObjects(type: string): readonly ExampleObject[] {
  return byType().get(type) ?? [];
}

function objectsIn(text: string, example: string): ExampleObject[] {
  const others = new Map<string, Arguments>();
  return parseHcl(text, example).body.blocks.flatMap(({ type: kind, labels: [type = "", name], body }) => {
    const settings = settingsIn(body, text);
    if ((kind !== "resource" && kind !== "data") || Object.keys(settings).some((each) => REPEATED.test(each)))
      return [];
    others.set(`${kind === "data" ? "data." : ""}${type}.${name}`, settings);
    return kind === "resource" ? [{ type, settings, others }] : [];
  });
}

function settingsIn({ attributes, blocks }: Body, text: string): Arguments {
  const values = [...attributes.values()].map(({ name, value, end, start }) => {
    const source = text.slice(text.indexOf("=", start) + 1, end);
    return [name, value.kind === "literal" ? value.value : `\${${source}\n}`] as const;
  });
  const nested = [...groupBy(blocks, ({ type }) => type)].map(
    ([name, same]) => [name, same.map(({ body }) => settingsIn(body, text))] as const,
  );
  return Object.fromEntries([...values, ...nested].filter(([name]) => !NOT_SENT.test(name)));
}
