import { entryOf } from "../../base/collections.js";
import type { Quota } from "../../catalog/checks/limits.js";
import { placeKey } from "../../catalog/claims.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import { keyOf } from "../../value/equality.js";
import type { Value } from "../../value/value.js";

/** The use of one quota, in one place or by one parent, through the apply. */
export interface Tally {
  readonly key: string;
  readonly quota: Quota;
  /** The parents that it is counted for. */
  readonly per: readonly Value[];
  /** What the plans' own objects use before the apply. */
  managed: number;
  /** In the listed order of the steps. */
  readonly takes: Movement[];
  readonly releases: Movement[];
}

export interface Movement {
  readonly step: Step;
  amount: number;
}

export interface Share {
  readonly key: string;
  readonly quota: Quota;
  readonly per: readonly Value[];
  readonly amount: number;
}

/** What one object uses of each quota. */
export function sharesOf(thing: Thing): Share[] {
  return (thing.row?.byKind.quota ?? []).flatMap((quota) => {
    const per = quota.per ? quota.per(thing) : [];
    const parents = per && keyOf(per);
    const amount = parents === undefined ? 0 : (quota.weight?.(thing) ?? 1);
    return per && amount > 0 ? [{ key: `${quota.counts} ${placeKey({}, thing)} ${parents}`, quota, per, amount }] : [];
  });
}

/** The quotas of which some step takes more. */
export function talliesOf(rehearsal: Rehearsal): Tally[] {
  const tallies = new Map<string, Tally>();
  const lastTake = new Map<string, Movement>();
  for (const step of rehearsal.steps) {
    if (!step.thing.row?.byKind.quota || (step.kind !== "create" && step.kind !== "update")) continue;
    for (const { key, quota, per, amount } of sharesOf(step.thing)) {
      const take = { step, amount };
      entryOf(tallies, key, () => ({ key, quota, per, managed: 0, takes: [], releases: [] })).takes.push(take);
      if (step.resource.before) lastTake.set(`${key} ${step.index}`, take);
    }
  }
  if (tallies.size === 0) return [];
  for (const old of rehearsal.existing()) {
    for (const { key, amount } of sharesOf(old)) {
      const tally = tallies.get(key);
      const step = rehearsal.endingStep(old);
      if (tally) tally.managed += amount;
      if (!tally || !step) continue;
      // An update, or a replacement that deletes first, needs room only for what it adds.
      const next = rehearsal.newThing(old.resource);
      const maker = next && old.resource.action !== "create-then-delete" ? rehearsal.makingStep(next) : undefined;
      const take = maker && lastTake.get(`${key} ${maker.index}`);
      const reused = Math.min(amount, take?.amount ?? 0);
      if (take) take.amount -= reused;
      if (amount > reused) tally.releases.push({ step, amount: amount - reused });
    }
  }
  return [...tallies.values()]
    .map((tally) => ({ ...tally, takes: tally.takes.filter(({ amount }) => amount > 0) }))
    .filter(({ takes }) => takes.length > 0);
}

export function total(movements: readonly Movement[]): number {
  return movements.reduce((sum, { amount }) => sum + amount, 0);
}

/** Comparing every step with every other is given up beyond this many pairs. */
const MOST_PAIRS = 250_000;

/** The most that the apply adds at any moment: in every permitted order, and in the worst. */
export function peakOf(rehearsal: Rehearsal, { takes, releases }: Tally): { certain: number; possible: number } {
  const net = total(takes) - total(releases);
  if (releases.length === 0) return { certain: net, possible: net };
  if (takes.length * (takes.length + releases.length) > MOST_PAIRS) return { certain: net, possible: total(takes) };
  const before = (a: Movement, b: Movement): boolean => rehearsal.precedes(a.step, b.step);
  const surelyBefore = (a: Movement, b: Movement): boolean => before(a, b) && rehearsal.orderIsCertain(a.step, b.step);
  let [certain, possible] = [net, net];
  for (const take of takes) {
    const done = total(takes.filter((other) => other === take || surelyBefore(other, take)));
    certain = Math.max(certain, done - total(releases.filter((release) => !surelyBefore(take, release))));
    const mayBeDone = total(takes.filter((other) => !before(take, other)));
    possible = Math.max(possible, mayBeDone - total(releases.filter((release) => before(release, take))));
  }
  return { certain, possible };
}
