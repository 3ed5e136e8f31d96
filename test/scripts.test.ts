import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";

// The type checker reads only src/, and most scripts are too slow to run here.
test("all that the scripts import exists", async () => {
  const entryPoints = ["scripts", "scripts/generate"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".ts"))
      .map((name) => `${folder}/${name}`),
  );
  const settings = { bundle: true, write: false, platform: "node", format: "esm", packages: "external" } as const;
  const { outputFiles } = await build({ ...settings, entryPoints, outdir: "unused", logLevel: "silent" });
  expect(outputFiles).toHaveLength(entryPoints.length);
}, 60_000);
