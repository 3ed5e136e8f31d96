// Has one process of the AWS provider make, change and destroy objects, as Terraform would.
import { decode, encode } from "@msgpack/msgpack";
import { type BlockSchema, dataSchema, resourceSchema } from "../../../src/catalog/schema.js";
import { Message } from "../../../src/terraform/read/wire.js";
import { type Complaint, complaintsIn, field, namesIn, type Plugin } from "../validators/plugin.js";
import { type Arguments, conformed, differing, hasUnknown, proposed } from "./values.js";

/** An object, or the plan of one, with what the provider keeps beside it. */
export interface Stored {
  readonly values: Arguments | null;
  readonly kept: Buffer;
  readonly identity?: Buffer;
}

export interface Change {
  readonly type: string;
  readonly prior: Stored;
  readonly config: Arguments | null;
  readonly planned: Stored;
  readonly action: "create" | "update" | "delete" | "replace" | "none";
}

/** The provider said no. Any other error means that it gave no answer. */
export class Refused extends Error {}
export class Crashed extends Error {}

export const ABSENT: Stored = { values: null, kept: Buffer.alloc(0) };

export class Provider {
  /** The provider sends `label` in the User-Agent header of each call. */
  constructor(
    private readonly plugin: Plugin,
    private readonly label: string,
  ) {}

  async read(type: string, settings: Arguments): Promise<Arguments | null> {
    const config = conformed(schemaOf(type, dataSchema), settings);
    const reply = await this.#ask("ReadDataSource", 2, [text(type), value(2, config), this.#meta(3)]);
    return storedIn(reply, 0, 0).values;
  }

  /** Without settings, that of a delete. */
  async plan(type: string, stored: Stored, settings: Arguments | undefined): Promise<Change> {
    if (!settings) return { type, prior: stored, config: null, planned: { ...stored, values: null }, action: "delete" };
    const schema = schemaOf(type, resourceSchema);
    const config = conformed(schema, settings);
    refuse(await this.plugin.validate(type, encode(config)));
    const reply = await this.#ask("PlanResourceChange", 4, [
      text(type),
      value(2, stored.values),
      value(3, proposed(schema, config, stored.values ?? undefined)),
      value(4, config),
      field(5, stored.kept),
      this.#meta(6),
      ...(stored.identity ? [field(8, stored.identity)] : []),
    ]);
    const planned = storedIn(reply, 3, 7);
    const changed = differing(planned.values ?? {}, stored.values ?? {});
    const isForced = forcingIn(reply).some((name) => changed.includes(name));
    const changing = changed.length === 0 ? "none" : isForced ? "replace" : "update";
    return { type, prior: stored, config, planned, action: stored.values ? changing : "create" };
  }

  /**
   * The object as AWS would have given it back. The emulator forgets many values, which every update would then write
   * again, whatever it is for.
   */
  async settled(type: string, stored: Stored, settings: Arguments): Promise<Stored> {
    const { planned } = await this.plan(type, stored, settings);
    const known = Object.entries(planned.values ?? {}).filter(([, each]) => !hasUnknown(each));
    return { ...stored, values: { ...stored.values, ...Object.fromEntries(known) } };
  }

  async apply({ type, prior, config, planned }: Change, signal: AbortSignal): Promise<Stored> {
    const fields = [text(type), value(2, prior.values), value(3, planned.values), value(4, config)];
    fields.push(field(5, planned.kept), this.#meta(6), ...(planned.identity ? [field(7, planned.identity)] : []));
    const stored = storedIn(await this.#ask("ApplyResourceChange", 3, fields, signal), 2, 5);
    if (config && !stored.values) throw new Refused("the emulator does not show the object");
    return stored;
  }

  #meta(number: number): Buffer {
    return value(number, { user_agent: [`specimen/${this.label}`] });
  }

  async #ask(method: string, diagnostics: number, fields: readonly Buffer[], signal?: AbortSignal): Promise<Buffer> {
    const reply = await this.plugin.ask(method, fields, signal);
    signal?.throwIfAborted();
    refuse(reply && complaintsIn(new Message(reply), diagnostics));
    return reply as Buffer;
  }
}

/** The arguments that force a replacement if they change. */
function forcingIn(reply: Buffer): string[] {
  const message = new Message(reply);
  const names: string[] = [];
  while (message.seek(2)) names.push(...namesIn(message.nested()).slice(0, 1));
  return names;
}

function refuse(complaints: readonly Complaint[] | undefined): void {
  if (!complaints) throw new Crashed("the provider crashes on the emulator's answer");
  const [first] = complaints;
  if (first) throw new Refused(`${first.summary} ${first.detail} ${first.path}`.replace(/\s+/g, " ").trim());
}

function schemaOf(type: string, find: (type: string) => BlockSchema | undefined): BlockSchema {
  const schema = find(type);
  if (!schema) throw new Error(`the provider has no ${type}`);
  return schema;
}

function text(type: string): Buffer {
  return field(1, Buffer.from(type));
}

function value(number: number, object: Arguments | null): Buffer {
  return field(number, field(1, encode(object)));
}

/** The object is the first field of every reply. The others' numbers differ. */
function storedIn(reply: Buffer, kept: number, identity: number): Stored {
  const bytesOf = (within: Buffer | undefined, number: number): Buffer | undefined => {
    const message = within && new Message(within);
    return message?.seek(number) ? within?.subarray(message.start, message.end) : undefined;
  };
  const packed = bytesOf(bytesOf(reply, 1), 1);
  return {
    values: packed ? (decode(packed) as Arguments | null) : null,
    kept: bytesOf(reply, kept) ?? ABSENT.kept,
    identity: bytesOf(reply, identity),
  };
}
