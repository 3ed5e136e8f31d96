import { entryOf, NONE } from "../../base/collections.js";
import type { Inspection } from "../../catalog/checks/inspections.js";
import type { Problem } from "../../catalog/checks/record.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Rule, Sink } from "../../rehearsal/rule.js";
import { forEachForm } from "../../rehearsal/things/inlined.js";
import { ThingView } from "../../rehearsal/things/view.js";
import { scriptBetween } from "../account/scripts.js";
import { type Inspecting, inspect, inspectionsOf, newProblems } from "../inspections.js";
import { Precedent } from "./precedent.js";

type Check = Inspecting<"create" | undefined>;

/** Objects of one type. */
const WORTH_A_PRECEDENT = 8;

export const invalidCombination: Rule = {
  id: "invalid-combination",
  title: "Settings that must agree do not",
  problem:
    "Each value is valid alone, but AWS refuses them together, within one resource or across several: subnets in one zone, a group from another VPC, a timeout longer than its interval, a Fargate size that does not exist.",
  errors: ["InvalidParameterCombination", "ValidationError", "InvalidParameterValue", "InvalidConfigurationRequest"],
  fix: "Change or remove one of the settings that the message names.",
  sources: [],
  run(rehearsal: Rehearsal, sink: Sink): void {
    const precedents = new Map<string, Precedent<Check>>();
    const checksFor = (thing: Thing): readonly Check[] => {
      if (!thing.row?.byKind.inspection) return NONE;
      const isNew = thing.status === "created" && !thing.previous && !(thing instanceof ThingView);
      const precedent = isNew ? precedents.get(thing.type) : undefined;
      if (precedent) return precedent.checksFor(thing);
      const all = inspectionsOf(thing, undefined, "create");
      if (!isNew || rehearsal.standing(thing.type).length < WORTH_A_PRECEDENT) return all;
      return entryOf(precedents, thing.type, () => new Precedent(thing, all)).checksFor(thing);
    };
    forEachForm(rehearsal, sink, (thing, out) => {
      for (const check of checksFor(thing))
        inspect(rehearsal, thing, check, out, () => {
          const problems = newProblems(thing, check);
          return problems.length > 0 && problems.map((each) => allowingForScripts(rehearsal, thing, check, each));
        });
    });
  },
};

/** A script that runs after the other object is made may set up, with the AWS CLI, what the plan does not show. */
function allowingForScripts(rehearsal: Rehearsal, thing: Thing, check: Inspection, problem: Problem): Problem {
  const step = rehearsal.makingStep(thing);
  if (!step || check.succeeds || (problem.doubt ?? check.doubt) !== undefined) return problem;
  const [script] = (problem.related ?? [])
    .flatMap((other) => (other && rehearsal.makingStep(other)) ?? [])
    .flatMap((made) => scriptBetween(rehearsal, made, step) ?? []);
  if (script === undefined) return problem;
  return { ...problem, doubt: `a script in ${script} may see to it` };
}
