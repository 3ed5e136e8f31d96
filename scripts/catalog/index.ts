// Writes what is derived from the catalog's files. None of it is committed, so adding a type touches no shared file.

import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { addTo, groupBy } from "../../src/base/collections.js";
import { CHECKS_TABLE } from "../../src/catalog/check-ids.js";
import { canFail } from "../../src/catalog/examples/marks.js";
import { EXAMPLES_TABLE } from "../../src/catalog/examples/stored.js";
import { Definition } from "../../src/catalog/resource.js";
import type { Row } from "../../src/catalog/row.js";
import { SUMMARIES_TABLE, storingPatterns, summarise } from "../../src/catalog/summary.js";
import { entryPerLine } from "../toolchain/tables.js";
import { readExamples } from "./examples.js";
import { filesUnder, GENERATED, SERVICES } from "./files.js";
import { pathsModule } from "./paths.js";

interface Exported {
  readonly service: string;
  readonly file: string;
  readonly name: string;
  readonly row: Row;
}

const exported = await exportedRows();
const byService = groupBy(exported, ({ service }) => service);
for (const [service, rows] of byService) write(`${GENERATED}/services/${service}.ts`, serviceModule(rows));
write(`${GENERATED}/index.ts`, indexModule());
write(`${GENERATED}/paths.ts`, pathsModule(namedTypes()));
const summaries = exported.flatMap(({ row, service }) =>
  [row.type, ...(row.aliases ?? [])].map((type) => [type, summarise(row, service)] as const),
);
write(`data/${SUMMARIES_TABLE}`, entryPerLine(summaries, storingPatterns));
const typesByCheck = new Map<string, string[]>();
for (const { row } of exported) for (const { id } of row.checks) addTo(typesByCheck, id, row.type.replace("data.", ""));
write(`data/${CHECKS_TABLE}`, JSON.stringify([...typesByCheck]));
const failing = readExamples().filter(({ text }) => canFail(text));
write(
  `data/${EXAMPLES_TABLE}`,
  gzipSync(JSON.stringify(Object.fromEntries(failing.map(({ check, text }) => [check, text]).toReversed()))),
);

for (const file of readdirSync(`${GENERATED}/services`))
  if (!byService.has(posix.basename(file, ".ts"))) rmSync(`${GENERATED}/services/${file}`, { force: true });

/** In one step, since a build, a test or another run of this may be reading the file. */
function write(path: string, content: string | Buffer): void {
  const draft = `data/built/draft-${process.pid}`;
  for (const each of [draft, path]) mkdirSync(dirname(each), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, path);
}

async function exportedRows(): Promise<Exported[]> {
  const found: Exported[] = [];
  for (const file of filesUnder(SERVICES, ".ts")) {
    const [service = ""] = posix.relative(SERVICES, file).split("/");
    for (const [name, each] of Object.entries(await import(pathToFileURL(resolve(file)).href)))
      if (each instanceof Definition) found.push({ service, file, name, row: each.row() });
  }
  return found;
}

function serviceModule(rows: readonly Exported[]): string {
  const path = (file: string): string => posix.relative(`${GENERATED}/services`, file).replace(/ts$/, "js");
  const imports = rows.map(({ file, name }, at) => `import { ${name} as type${at} } from "${path(file)}";\n`);
  return `${imports.join("")}\nexport const definitions = [${rows.map((_, at) => `type${at}`).join(", ")}];\n`;
}

function indexModule(): string {
  const loaders = [...byService.keys()].map((service) => `  "${service}": () => import("./services/${service}.js"),\n`);
  const guarded = exported.flatMap(({ row }) => (row.ownPolicy ? row.type : []));
  return `import type { Definition } from "../resource.js";

export const LOADERS: Readonly<Record<string, () => Promise<{ readonly definitions: readonly Definition[] }>>> = {
${loaders.join("")}};

/** The types whose objects have a resource policy. */
export const GUARDED: readonly string[] = ${JSON.stringify(guarded)};
`;
}

/** Every type that the source names, with the arguments that only earlier providers gave it. */
function namedTypes(): Map<string, readonly string[]> {
  const quoted = filesUnder("src", ".ts").flatMap(
    (file) => readFileSync(file, "utf8").match(/(?<=")aws_\w+(?=")/g) ?? [],
  );
  const known = exported.map(({ row }) => [row.type, row.former ?? []] as const);
  return new Map([...quoted.map((type) => [type, []] as const), ...known]);
}
