import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const NOTICES = "dist/THIRD-PARTY-NOTICES.txt";
const PERMITTED = new Set(["MIT", "ISC", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "0BSD", "BlueOak-1.0.0"]);

/** The licence of every package that has code in the bundle. One that we may not ship stops the build. */
export function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const packagesByText = new Map();
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    if (!PERMITTED.has(license)) throw new Error(`${name} is bundled, and its licence is not on the list: ${license}`);
    const text = licenceText(folder) || `This package is under the ${license} licence, and holds no copy of it.`;
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = [...packagesByText].map(([text, packages]) => `${packages.join("\n")}\n\n${text}`);
  const preface = "willapply's bundle holds code from these packages. For the tables in data/, see data/NOTICES.md.";
  return { path: NOTICES, content: joined([preface, ...sections]) };
}

/** All that must go with the single executable. */
export function binaryNotices(node) {
  const files = ["LICENSE", NOTICES, "data/NOTICES.md", "data/iam/NOTICE"];
  const sections = files.map((path) => `${path}\n\n${readFileSync(path, "utf8").trim()}`);
  const preface = `This executable holds willapply, the packages and tables that it uses, and Node.js ${node.version}.`;
  return joined([preface, ...sections, node.licence.trim()]);
}

function joined(sections) {
  return `${sections.join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function licenceText(folder) {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice|copying)/i.test(name));
  return files
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8").trim())
    .join("\n\n");
}
