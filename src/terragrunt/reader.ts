import { entryOf } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import type { HclFile } from "../hcl/ast.js";
import { HclSyntaxError, type JsonSchema, parseHcl, parseHclJson } from "../hcl/parse.js";
import type { SourceSpan } from "../terraform/model.js";
import { Secrets } from "../value/secrets.js";
import { type AwsConfigFiles, type Profile, readProfiles } from "./aws-config.js";
import type { Files } from "./files.js";
import type { Fault } from "./model.js";
import type { RunSettings } from "./run-settings.js";
import { type Origin, originOf } from "./section.js";
import type { Version } from "./version.js";

export interface Parsed extends HclFile {
  readonly text: string;
  readonly origin: Origin;
}

const NOT_SECRET = /^(\d{12}|arn:[\w-]+:iam::\d{12}:role\/[\w+=,.@/-]+|[a-z]{2}(-[a-z]+)+-\d|[a-z]{1,11})$/;
const SECRET_NAME = /secret|token|pass|credential|external|key/i;

/** What the drafts of a tree share. */
export interface Lineage {
  /** By its text. Units are often copies of one another, and a draft changes few files. */
  readonly syntax: Map<string, HclFile>;
}

/** What all units of a tree share while they are read. */
export class TreeReader {
  readonly secrets = new Secrets();
  /** The environment variables that the tree asked for. */
  readonly variablesRead = new Set<string>();
  /** What the report has to say of how the tree was read, each as a sentence. */
  readonly notes = new Set<string>();
  readonly pins = new Map<string, Version | undefined>();
  readonly #parsed = new Map<string, Parsed | Fault>();
  readonly #profiles = new Map<string, { profiles: ReadonlyMap<string, Profile> | undefined }>();

  constructor(
    readonly files: Files,
    readonly run: RunSettings,
    /** Shared with the readers of the tree's other drafts, which see the same generated stacks. */
    readonly lineage: Lineage = { syntax: new Map() },
  ) {}

  variable(name: string): string | undefined {
    return this.#guarded(name, Object.hasOwn(this.run.env, name) ? this.run.env[name] : undefined);
  }

  /** What the user says that `run_cmd` gives for a command, in the unit in this folder. */
  answer(command: string, folder: string): string | undefined {
    return this.#guarded(command, this.run.answer?.(command, folder));
  }

  /** A value is kept secret unless it is plainly an account, a role, a region or a short word such as `staging`. */
  #guarded(name: string, value: string | undefined): string | undefined {
    if (value !== undefined && (SECRET_NAME.test(name) || !NOT_SECRET.test(value))) this.secrets.add(value);
    return value;
  }

  parse(path: string, schema: JsonSchema): Parsed | Fault {
    return entryOf(this.#parsed, this.files.onDisk(path), () => {
      const file = this.files.nameOf(path);
      try {
        return this.parseText(this.files.text(path), file, schema);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { message: error.message, span: startOf(file), fix: error.hint ?? "make the file readable" };
      }
    });
  }

  parseText(text: string, file: string, schema: JsonSchema): Parsed | Fault {
    try {
      const parsed = file.endsWith(".json")
        ? parseHclJson(text, file, schema)
        : entryOf(this.lineage.syntax, text, () => parseHcl(text, file));
      return { ...parsed, text, origin: originOf(file, text) };
    } catch (error) {
      if (!(error instanceof HclSyntaxError)) throw error;
      const span = { file, text, start: error.offset, end: error.offset + 1 };
      return {
        message: `syntax error: ${error.message.replace(/^.*?:\d+:\d+: /s, "")}`,
        span,
        fix: "correct the syntax",
      };
    }
  }

  profiles(named: AwsConfigFiles): ReadonlyMap<string, Profile> | undefined {
    const read = (): { profiles: ReadonlyMap<string, Profile> | undefined } => {
      try {
        return { profiles: readProfiles(this.files, this.run.env, named) };
      } catch (error) {
        if (error instanceof InputError) return { profiles: undefined };
        throw error;
      }
    };
    return entryOf(this.#profiles, JSON.stringify(named), read).profiles;
  }
}

export function isFault(result: object): result is Fault {
  return "fix" in result;
}

function startOf(file: string): SourceSpan {
  return { file, text: "", start: 0, end: 0 };
}
