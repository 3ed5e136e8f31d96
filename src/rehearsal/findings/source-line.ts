import { abridged, isDocument, OMITTED } from "../../value/neighbours.js";
import type { SourceLine } from "./frames.js";

interface Piece {
  readonly start: number;
  readonly end: number;
  readonly kind: "string" | "number" | "comment";
}

/** A shorter number is a port or a size. */
const PIECE_START = /"|#|\/\/|\/\*|(?<![\w.-])\d{6,}/g;
const BLOCK_HEADER = /^\s*[\w-]+(\s+"[^"]*")+/;
const MOST_WORDS = 4;
const ENCODED = /^(?=.*\d)(?=.*[A-Z])[\w+/]{24,}=*$/;

/**
 * A line of source with only the values that are at fault: those that `isNamed` knows, or else the one that is
 * underlined. Names, references and punctuation stay, so that the line can still be recognised.
 */
export function withoutNeighbours({ text, from, to }: SourceLine, isNamed: (value: string) => boolean): SourceLine {
  const values = [...piecesOf(text)].filter((piece) => !isName(text, piece));
  const underlined = values.filter(({ start, end }) => start < to && end > from);
  const [only] = underlined.length === 1 ? underlined : [];
  const opened = text.slice(from, only?.start);
  const isAlone = !opened.includes("{") && (!opened.includes("[") || text.slice(only?.end, to).includes("]"));
  const kept = { text: "", from, to };
  let done = 0;
  for (const piece of values) {
    const { start, end, kind } = piece;
    const quote = kind === "string" ? '"' : "";
    const value = text.slice(start + quote.length, end - quote.length);
    const isShown =
      isNamed(value) || (isAlone && piece === only && isBrief(value)) || /^(\$\{[\w.]+\}|\W)*$/.test(value);
    const shown = kind === "comment" ? "" : quote + (isShown ? abridged(value) : OMITTED) + quote;
    kept.text += text.slice(done, start) + shown;
    done = end;
    const growth = shown.length - (end - start);
    if (end <= from) kept.from += growth;
    if (start < to) kept.to += growth;
  }
  const line = (kept.text + text.slice(done)).trimEnd();
  const clamped = (offset: number): number => Math.max(0, Math.min(offset, line.length));
  return { text: line, from: clamped(kept.from), to: clamped(kept.to) };
}

/** Whether a value is a name or a few plain words, and not a document, a command or an encoded one. */
export function isBrief(value: string): boolean {
  const text = value.replace(/\$\{[^"{}]*\}/g, "x").trim();
  const words = text.split(/\s+/);
  if (isDocument(text) || words.length > MOST_WORDS) return false;
  return words.length === 1 ? !ENCODED.test(text) : words.every((word) => isPlainWord(word));
}

/** A key, an index or a block's label. */
function isName(text: string, { start, end, kind }: Piece): boolean {
  if (kind !== "string") return false;
  if (end <= (BLOCK_HEADER.exec(text)?.[0].length ?? 0) || /\w\[$/.test(text.slice(Math.max(0, start - 2), start)))
    return true;
  return /^\s*(:|=(?!=))/.test(text.slice(end, end + 80)) && !/\?\s*$/.test(text.slice(Math.max(0, start - 80), start));
}

function* piecesOf(text: string): Iterable<Piece> {
  const starts = new RegExp(PIECE_START);
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const { 0: opening, index: start } = match;
    const kind = opening === '"' ? "string" : /\d/.test(opening) ? "number" : "comment";
    const closing = opening === "/*" ? text.indexOf("*/", start) : -1;
    if (kind === "string") starts.lastIndex = endOfString(text, start);
    else if (kind === "comment") starts.lastIndex = closing < 0 ? text.length : closing + 2;
    yield { start, end: starts.lastIndex, kind };
  }
}

/** An interpolation may hold strings of its own. */
function endOfString(text: string, start: number): number {
  const closers = ['"'];
  let at = start + 1;
  for (; at < text.length && closers.length > 0; at++) {
    const [char, closer] = [text[at], closers.at(-1)];
    if (char === "\\") at++;
    else if (char === closer) closers.pop();
    else if (char === '"') closers.push('"');
    else if (char === "{" && (closer === "}" || /^[^$%][$%]$/.test(text.slice(at - 2, at)))) closers.push("}");
  }
  return Math.min(at, text.length);
}

/** V8 builds a class of letters when it meets the pattern, so this one is not at the top. */
function isPlainWord(word: string): boolean {
  return /^[a-z]+$/i.test(word) || /^(\(?\p{L}[\p{L}_'’-]*[,.!)]?|\d{1,3}|\W)$/u.test(word);
}
