// Which types the emulator supports: it has a handler for a call that makes one, and for a call that reads it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addTo, lazy, remembered } from "../../../src/base/collections.js";
import { isRead } from "../../../src/catalog/calls/operations.js";
import { possibleCalls } from "../../../src/catalog/calls/possible.js";
import { installPythonPackage, PINNED_PROVIDERS } from "../../toolchain/install.js";
import { awsProviderSchema, type ProviderSchema } from "../../toolchain/provider-schema.js";
import { modelOf, plain, serviceNames } from "../limits/models.js";

export const SHOWN: ProviderSchema = await awsProviderSchema(PINNED_PROVIDERS.aws);

/** By botocore's name of a service, where the emulator's folder has another. */
const FOLDERS: Readonly<Record<string, string>> = { lambda: "awslambda", docdb: "rds", neptune: "rds" };

/** By each name that an operation's service may go by. */
const foldersOf = lazy(() => {
  const folders = new Map<string, string[]>();
  for (const name of serviceNames()) {
    const folder = join(installPythonPackage("moto"), FOLDERS[name] ?? plain(name));
    if (!existsSync(folder)) continue;
    const { serviceId, signingName = serviceId } = modelOf(name).metadata;
    for (const id of [serviceId, signingName]) addTo(folders, plain(id), folder);
  }
  return folders;
});

const functionsOf = remembered((service) => {
  const texts = (foldersOf().get(service) ?? []).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => /(responses|models).*\.py$/.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8")),
  );
  return new Set(Array.from(texts.join("").matchAll(/def (\w+)/g), ([, name = ""]) => plain(name)));
});

export function isEmulated(operation: string): boolean {
  const [service = "", name = ""] = operation.split(":");
  return functionsOf(plain(service)).has(plain(name.replace(/WithTags$/, "")));
}

export function isForTags(operation: string): boolean {
  return /:\w*(?<!With)(Tags|TagResource|UntagResource|Tagging)/.test(operation);
}

/** A type that starts with `aws_alb` is another name for one that starts with `aws_lb`. */
export function supportedTypes(): string[] {
  return Object.keys(SHOWN.resource_schemas).filter((type) => !type.startsWith("aws_alb") && isSupported(type));
}

function isSupported(type: string): boolean {
  const { create = [], read = [] } = possibleCalls(type) ?? {};
  const emulated = (calls: readonly string[]): string[] =>
    calls
      .map((call) => call.replace(/ .*/, ""))
      .filter((name) => isEmulated(name) && (type.endsWith("_tag") || !isForTags(name)));
  return emulated(create).some((name) => !isRead(name)) && emulated(read).length > 0;
}
