import { gunzipSync } from "node:zlib";
import { InputError } from "./errors.js";

const MEGABYTE = 1024 * 1024;
/** The most that one input may hold, packed or unpacked. Plan JSON of 10,000 resources is about 20 MB. */
export const MOST_BYTES: number = 500 * MEGABYTE;

export function tooLarge(name: string): InputError {
  return new InputError(
    `${name} holds more than the limit of ${MOST_BYTES / MEGABYTE} MB`,
    "Check that this is the right file. A saved plan is much smaller than its JSON.",
  );
}

/** The text of a file, however it was written: gzipped, in UTF-16, with a byte order mark or with CRLF. */
export function decodeText(bytes: Uint8Array, name = "the input"): string {
  const text = decodeCharacters(unpack(bytes, name), name);
  return text.includes("\r\n") ? text.replace(/\r\r?\n/g, "\n") : text;
}

/** The bytes themselves, or what they hold if they are gzipped. */
export function unpack(bytes: Uint8Array, name = "the input"): Buffer {
  if (bytes.length > MOST_BYTES) throw tooLarge(name);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (buffer[0] !== 0x1f || buffer[1] !== 0x8b) return buffer;
  try {
    return gunzipSync(buffer, { maxOutputLength: MOST_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(name);
    throw new InputError(`${name} is gzipped, but cut off or damaged`, "Copy or download the file again.");
  }
}

function decodeCharacters(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch {
    // Bad bytes become U+FFFD, so only size fails: from 256 MB on in UTF-16.
    throw new InputError(`${name} is too large to read in UTF-16`, "Write it in UTF-8.");
  }
}

/** By the byte order mark, which the decoder drops. PowerShell writes one with UTF-16. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}
