import { type Answer, answer } from "../value/answer.js";
import { same } from "../value/equality.js";
import { concat, partsOf } from "../value/text.js";
import { Symbolic, type TemplatePart, type Value } from "../value/value.js";

const ANY: unique symbol = Symbol("*");
const ONE: unique symbol = Symbol("?");

/** One character, one unknown piece, or a wildcard. */
export type Token = TemplatePart | typeof ANY | typeof ONE;
export type Pattern = readonly Token[];

/** A string in which `*` and `?` are wildcards. */
export function patternOf(value: Value): Token[] {
  return literalOf(value).map((token) => (token === "*" ? ANY : token === "?" ? ONE : token));
}

/** A string in which every character stands for itself. */
export function literalOf(value: Value): TemplatePart[] {
  if (typeof value === "string") return [...value];
  const pieces: TemplatePart[] = [];
  for (const part of partsOf(value)) {
    if (typeof part !== "string") pieces.push(part);
    else for (const character of part) pieces.push(character);
  }
  return pieces;
}

/** The string that a pattern spells, wildcards as `*` and `?`. */
export function spell(pattern: Pattern): Value {
  const pieces = pattern.map((token) => (token === ANY ? "*" : token === ONE ? "?" : token));
  return pieces.every(isCharacter) ? pieces.join("") : concat(...pieces);
}

/** Whether `text` matches `pattern`, in which `*` and `?` are wildcards. */
export function like(pattern: Value, text: Value): Answer {
  if (pattern === "*") return "yes";
  if (typeof pattern === "string" && typeof text === "string") return answer(likeText(pattern, text));
  return matches(patternOf(pattern), text);
}

/** Most patterns have no wildcard, or one `*` at the end. */
function likeText(pattern: string, text: string): boolean {
  if (pattern.includes("?")) return glob(pattern, text, "*", "?");
  const star = pattern.indexOf("*");
  if (star < 0) return pattern === text;
  return text.startsWith(pattern.slice(0, star)) && (star === pattern.length - 1 || glob(pattern, text, "*", "?"));
}

/** Takes at most the product of the two lengths in steps, whatever the pattern. */
export function matches(pattern: Pattern, text: Value): Answer {
  const pieces = literalOf(text);
  if (glob(pattern, pieces, ANY, ONE)) return "yes";
  if (pattern.every(isCharacter) && pieces.every(isCharacter)) return "no";
  if (!pattern.some(mayHoldWildcard) && same(spell(pattern), text) === "no") return "no";
  return !namesNewObject(pattern, pieces) && mayMatch(pattern, pieces) ? "unknown" : "no";
}

/** The pattern holds a value made during the apply, and nothing in the text could be that value. */
function namesNewObject(pattern: Pattern, text: readonly TemplatePart[]): boolean {
  if (text.some(mayHoldWildcard)) return false;
  return pattern.some((token) => isMadeByApply(token) && !text.some((piece) => isSamePiece(token, piece)));
}

export function isMadeByApply(token: Token): token is Symbolic {
  return token instanceof Symbolic && (token.nature === "fresh" || token.nature === "generated");
}

/** A match that holds whatever the unknown pieces turn out to be. Backtracks only to the last `*`. */
function glob(pattern: ArrayLike<Token>, text: ArrayLike<Token>, any: Token, one: Token): boolean {
  let [at, read, star, resume] = [0, 0, -1, 0];
  while (read < text.length) {
    const token: Token | undefined = pattern[at];
    const piece = text[read];
    if (token === any) {
      star = at++;
      resume = read;
    } else if (token === one ? isCharacter(piece) : isSamePiece(token, piece)) {
      at++;
      read++;
    } else if (star >= 0) {
      at = star + 1;
      read = ++resume;
    } else return false;
  }
  while (pattern[at] === any) at++;
  return at === pattern.length;
}

/** Whether some values of the unknown pieces would make a match. `row[j]`: both can spell a common start. */
function mayMatch(pattern: Pattern, text: readonly TemplatePart[]): boolean {
  let row = new Uint8Array(text.length + 1);
  row[0] = 1;
  for (let at = 0; ; at++) {
    const token = pattern[at];
    const next = new Uint8Array(text.length + 1);
    for (let read = 0; read <= text.length; read++) {
      if (!row[read]) continue;
      const piece = text[read];
      if (piece !== undefined && (isStretchy(piece) || absorbs(token, piece))) row[read + 1] = 1;
      if (token === undefined) continue;
      if (isStretchy(token) || absorbs(piece, token)) next[read] = 1;
      if (piece !== undefined && (token === ONE || isSamePiece(token, piece))) next[read + 1] = 1;
    }
    if (token === undefined) return row[text.length] === 1;
    row = next;
  }
}

/** Whether the unknown or wildcard `holder` could contain `token`. */
function absorbs(holder: Token | undefined, token: Token): boolean {
  if (holder === undefined || holder === ONE || isCharacter(holder)) return false;
  if (mayHoldWildcard(holder)) return true;
  const isField = holder instanceof Symbolic && holder.nature !== "fresh";
  return !(isField && (token === ":" || token === "/"));
}

/** It may end here, having matched any amount of text. */
function isStretchy(token: Token): boolean {
  return token !== ONE && !isCharacter(token);
}

export function mayHoldWildcard(token: Token): boolean {
  if (token instanceof Symbolic) return token.nature === "plain" || token.nature === "chosen";
  return !isCharacter(token);
}

function isCharacter(token: Token | undefined): token is string {
  return typeof token === "string";
}

function isSamePiece(a: Token | undefined, b: Token | undefined): boolean {
  return typeof a === "string" ? a === b : a instanceof Symbolic && b instanceof Symbolic && a.id === b.id;
}
