import type { Expression, Span } from "../ast.js";
import { readExpression, readLoopHead } from "./expression.js";
import type { Scanner } from "./scanner.js";
import { assemble, type Marker, type Piece, removeIndent, type TextPiece } from "./template-pieces.js";

const PLAIN_STRING = /"[ !#&-[\]-~]*"/y;
const QUOTED_TEXT = /[^"\\$%\n]+/y;
const LINE_TEXT = /[^$%\n]+/y;
const ESCAPE = /\\(?:[nrt"\\]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})/y;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };

export function readQuoted(scanner: Scanner): Expression {
  const start = scanner.at;
  const plain = scanner.match(PLAIN_STRING);
  if (plain) return { kind: "literal", value: plain.slice(1, -1), start, end: scanner.at };
  scanner.advance(1);
  const pieces: Piece[] = [];
  for (let char = scanner.text.charAt(scanner.at); char !== '"'; char = scanner.text.charAt(scanner.at)) {
    if (char === "" || char === "\n") scanner.reject("this string is not closed on its line", start);
    pieces.push(seesSequence(scanner) ? readSequence(scanner) : readText(scanner, true));
  }
  scanner.advance(1);
  return assemble(scanner, stripped(pieces), { start, end: scanner.at });
}

export function readHeredoc(scanner: Scanner): Expression {
  const start = scanner.at;
  const opener =
    scanner.match(/<<-?[A-Za-z_][\w-]*\r?\n/y) ??
    scanner.match(/<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy) ??
    scanner.reject('expected a name and a new line after "<<"');
  const marker = opener.replace(/^<<-?/, "").trim();
  const { text } = scanner;
  const pieces: Piece[] = [];
  for (;;) {
    if (text[scanner.at - 1] === "\n") {
      const lineEnd = text.indexOf("\n", scanner.at);
      const line = text.slice(scanner.at, lineEnd < 0 ? undefined : lineEnd);
      if (line.trim() === marker) {
        scanner.advance(line.trimEnd().length);
        break;
      }
    }
    if (scanner.at >= text.length) scanner.reject(`this heredoc is never closed by "${marker}"`, start);
    pieces.push(seesSequence(scanner) ? readSequence(scanner) : readText(scanner, false));
  }
  stripped(pieces);
  if (opener.startsWith("<<-")) removeIndent(pieces);
  return assemble(scanner, pieces, { start, end: scanner.at });
}

/** Reads the rest of the text as a template, as `templatefile` and JSON strings have it. */
export function readBareTemplate(scanner: Scanner, span: Span): Expression {
  const pieces: Piece[] = [];
  while (scanner.at < scanner.text.length) {
    pieces.push(seesSequence(scanner) ? readSequence(scanner) : readText(scanner, false));
  }
  return assemble(scanner, stripped(pieces), span);
}

function seesSequence({ text, at }: Scanner): boolean {
  return text[at + 1] === "{" && (text[at] === "$" || text[at] === "%");
}

/** Reads up to the next `${` or `%{`, the closing quote, or just past the line's end. */
function readText(scanner: Scanner, quoted: boolean): TextPiece {
  const start = scanner.at;
  let text = "";
  for (;;) {
    text += scanner.match(quoted ? QUOTED_TEXT : LINE_TEXT) ?? "";
    const char = scanner.text.charAt(scanner.at);
    if (char === "\\") text += readEscape(scanner);
    else if ((char === "$" || char === "%") && !seesSequence(scanner)) {
      const escaped = scanner.text.startsWith(`${char}{`, scanner.at + 1);
      text += escaped ? `${char}{` : char;
      scanner.advance(escaped ? 3 : 1);
    } else {
      if (char === "\n" && !quoted) {
        text += char;
        scanner.advance(1);
      }
      return { kind: "text", text: text.normalize(), start, end: scanner.at };
    }
  }
}

function readEscape(scanner: Scanner): string {
  const start = scanner.at;
  const body =
    scanner.match(ESCAPE)?.slice(1) ?? scanner.reject("this is not a valid escape; write \\\\ for a backslash");
  if (body.length === 1) return ESCAPED[body] ?? body;
  const code = Number.parseInt(body.slice(1), 16);
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) scanner.reject("this is not a Unicode character", start);
  return String.fromCodePoint(code);
}

function readSequence(scanner: Scanner): Piece {
  const start = scanner.at;
  const isDirective = scanner.text[start] === "%";
  const stripsBefore = scanner.text[start + 2] === "~";
  scanner.advance(stripsBefore ? 3 : 2);
  return scanner.nested(true, () => {
    const marker: Marker = isDirective ? readDirective(scanner) : { word: "value", value: readExpression(scanner) };
    const stripsAfter = scanner.take("~");
    scanner.expect("}", isDirective ? "to close the directive" : "to close the interpolation");
    return { kind: "sequence", marker, stripsBefore, stripsAfter, start, end: scanner.at };
  });
}

function readDirective(scanner: Scanner): Marker {
  const start = scanner.next();
  const word = scanner.takeName();
  if (word === "if") return { word, condition: readExpression(scanner) };
  if (word === "for") return { word, head: readLoopHead(scanner) };
  if (word === "else" || word === "endif" || word === "endfor") return { word };
  return scanner.reject("expected if, else, endif, for or endfor", start);
}

/** A `~` strips the one piece of text beside it, which outside quotes is at most a line. */
function stripped(pieces: Piece[]): Piece[] {
  pieces.forEach((piece, at) => {
    if (piece.kind !== "sequence") return;
    const [before, after] = [pieces[at - 1], pieces[at + 1]];
    if (piece.stripsBefore && before?.kind === "text") before.text = before.text.trimEnd();
    if (piece.stripsAfter && after?.kind === "text") after.text = after.text.trimStart();
  });
  return pieces;
}
