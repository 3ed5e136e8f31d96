// The provider's patterns are RE2's, whose time is linear in the text. That engine is slow to load, and most need none of it.
import type { RE2JS } from "re2js";
import { remembered } from "../../base/collections.js";
import { loadPatterns } from "../../hcl/functions/libraries.cjs";

const ESCAPE = String.raw`\\[wd.*/-]`;
const ONE = String.raw`(?:[\w@:/-]|${ESCAPE}|\[\^?(?:[^[\]\\^]|${ESCAPE})+\])`;
const REPEATED = String.raw`${ONE}(?:[*+?]|\{\d{1,3}(?:,\d{1,3})?\})`;
/** Single characters in a row. If it starts at the start, one may repeat. JavaScript reads that alike, and as fast. */
const PLAIN = new RegExp(String.raw`^(?:\^${ONE}*${REPEATED}|\^?)${ONE}*\$?$`);
const ASCII = /^[ -~]*$/;

const plain = remembered((pattern) => (PLAIN.test(pattern) ? new RegExp(pattern) : undefined));
export const compiledPattern: (pattern: string) => RE2JS = remembered((pattern) =>
  loadPatterns().RE2JS.compile(pattern),
);

/** Whether a pattern of the validators' table matches some part of a text. */
export function isFoundIn(pattern: string, text: string): boolean {
  const native = ASCII.test(text) ? plain(pattern) : undefined;
  return native ? native.test(text) : compiledPattern(pattern).matcher(text).find();
}
