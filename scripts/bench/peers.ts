import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { safeEnvironment } from "../toolchain/environment.js";
import { installPackages, installProgram, installProvider, PINNED, PINNED_PROVIDERS } from "../toolchain/install.js";
import { mustRun, writeFiles } from "../toolchain/run.js";
import type { Job } from "./measure.js";

const TRIVY = "0.70.0";
const TFLINT = "0.62.1";
const CHECKOV = "3.2.489";
/** A network of their own with no way out, in case a switch below misses a download. */
const OFFLINE = ["unshare", ...(process.getuid?.() === 0 ? [] : ["--map-root-user"]), "--net"];

/** Terraform, trivy and checkov on `1k.tfplan` in `plans`. The scanners get its JSON, whose making is not counted. */
export async function peerJobs(plans: string, scratch: string): Promise<Job[]> {
  const programs = [
    installProgram("terraform"),
    installPackages(`trivy-${TRIVY}`, ["--no-deps", `trivy==${TRIVY}`]),
    installPackages(`checkov-${CHECKOV}`, [`python=${PINNED.python}`, `checkov==${CHECKOV}`]),
  ];
  installProvider("aws", PINNED_PROVIDERS.aws);
  const cwd = join(scratch, "peers");
  // Go's default, where the other scripts trade memory for time.
  const env = {
    ...safeEnvironment({ home: join(scratch, "home"), programs }),
    GOGC: "100",
    CKV_SKIP_PACKAGE_UPDATE_CHECK: "true",
  };
  const show = ["terraform", "show", "-json", join(plans, "1k.tfplan")];
  writeFiles(cwd, { "main.tf": readFileSync(join(plans, "main.tf"), "utf8") });
  await mustRun([...OFFLINE, "terraform", "init"], { cwd, env });
  writeFiles(cwd, { "plan.json": await mustRun([...OFFLINE, ...show], { cwd, env }) });
  const commands = {
    [`terraform show -json ${PINNED.terraform}`]: show,
    [`trivy ${TRIVY}`]:
      "trivy config --quiet --skip-check-update --skip-version-check --disable-telemetry plan.json".split(" "),
    [`checkov ${CHECKOV}`]:
      "checkov --file plan.json --framework terraform_plan --skip-download --quiet --compact --soft-fail".split(" "),
  };
  return Object.entries(commands).map(([name, command]) => ({ name, command, cwd, env, within: OFFLINE }));
}

/** Terraform and tflint on the `.tf` files of a folder. tflint has only its own rules: those for AWS are a download. */
export async function sourcePeerJobs(folder: string, scratch: string): Promise<Job[]> {
  const programs = [
    installProgram("terraform"),
    installPackages(`tflint-${TFLINT}`, ["--no-deps", `tflint==${TFLINT}`]),
  ];
  installProvider("aws", PINNED_PROVIDERS.aws);
  const cwd = join(scratch, "source-peers");
  const env = { ...safeEnvironment({ home: join(scratch, "home"), programs }), GOGC: "100" };
  cpSync(folder, cwd, { recursive: true });
  await mustRun([...OFFLINE, "terraform", "init"], { cwd, env });
  const commands = { "terraform validate": ["terraform", "validate"], [`tflint ${TFLINT}`]: ["tflint", "--force"] };
  return Object.entries(commands).map(([name, command]) => ({ name, command, cwd, env, within: OFFLINE }));
}
