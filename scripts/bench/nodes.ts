import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { installPackages } from "../toolchain/install.js";

const MAJOR_VERSIONS = [22, 24];

/** The Nodes at these paths, or else conda-forge's. */
export function otherNodes(paths: readonly string[]): { name: string; path: string }[] {
  const install = (major: number): string => join(installPackages(`nodejs-${major}`, [`nodejs=${major}`]), "node");
  return (paths.length > 0 ? paths : MAJOR_VERSIONS.map(install)).map((path) => ({
    name: `Node ${execFileSync(path, ["--print", "process.versions.node"], { encoding: "utf8" }).trim()}`,
    path,
  }));
}
