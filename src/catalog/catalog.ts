import { lazy, remembered } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { dataFile, loadEntry, loadTable } from "../base/tables.js";
import { ROLE } from "./core-types.js";
import { GUARDED, LOADERS } from "./generated/index.js";
import type { Row } from "./row.js";
import { SUMMARIES_TABLE, type Summary, withPatterns } from "./summary.js";

/** The rows that a run needs. */
export interface Catalog {
  /** By a type or any of its aliases. It has the other types of the same services too. */
  row(type: string): Row | undefined;
  /** Those of the types that were asked for. */
  readonly rows: readonly Row[];
}

/** Always at hand, for a type or any of its aliases. */
export const summaryOf: (type: string) => Summary | undefined = remembered((type) =>
  loadEntry(SUMMARIES_TABLE, type, withPatterns),
);

/** Each type once, without its aliases. */
export const allSummaries: () => readonly Summary[] = lazy(() =>
  Object.entries(loadTable<Record<string, Summary>>(SUMMARIES_TABLE) ?? {}).flatMap(([name, { type }]) =>
    name === type ? (summaryOf(type) ?? []) : [],
  ),
);

/** Those of the types whose objects have a resource policy. */
export function guardedSummaries(): Summary[] {
  return GUARDED.flatMap((type) => summaryOf(type) ?? []);
}

/** Loads the rows of the services that these types belong to, or all rows. A data source's type starts with `data.`. */
export async function loadCatalog(types?: Iterable<string>): Promise<Catalog> {
  // Without its tables, a run would know nothing of any type, and say so as if the plan were to blame.
  if (!summaryOf(ROLE)) throw new InputError(`the tables in ${dataFile("")} are missing`, "Install willapply again.");
  const asked = types && [...types].flatMap((type) => summaryOf(type) ?? []);
  const services = asked && new Set(asked.map(({ service }) => service));
  const loaders = Object.entries(LOADERS).filter(([service]) => services?.has(service) ?? true);
  const loaded = (await Promise.all(loaders.map(([, load]) => load()))).flatMap(({ definitions }) => definitions);
  const byType = new Map(loaded.map((definition) => [definition.type, definition]));
  const wanted = asked && new Set(asked.map(({ type }) => type));
  return {
    rows: loaded.filter(({ type }) => wanted?.has(type) ?? true).map(({ row }) => row()),
    row: remembered((type) => (byType.get(type) ?? byType.get(summaryOf(type)?.type ?? type))?.row()),
  };
}
