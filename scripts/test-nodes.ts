// Runs the unit tests on each of the newer Nodes, from conda-forge. Arguments go to vitest, such as a folder of tests.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { installNode, PINNED_NODES } from "./toolchain/install.js";

const failed = PINNED_NODES.filter((version) => {
  const folder = installNode(version);
  console.log(`\nNode ${version}`);
  const { status } = spawnSync(
    join(folder, "node"),
    ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)],
    {
      env: { ...process.env, PATH: `${folder}${delimiter}${process.env.PATH}` },
      stdio: "inherit",
    },
  );
  return status !== 0;
});
console.log(failed.length > 0 ? `Failed on Node ${failed.join(", ")}.` : `Passed on Node ${PINNED_NODES.join(", ")}.`);
process.exitCode = failed.length > 0 ? 1 : 0;
