import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Environment, safeEnvironment } from "./environment.js";
import { installMoto } from "./install.js";

const LOOPBACK = "127.0.0.1";
const START_MILLISECONDS = 120_000;

export interface Moto {
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts an empty AWS emulator on a free loopback port. `home` is a scratch folder. */
export async function startMoto(home: string, settings: Environment = {}): Promise<Moto> {
  const programs = [installMoto()];
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const server = spawn("moto_server", ["-H", LOOPBACK, "-p", String(port)], {
    env: {
      ...safeEnvironment({ home, programs, endpoint: url }),
      MOTO_IAM_LOAD_MANAGED_POLICIES: "true",
      MOTO_RECORDER_FILEPATH: join(home, "recording"),
      ...settings,
    },
    stdio: "ignore",
  });
  const exited = once(server, "exit");
  const stop = async (): Promise<void> => {
    server.kill();
    await exited;
  };
  process.once("exit", () => server.kill());
  const deadline = Date.now() + START_MILLISECONDS;
  while (
    !(await resetMoto(url).then(
      () => true,
      () => false,
    ))
  ) {
    if (server.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error("The AWS emulator did not start.");
    }
    await setTimeout(200);
  }
  return { url, stop };
}

/** Empties every account of the emulator. */
export async function resetMoto(url: string): Promise<void> {
  const response = await fetch(`${url}/moto-api/reset`, { method: "POST" });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`The AWS emulator answered ${response.status} to a reset.`);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
