import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const ADVICE = "Download a build from nodejs.org, and name its executable with --node.";
/** From the executable's folder: in nodejs.org's archives, in its archive for Windows, and in NodeSource's packages. */
const LICENCES = ["../LICENSE", "LICENSE", "../share/doc/nodejs/LICENSE"];
const QUESTION = `JSON.stringify({
  path: process.execPath,
  version: process.version,
  settings: process.config.variables,
  hasAssets: require("node:module").isBuiltin("node:sea"),
})`;

/** The path, version and licence of a Node that a single executable can be made of. Any other is refused. */
export function inspectNode(program) {
  const { path, version, settings, hasAssets } = JSON.parse(ask(program));
  if (!hasAssets) throw new Error(`${path} is Node ${version}, and 20.12 or later is needed. ${ADVICE}`);
  // Debian's, Homebrew's and conda-forge's builds load libraries that the user's machine would not have.
  const shared = Object.keys(settings).filter((name) => /^node_shared/.test(name) && String(settings[name]) === "true");
  if (shared.length > 0) throw new Error(`${path} needs shared libraries (${shared.join(", ")}). ${ADVICE}`);
  const licence = LICENCES.map((place) => join(dirname(path), place))
    .filter((file) => existsSync(file))
    .map((file) => readFileSync(file, "utf8"))
    .find((text) => text.startsWith("Node.js is licensed"));
  if (!licence) throw new Error(`Node's LICENSE is not beside ${path}, and must be shipped. ${ADVICE}`);
  return { path, version, licence };
}

function ask(program) {
  try {
    return execFileSync(program, ["-p", QUESTION], { encoding: "utf8", stdio: "pipe" });
  } catch {
    throw new Error(`${program} does not run as Node on this machine. ${ADVICE}`);
  }
}
