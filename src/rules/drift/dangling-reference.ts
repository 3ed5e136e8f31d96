import { summaryOf } from "../../catalog/catalog.js";
import { mustExist } from "../../catalog/references.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Rule, Sink } from "../../rehearsal/rule.js";
import { isConfigured, isSent, type Use } from "../../rehearsal/uses.js";
import { topOf } from "../../value/paths.js";
import { show } from "../../value/text.js";
import { noteUnanswered } from "../account/ask.js";
import { allUsesOf, lookFor, mayBeMade, outsideTargetOf } from "../account/targets.js";
import { DANGLING_REFERENCE, TARGET_DOOMED, TARGET_GONE } from "./manuals.js";

/** A group that is named alone may be in another account. */
const MAY_BE_FOREIGN = /security_groups?(_id)?$/;

export const danglingReference: Rule = {
  ...DANGLING_REFERENCE,
  run(rehearsal: Rehearsal, out: Sink): void {
    if (!rehearsal.facts.available) return;
    for (const user of rehearsal.standing()) {
      const uses = allUsesOf(user, ({ mayDangle }) => !mayDangle);
      // A step that AWS refuses for it is an error of its own.
      const refused = new Set(
        allUsesOf(user, mustExist)
          .filter(isSent)
          .map(({ path }) => path),
      );
      for (const use of uses) {
        if (!refused.has(use.path) && isConfigured(use) !== false && !MAY_BE_FOREIGN.test(use.path))
          checkUse(rehearsal, use, out);
      }
    }
  },
};

function checkUse(rehearsal: Rehearsal, use: Use, out: Sink): void {
  const target = outsideTargetOf(rehearsal, use);
  if (target?.type === undefined) return;
  const { user, path, value } = use;
  const attribute = topOf(path);
  const fact = lookFor(rehearsal, target);
  if (fact.state === "unknown") noteUnanswered(rehearsal, out, user, fact, `whether what ${attribute} names exists`);
  const isDoomed = fact.state === "present" && fact.content.standing === "pending-deletion";
  if (!isDoomed && (fact.state !== "absent" || mayBeMade(rehearsal, target))) return;
  const noun = summaryOf(target.type)?.noun ?? "object";
  out.report({
    check: isDoomed ? TARGET_DOOMED : TARGET_GONE,
    severity: "warning",
    succeeds: true,
    message: `this ${user.noun} names the ${noun} ${show(value)}, which ${isDoomed ? "is scheduled for deletion" : "does not exist"}`,
    subject: user,
    attribute: path,
    value,
    fix: `correct ${attribute}, or ${isDoomed ? "cancel the deletion" : `create the ${noun}`}`,
    variant: target.handle,
  });
}
