import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { SchemaType } from "../../src/catalog/schema.js";
import { safeEnvironment } from "./environment.js";
import {
  CACHE,
  installProgram,
  installProvider,
  installProviderApart,
  PINNED_PROVIDERS,
  QUICK_MIRROR,
} from "./install.js";
import { mustRun, writeFiles } from "./run.js";

/** A provider's part of `terraform providers schema -json`. */
export interface ProviderSchema {
  readonly provider: { readonly block: ShownBlock };
  readonly resource_schemas: Readonly<Record<string, { readonly version: number; readonly block: ShownBlock }>>;
  readonly data_source_schemas: Readonly<Record<string, { readonly block: ShownBlock }>>;
}

export interface ShownBlock {
  readonly attributes?: Readonly<Record<string, ShownAttribute>>;
  readonly block_types?: Readonly<
    Record<
      string,
      {
        readonly nesting_mode: string;
        readonly min_items?: number;
        readonly max_items?: number;
        readonly block: ShownBlock;
      }
    >
  >;
}

export interface ShownAttribute {
  readonly type?: SchemaType;
  readonly nested_type?: ShownBlock & { readonly nesting_mode: string };
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
  readonly sensitive?: boolean;
  readonly write_only?: boolean;
}

/** The schema of one version of the AWS provider. The schema is cached; a provider that is not pinned, at up to 1 GB, is not. */
export async function awsProviderSchema(version: string): Promise<ProviderSchema> {
  const file = join(CACHE, "schemas", `aws-${version}.json.gz`);
  if (!existsSync(file)) {
    mkdirSync(join(CACHE, "schemas"), { recursive: true });
    writeFileSync(file, gzipSync(await askProvider(version)));
  }
  return JSON.parse(gunzipSync(readFileSync(file)).toString()).provider_schemas["registry.terraform.io/hashicorp/aws"];
}

async function askProvider(version: string): Promise<string> {
  const cwd = mkdtempSync(join(CACHE, "scratch-"));
  try {
    const isPinned = version === PINNED_PROVIDERS.aws;
    if (isPinned) installProvider("aws", version);
    const mirror = isPinned ? QUICK_MIRROR : installProviderApart(cwd, "aws", version);
    const env = safeEnvironment({ home: join(cwd, "home"), programs: [installProgram("terraform")], mirror });
    writeFiles(cwd, {
      "main.tf": `terraform {\n  required_providers {\n    aws = { version = "${version}" }\n  }\n}\n`,
    });
    await mustRun(["terraform", "init"], { cwd, env });
    return await mustRun(["terraform", "providers", "schema", "-json"], { cwd, env });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
