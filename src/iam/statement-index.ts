import { entryOf, lazy, unique } from "../base/collections.js";
import { keyOf } from "../value/equality.js";
import type { Value } from "../value/value.js";
import { ArnIndex, FEW } from "./arn-index.js";
import { parseOperator } from "./operators.js";
import type { Policy, PolicyCondition, Statement } from "./policy.js";
import { coversAction } from "./statement.js";

/** What is known of a request before any policy is read. */
export interface Concern {
  readonly action: string;
  readonly resource: Value;
  /** Undefined if it is not known, and null if the request has none. */
  sourceArn(): Value | undefined;
}

/** The statements that have the same actions, as the places of their items. */
interface Shelf {
  readonly sample: Statement;
  readonly byResource: ArnIndex<number>;
  readonly bySource: ArnIndex<number>;
}

const ofPolicies = new WeakMap<Policy, StatementIndex<Statement>>();

/** Items that hold statements. It picks, in their order, those that may bear on a request: the rest decide nothing. */
export class StatementIndex<Item> {
  readonly #shelves = new Map<unknown, Shelf>();
  readonly #byAction = new Map<string, Shelf[]>();
  readonly #unread: number[] = [];
  readonly #fill = lazy(() => {
    for (const [at, item] of this.all.entries()) {
      const statements = this.statementsOf(item);
      if (!statements) this.#unread.push(at);
      for (const statement of statements ?? []) this.#file(statement, at);
    }
  });

  /** Those with a statement that is not known to be an Allow. */
  readonly mayDeny: () => readonly Item[] = lazy(() =>
    this.all.filter((item) => this.statementsOf(item)?.some(({ effect }) => effect !== "Allow") ?? true),
  );

  constructor(
    readonly all: readonly Item[],
    /** Undefined for an item that must always be picked. */
    private readonly statementsOf: (item: Item) => readonly Statement[] | undefined,
  ) {}

  bearingOn({ action, resource, sourceArn }: Concern): readonly Item[] {
    if (this.all.length <= FEW) return this.all;
    this.#fill();
    const source = sourceArn();
    const shelves = entryOf(this.#byAction, action, () =>
      [...this.#shelves.values()].filter(({ sample }) => coversAction(sample, action) !== "no"),
    );
    const lists = shelves.flatMap((shelf) => [
      ...shelf.byResource.mayMatch(resource),
      ...shelf.bySource.mayMatch(source),
    ]);
    return unique(this.#unread.concat(lists.flat()))
      .sort((a, b) => a - b)
      .map((at) => this.all[at] as Item);
  }

  #file(statement: Statement, at: number): void {
    const { action, resource } = statement;
    const key = (action && keyOf([action.negated, action.entries])) ?? statement;
    const { byResource, bySource } = entryOf(this.#shelves, key, () => ({
      sample: statement,
      byResource: new ArnIndex<number>(),
      bySource: new ArnIndex<number>(),
    }));
    const sources = sourceConditionOf(statement)?.values;
    if (sources) for (const pattern of sources) bySource.add(pattern, at);
    else for (const pattern of resource && !resource.negated ? resource.entries : ["*"]) byResource.add(pattern, at);
  }
}

/** The policy without statements that cannot bear on a request. */
export function narrowed(policy: Policy, concern: Concern): Policy {
  if (policy.statements.length <= FEW) return policy;
  const index = ofPolicies.get(policy) ?? new StatementIndex(policy.statements, (statement) => [statement]);
  ofPolicies.set(policy, index);
  return { ...policy, statements: index.bearingOn(concern) };
}

/** A text that Allows share if they differ only in the sources that they admit. A request without one fares alike in all. */
export function likenessOf(statement: Statement): string | undefined {
  const { effect, source, conditions, hasVariables } = statement;
  if (effect !== "Allow" || !source) return undefined;
  const bySource = sourceConditionOf(statement);
  const tests = conditions.map((test) => [test.operator ?? null, test.key ?? null, test === bySource || test.values]);
  return keyOf([{ ...source, Sid: null, Condition: tests }, hasVariables]);
}

/** The condition that holds only if `aws:SourceArn`, where the request has it, matches one of its patterns. */
function sourceConditionOf({ conditions }: Statement): PolicyCondition | undefined {
  return conditions.find(({ operator: name, key, values }) => {
    const operator = key?.toLowerCase() === "aws:sourcearn" && name !== undefined ? parseOperator(name) : undefined;
    return operator?.family === "Arn" && !operator.negated && values.length > 0;
  });
}
