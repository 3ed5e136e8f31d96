// As much of an editor as the tests and the benchmark of the language server need.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type CodeAction,
  createProtocolConnection,
  type Diagnostic,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
} from "vscode-languageserver/node";

export class LspClient {
  readonly child: ChildProcessWithoutNullStreams;
  /** By URI: what was published last. */
  readonly #shown = new Map<string, PublishDiagnosticsParams>();
  readonly #versions = new Map<string, number>();
  readonly #events = new EventEmitter();
  readonly #connection: ProtocolConnection;

  constructor(
    args: readonly string[],
    private readonly folder: string,
    {
      program = process.execPath,
      env = { PATH: process.env.PATH },
    }: { program?: string; env?: NodeJS.ProcessEnv } = {},
  ) {
    this.child = spawn(program, args, { cwd: folder, env });
    this.#connection = createProtocolConnection(this.child.stdout, this.child.stdin);
    this.#connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) => {
      this.#shown.set(params.uri, params);
      this.#events.emit("published");
    });
    // Anything on standard output that is not the protocol ends up here.
    this.#connection.onError(([error]) => this.#events.emit("error", error));
    this.#connection.listen();
  }

  async start(): Promise<this> {
    const capabilities = { workspace: { workspaceEdit: { documentChanges: true } } };
    await this.#connection.sendRequest("initialize", { processId: null, rootUri: this.uriOf("."), capabilities });
    await this.#connection.sendNotification("initialized", {});
    return this;
  }

  /** Returns the exit code. */
  async stop(): Promise<number> {
    const ended = once(this.child, "exit");
    await this.#connection.sendRequest("shutdown");
    await this.#connection.sendNotification("exit");
    return (await ended)[0];
  }

  uriOf(file: string): string {
    return pathToFileURL(join(this.folder, file)).href;
  }

  /** Opens the file with this text, or changes it if it is open. */
  type(file: string, text: string): Promise<void> {
    const [uri, version] = [this.uriOf(file), (this.#versions.get(file) ?? 0) + 1];
    this.#versions.set(file, version);
    return version === 1
      ? this.#tell("didOpen", { textDocument: { uri, version, languageId: "terraform", text } })
      : this.#tell("didChange", { textDocument: { uri, version }, contentChanges: [{ text }] });
  }

  save(file: string): Promise<void> {
    return this.#tell("didSave", { textDocument: { uri: this.uriOf(file) } });
  }

  close(file: string): Promise<void> {
    this.#versions.delete(file);
    return this.#tell("didClose", { textDocument: { uri: this.uriOf(file) } });
  }

  shown(file: string): Diagnostic[] {
    return this.#shown.get(this.uriOf(file))?.diagnostics ?? [];
  }

  /** Waits for the diagnostics of the file's newest text. */
  async answer(file: string): Promise<Diagnostic[]> {
    await this.until(() => this.#shown.get(this.uriOf(file))?.version === this.#versions.get(file));
    return this.shown(file);
  }

  async until(holds: () => boolean): Promise<void> {
    if (holds()) return;
    for await (const _ of on(this.#events, "published")) if (holds()) return;
  }

  /** The server checks what is pending before it answers. */
  actions(file: string, line: number): Promise<CodeAction[]> {
    const at = { line, character: 0 };
    const params = {
      textDocument: { uri: this.uriOf(file) },
      range: { start: at, end: at },
      context: { diagnostics: [] },
    };
    return this.#connection.sendRequest("textDocument/codeAction", params);
  }

  #tell(what: string, params: object): Promise<void> {
    return this.#connection.sendNotification(`textDocument/${what}`, params);
  }
}
