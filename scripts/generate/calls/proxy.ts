import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { isRead } from "../../../src/catalog/calls/operations.js";
import { operationOf } from "./log.js";
import { isEmulated, isForTags } from "./supported.js";

/** Follows the calls of one account. */
export interface Watcher {
  denies(operation: string): boolean;
  answered(): void;
}

export interface Interceptor {
  readonly url: string;
  /** By the emulator's account, which a call names in its User-Agent header. */
  readonly watchers: Map<string, Watcher>;
  /** Takes a line of a provider's log. Only that tells the operation of a request in every protocol. */
  hear(line: string): void;
  stop(): void;
}

/** The provider and the specimens know only this account. Each is put in its place on the way to the emulator. */
export const ACCOUNT = "123456789012";
/** The emulator writes times as text for these services, where the SDK takes only numbers. */
const TIMES_AS_TEXT =
  /^(AppMesh|AppSync|CloudHSM|CodeCommit|CodeDeploy|DirectConnect|KinesisAnalytics|MediaStore|NetworkManager|QuickSight|Redshift-?Data|SESv2|synthetics|WorkSpaces-?Web)/i;
const LOG_MILLISECONDS = 60_000;

/** Stands between the provider and the emulator, on the loopback interface. It passes calls on to nothing else. */
export async function startProxy(emulator: string): Promise<Interceptor> {
  const watchers = new Map<string, Watcher>();
  const logged = new Map<string, string>();
  const log = new EventEmitter();
  const operationIn = async ({ headers }: IncomingMessage): Promise<string> => {
    const id = String(headers["amz-sdk-invocation-id"]);
    if (!logged.has(id)) await once(log, id, { signal: AbortSignal.timeout(LOG_MILLISECONDS) });
    return operationOf(logged.get(id) ?? "");
  };
  const serve = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const body = Buffer.concat(await incoming.toArray());
    const account = /specimen\/(\d+)/.exec(incoming.headers["user-agent"] ?? "")?.[1];
    // A call that is made while planning carries no label.
    const operation = account
      ? await operationIn(incoming)
      : incoming.headers["x-amz-target"]?.toString().replace(".", ":");
    const watcher = watchers.get(account ?? "");
    if (operation && watcher?.denies(operation)) return refuse(incoming, response);
    const answer = await forward(emulator, incoming, body, account ?? ACCOUNT);
    const { statusCode = 502 } = answer;
    const text = swapped(Buffer.concat(await answer.toArray()), account ?? ACCOUNT, ACCOUNT);
    watcher?.answered();
    const isUnhandled = statusCode === 500 || (statusCode >= 404 && /^<!doctype/i.test(text.toString()));
    // An empty answer lets the provider go on to its next call.
    const lacksTags = operation && isForTags(operation) && (isUnhandled || (statusCode === 400 && isRead(operation)));
    if (lacksTags || (operation && isUnhandled && (!isEmulated(operation) || /:(List|Validate)/.test(operation))))
      return void response.end(speaksXml(incoming) ? "" : '{"result":"OK"}');
    const { "x-amz-crc32": _, ...headers } = answer.headers;
    if (!TIMES_AS_TEXT.test(operation ?? "")) return void response.writeHead(statusCode, headers).end(text);
    response.writeHead(statusCode).end(text.toString().replace(/"[\d/-]{10}(T|,? )\d\d:[^"]*"/g, "1700000000"));
  };
  const server = createServer((incoming, response) => serve(incoming, response).catch(() => response.destroy()));
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    watchers,
    hear: (line) => {
      if (!line.includes('"@message":"HTTP Request Sent"')) return;
      const { "http.request.header.amz_sdk_invocation_id": id, "rpc.method": method } = JSON.parse(line);
      logged.set(id, method);
      log.emit(id);
    },
    stop: () => server.close().closeAllConnections(),
  };
}

async function forward(
  emulator: string,
  incoming: IncomingMessage,
  body: Buffer,
  account: string,
): Promise<IncomingMessage> {
  const { hostname, port } = new URL(emulator);
  const { expect: _, ...own } = incoming.headers;
  const headers = { ...JSON.parse(JSON.stringify(own).replaceAll(ACCOUNT, account)), "x-moto-account-id": account };
  const path = incoming.url?.replaceAll(ACCOUNT, account);
  const sent = request({ hostname, port, method: incoming.method, path, headers, agent: false });
  const [answer] = await once(sent.end(swapped(body, ACCOUNT, account)), "response");
  return answer;
}

function swapped(body: Buffer, from: string, to: string): Buffer {
  return Buffer.from(body.toString("latin1").replaceAll(from, to), "latin1");
}

function signedFor({ headers }: IncomingMessage): string {
  return /\/([\w-]+)\/aws4_request/.exec(headers.authorization ?? "")?.[1] ?? "";
}

function speaksXml(incoming: IncomingMessage): boolean {
  return (
    /^(route53|cloudfront|s3)$/.test(signedFor(incoming)) || /urlencoded/.test(incoming.headers["content-type"] ?? "")
  );
}

/** Answers as the service does when IAM denies a call. */
function refuse(incoming: IncomingMessage, response: ServerResponse): void {
  const { headers } = incoming;
  const service = signedFor(incoming);
  const message = "User: arn:aws:iam::123456789012:user/specimen is not authorized to perform this operation";
  const error = (code: string): string => `<Error><Code>${code}</Code><Message>${message}</Message></Error>`;
  if (service === "ec2") {
    response.writeHead(403).end(`<Response><Errors>${error("UnauthorizedOperation")}</Errors></Response>`);
  } else if (service === "s3" && !headers["x-amz-account-id"]) {
    response.writeHead(403).end(error("AccessDenied"));
  } else if (speaksXml(incoming)) {
    const code = service === "sns" ? "AuthorizationError" : "AccessDenied";
    response.writeHead(403).end(`<ErrorResponse>${error(code)}</ErrorResponse>`);
  } else {
    const status = headers["x-amz-target"] ? 400 : 403;
    response.writeHead(status, { "x-amzn-errortype": "AccessDeniedException" }).end(JSON.stringify({ message }));
  }
}
