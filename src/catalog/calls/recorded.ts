import { loadEntry, loadTable } from "../../base/tables.js";

/** The provider release that the calls were recorded from. */
export const RECORDED_WITH = "6.46.0";

const TABLE = "calls/aws.json";

/** An API operation is written `Service:Operation`, with the SDK's id of the service. */
export type Operations = readonly string[];

/** What one argument changes about the calls. */
export interface ArgumentCalls {
  /** Its value was not chosen for it, and another may lead to other calls. */
  readonly isSample?: true;
  /** For a flag: the value that counts as setting it. */
  readonly is?: boolean;
  /** Made as well when it is set. */
  readonly create?: Operations;
  readonly delete?: Operations;
  /** Not made when it is set. */
  readonly omits?: Operations;
  /** All the calls of an update that sets it, and of one that takes it back. */
  readonly set?: Operations;
  readonly unset?: Operations;
}

/** The calls that the provider was seen to make for one type, in order. A kind of step that is left out was not seen. */
export interface Recorded {
  /** Seen for one object that was not written for it. Only what is `required` holds for every other. */
  readonly isSample?: true;
  readonly create?: Operations;
  readonly delete?: Operations;
  /** Those of a refresh. Left out, they are the reads that follow the create. */
  readonly read?: Operations;
  readonly arguments: Readonly<Record<string, ArgumentCalls>>;
  /** The step still succeeded when these were denied. */
  readonly tolerated?: Operations;
  /** The same, for those that a create needs. */
  readonly toleratedInDelete?: Operations;
  /** The step failed when these were denied. */
  readonly required?: Operations;
}

export function recordedTypes(): Readonly<Record<string, Recorded>> {
  return loadTable<Record<string, Recorded>>(TABLE) ?? {};
}

export function recordedCalls({
  type,
  row,
}: {
  type: string;
  row?: { calls?: { recorded?: Recorded } };
}): Recorded | undefined {
  return row?.calls?.recorded ?? loadEntry<Recorded>(TABLE, type);
}
