import { readPackageFile } from "./package-files.js";

export function packageVersion(): string {
  return JSON.parse(String(readPackageFile("package.json"))).version;
}
