// How our own chunks import from one another. esbuild's CommonJS exports through getters, which are slow to define and
// to call, and looks each import up by name at each use. Our exports never change, so they are copied once.
import { basename } from "node:path";

const EXPORTS = /^export \{([\w\s,$]*)\};\s*$/m;
const IMPORTS = /^import \{([\w\s,$]*)\} from "\.\/([\w-]+\.js)";$/gm;

/** `files` are ES modules. Gives each one's text, with the exports of those that `isOurs` picks made plain. */
export function link(files, isOurs) {
  // A module that is loaded by `require` sets its exports later.
  const plain = files.filter(({ path, text }) => isOurs(path) && !text.includes("__esm("));
  // What is only imported statically needs no names: a list of a thousand is made far faster than an object.
  const places = new Map(
    plain
      .filter(({ path }) => basename(path).startsWith("chunk-"))
      .map(({ path, text }) => [basename(path), pairsIn(EXPORTS.exec(text)?.[1] ?? "").map(([, name]) => name)]),
  );
  const imported = (whole, list, file) => {
    const names = places.get(file);
    const bindings = pairsIn(list).map(([name, local]) => `${names?.indexOf(name)}: ${local}`);
    return names ? `var { ${bindings} } = require("./${file}");` : whole;
  };
  return files.map((file) => {
    const exported = (_, list) =>
      places.has(basename(file.path))
        ? `module.exports = [${pairsIn(list).map(([local]) => local)}];`
        : `module.exports = { ${pairsIn(list).map(([local, name]) => `${name}: ${local}`)} };`;
    const text = file.text.replace(IMPORTS, imported);
    return { path: file.path, text: plain.includes(file) ? text.replace(EXPORTS, exported) : text };
  });
}

/** `a, b as c` is `[a, a]` and `[b, c]`. */
function pairsIn(list) {
  return Array.from(list.matchAll(/([\w$]+)(?: as ([\w$]+))?/g), ([, first, second = first]) => [first, second]);
}
