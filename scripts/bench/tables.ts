import type { Cost } from "./measure.js";

/** The most time that one job may take as a multiple of another's, and the most memory. */
export interface Bar {
  readonly must: number;
  readonly aim?: number;
  readonly megabytes?: number;
  /** It is about wall time, and not CPU. */
  readonly isWall?: boolean;
}

type Timed = Cost & { readonly name: string };

export interface Comparison {
  readonly work: Timed;
  /** Undefined if it was left out. Then only the bar for memory counts. */
  readonly against: Timed | undefined;
  readonly bar: Bar | undefined;
}

export function costTable(costs: ReadonlyMap<string, Cost>): string {
  const rows = [...costs].map(([name, { cpuSeconds, wallSeconds, megabytes }]) => [
    name,
    cpuSeconds.toFixed(3),
    wallSeconds.toFixed(3),
    megabytes.toFixed(0),
  ]);
  return markdown(["Work", "CPU s", "Wall s", "Peak MB"], rows);
}

export function barTable(comparisons: readonly Comparison[]): string {
  const rows = comparisons.flatMap(({ work, against, bar }) => {
    if (!bar) return [];
    const { must, aim, megabytes, isWall } = bar;
    const ofTime = (other: Timed): string[] => {
      const ratio = ratioOf(work, other, isWall);
      const judged = (most: number): string => `${times(most)}: ${verdict(ratio <= most)}`;
      return [
        work.name,
        other.name,
        `${times(ratio)} ${isWall ? "wall" : "CPU"}`,
        judged(must),
        aim ? judged(aim) : "",
      ];
    };
    const memory = `${megabytes} MB: ${verdict(fitsInMemory(work, bar))}`;
    return [
      ...(against ? [ofTime(against)] : []),
      ...(megabytes ? [[work.name, "", `${work.megabytes.toFixed(0)} MB`, memory, ""]] : []),
    ];
  });
  return markdown(["Work", "Against", "Takes", "Must reach", "Aim"], rows);
}

/** Those that have no bar. */
export function comparisonTable(comparisons: readonly Comparison[]): string {
  const rows = comparisons.flatMap(({ work, against, bar }) =>
    against && !bar ? [[work.name, against.name, times(ratioOf(work, against))]] : [],
  );
  return markdown(["Work", "Against", "CPU"], rows);
}

export function isReached({ work, against, bar }: Comparison): boolean {
  return !bar || (fitsInMemory(work, bar) && (!against || ratioOf(work, against, bar.isWall) <= bar.must));
}

function fitsInMemory({ megabytes }: Cost, bar: Bar): boolean {
  return bar.megabytes === undefined || megabytes < bar.megabytes;
}

function ratioOf(work: Cost, against: Cost, isWall = false): number {
  return isWall ? work.wallSeconds / against.wallSeconds : work.cpuSeconds / against.cpuSeconds;
}

function times(ratio: number): string {
  return ratio <= 0.5 ? `1/${Number((1 / ratio).toFixed(1))}` : `${Number(ratio.toFixed(2))}×`;
}

function verdict(holds: boolean): string {
  return holds ? "met" : "missed";
}

function markdown(head: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |\n`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("");
}
