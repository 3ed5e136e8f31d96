import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Sketch, sketch } from "../../test/support/sketch.js";
import { savePlan } from "./save-plan.js";
import * as sources from "./sources.js";
import type { Bar } from "./tables.js";

const STACKS = fileURLToPath(new URL("../../test/fixtures/stacks", import.meta.url));
const CALLER = "arn:aws:iam::111122223333:role/ci-runner";

/** An input whose cost could grow faster than its size. */
export interface Shape {
  /** Follows the size. */
  readonly title: string;
  readonly size: number;
  /** willapply's arguments, in the folder. */
  readonly args: readonly string[];
  write(folder: string, size: number): void;
  /** The bar against the earlier commit. */
  readonly againstEarlier?: Bar;
}

export const SHAPES: Readonly<Record<string, Shape>> = {
  plans: {
    title: "plans of 21 resources in one run",
    size: 500,
    args: ["check", "."],
    write: writeManyPlans,
    againstEarlier: { must: 1 / 2, aim: 1 / 3, isWall: true },
  },
  rules: onePlan(2000, "rules on one group", sources.rulesOnOneGroup),
  subnets: onePlan(2000, "subnets in one VPC", sources.subnetsInOneVpc),
  records: onePlan(2000, "records in one zone", sources.recordsInOneZone),
  names: onePlan(2000, "roles with one name", sources.collidingNames),
  chain: onePlan(2000, "resources in a chain", sources.chain),
  modules: onePlan(20, "modules inside one another", sources.nestedModules),
  wildcards: onePlan(2000, "statements full of wildcards", sources.wildcards),
  state: onePlan(10_000, "resources updated or destroyed", sources.updateAndDestroy),
  units: tree("Terragrunt units (`roles`)", "working-backend-and-provider-roles"),
  refusals: {
    ...tree("units, half of them refused (`roles`)", "attempt-1-unit-role-overrides-root"),
    againstEarlier: { must: 1 / 3, aim: 1 / 5 },
  },
};

function onePlan(size: number, title: string, source: (size: number) => Sketch): Shape {
  return { title, size, args: ["check", "tfplan"], write: (folder, count) => writePlan(folder, source(count)) };
}

function writeManyPlans(folder: string, count: number): void {
  for (let at = 0; at < count; at++) writePlan(join(folder, `stack-${at}`), sources.smallStack(at));
}

function writePlan(folder: string, source: Sketch): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "tfplan"), savePlan(sketch(source)));
}

/** Copies of a recorded stack's two units, each of which depends on the one two places before it. */
function tree(title: string, stack: string): Shape {
  const write = (folder: string, size: number): void => {
    cpSync(join(STACKS, stack), folder, { recursive: true });
    cpSync(join(STACKS, "account.json"), join(folder, "account.json"));
    for (let at = 0; at < size; at++) {
      cpSync(join(folder, at % 2 ? "dns" : "app"), join(folder, `unit-${at}`), { recursive: true });
      const file = join(folder, `unit-${at}`, "terragrunt.hcl");
      const earlier = at < 2 ? "" : `dependency "earlier" {\n  config_path = "../unit-${at - 2}"\n}\n`;
      writeFileSync(file, readFileSync(file, "utf8").replace("../app", `../unit-${at - 1}`) + earlier);
    }
  };
  return { title, size: 1000, args: ["roles", "--account", "account.json", "--caller", CALLER], write };
}
