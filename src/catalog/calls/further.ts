// The calls that a type's file states, since no table shows them.
import { isOn } from "../shared/calls.js";
import type { Thing } from "../thing.js";
import type { FurtherCalls, Operation, StepKind } from "./model.js";
import { isChanged } from "./operations.js";

export function operationsIn({ calls }: FurtherCalls): string[] {
  const [service, names = ""] = calls.split(":");
  return names.split(" ").map((name) => `${service}:${name}`);
}

export function furtherCalls(thing: Thing, kind: StepKind): Operation[] {
  return (thing.row?.calls?.also ?? []).flatMap((entry) => {
    const { in: kinds, if: given, isSure } = entry;
    if (!kinds.includes(kind) || (given !== undefined && !applies(thing, kind, given))) return [];
    const attribute = typeof given === "string" ? given : undefined;
    // A change may take the argument away, which is often another call.
    const isCertain = isSure && (attribute === undefined || thing.has(attribute) === "yes");
    return operationsIn(entry).map((name, at) => ({ name, attribute, isRequired: true, may: !isCertain || at > 0 }));
  });
}

function applies(thing: Thing, kind: StepKind, given: NonNullable<FurtherCalls["if"]>): boolean {
  if (typeof given !== "string") return given(thing);
  return kind === "update" ? isChanged(thing, given) !== "no" : isOn(thing, given);
}
