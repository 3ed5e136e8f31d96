import { posix } from "node:path";
import { lineAt } from "../../base/lines.js";
import type { SourceSpan } from "../../terraform/model.js";
import type { Frame, Location } from "../report.js";

export type SourceLine = NonNullable<Frame["source"]>;

/** Where a span starts. `folder` leads from the working folder to the one that the span's file is relative to. */
export function locationAt(span: SourceSpan, folder: string): Location {
  const { line, begins } = lineAt(span.text, span.start);
  const file = posix.isAbsolute(span.file) ? span.file : posix.join(folder, span.file);
  return { file, line, column: span.start - begins + 1 };
}

/** The first line of a span, with the span underlined. */
export function frameAt(span: SourceSpan, folder: string, title: string): Frame {
  const { begins } = lineAt(span.text, span.start);
  const lineEnd = span.text.indexOf("\n", span.start);
  const text = span.text.slice(begins, lineEnd < 0 ? undefined : lineEnd).trimEnd();
  const source = { text, from: span.start - begins, to: Math.min(span.end - begins, text.length) };
  return { location: locationAt(span, folder), title, source };
}

/** A line of source with `scrub` applied, and its underline moved along. */
export function scrubSource(source: SourceLine, scrub: (text: string) => string): SourceLine {
  const text = scrub(source.text);
  const moved = (offset: number): number =>
    text === source.text ? offset : Math.min(scrub(source.text.slice(0, offset)).length, text.length);
  return { text, from: moved(source.from), to: moved(source.to) };
}
