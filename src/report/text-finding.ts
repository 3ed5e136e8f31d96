import { unique } from "../base/collections.js";
import { escapeControls } from "../base/quote.js";
import { counted, listed } from "../base/wording.js";
import type { Frame, View } from "../rehearsal/report.js";
import { isLoss, lacksGrants } from "./causes.js";
import { type FindingGroup, subjectOf } from "./groups.js";
import type { Paint, Tint } from "./paint.js";
import { framesOf, oneLine, placeOf, remarksOn, snippetsOf, tallyOf, underCause } from "./phrases.js";

const MOST_FRAMES = 6;
const MOST_CONSEQUENCES = 12;
const MOST_STEPS = 50;
const MOST_SOURCE_COLUMNS = 140;
const CONTEXT_COLUMNS = 30;

export function findingLines(group: FindingGroup, command: View["command"], paint: Paint, expand = false): string[] {
  const { severity, rule, message } = group.first;
  const tint = severity === "error" ? paint.red : paint.yellow;
  const frames = framesOf(group.first);
  const margin = " ".repeat(gutterOf(frames));
  const remark = (label: string, text: string): string =>
    `${margin}${paint.cyan("=")} ${paint.bold(`${label}:`)} ${escapeControls(text)}`;
  const code = snippetsOf(group).flatMap(({ lines }, index) => (index === 0 ? lines : ["", ...lines]));
  if (group.consequences && lacksGrants(group.first)) {
    const steps = expand
      ? consequenceLines(group.consequences, command, paint, true)
      : refusedSteps(group.consequences, paint);
    return [
      paint.bold(`${tint(`${severity}[${rule}]`)}: ${escapeControls(message)}`),
      remark("refused", `${tallyOf(group.all)}${expand ? "" : " (--expand shows each in full)"}`),
      ...steps.map((line) => line && `${margin}    ${line}`),
      ...remarksOn(group, command).map(({ label, text }) => remark(label, text)),
      ...code.map((line) => (line ? `${margin}    ${paint.green(escapeControls(line))}` : "")),
    ];
  }
  return [
    paint.bold(`${tint(group.consequences ? severity : `${severity}[${rule}]`)}: ${escapeControls(message)}`),
    ...frameLines(frames, tint, paint),
    ...remarksOn(group, command).map(({ label, text }) => remark(label, text)),
    ...code.map((line) => (line ? `${margin}    ${paint.green(escapeControls(line))}` : "")),
    ...(group.consequences
      ? [
          remark("this leads to", `${tallyOf(group.all)}${expand ? "" : " (--expand shows each in full)"}`),
          ...consequenceLines(group.consequences, command, paint, expand).map((line) => line && `${margin}    ${line}`),
        ]
      : []),
  ];
}

