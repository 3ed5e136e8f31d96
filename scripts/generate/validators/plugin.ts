// Speaks version 5 of Terraform's plugin protocol to a provider.
import { type ChildProcess, spawn } from "node:child_process";
import { type ClientHttp2Session, connect } from "node:http2";
import { connect as connectSocket } from "node:net";
import { createInterface } from "node:readline";
import { ValueReader } from "../../../src/terraform/read/msgpack.js";
import { Message } from "../../../src/terraform/read/wire.js";
import type { Value } from "../../../src/value/value.js";
import type { Environment } from "../../toolchain/environment.js";

/** An error of the provider. Warnings are left out. */
export interface Complaint {
  readonly summary: string;
  readonly detail: string;
  /** The names in its path, dotted. The provider cuts a path short at a set. */
  readonly path: string;
}

const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5",
};
const LOGS = ["SDK", "SDK_PROTO", "SDK_MUX", "SDK_FRAMEWORK", "SDK_HELPER_SCHEMA", "PROVIDER", "PROVIDER_AWS"];
const ERROR = 1;
const NOTHING = Buffer.from([0xc0]);
const ALLOWS_WRITE_ONLY = Buffer.from([2 << 3, 1]);

/** A provider that starts at the first question, and again after one that it did not survive. */
export class Plugin {
  #child: ChildProcess | undefined;
  #session: Promise<ClientHttp2Session> | undefined;

  constructor(
    private readonly binary: () => string,
    private readonly env: Environment,
    /** The provider's own block. It must be given before a plan. */
    private readonly settings?: Uint8Array,
    /** Gets each line of the log of the provider's own code. */
    private readonly onLog?: (line: string) => void,
  ) {}

  /** Undefined if the provider crashed. `key` is `data.TYPE` for a data source. */
  async validate(key: string, config: Uint8Array): Promise<Complaint[] | undefined> {
    const isData = key.startsWith("data.");
    const request = [field(1, Buffer.from(key.replace(/^data\./, ""))), field(2, field(1, config))];
    if (!isData) request.push(field(3, ALLOWS_WRITE_ONLY));
    const reply = await this.ask(isData ? "ValidateDataSourceConfig" : "ValidateResourceTypeConfig", request);
    return reply && complaintsIn(new Message(reply), 1);
  }

  /** The object that a create would have. Undefined if the provider refused or crashed. */
  async plan(type: string, config: Uint8Array): Promise<Value | undefined> {
    const values = [NOTHING, config, config].map((value, at) => field(at + 2, field(1, value)));
    const reply = await this.ask("PlanResourceChange", [field(1, Buffer.from(type)), ...values]);
    if (!reply || complaintsIn(new Message(reply), 4).length > 0) return undefined;
    const message = new Message(reply);
    const planned = message.seek(1) ? message.nested() : undefined;
    return planned?.seek(1) ? new ValueReader(reply).read(planned.start, planned.end) : undefined;
  }

  /** Undefined if the provider crashed, or `signal` ended the question. */
  async ask(method: string, fields: readonly Buffer[], signal?: AbortSignal): Promise<Buffer | undefined> {
    this.#session ??= this.#configured();
    const session = this.#session;
    const reply = await call(await session, method, Buffer.concat(fields), signal);
    if (!reply && !signal?.aborted && session === this.#session) this.stop();
    return reply;
  }

  stop(): void {
    this.#session?.then(
      (session) => session.destroy(),
      () => {},
    );
    this.#child?.kill("SIGKILL");
    this.#session = undefined;
  }

  async #configured(): Promise<ClientHttp2Session> {
    const session = await this.#start();
    const reply = this.settings && (await call(session, "Configure", field(2, field(1, this.settings))));
    const [refusal] = reply ? complaintsIn(new Message(reply), 1) : [];
    if (refusal) throw new Error(`The provider refuses its settings: ${refusal.summary} ${refusal.detail}`);
    return session;
  }

  async #start(): Promise<ClientHttp2Session> {
    const level = (part: string): string => (this.onLog && part.startsWith("PROVIDER") ? "debug" : "off");
    const levels = Object.fromEntries(LOGS.map((part) => [`TF_LOG_${part}`, level(part)]));
    const env = { ...this.env, ...HANDSHAKE, ...levels };
    const child = spawn(this.binary(), { env, stdio: ["ignore", "pipe", "pipe"] });
    this.#child = child;
    if (this.onLog) createInterface(child.stderr).on("line", this.onLog);
    else child.stderr.resume();
    for await (const line of createInterface(child.stdout)) {
      const [, , network, path = ""] = line.split("|");
      if (network !== "unix") break;
      return connect("http://plugin", { createConnection: () => connectSocket(path) }).on("error", () => {});
    }
    throw new Error("The provider did not say where it listens.");
  }
}

function call(
  session: ClientHttp2Session,
  method: string,
  body: Buffer,
  signal?: AbortSignal,
): Promise<Buffer | undefined> {
  if (session.closed || session.destroyed) return Promise.resolve(undefined);
  const header = Buffer.alloc(5);
  header.writeUInt32BE(body.length, 1);
  const chunks: Buffer[] = [];
  return new Promise((resolve) => {
    session
      .request(
        { ":method": "POST", ":path": `/tfplugin5.Provider/${method}`, "content-type": "application/grpc" },
        { signal },
      )
      .on("data", (chunk) => chunks.push(chunk))
      .on("error", () => resolve(undefined))
      .on("close", () => resolve(chunks.length > 0 ? Buffer.concat(chunks).subarray(header.length) : undefined))
      .end(Buffer.concat([header, body]));
  });
}

export function field(number: number, bytes: Uint8Array): Buffer {
  const head = [(number << 3) | 2];
  let length = bytes.length;
  for (; length >= 0x80; length >>>= 7) head.push((length & 0x7f) | 0x80);
  return Buffer.concat([Buffer.from([...head, length]), bytes]);
}

export function complaintsIn(reply: Message, number: number): Complaint[] {
  const complaints: Complaint[] = [];
  while (reply.seek(number)) {
    const diagnostic = reply.nested();
    const complaint = { summary: "", detail: "", path: "" };
    let severity = 0;
    while (diagnostic.next()) {
      if (diagnostic.field === 1) severity = diagnostic.number;
      else if (diagnostic.field === 2) complaint.summary = diagnostic.text();
      else if (diagnostic.field === 3) complaint.detail = diagnostic.text();
      else if (diagnostic.field === 4) complaint.path = namesIn(diagnostic.nested()).join(".");
    }
    if (severity === ERROR) complaints.push(complaint);
  }
  return complaints;
}

export function namesIn(path: Message): string[] {
  const names: string[] = [];
  while (path.seek(1)) {
    const step = path.nested();
    if (step.seek(1)) names.push(step.text());
  }
  return names;
}
