// The emulator, the proxy in front of it, and providers that call the proxy.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { safeEnvironment } from "../../toolchain/environment.js";
import { installProvider, installPythonPackage, PINNED_PROVIDERS } from "../../toolchain/install.js";
import { startMoto } from "../../toolchain/moto.js";
import { Plugin } from "../validators/plugin.js";
import { configOf, type Node, nodesOf } from "../validators/tree.js";
import { type Interceptor, startProxy } from "./proxy.js";
import { SHOWN } from "./supported.js";

export interface Emulator {
  readonly proxy: Interceptor;
  newPlugin(): Plugin;
  stop(): Promise<void>;
}

const SETTINGS: Readonly<Record<string, string | number | boolean>> = {
  region: "us-east-1",
  max_retries: 1,
  s3_use_path_style: true,
  skip_credentials_validation: true,
};

export async function startEmulator(): Promise<Emulator> {
  const binary = installProvider("aws", PINNED_PROVIDERS.aws);
  const scratch = mkdtempSync(join(tmpdir(), "willapply-calls-"));
  // Every account would load all of AWS's images and policies.
  const images = readFileSync(join(installPythonPackage("moto"), "ec2", "resources", "amis.json.gz"));
  writeFileSync(join(scratch, "images.json"), gunzipSync(images));
  const moto = await startMoto(join(scratch, "moto"), {
    MOTO_AMIS_PATH: join(scratch, "images.json"),
    MOTO_IAM_LOAD_MANAGED_POLICIES: "false",
    MOTO_ACM_VALIDATION_WAIT: "0",
  });
  const proxy = await startProxy(moto.url);
  const safe = safeEnvironment({ home: join(scratch, "home"), programs: [], endpoint: proxy.url });
  const env = { ...safe, GOGC: "150", TMPDIR: scratch };
  const [root] = nodesOf(SHOWN.provider.block) as [Node];
  const given = root.children.flatMap((node) => (node.name in SETTINGS ? [[node, SETTINGS[node.name]] as const] : []));
  const settings = configOf(root, new Map(given));
  return {
    proxy,
    newPlugin: () => new Plugin(() => binary, env, settings, proxy.hear),
    stop: async () => {
      proxy.stop();
      await moto.stop();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}
