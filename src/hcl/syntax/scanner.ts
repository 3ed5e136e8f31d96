import { InputError } from "../../base/errors.js";
import { escapeControls } from "../../base/quote.js";
import type { Comment } from "../ast.js";

export class HclSyntaxError extends InputError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly column: number,
    readonly offset: number,
    readonly problem: string,
  ) {
    super(`${file}:${line}:${column}: ${problem}`);
  }
}

/** Far above real code, and far below what the stack holds. */
const DEEPEST_NESTING = 400;
const [TAB, NEWLINE, RETURN, SPACE, HASH, STAR, DASH, SLASH, UNDERSCORE] = [9, 10, 13, 32, 35, 42, 45, 47, 95];

function startsName(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === UNDERSCORE;
}

/** A position in a source text, and the small moves that the parsers make in it. */
export class Scanner {
  at = 0;
  /** Where the last token ended, before any space that has been skipped since. */
  tokenEnd = 0;
  /** Inside brackets a line end is a space; in a body or an object it ends the item. */
  skipsNewlines = false;
  readonly comments: Comment[] = [];
  private depth = 0;

  constructor(
    readonly text: string,
    readonly file: string,
  ) {
    if (text.startsWith("\ufeff")) this.at = 1;
  }

  /** Skips space and comments, and gives the next character, or "" at the end. */
  peek(): string {
    const { text } = this;
    for (;;) {
      const code = text.charCodeAt(this.at);
      if (code === SPACE || code === TAB || code === RETURN || (code === NEWLINE && this.skipsNewlines)) this.at++;
      else if (code === HASH) this.lineComment(1);
      else if (code === SLASH && text.charCodeAt(this.at + 1) === SLASH) this.lineComment(2);
      else if (code === SLASH && text.charCodeAt(this.at + 1) === STAR) this.blockComment();
      else return text.charAt(this.at);
    }
  }

  /** Like `peek`, but always passes line ends. */
  peekPastNewlines(): string {
    while (this.peek() === "\n") this.at++;
    return this.text.charAt(this.at);
  }

  /** Where the next token starts. */
  next(): number {
    this.peek();
    return this.at;
  }

  advance(length: number): void {
    this.at += length;
    this.tokenEnd = this.at;
  }

  sees(token: string): boolean {
    return this.text.startsWith(token, this.next());
  }

  take(token: string): boolean {
    const found = this.sees(token);
    if (found) this.advance(token.length);
    return found;
  }

  expect(token: string, purpose: string): void {
    if (!this.take(token)) this.unexpected(`"${token}" ${purpose}`);
  }

  /** Takes what a sticky pattern matches right here. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    if (found !== undefined) this.advance(found.length);
    return found;
  }

  takeName(): string | undefined {
    const { text } = this;
    const start = this.next();
    let end = start;
    let code = text.charCodeAt(end);
    if (startsName(code)) {
      while (startsName(code) || (code >= 48 && code <= 57) || code === DASH) code = text.charCodeAt(++end);
    }
    if (code > 127) return this.match(/[\p{ID_Start}_][\p{ID_Continue}-]*/uy);
    if (end === start) return undefined;
    this.advance(end - start);
    return text.slice(start, end);
  }

  expectName(what: string): string {
    return this.takeName() ?? this.unexpected(what);
  }

  takeKeyword(keyword: string): boolean {
    if (!this.sees(keyword)) return false;
    const { at, tokenEnd } = this;
    if (this.takeName() === keyword) return true;
    this.at = at;
    this.tokenEnd = tokenEnd;
    return false;
  }

  /** Parses what stands between brackets, one level deeper and with its own treatment of line ends. */
  nested<Result>(skipsNewlines: boolean, parse: () => Result): Result {
    const outer = this.skipsNewlines;
    this.skipsNewlines = skipsNewlines;
    this.descend(1);
    const result = parse();
    this.descend(-1);
    this.skipsNewlines = outer;
    return result;
  }

  descend(levels: number): void {
    this.depth += levels;
    if (this.depth > DEEPEST_NESTING) this.reject(`this is nested more than ${DEEPEST_NESTING} deep`);
  }

  unexpected(wanted: string): never {
    const char = this.text.charAt(this.at);
    const found = char === "" ? "the end of the file" : char === "\n" ? "the end of the line" : undefined;
    return this.reject(`expected ${wanted}, but found ${found ?? `"${escapeControls(char)}"`}`);
  }

  reject(problem: string, offset: number = this.at): never {
    const lines = this.text.slice(0, offset).split("\n");
    throw new HclSyntaxError(this.file, lines.length, (lines.at(-1)?.length ?? 0) + 1, offset, problem);
  }

  private lineComment(markerLength: number): void {
    const start = this.at;
    const lineEnd = this.text.indexOf("\n", start);
    this.at = lineEnd < 0 ? this.text.length : lineEnd;
    const end = this.text.charCodeAt(this.at - 1) === RETURN ? this.at - 1 : this.at;
    this.comments.push({ text: this.text.slice(start + markerLength, end), start, end });
  }

  private blockComment(): void {
    const start = this.at;
    const close = this.text.indexOf("*/", start + 2);
    if (close < 0) this.reject("this comment is never closed");
    this.at = close + 2;
    this.comments.push({ text: this.text.slice(start + 2, close), start, end: this.at });
  }
}