/** A line for each block, with the first call that it is refused. */
function refusedSteps(groups: readonly FindingGroup[], paint: Paint): string[] {
  const lines = groups.slice(0, MOST_STEPS).map(({ first, all }) => {
    const { severity, step, denied, location, notes = [] } = first;
    const remarks = [
      location && placeOf(location),
      all.length > 1 && counted(all.length, "instance"),
      notes.some((note) => note.startsWith("it may need more")) && "not all of its calls are known",
    ].filter(Boolean);
    const text = `${step} ${subjectOf(first)}: ${denied?.action}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
    return `${severity === "error" ? "" : `${paint.yellow("warning")}: `}${escapeControls(text)}`;
  });
  const rest = groups.slice(MOST_STEPS).flatMap(({ all }) => all).length;
  return rest > 0 ? [...lines, `and ${rest} more`] : lines;
}

function consequenceLines(
  groups: readonly FindingGroup[],
  command: View["command"],
  paint: Paint,
  expand: boolean,
): string[] {
  if (expand) return groups.flatMap((group) => ["", ...findingLines(underCause(group), command, paint)]);
  // That a resource has moved is said already, by its block in the fix.
  const shown = groups.filter(({ first }) => first.rule !== "rename-without-moved").slice(0, MOST_CONSEQUENCES);
  const lines = shown.flatMap((group) => {
    const { severity, rule, check, fix, notes = [] } = underCause(group).first;
    const label = (severity === "error" ? paint.red : paint.yellow)(`${severity}[${rule}]`);
    const more = isLoss(group.first) ? notes.join("; ") : fix && `if it is meant: ${fix.summary} (${check})`;
    return [
      `${label} ${escapeControls(oneLine({ ...group, first: { ...group.first, unit: undefined } }))}`,
      ...(more ? [`  ${escapeControls(more)}`] : []),
    ];
  });
  const rest = groups.filter((group) => !shown.includes(group)).flatMap(({ all }) => all);
  const rules = listed(unique(rest.map(({ rule }) => rule)));
  return rest.length > 0 ? [...lines, `and ${rest.length} more of ${rules}`] : lines;
}

export function frameLines(all: readonly Frame[], tint: Tint, paint: Paint): string[] {
  // The last frame may be the user's own module block, so it is the middle that is left out.
  const frames = all.length > MOST_FRAMES ? [...all.slice(0, MOST_FRAMES - 1), ...all.slice(-1)] : all;
  const margin = " ".repeat(gutterOf(all));
  const places = frames.map(({ location }) => (location ? `${escapeControls(placeOf(location))}  ` : ""));
  const widest = Math.max(...places.map((place) => place.length));
  const lines = frames.flatMap(({ title, source, label, location }, index) => {
    const place = places[index] ?? "";
    const aligned = place && widest - place.length < 8 ? place.padEnd(widest) : place;
    const value = label ? ` ${escapeControls(label)}` : "";
    const heading = `${margin}${paint.cyan("┌─")} ${aligned}${escapeControls(title)}`.trimEnd();
    // Instances of one block share their source, which is shown once.
    const isRepeat = place !== "" && places.indexOf(place) < index;
    if (!source || isRepeat) return [value ? `${heading}:${tint(value)}` : heading];
    const [before, marked, after] = excerpt(source);
    const underline = "^".repeat(Math.max(1, widthOf(marked)));
    return [
      heading,
      `${paint.cyan(`${String(location?.line ?? "").padStart(margin.length)}│`)} ${before}${marked}${after}`,
      `${margin}${paint.cyan("│")} ${" ".repeat(widthOf(before))}${tint(underline + value)}`,
    ];
  });
  return all.length > frames.length
    ? [...lines, `${margin}${paint.cyan("┌─")} and ${all.length - frames.length} more`]
    : lines;
}

function gutterOf(frames: readonly Frame[]): number {
  return frames.reduce(
    (most, { source, location }) => Math.max(most, source ? `${location?.line ?? ""}`.length : 0),
    2,
  );
}

/** The line before, under and after the underline, cut down if it is very long. */
function excerpt({ text, from, to }: NonNullable<Frame["source"]>): [string, string, string] {
  const printable = (part: string): string => escapeControls(part.replaceAll("\t", "  "));
  const head = (part: string, most: number): string => (part.length > most ? `${part.slice(0, most)}…` : part);
  const [before, marked, after] = [text.slice(0, from), text.slice(from, to), text.slice(to).trimEnd()];
  if (text.length <= MOST_SOURCE_COLUMNS) return [printable(before), printable(marked), printable(after)];
  return [
    printable(before.length > CONTEXT_COLUMNS ? `…${before.slice(-CONTEXT_COLUMNS)}` : before),
    printable(head(marked, MOST_SOURCE_COLUMNS - 2 * CONTEXT_COLUMNS)),
    printable(head(after, CONTEXT_COLUMNS)),
  ];
}

/** Terminal columns: East Asian characters and emoji take two, and combining marks none. */
function widthOf(text: string): number {
  if (/^[ -~\u2026]*$/.test(text)) return text.length;
  const wide = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]|\p{Emoji_Presentation}/gu;
  return [...text.replace(/\p{Mark}/gu, "").replace(wide, "  ")].length;
}
