import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Environment, safeEnvironment } from "./environment.js";
import { installMoto, installProgram, installProvider, PINNED_PROVIDERS, QUICK_MIRROR } from "./install.js";
import { startMoto } from "./moto.js";

/** The real tools, set up against an AWS emulator. */
export interface Lab {
  /** Has `terraform`, `tofu` and `terragrunt` on its PATH. */
  readonly env: Environment;
  readonly endpoint: string;
  /** A Python with boto3. */
  readonly python: string;
  /** Removed when the lab stops. */
  readonly scratch: string;
}

export async function startLab(): Promise<{ lab: Lab; stop: () => Promise<void> }> {
  const programs = [installProgram("terraform"), installProgram("opentofu"), installProgram("terragrunt")];
  for (const [name, version] of Object.entries(PINNED_PROVIDERS)) installProvider(name, version);
  const scratch = mkdtempSync(join(tmpdir(), "willapply-"));
  const moto = await startMoto(join(scratch, "moto"));
  const env = safeEnvironment({ home: join(scratch, "home"), programs, endpoint: moto.url, mirror: QUICK_MIRROR });
  return {
    lab: { env, endpoint: moto.url, python: join(installMoto(), "python"), scratch },
    stop: async () => {
      await moto.stop();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}
