// warm-up.js FOLDER used|services|every ARGS... runs the program in FOLDER, and then saves the bytecode of those chunks.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { publish } from "./output.js";

const [folder, which] = process.argv.splice(2, 2);

// Bytecode records which functions grew hot, and every later run would compile those further at their first call.
setFlagsFromString("--no-sparkplug");
const { launcher, suffix } = createRequire(import.meta.url)(join(folder, "willapply.js"));

process.on("exit", () => {
  // Bytecode is accepted only under the flags that it was saved under.
  setFlagsFromString("--sparkplug");
  const every = readdirSync(folder).filter((name) => name.endsWith(".js") && name !== "willapply.js");
  const isService = (name) => readFileSync(join(folder, name), "utf8").includes("module.exports={definitions");
  const chosen = which === "services" ? every.filter(isService) : every;
  const names = which === "used" ? [...launcher.modules.keys()] : chosen.map((name) => `./${name}`);
  // What an earlier run has saved stays, so that a check of a plan loads no code that only --source needs.
  for (const name of names.filter((each) => !existsSync(join(folder, each + suffix)))) {
    const script = launcher.modules.get(name)?.script ?? launcher.compile(name);
    publish([{ path: join(folder, name + suffix), content: script.createCachedData() }]);
  }
});
