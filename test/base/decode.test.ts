import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeText, MOST_BYTES } from "../../src/base/decode.js";

const TEXT = '# café 日本語 🙂\nname = "a"\n';
const windows = TEXT.replaceAll("\n", "\r\n");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${windows}`)],
  ["UTF-16", Buffer.from(`\ufeff${windows}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${windows}`, "utf16le").swap16()],
  ["gzip", gzipSync(windows)],
  ["a view into a larger buffer", Uint8Array.from(Buffer.from(`xx${TEXT}`)).subarray(2)],
])("%s gives the same text, and the bytes stay as they were", (_, bytes) => {
  const before = [...bytes];
  expect(decodeText(bytes)).toBe(TEXT);
  expect([...bytes]).toEqual(before);
});

test("more than the limit is refused", () => {
  expect(() => decodeText(new Uint8Array(MOST_BYTES + 1), "big")).toThrow("big holds more than the limit of 500 MB");
});
