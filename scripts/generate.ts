// Runs every generator in scripts/generate, or only those that are named: `npm run generate -- schema limits`.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Each of these may read the tables of those before it. The rest read none, and go first. */
const IN_ORDER = [
  "schema",
  "limits",
  "versions",
  "arns",
  "references",
  "offerings",
  "validators",
  "defaults",
  "calls",
  "possible",
];

const folder = new URL("generate/", import.meta.url);
const all = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length))
  .sort((a, b) => IN_ORDER.indexOf(a) - IN_ORDER.indexOf(b));
const asked = process.argv.slice(2);
const missing = asked.filter((name) => !all.includes(name));
if (missing.length > 0) {
  console.error(`There is no generator named ${missing.join(" or ")}. There are: ${all.join(", ")}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : all) {
  console.error(`Generating ${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, folder));
  execFileSync(process.execPath, ["--import", "tsx", script], { stdio: "inherit" });
}
