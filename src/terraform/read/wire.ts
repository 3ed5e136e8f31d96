import { Malformed } from "./malformed.js";

const VARINT = 0;
const FIXED_64 = 1;
const LENGTH_DELIMITED = 2;
const FIXED_32 = 5;

/** Steps through the fields of one protobuf message, without copying any of it. */
export class Message {
  /** The number of the current field. */
  field = 0;
  /** Its value, if it is a number. */
  number = 0;
  /** Where its bytes are, if it is a string or a message. */
  start = 0;
  end = 0;

  constructor(
    readonly bytes: Buffer,
    private at: number = 0,
    private readonly limit: number = bytes.length,
  ) {}

  /** Moves to the next field; false at the end of the message. */
  next(): boolean {
    if (this.at >= this.limit) return false;
    const tag = this.varint();
    const wireType = tag & 7;
    this.field = tag >>> 3;
    this.number = wireType === VARINT ? this.varint() : 0;
    const length = wireType === VARINT ? 0 : this.lengthOf(wireType);
    this.start = this.at;
    this.at += length;
    this.end = this.at;
    if (this.at > this.limit) throw new Malformed("a field runs past the end of the plan");
    return true;
  }

  text(): string {
    return this.bytes.toString("utf8", this.start, this.end);
  }

  /** All that is left of the message, for a field that turned out to be a string. */
  whole(): string {
    return this.bytes.toString("utf8", this.at, this.limit);
  }

  /** The current field, as a message of its own. */
  nested(): Message {
    return new Message(this.bytes, this.start, this.end);
  }

  /** Moves on to the field with this number; false if there is none. */
  seek(field: number): boolean {
    while (this.next()) if (this.field === field) return true;
    return false;
  }

  private lengthOf(wireType: number): number {
    if (wireType === LENGTH_DELIMITED) return this.varint();
    if (wireType === FIXED_64) return 8;
    if (wireType === FIXED_32) return 4;
    throw new Malformed("its plan is not in the protobuf format");
  }

  private varint(): number {
    const first = this.bytes[this.at] ?? 0x80;
    if (first < 0x80 && this.at < this.limit) {
      this.at++;
      return first;
    }
    let value = 0;
    for (let scale = 1; this.at < this.limit && scale < 2 ** 70; scale *= 128) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    throw new Malformed("a number runs past the end of the plan");
  }
}
