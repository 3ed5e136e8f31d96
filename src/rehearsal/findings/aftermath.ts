import { entryOf } from "../../base/collections.js";
import { lossOf } from "../changes/destroys.js";
import type { Step, Unit } from "../model.js";
import type { Schedule } from "../order/schedule.js";
import type { Aftermath, StepKind, TimelineStep } from "../report.js";

type Tally = Record<StepKind, number>;

/** Works out what a failing step leaves behind. Terraform skips only its descendants, and runs all the rest. */
export class Aftermaths {
  readonly #undone: ReadonlySet<Step>;
  readonly #done = new Map<Unit, Tally>();

  /** `failing` are the steps that fail for certain. */
  constructor(
    private readonly schedule: Schedule,
    failing: readonly Step[],
    /** By each create, the delete that it makes up for. */
    private readonly predecessors: ReadonlyMap<Step, Step>,
  ) {
    this.#undone = new Set([...failing, ...schedule.skippedAfter(failing)]);
    for (const step of schedule.steps) if (!this.#undone.has(step)) this.#doneIn(step.unit)[step.kind]++;
  }

  of(step: Step): Aftermath {
    const skipped = this.schedule.skippedAfter([step]);
    const done = { ...this.#doneIn(step.unit) };
    // All that follows an undone step is undone already.
    if (!this.#undone.has(step)) for (const lost of [step, ...skipped]) if (!this.#undone.has(lost)) done[lost.kind]--;
    const others = skipped.filter(({ kind, resource }) => kind !== "read" && resource !== step.resource);
    const unreplaced = this.predecessors.size > 0 ? this.#unreplaced([step, ...skipped]) : [];
    return {
      skipped: resourcesIn(others),
      created: done.create,
      updated: done.update,
      destroyed: done.delete,
      ...(unreplaced.length > 0 && { unreplaced }),
    };
  }

  /** Whether a certain failure keeps the step from being carried out. */
  isUndone(step: Step): boolean {
    return this.#undone.has(step);
  }

  #unreplaced(lost: readonly Step[]): string[] {
    const deletes = lost.flatMap((step) => this.predecessors.get(step) ?? []).filter((step) => !this.isUndone(step));
    const alsoLost = new Set(deletes.length > 0 ? lost : []);
    const holdsData = ({ thing }: Step): number => Number(thing.row?.holds !== undefined);
    return deletes
      .filter((step) => !alsoLost.has(step))
      .sort((a, b) => holdsData(b) - holdsData(a))
      .map(({ resource }) => resource.address);
  }

  #doneIn(unit: Unit): Tally {
    return entryOf(this.#done, unit, () => ({ create: 0, update: 0, delete: 0, read: 0 }));
  }
}

/** Only a replacement has two steps, one of them a delete. */
function resourcesIn(steps: readonly Step[]): number {
  const deleted = new Set(steps.filter(({ kind }) => kind === "delete").map(({ resource }) => resource));
  if (deleted.size === 0) return steps.length;
  return deleted.size + steps.filter(({ resource }) => !deleted.has(resource)).length;
}

export function timelineOf(schedule: Schedule, findingsAt: ReadonlyMap<Step, readonly string[]>): TimelineStep[] {
  return schedule.steps.map((step) => ({
    address: step.resource.address,
    unit: step.unit.name,
    kind: step.kind,
    after: schedule.waitsFor(step),
    ...(step.kind === "delete" && { loses: lossOf(step.thing)?.what }),
    ...(step.unit.mocked?.reached.has(step.resource.address) && step.kind !== "delete" && { mocked: true }),
    findings: findingsAt.get(step) ?? [],
  }));
}
