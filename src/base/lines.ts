import { entryOf } from "./collections.js";

/** Line starts of the texts that were asked about last; findings come in runs on one file. */
const lineStarts = new Map<string, number[]>();
const MOST_TEXTS = 64;

/** The number of the line that holds an offset, from 1, and where that line begins. */
export function lineAt(text: string, at: number): { readonly line: number; readonly begins: number } {
  if (lineStarts.size > MOST_TEXTS) lineStarts.clear();
  const starts = entryOf(lineStarts, text, () => [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((starts[middle] ?? 0) <= at) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, begins: starts[low] ?? 0 };
}

/** Each line with its end. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

/** Just past the line's end. */
export function lineEnd(text: string, at: number): number {
  return text.indexOf("\n", at) + 1 || text.length;
}

/** The white space that the line starts with. */
export function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, at), at + 1))?.[0] ?? "";
}
