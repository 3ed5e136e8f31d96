import { groupBy, lazy } from "../base/collections.js";
import { patternOf } from "../value/paths.js";
import type { ClaimCheck, UniqueName } from "./checks/claims.js";
import type { PathOf, TypeName } from "./paths.js";
import type { Check, Knowledge, Row } from "./row.js";

/** A type as its file exports it. A service has many types and a plan few, so the row is made on first use. */
export class Definition {
  readonly row: () => Row;

  /** The build wraps each file's knowledge in a function, so that not even that is evaluated before. */
  constructor(
    readonly type: string,
    knowledge: Knowledge | (() => Knowledge),
  ) {
    this.row = lazy(() => rowOf(type, typeof knowledge === "function" ? knowledge() : knowledge));
  }
}

/** States all that is known of a resource type. A file under `services/` exports it, and the index finds it there. */
export function resource<Type extends string>(
  type: Type & TypeName,
  knowledge: NoInfer<Knowledge<PathOf<Type>>>,
): Definition {
  return new Definition(type, knowledge as Knowledge);
}

/** The same for a data source that can fail when it is read during the apply. */
export function dataSource<Type extends string>(
  type: Type & TypeName,
  knowledge: NoInfer<Knowledge<PathOf<Type>>>,
): Definition {
  return new Definition(`data.${type}`, knowledge as Knowledge);
}

/** Every field, even one that is not set. Rules read each row for each object, which is faster if all have one shape. */
type Whole<Shape> = Shape & Record<keyof Shape, unknown>;

export function rowOf(type: string, knowledge: Knowledge): Whole<Row> {
  const { arn, error, predict = {} } = knowledge;
  const checks = (knowledge.checks ?? []).map((check) =>
    check.error !== undefined || check.succeeds || isUpsert(check) ? check : { ...check, error },
  );
  const byKind: Row["byKind"] = { ...NO_CHECKS, ...Object.fromEntries(groupBy(checks, ({ kind }) => kind)) };
  return {
    type,
    noun: knowledge.noun,
    evidence: knowledge.evidence,
    error,
    aliases: knowledge.aliases,
    former: knowledge.former,
    global: knowledge.global,
    slow: knowledge.slow,
    postponed: knowledge.postponed,
    foreignRegion: knowledge.foreignRegion,
    sideEffect: knowledge.sideEffect,
    arn,
    predict: arn === undefined ? predict : { arn: `arn:{partition}:${arn}`, ...predict },
    defaults: byPattern(knowledge.defaults),
    stored: byPattern(knowledge.stored),
    filledBlocks: knowledge.filledBlocks,
    inlines: knowledge.inlines,
    name: knowledge.name,
    handles: knowledge.handles,
    passed: knowledge.passed,
    importId: knowledge.importId,
    holds: knowledge.holds,
    references: knowledge.references,
    policies: knowledge.policies,
    ownPolicy: knowledge.ownPolicy,
    grant: knowledge.grant,
    gives: knowledge.gives,
    live: knowledge.live,
    calls: knowledge.calls,
    checks,
    byKind,
    uniqueName: byKind.name?.[0],
  };
}

const NO_CHECKS: Readonly<Record<Check["kind"], undefined>> = {
  artifact: undefined,
  claim: undefined,
  destination: undefined,
  hasty: undefined,
  inspection: undefined,
  kept: undefined,
  key: undefined,
  launch: undefined,
  limit: undefined,
  list: undefined,
  name: undefined,
  offering: undefined,
  permission: undefined,
  prerequisite: undefined,
  quota: undefined,
  role: undefined,
  serial: undefined,
};

function isUpsert(check: Check): boolean {
  return (check as ClaimCheck | UniqueName).duplicate !== undefined;
}

function byPattern<Entry>(table: Readonly<Record<string, Entry>> | undefined): Record<string, Entry> | undefined {
  return table && Object.fromEntries(Object.entries(table).map(([path, entry]) => [patternOf(path), entry]));
}
