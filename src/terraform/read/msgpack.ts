import { AFTER_APPLY, isList, isObject, type Value, type ValueObject } from "../../value/value.js";
import { Malformed, MOST_DEPTH, TooDeep } from "./malformed.js";
import { type Field, Template, type Templates } from "./template.js";

const NOT_ASCII = /[\x80-\xff]/;
const NIL = 0xc0;

/**
 * Decodes Terraform's values (https://github.com/zclconf/go-cty/blob/main/docs/msgpack.md) from one buffer.
 * General MessagePack libraries refuse the key `__proto__`, which is a legal tag, and cannot share the work on what
 * thousands of objects of one type repeat.
 */
export class ValueReader {
  private at = 0;
  private end = 0;
  private kind: string | undefined;
  /** One character a byte, so that ASCII strings are slices. */
  private readonly text: string;

  constructor(
    private readonly bytes: Buffer,
    private readonly templates: Templates = new Map(),
  ) {
    this.text = bytes.toString("latin1");
  }

  /** Objects of one `kind` are expected to be much alike. What they have in common is shared, and must not be changed. */
  read(start: number, end: number, kind?: string): Value {
    this.at = start;
    this.end = end;
    this.kind = kind;
    return this.value(0);
  }

  private value(depth: number): Value {
    const tag = this.bytes[this.take(1)] ?? 0;
    if (tag === NIL) return null;
    if (tag < 0x80) return tag;
    if (tag < 0x90) return this.object(tag - 0x80, depth + 1);
    if (tag < 0xa0) return this.list(tag - 0x90, depth + 1);
    if (tag < 0xc0) return this.string(tag - 0xa0);
    if (tag === 0xc2 || tag === 0xc3) return tag === 0xc3;
    // Every extension is an unknown value. What a refined one says of itself, the configuration says better.
    if (tag >= 0xd4 && tag <= 0xd8) return this.unknown(1 << (tag - 0xd4));
    if (tag >= 0xc7 && tag <= 0xc9) return this.unknown(this.unsigned(1 << (tag - 0xc7)));
    if (tag >= 0xd9 && tag <= 0xdb) return this.string(this.unsigned(1 << (tag - 0xd9)));
    if (tag >= 0xc4 && tag <= 0xc6) return this.string(this.unsigned(1 << (tag - 0xc4)));
    if (tag === 0xdc || tag === 0xdd) return this.list(this.unsigned(2 << (tag - 0xdc)), depth + 1);
    if (tag === 0xde || tag === 0xdf) return this.object(this.unsigned(2 << (tag - 0xde)), depth + 1);
    return this.number(tag);
  }

  private number(tag: number): number {
    if (tag >= 0xe0) return tag - 0x100;
    if (tag >= 0xcc && tag <= 0xcf) return this.unsigned(1 << (tag - 0xcc));
    if (tag === 0xd3) return Number(this.bytes.readBigInt64BE(this.take(8)));
    if (tag >= 0xd0) return this.bytes.readIntBE(this.take(1 << (tag - 0xd0)), 1 << (tag - 0xd0));
    if (tag === 0xca) return this.bytes.readFloatBE(this.take(4));
    if (tag === 0xcb) return this.bytes.readDoubleBE(this.take(8));
    throw new Malformed("a value is not in the MessagePack format");
  }

  private unsigned(length: number): number {
    let value = 0;
    for (let at = this.take(length); at < this.at; at++) value = value * 256 + (this.bytes[at] ?? 0);
    return value;
  }

  private unknown(length: number): Value {
    this.take(length + 1);
    return AFTER_APPLY;
  }

  private string(length: number): string {
    const start = this.take(length);
    const slice = this.text.slice(start, this.at);
    return NOT_ASCII.test(slice) ? this.bytes.toString("utf8", start, this.at) : slice;
  }

  private list(length: number, depth: number): Value {
    if (depth > MOST_DEPTH) throw new TooDeep();
    const first = this.bytes[this.at] ?? 0;
    // A value whose type the schema leaves open is a pair: its type as binary JSON, then the value.
    if (length === 2 && first >= 0xc4 && first <= 0xc6) {
      const type = String(this.value(depth));
      const value = this.value(depth);
      return type.includes('"number"') ? withNumbers(value, parseType(type)) : value;
    }
    const items: Value[] = [];
    while (items.length < length) items.push(this.value(depth));
    return items;
  }

  private object(size: number, depth: number): ValueObject {
    if (depth > MOST_DEPTH) throw new TooDeep();
    if (size === 0) return {};
    const hint = (depth === 1 && this.kind) || this.text.slice(this.at, this.at + 3);
    const likeness = `${depth} ${size} ${hint}`;
    const template = this.templates.get(likeness);
    if (!template) return this.restOf(likeness, size, depth, []);
    const object: Record<string, Value> = { ...template.model };
    for (const { first, bytes, varying } of template.stretches) {
      if (this.text.slice(this.at, this.at + bytes.length) !== bytes)
        return this.restOf(likeness, size, depth, template.upTo(first, object));
      this.take(bytes.length);
      if (varying !== undefined) object[varying] = this.value(depth);
    }
    return object;
  }

  /** Reads an object on from where it stopped being like the last of its kind, and makes it the template. */
  private restOf(likeness: string, size: number, depth: number, fields: Field[]): ValueObject {
    const earlier = this.templates.get(likeness)?.fields;
    while (fields.length < size) {
      const start = this.at;
      const key = this.value(depth);
      if (typeof key !== "string") throw new Malformed("an object has a key that is not a string");
      const middle = this.at;
      const value = this.value(depth);
      const [before, bytes] = [earlier?.[fields.length], this.text.slice(middle, this.at)];
      const varies = before?.key === key && before.valueBytes !== bytes;
      fields.push({ key, value, keyBytes: this.text.slice(start, middle), valueBytes: varies ? undefined : bytes });
    }
    const template = new Template(fields);
    this.templates.set(likeness, template);
    return template.model;
  }

  /** Moves past `length` bytes, and returns where they start. */
  private take(length: number): number {
    const start = this.at;
    this.at += length;
    if (this.at > this.end) throw new Malformed("a value is cut off");
    return start;
  }
}

function parseType(text: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    throw new Malformed("a value's type is unreadable");
  }
}

/** A number that no float holds exactly is written as a string; its type says which strings those are. */
function withNumbers(value: Value, type: Value | undefined): Value {
  if (type === "number") return typeof value === "string" ? Number(value) : value;
  if (!isList(type)) return value;
  const [kind, inner] = type;
  if (isList(value))
    return value.map((item, at) => withNumbers(item, kind === "tuple" && isList(inner) ? inner[at] : inner));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [key, withNumbers(entry, isObject(inner) ? inner[key] : inner)]),
  );
}
