import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CodeActionKind, createConnection, TextDocumentSyncKind, TextDocuments } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { readInput } from "../../base/read-input.js";
import { packageVersion } from "../../base/version.js";
import type { SourceOptions } from "../../commands/options.js";
import { actionsFor } from "./actions.js";
import { Workspace } from "./workspace.js";

export interface EditorOptions extends Pick<SourceOptions, "env" | "varFiles"> {
  readonly cwd: string;
}

/** How long the typing must rest before the other open folders are checked again. */
const PAUSE_MILLISECONDS = 300;

/** Serves on standard input and output. The protocol's library ends the process, with the code that it prescribes. */
export function serveEditor({ cwd, env, varFiles = [] }: EditorOptions): Promise<never> {
  for (const file of varFiles) readInput(resolve(cwd, file), file);
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const log = (line: string): void => connection.console.info(line);
  const workspace = new Workspace({ env, varFiles: varFiles.map((file) => resolve(cwd, file)) }, log);
  /** By path. Editors differ in how they spell a file's URI. */
  const open = new Map<string, TextDocument>();
  const uriOf = (path: string): string => open.get(path)?.uri ?? pathToFileURL(path).href;
  let takesVersions = false;
  let published = new Set<string>();
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  const publish = (): void => {
    const found = workspace.diagnostics(uriOf);
    for (const path of new Set([...found.keys(), ...published, ...open.keys()])) {
      const diagnostics = found.get(path) ?? [];
      void connection.sendDiagnostics({ uri: uriOf(path), version: open.get(path)?.version, diagnostics });
    }
    published = new Set(found.keys());
  };
  /** One check at a time, so that keystrokes get their turn between them. */
  const step = async (hasRested: boolean): Promise<void> => {
    const [first] = await workspace.due();
    if (!first) return;
    if (!first.isUrgent && !hasRested) return later(PAUSE_MILLISECONDS, true);
    if (await workspace.check(first.group)) publish();
    later(0, hasRested);
  };
  const enqueue = (work: () => Promise<void>): Promise<void> => {
    running = running.then(work).catch((error: Error) => connection.console.error(error.stack ?? String(error)));
    return running;
  };
  const later = (milliseconds: number, hasRested: boolean): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void enqueue(() => step(hasRested)), milliseconds);
  };

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    workspace.folders = (workspaceFolders?.map(({ uri }) => uri) ?? [rootUri]).flatMap((uri) => pathOf(uri) ?? []);
    takesVersions = capabilities.workspace?.workspaceEdit?.documentChanges ?? false;
    return {
      serverInfo: { name: "willapply", version: packageVersion() },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
      },
    };
  });
  documents.onDidChangeContent(({ document }) => {
    const path = pathOf(document.uri);
    if (path === undefined) return;
    open.set(path, document);
    workspace.edit(path, document.getText());
    later(0, false);
  });
  documents.onDidSave(() => {
    workspace.saved();
    later(0, false);
  });
  documents.onDidClose(({ document }) => {
    const path = pathOf(document.uri);
    if (path === undefined) return;
    workspace.edit(path, undefined);
    void enqueue(async () => {
      await workspace.due();
      publish();
      if (!documents.get(document.uri)) open.delete(path);
      later(0, false);
    });
  });
  connection.onCodeAction(async ({ textDocument, range, context }) => {
    const path = pathOf(textDocument.uri);
    if (path === undefined || context.only?.includes(CodeActionKind.QuickFix) === false) return [];
    await enqueue(async () => {
      const due = (await workspace.due()).find(({ group }) => group.files.includes(path));
      if (due && (await workspace.check(due.group))) publish();
    });
    const { good, session } = workspace.currentFor(path) ?? {};
    if (!good?.report || !session) return [];
    const marks = good.marks.filter(({ path: own, diagnostic }) => {
      const { line } = diagnostic.range.start;
      return own === path && range.start.line <= line && line <= range.end.line;
    });
    return actionsFor(marks, good.report, session.project.top, {
      takesVersions,
      documentAt: (file) => ({ uri: uriOf(file), version: open.get(file)?.version ?? null }),
    });
  });
  documents.listen(connection);
  connection.listen();
  return new Promise(() => {});
}

/** Undefined for what is no file on this machine, such as a buffer with no name. */
function pathOf(uri: string | null): string | undefined {
  try {
    return resolve(fileURLToPath(uri ?? ""));
  } catch {
    return undefined;
  }
}
