// Things that wait for each other, which stops Terraform before it plans anything.
import type { CheckRecord } from "../../catalog/checks/record.js";
import type { Draft } from "../../rehearsal/rule.js";
import { spanIn } from "../../terraform/config/locate.js";
import { within } from "../../terraform/config/syntax.js";
import { END, type Named, START, type Wait, Waits } from "../../terraform/config/waits.js";
import type { Plan, SourceSpan } from "../../terraform/model.js";

export const CYCLE: CheckRecord = {
  id: "source/cycle",
  title: "nothing may depend on itself, directly or through others",
  error: "Cycle",
  evidence: "page:https://github.com/opentofu/opentofu/blob/072d1dce56/website/docs/internals/graph.mdx",
};

const MOST_NAMED = 8;

interface Visit {
  readonly named: Named;
  readonly waits: Iterator<Wait, undefined>;
  /** The one that is being followed. */
  taken?: Wait;
}

/** One finding for each cycle that shares nothing with an earlier one. */
export function* cyclesIn(plan: Plan): Iterable<Draft> {
  const waits = new Waits();
  /** The place on the path, or -1 once it is done with. */
  const places = new Map<Named, number>();
  const path: Visit[] = [];
  const enter = (named: Named): void => {
    places.set(named, path.length);
    path.push({ named, waits: waits.of(named).values() });
  };
  for (const first of plan.modules.flatMap((node) => waits.membersOf(node))) {
    if (!places.has(first)) enter(first);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      visit.taken = visit.waits.next().value;
      const place = visit.taken ? places.get(visit.taken.on) : path.length - 1;
      if (place === undefined) enter((visit.taken as Wait).on);
      else if (place >= 0) {
        const left = path.splice(place);
        for (const { named } of left) places.set(named, -1);
        if (visit.taken) yield draftOf(plan, left);
      }
    }
  }
}

function draftOf(plan: Plan, cycle: readonly Visit[]): Draft {
  // It is shown at a reference in the outermost module, which is most likely the user's own.
  const depths = cycle.map(({ taken }) => taken?.because?.node.address.length ?? Infinity);
  const from = depths.indexOf(depths.reduce((a, b) => Math.min(a, b)));
  const turned = [...cycle.slice(from), ...cycle.slice(0, from)];
  const [address = "", ...others] = turned
    .map(({ named }) => addressOf(named))
    .filter((each, at, all) => each !== all[at - 1]);
  const shown = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED), "…"] : others;
  return {
    check: CYCLE,
    severity: "error",
    subject: { plan, address, span: spanOf(turned[0]?.taken?.because) },
    message:
      others.length > 0
        ? `these wait for each other in a cycle: ${[address, ...shown, address].join(" → ")}`
        : `${address} refers to itself`,
    fix:
      others.length > 0
        ? "take out one of the references, or move what needs it to a resource of its own"
        : "take out the reference, or move what needs it to a resource or a local of its own",
  };
}

function addressOf({ node, name }: Named): string {
  return name === START || name === END ? node.address : within(node.address, name);
}

function spanOf(because: Wait["because"]): SourceSpan | undefined {
  if (!because) return undefined;
  const { node, reference, source } = because;
  const file = node.config.files.find(({ body }) =>
    body.blocks.some(
      (block) => block.body === source || [...block.body.attributes.values()].some(({ value }) => value === source),
    ),
  );
  return file && spanIn(file, reference);
}
