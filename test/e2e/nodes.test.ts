// A smoke run of the built package. `npm run test:nodes` runs the unit tests on the same Nodes.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { installNode, PINNED_NODES } from "../../scripts/toolchain/install.js";
import { run } from "../../scripts/toolchain/run.js";
import { EXAMPLE, folderWith, ROOT, willapply } from "../support/cli.js";
import { PROGRAM } from "./support/program.js";

test.each(PINNED_NODES)(
  "Node %s gives the same report, before and after it has saved its bytecode",
  async (version) => {
    const cwd = folderWith();
    const node = (...args: string[]) => run([join(installNode(version), "node"), ...args], { cwd, env: { HOME: cwd } });
    const args = ["check", EXAMPLE, "--format", "json"];
    // V8 complains on standard error of a flag that it lacks.
    const expected = { status: 1, stdout: (await willapply(args, { cwd })).out, stderr: "" };
    expect(await node(PROGRAM, ...args)).toEqual(expected);
    if (process.versions.node !== version) expect(readdirSync(join(cwd, ".cache/willapply/bytecode"))).toHaveLength(1);
    expect(await node(PROGRAM, ...args)).toEqual(expected);

    const script = `import { check } from ${JSON.stringify(pathToFileURL(join(ROOT, "dist/lib/index.js")))};
    console.log((await check({ paths: [${JSON.stringify(EXAMPLE)}] })).verdict);`;
    expect(await node("--input-type=module", "-e", script)).toEqual({ status: 0, stdout: "fails\n", stderr: "" });
  },
);
