// Edits within a resource's own block.

import { unique } from "../base/collections.js";
import { lineEnd, lineStart } from "../base/lines.js";
import { parseExpression } from "../hcl/parse.js";
import type { BlockEdit, WaitEdit } from "../rehearsal/config-edit.js";
import type { Written } from "../terraform/config/model.js";
import { within } from "../terraform/config/syntax.js";
import { DependencyFinder } from "../terraform/dependencies.js";
import type { Resource } from "../terraform/model.js";
import { reachedFrom } from "../terraform/reach.js";
import { parseModule } from "../terraform/read/address.js";
import { addToList, removeArgument, setArgument, usePrefix, withLifecycle } from "./block-text.js";
import { isWithin } from "./files.js";
import { type Intent, type Operation, Refusal, type Wait } from "./model.js";
import type { Declared, Run } from "./run.js";

type Rewrite = Operation["rewrite"];

const RISKS = {
  set: "it changes a value",
  remove: "it removes a setting",
  prefix: "it changes the name",
  lifecycle: "it changes what Terraform replaces, or how",
} as const;

export function waitIntent({ resource, on }: WaitEdit, run: Run): Intent {
  const declared = run.declared(resource);
  const { home, declaration } = declared;
  if (run.homeOf(on) !== home) throw new Refusal(`${on.address} is in another plan`);
  const item = nameFrom(resource, on);
  const rewrite: Rewrite = (text) => addToList(text, ["depends_on"], item);
  const waitsAt = (path: string): Wait[] =>
    run.sitesOf(path).flatMap(({ home: each, node }) => {
      const { dependencies, complete } = new DependencyFinder().ofExpressions(node, [parseExpression(item)]);
      if (!complete || dependencies.length === 0) throw new Refusal(`what ${item} waits for is not known in full`);
      const from = within(node.address, declaration.address);
      return dependencies.map(({ block }) => ({ graph: run.graphOf(each), from, to: block }));
    });
  return {
    home,
    isDone: () => hasEdit(declared, rewrite),
    operation: () => {
      const operation = inBlock(declared, rewrite, `add ${item} to depends_on`);
      const waits = waitsAt(operation.file.path);
      const { blocks } = home.unit.plan;
      const reached = reachedFrom([on.blockAddress], (address) => blocks.get(address));
      if ([...reached].some((block) => !blocks.get(block)?.dependenciesComplete))
        throw new Refusal(`what ${item} waits for is not known in full`);
      // After the arguments, and before `lifecycle`.
      return { ...operation, waits, order: 1 };
    },
    risk: () => {
      if (resource.mode === "data") return "depends_on puts the read off until the apply, which can replace its users";
      const { plan } = home.unit;
      const early = [...plan.blocks.values()].filter((block) => block.createBeforeDestroy);
      const reached = reachedFrom(
        early.map(({ address }) => address),
        (address) => plan.blocks.get(address),
      );
      return reached.has(resource.blockAddress) && !reached.has(on.blockAddress)
        ? `${item} would inherit create_before_destroy`
        : undefined;
    },
  };
}

/** What `user`'s module calls the target, or the module that holds it. */
function nameFrom(user: Resource, target: Resource): string {
  if (user.module === target.module) return `${target.mode === "data" ? "data." : ""}${target.type}.${target.name}`;
  if (user.module === "" || target.module.startsWith(`${user.module}.`))
    return `module.${parseModule(target.module)[parseModule(user.module).length]?.name}`;
  throw new Refusal(
    `${target.address} is outside its module, and depends_on for a whole module puts off its data sources, which can replace resources`,
  );
}

export function blockIntent(edit: BlockEdit, run: Run): Intent {
  const declared = run.declared(edit.resource);
  const { home, declaration } = declared;
  const { rewrite, says, decides } = describe(edit);
  return {
    home,
    isDone: () => hasEdit(declared, rewrite),
    risk: () => RISKS[edit.kind],
    operation: () => {
      const override = declaration.written[1];
      if (override) throw new Refusal(`${override.file.path} overrides this block`);
      const operation = inBlock(declared, rewrite, says);
      const { file, region } = operation;
      if (!isWithin(home.identity, file.path))
        throw new Refusal(`other root modules may use ${home.disk.nameOf(file.path)}, and need it as it is`);
      const text = file.text.slice(region.start, region.end);
      if (edit.kind !== "lifecycle" && rewrite(text) === text)
        throw new Refusal(`${edit.path} does not get its value in this block`);
      const among = run
        .sitesOf(file.path)
        .flatMap(({ home: each, node }) => run.instancesOf(each, within(node.address, declaration.address)))
        .filter(({ planned }) => planned !== null);
      return {
        ...operation,
        order: edit.kind === "lifecycle" ? 2 : 0,
        decides: decides.map(([what, how]) => [`${file.path} ${region.start} ${what}`, how]),
        shared: { by: edit.resource, among: unique(among) },
      };
    },
  };
}

function describe(edit: BlockEdit): { rewrite: Rewrite; says: string; decides: [string, string][] } {
  if (edit.kind === "lifecycle") {
    const { name, code } = edit;
    const isFlag = name === "create_before_destroy";
    return {
      rewrite: (text) => (isFlag ? setArgument : addToList)(withLifecycle(text), ["lifecycle", name], code),
      says: isFlag ? `set ${name} = ${code}` : `add ${code} to ${name}`,
      decides: isFlag ? [[name, code]] : [],
    };
  }
  // The index of a block is left out, since an edit is only made where there is one block of its type.
  const steps = edit.path.split(".").filter((step, at, all) => !/^\d+$/.test(step) || at === all.length - 1);
  const name = steps.join(".");
  switch (edit.kind) {
    case "set":
      return {
        rewrite: (text) => setArgument(text, steps, edit.code),
        says: `set ${name} = ${edit.code}`,
        decides: [[name, edit.code]],
      };
    case "remove":
      return { rewrite: (text) => removeArgument(text, steps), says: `remove ${name}`, decides: [[name, ""]] };
    case "prefix":
      return {
        rewrite: (text) => usePrefix(text, steps, edit.prefix),
        says: `use ${edit.prefix} in place of ${name}`,
        decides: [[name, edit.prefix]],
      };
  }
}

function inBlock({ home, node, declaration }: Declared, rewrite: Rewrite, what: string): Operation {
  const [written] = declaration.written;
  if (!written || written.file.path.endsWith(".json")) throw new Refusal("its block is written in JSON");
  const [file, region] = [home.own(node, written.file), regionOf(written)];
  const key = `${file.path} ${region.start} ${what}`;
  return { file, region, rewrite, key, says: `${declaration.address}: ${what}` };
}

function regionOf({ file: { text }, block }: Written): Operation["region"] {
  const end = lineEnd(text, block.end - 1);
  // A comment that runs on from another line, or to one, is left out.
  const start =
    text.slice(lineStart(text, block.start), block.start).trim() === "" ? lineStart(text, block.start) : block.start;
  return { start, end: text.slice(block.end, end).includes("/*") ? block.end : end };
}

function hasEdit({ home, node, declaration }: Declared, rewrite: Rewrite): boolean {
  const [written] = home.current(node.dir).resources.get(declaration.address)?.written ?? [];
  if (!written || written.file.path.endsWith(".json")) return false;
  const { start, end } = regionOf(written);
  const text = written.file.text.slice(start, end);
  return rewrite(text) === text;
}
