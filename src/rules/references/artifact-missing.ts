import { entryOf, lazy } from "../../base/collections.js";
import type { Artifact, Whereabouts } from "../../catalog/checks/artifacts.js";
import type { Thing } from "../../catalog/thing.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import { type Draft, doubted, type Rule, type Sink } from "../../rehearsal/rule.js";
import { show } from "../../value/text.js";
import { ask, noteUnanswered } from "../account/ask.js";
import { mayRunScript } from "../account/scripts.js";
import { mayChangeAnything } from "./prerequisite-missing.js";

/** Providers that write no file. */
const WRITE_NOTHING = /^(aws|random|time|tls|cloudinit|null|terraform)$/;

export const artifactMissing: Rule = {
  id: "artifact-missing",
  title: "The code that a step uploads or names is not there",
  problem:
    "A function's archive or image is read only during the apply. The build may not have run, may have used another tag or key, or may have left its archive on another machine.",
  errors: ["S3 Error Code: NoSuchKey", "Source image does not exist", "reading ZIP file"],
  fix: "Build and upload it before the apply, or correct its name. Keep a local archive beside the saved plan.",
  sources: [],
  run(rehearsal: Rehearsal, out: Sink): void {
    const uploaders = lazy(() => rehearsal.steps.filter(mayChangeAnything));
    const writers = lazy(() => rehearsal.steps.filter(mayWriteFile));
    const made = new Map<string, boolean>();
    for (const user of rehearsal.changed) {
      for (const check of user.row?.byKind.artifact ?? []) {
        const step = rehearsal.makingStep(user);
        const where = step && user.sends(...check.sends) ? check.locate(user) : undefined;
        if (!step || !where) continue;
        const isMade = entryOf(made, `${check.id} ${nameOf(where)}`, () => isMadeInRun(rehearsal, check, step));
        if (isMade || !isAbsent(rehearsal, check, step, where, out)) continue;
        const maker = ("file" in where ? writers() : uploaders()).find(
          (other) => other !== step && !rehearsal.precedes(step, other),
        );
        if (!maker) out.report(draftOf(check, step, where));
        else
          out.unchecked(
            "unknown-value",
            user,
            `${check.what} is not there yet, but ${maker.resource.address} may make it`,
          );
      }
    }
  },
};

function nameOf(where: Whereabouts): string {
  return "file" in where ? where.file : where.handle;
}

function mayWriteFile(step: Step): boolean {
  return step.kind !== "delete" && (mayRunScript(step) || !WRITE_NOTHING.test(step.resource.provider.type));
}

function isMadeInRun(rehearsal: Rehearsal, { makers = [], mayMake }: Artifact, { thing }: Step): boolean {
  const makes = (maker: Thing): boolean => maker.status !== "unchanged" && mayMake?.(maker, thing) === true;
  // The maker is nearly always in the same plan, and a run may have hundreds.
  return (
    makers.some((type) => thing.all(type).some(makes)) || makers.some((type) => rehearsal.standing(type).some(makes))
  );
}

function isAbsent(
  rehearsal: Rehearsal,
  check: Artifact,
  { thing, unit }: Step,
  where: Whereabouts,
  out: Sink,
): boolean {
  if ("file" in where) {
    // The folder is the root module's only if it holds the source that the plan was made from.
    const source = thing.resource.block?.locate()?.file;
    return source !== undefined && unit.hasFile?.(source) === true && !unit.hasFile(where.file);
  }
  const fact = ask(rehearsal, thing, "object", where.type, where.handle, { account: where.account });
  if (fact.state === "unknown") noteUnanswered(rehearsal, out, thing, fact, `whether ${check.what} exists`);
  return fact.state === "absent";
}

function draftOf(check: Artifact, { thing }: Step, where: Whereabouts): Draft {
  const draft: Draft = {
    check,
    severity: "error",
    message: `${check.what} ${show(nameOf(where))} does not exist`,
    subject: thing,
    attribute: check.attribute,
    value: thing.text(check.attribute),
    awsError: check.error,
    fix: check.fix ?? `put it there before the apply, or correct ${check.attribute}`,
  };
  return "file" in where
    ? doubted(draft, "it may be there by the time of the apply, or on the machine that runs it")
    : draft;
}
