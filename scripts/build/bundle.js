import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { build, transform } from "esbuild";
import { link } from "./link.js";

// Two folders below the package root, like the sources, so that both find data/ by the same path.
const FOLDER = "dist/cli";
const COMMON = { bundle: true, platform: "node", target: "node20", write: false, logLevel: "silent" };
const CHUNKED = {
  ...COMMON,
  entryNames: "[name]-[hash]",
  outdir: FOLDER,
  mainFields: ["module", "main"],
  legalComments: "none",
  metafile: true,
};
const PROGRAM = "src/cli/main.ts";
const LIBRARY = "src/index.ts";
/** What src/hcl/functions/libraries.cjs requires on first use. */
const LATE_PACKAGES = ["re2js", "yaml"];

/** Each `await import()` becomes a chunk. esbuild splits only ES modules, but CommonJS starts faster, so it converts. */
export async function bundle() {
  const late = await Promise.all(LATE_PACKAGES.map(bundlePackage));
  const split = await build({
    ...CHUNKED,
    entryPoints: [PROGRAM, LIBRARY],
    format: "esm",
    splitting: true,
    plugins: [oneCoreChunk(), knowledgeOnUse(), requireApart(late)],
  });
  const { outputs } = split.metafile;
  const pathOf = (source) => Object.keys(outputs).find((path) => outputs[path].entryPoint === `entry:${source}`);
  const isOurs = (path) => {
    const inputs = Object.keys(outputs[`${FOLDER}/${basename(path)}`].inputs);
    return inputs.some((input) => /^(entry:)?src\/(?!aws\/|servers\/)/.test(input));
  };
  const builds = [split, ...late];
  const files = [...link(split.outputFiles, isOurs), ...late.flatMap(({ outputFiles }) => outputFiles)];
  const chunks = await Promise.all(files.map(({ path, text }) => toCommonJs(path, text)));
  const library = pathOf(LIBRARY);
  return {
    chunks: [{ path: `${FOLDER}/package.json`, content: '{ "type": "commonjs" }\n' }, ...chunks],
    entries: [libraryEntry(library, outputs[library].exports), await programEntry(pathOf(PROGRAM), hashOf(chunks))],
    inputs: builds.flatMap(({ metafile }) =>
      Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
    ),
  };
}

function bundlePackage(name) {
  return build({ ...CHUNKED, entryPoints: { [name]: name }, format: "cjs" });
}

/** A `require` makes no chunk, so these packages would otherwise be part of every start. */
function requireApart(late) {
  const setup = ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^(${LATE_PACKAGES.join("|")})$`) }, ({ path, kind }) => {
      const [file] = late[LATE_PACKAGES.indexOf(path)].outputFiles;
      return kind === "require-call" ? { path: `./${basename(file.path)}`, external: true } : undefined;
    });
  return { name: "require-apart", setup };
}

/**
 * esbuild makes a chunk for each set of entries that share code, which would cut what every check needs into fifty.
 * If every entry imports all of it, it stays one.
 */
function oneCoreChunk() {
  const helpers = ["checks", "shared"].flatMap((folder) =>
    readdirSync(`src/catalog/${folder}`).map((name) => `src/catalog/${folder}/${name}`),
  );
  const core = ["src/cli/run.ts", "src/commands/check.ts", "src/catalog/define.ts", ...helpers].map((path) =>
    resolve(path),
  );
  const imports = core.map((path) => `import ${JSON.stringify(path)};`).join("");
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^(\.|src\/)/ }, ({ path, kind, resolveDir }) => {
      const source = relative(".", resolve(resolveDir, path)).replace(/\.js$/, ".ts").replaceAll("\\", "/");
      const isEntry = (kind === "entry-point" || kind === "dynamic-import") && source.startsWith("src/");
      return isEntry ? { path: source, namespace: "entry" } : undefined;
    });
    onLoad({ filter: /./, namespace: "entry" }, ({ path }) => ({
      contents: `${imports} export * from "./${path}";`,
      resolveDir: ".",
    }));
  };
  return { name: "one-core-chunk", setup };
}

/** Puts the knowledge of each type in a function, which `Definition` calls if a plan has the type. */
function knowledgeOnUse() {
  const setup = ({ onLoad }) =>
    onLoad({ filter: /catalog[\\/]services[\\/]/, namespace: "file" }, ({ path }) => ({
      // After `null ??`, an object needs no brackets to be the function's result.
      contents: readFileSync(path, "utf8").replace(/\b(?:resource|dataSource)\(\s*"\w+",/g, "$& () => null ??"),
      loader: "ts",
    }));
  return { name: "knowledge-on-use", setup };
}

async function toCommonJs(path, text) {
  const { code } = await transform(text, {
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__fileUrl", "import.meta.dirname": "__dirname" },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
  });
  const fileUrl = code.includes("__fileUrl") ? 'var __fileUrl=require("node:url").pathToFileURL(__filename).href;' : "";
  return { path: `${FOLDER}/${basename(path)}`, content: wrapped(fileUrl + code) };
}

/** As a script, it gives the launcher a function, with no copy of its text to be made. As a module, it runs. */
function wrapped(code) {
  const names = "module,exports,require,__filename,__dirname";
  return `"use strict";(f=>typeof module=="object"?f(${names}):f)((function(${names}){${code}}))`;
}

function hashOf(chunks) {
  return chunks
    .reduce((hash, { content }) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

function libraryEntry(path, exports) {
  const content = `import library from "../cli/${basename(path)}";\n\nexport const { ${exports.join(", ")} } = library;\n`;
  return { path: "dist/lib/index.js", content };
}

async function programEntry(main, buildId) {
  const contents = `#!/usr/bin/env node
    import { start } from "./src/cli/start.ts";
    module.exports = start({ file: __filename, main: "./${basename(main)}", build: "${buildId}", require });`;
  const { outputFiles } = await build({ ...COMMON, stdin: { contents, resolveDir: "." }, format: "cjs" });
  return { path: `${FOLDER}/willapply.js`, content: outputFiles[0].contents, mode: 0o755 };
}
