// A validator that is given a description does not show its pattern. Both are constants in the provider's binary,
// and the code loads one just before the other, so this finds candidates there. Trials then decide between them.
import { readFileSync } from "node:fs";
import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";
import { addTo, lazy, remembered, unique } from "../../../src/base/collections.js";
import { compiledPattern } from "../../../src/catalog/validators/patterns.js";
import type { PatternsFor } from "./complaints.js";

/** How many bytes of code may lie between the two. */
const NEAR = 260;
const KEY_LENGTH = 6;

interface Load {
  /** Where the text starts in the file. */
  readonly text: number;
  readonly pattern: string;
}

export function patternsIn(binary: () => string): PatternsFor {
  const scanned = lazy(() => {
    const bytes = readFileSync(binary());
    if (bytes.toString("latin1", 1, 4) !== "ELF" || bytes.readUInt16LE(18) !== 0x3e) {
      throw new Error("The provider's patterns can be read only from its build for Linux on x86-64.");
    }
    return { bytes, loads: loadsAfterPatterns(bytes) };
  });
  return remembered((description) => {
    const { bytes, loads } = scanned();
    const wanted = Buffer.from(description);
    const near = loads.get(wanted.toString("latin1", 0, KEY_LENGTH)) ?? [];
    const found = near.filter(({ text }) => wanted.equals(bytes.subarray(text, text + wanted.length)));
    return unique(found.map(({ pattern }) => pattern))
      .filter(isPattern)
      .sort();
  });
}

function isPattern(text: string): boolean {
  try {
    return Boolean(compiledPattern(text));
  } catch {
    return false;
  }
}

/** Each constant that is loaded soon after a pattern is compiled, by how it starts. */
function loadsAfterPatterns(bytes: Buffer): Map<string, Load[]> {
  // Go passes a string as `lea rax, [rip+TEXT]; mov ebx, LENGTH`. Code and constants are mapped at one distance.
  const calls = new Map<number, { at: number; pattern: string }[]>();
  const lea = Buffer.of(0x48, 0x8d, 0x05);
  for (let at = bytes.indexOf(lea); at >= 0 && at < bytes.length - NEAR; at = bytes.indexOf(lea, at + 1)) {
    if (bytes[at + 7] !== 0xbb) continue;
    const [text, length] = [at + 7 + bytes.readInt32LE(at + 3), bytes.readUInt32LE(at + 8)];
    // Padding may come before the call.
    const call = at + 12 + bytes.subarray(at + 12, at + 22).indexOf(0xe8);
    if (call < at + 12 || length > 2000 || text < 0 || text + length > bytes.length) continue;
    addTo(calls, call + 5 + bytes.readInt32LE(call + 1), {
      at: call,
      pattern: bytes.toString("utf8", text, text + length),
    });
  }
  const loads = new Map<string, Load[]>();
  const compiles = [...calls.values()]
    .filter((all) => all.filter(({ pattern }) => pattern.startsWith("^")).length > all.length / 4)
    .flat();
  const starts = new Set(compiles.map(({ at }) => at));
  for (const { at: start, pattern } of compiles) {
    for (let at = start + 5; at < start + NEAR && !starts.has(at); at++) {
      const isLea = ((bytes[at] ?? 0) & 0xfb) === 0x48 && bytes[at + 1] === 0x8d && ((bytes[at + 2] ?? 0) & 0xc7) === 5;
      const text = isLea ? at + 7 + bytes.readInt32LE(at + 3) : -1;
      if (text >= 0) addTo(loads, bytes.toString("latin1", text, text + KEY_LENGTH), { text, pattern });
    }
  }
  return loads;
}

/** A text that probably matches, and two that nearly do. Undefined if JavaScript cannot read the pattern. */
export function exampleOf(pattern: string): string[] | undefined {
  try {
    const source = pattern
      .replaceAll("(?i)", "")
      .replace(/\\p\{\w+\}/g, "a")
      .replace(/\\?\//g, "\\/");
    const text = textOf(parseRegExpLiteral(`/${source}/`).pattern);
    return [text, `~${text}`, `${text}~`];
  } catch {
    return undefined;
  }
}

/** Its example with each odd character put in, and at each length that the pattern has a bound near. */
export function nearMisses(pattern: string): string[] {
  const [shortest = "a"] = exampleOf(pattern) ?? [];
  const last = shortest.at(-1) ?? "a";
  const text = shortest.length < 3 ? shortest.padEnd(3, last) : shortest;
  const bounds = [...pattern.matchAll(/[{,](\d+)(?=[,}])/g)].map(([, bound]) => Number(bound));
  return [
    ...[..." !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~Aa1", "--"].map((odd) => `${text.slice(0, -1)}${odd}${last}`),
    ...[..."-_.1A"].flatMap((odd) => [`${odd}${text}`, `${text}${odd}`]),
    ...bounds.flatMap((bound) => [-1, 1, 2, 3].map((more) => text.padEnd(bound + more, last).slice(0, bound + more))),
  ].filter(Boolean);
}

function textOf(node: AST.Node): string {
  switch (node.type) {
    case "Pattern":
    case "Group":
    case "CapturingGroup":
      return textOf(node.alternatives[0] as AST.Node);
    case "Alternative":
      return node.elements.map(textOf).join("");
    case "Quantifier":
      return textOf(node.element).repeat(Math.max(node.min, 1));
    case "Character":
      return String.fromCodePoint(node.value);
    case "CharacterClass":
    case "CharacterSet":
      return (
        [..."a1A-_ ./:*023456789bcdefghijklmnopqrstuvwxyzBCDEFGHIJKLMNOPQRSTUVWXYZ"].find((each) =>
          new RegExp(node.raw).test(each),
        ) ?? "a"
      );
    default:
      return "";
  }
}
