import { NONE } from "../../base/collections.js";
import type { Inline } from "../../catalog/inline.js";
import type { Row } from "../../catalog/row.js";
import type { Fields, Thing } from "../../catalog/thing.js";
import { isObject, member, type Value, type ValueObject } from "../../value/value.js";
import type { Rehearsal } from "../model.js";
import type { Draft, Sink } from "../rule.js";
import { ThingView } from "./view.js";

/** A nested block, seen as the resource that could stand in its place. */
class InlinedThing extends ThingView {
  override readonly type: string;

  constructor(
    parent: Thing,
    override readonly row: Row,
    private readonly settings: ValueObject,
    override readonly previous: Thing | undefined,
  ) {
    super(parent);
    this.type = row.type;
  }

  protected override attribute(name: string): Value {
    return member(this.settings, name) ?? null;
  }
}

/**
 * Visits each object that is created or updated, and then each of its blocks that stands for a resource. What is found
 * in such a block is reported on the object that has it.
 */
export function forEachForm(rehearsal: Rehearsal, out: Sink, visit: (thing: Thing, out: Sink) => void): void {
  for (const parent of rehearsal.changed) {
    visit(parent, out);
    for (const inline of parent.row?.inlines ?? NONE) {
      const isSent = parent.resource.isConfigured(inline.block) === true && parent.sends(inline.block);
      const row = isSent && rehearsal.catalog.row(inline.as);
      if (!row) continue;
      const olds = parent.status === "updated" ? (parent.previous?.blocks(inline.block) ?? []) : [];
      const [old] = olds.length === 1 ? olds : [];
      const previous = old && inlined(parent.previous as Thing, inline, row, old, undefined);
      for (const block of parent.blocks(inline.block)) {
        const thing = inlined(parent, inline, row, block, previous);
        if (thing) visit(thing, { ...out, report: (draft) => out.report(onParent(draft, parent, block, row)) });
      }
    }
  }
}

function inlined(
  parent: Thing,
  inline: Inline,
  row: Row,
  block: Fields,
  previous: Thing | undefined,
): Thing | undefined {
  const settings = inline.settings ? inline.settings(block, parent) : parent.get(block.at(""));
  const [argument, attribute] = inline.link;
  return isObject(settings)
    ? new InlinedThing(parent, row, { ...settings, [argument]: parent.get(attribute) }, previous)
    : undefined;
}

function onParent(draft: Draft, parent: Thing, block: Fields, { type }: Row): Draft {
  return {
    ...draft,
    subject: parent,
    attribute: block.at(""),
    value: undefined,
    related: draft.related?.filter(({ subject }) => subject !== parent),
    notes: [...(draft.notes ?? []), `this block does the work of an ${type}, whose arguments may have other names`],
    // Edits would name that type's arguments.
    fix: typeof draft.fix === "string" ? draft.fix : draft.fix.summary,
    variant: `${draft.check?.id} ${draft.variant}`,
  };
}
