import type { Thing } from "../../catalog/thing.js";
import type { Concern, StatementIndex } from "../../iam/statement-index.js";
import type { ProviderConfig } from "../../terraform/model.js";
import type { Value } from "../../value/value.js";
import type { Fact, Topics } from "../facts.js";
import type { Rehearsal } from "../model.js";
import { inPlace, type Moment, type Presence, presenceAt, stepAt } from "./moment.js";

/** Of the many policies that the plans may give one role or object: all, those that may deny, or those for one request. */
export type Focus = "all" | "denials" | Concern;

/** One look at the accounts as they stand at a moment. It notes what weakens its answer. */
export class Inquiry {
  /** Why reads of the account failed. */
  readonly failures = new Set<string>();
  /** A list of policies was taken from the state, which is only as fresh as the last refresh. */
  usedState = false;
  /** It looked at an object that a step makes or ends, so the answer may be another at another moment. */
  dependsOnMoment = false;

  constructor(
    readonly rehearsal: Rehearsal,
    readonly moment: Moment,
    private readonly through: ProviderConfig | undefined = stepAt(moment)?.resource.provider,
    private readonly focus: Focus = "all",
  ) {}

  /** It is about a request that has no `aws:SourceArn`, or none that is known. */
  get lacksSource(): boolean {
    return typeof this.focus === "object" && (this.focus.sourceArn() ?? null) === null;
  }

  sieve<Item>(index: StatementIndex<Item>): readonly Item[] {
    const { focus } = this;
    return focus === "all" ? index.all : focus === "denials" ? index.mayDeny() : index.bearingOn(focus);
  }

  presence(thing: Thing): Presence {
    this.#note(thing);
    return presenceAt(this.rehearsal, thing, this.moment);
  }

  inPlace(versions: readonly Thing[]): ReturnType<typeof inPlace> {
    for (const version of versions) this.#note(version);
    return inPlace(this.rehearsal, versions, this.moment);
  }

  /** Unknown if the question itself is not known. */
  ask<Topic extends keyof Topics>(topic: Topic, account: Value, key: Value, region?: Value): Fact<Topics[Topic]> {
    const known = typeof account === "string" && typeof key === "string";
    if (!known || (region !== undefined && typeof region !== "string")) return { state: "unknown" };
    const fact = this.rehearsal.facts.get({ topic, account, key, region, through: this.through });
    if (fact.state === "unknown" && fact.failure) this.failures.add(fact.failure);
    return fact;
  }

  #note({ status }: Thing): void {
    this.dependsOnMoment ||= status !== "unchanged";
  }
}
