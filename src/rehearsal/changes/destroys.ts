import type { Remains } from "../../catalog/holds.js";
import { targetTypes } from "../../catalog/references.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal, Step } from "../model.js";
import type { Destroyed } from "../report.js";
import { usesOf } from "../uses.js";
import { causesIn, isReplaced } from "./causes.js";
import { movesIn } from "./moves.js";
import { causeOf, reasonOf } from "./wording.js";

export interface Loss extends Partial<Remains> {
  readonly what: string;
}

/** What goes with an old version that is deleted. */
export function lossOf(old: Thing): Loss | undefined {
  const holds = old.row?.holds;
  if (!holds || holds.when?.(old) === false) return undefined;
  const loss = { what: holds.what, ...holds.afterwards?.(old) };
  const key = loss.kept === "copy" && !holds.encrypts ? doomedKeyOf(old) : undefined;
  return key ? { ...loss, says: `${loss.says}, but its key ${key.address} is deleted too` } : loss;
}

function doomedKeyOf(old: Thing): Thing | undefined {
  return usesOf(old)
    .flatMap(({ reference, value }) => targetTypes(reference).flatMap((type) => old.find(value, type) ?? []))
    .find(({ row, resource }) => row?.holds?.encrypts && resource.action.includes("delete"));
}

/** The create that makes up for a delete: that of its replacement, or of the address that it has moved to. */
export function successorOf(rehearsal: Rehearsal, { resource }: Step): Step | undefined {
  const next = isReplaced(resource) ? resource : movesIn(rehearsal).of.get(resource)?.next;
  const thing = next && rehearsal.newThing(next);
  return thing && rehearsal.makingStep(thing);
}

/** Every object that the plans delete or replace. `isUndone`: a certain failure keeps that step from happening. */
export function destroysOf(rehearsal: Rehearsal, isUndone: (step: Step) => boolean): Destroyed[] {
  return rehearsal.steps
    .filter(({ kind }) => kind === "delete")
    .map((step) => {
      const { resource, unit, thing } = step;
      const trace = causesIn(rehearsal).of(resource);
      const loss = lossOf(thing);
      return {
        address: resource.address,
        ...(unit.name !== undefined && { unit: unit.name }),
        action: isReplaced(resource) ? "replace" : "delete",
        cause: trace ? causeOf(trace.root) : { address: resource.address },
        because: trace ? reasonOf(trace, resource) : reasonToDelete(step),
        ...(loss && { loses: loss.what, kept: loss.kept ?? "nothing" }),
        ...(loss?.says && { afterwards: loss.says }),
        ...(isUndone(step) && { stopped: true }),
      };
    });
}

function reasonToDelete({ resource, unit }: Step): string {
  if (resource.deposed) return "it is left over from an earlier replacement";
  return unit.plan.mode === "destroy" ? "the plan destroys everything" : "the configuration no longer has it";
}
