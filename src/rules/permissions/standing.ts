import { entryOf } from "../../base/collections.js";
import type { Policy, Statement } from "../../iam/policy.js";
import { coversAction } from "../../iam/statement.js";
import type { AccessVerdict } from "../../rehearsal/access/may.js";
import type { Slot } from "../../rehearsal/access/moment.js";

/** The policies that bind the caller at some moment. Many steps share one, and so its answers. */
export class Standing {
  /** By region and action: whether it is allowed whatever the resource and the request. */
  readonly blanket = new Map<string, boolean>();
  /** By action, for calls within its account that no resource policy bears on. Null where those do not all fare alike. */
  readonly #common = new Map<string, { verdict?: AccessVerdict } | null>();

  constructor(
    readonly policies: readonly Policy[],
    /** Its own policies or its boundary could not be read, so that only a Deny decides anything. */
    readonly isUnread: boolean,
    /** No step changes them. */
    readonly isLasting: boolean,
    /** Those of its own account. */
    private readonly rcpsOn: (action: string) => readonly Policy[],
  ) {}

  /** Where the verdict on an action is kept, if no statement tells one such call from another. */
  commonVerdict(action: string): { verdict?: AccessVerdict } | null {
    return entryOf(this.#common, action, () => {
      // A key's policy and a trust policy always have a say.
      if (!this.isLasting || this.isUnread || /^(kms|sts):/i.test(action)) return null;
      const isBlind = ({ resource, conditions }: Statement): boolean =>
        conditions.length === 0 && resource?.negated === false && resource.entries.includes("*");
      return statementsOn([...this.policies, ...this.rcpsOn(action)], action).every(isBlind) ? {} : null;
    });
  }
}

export function policiesIn(slots: readonly Slot[]): Policy[] {
  return slots.flatMap((slot) => slot.flatMap(({ policies }) => policies));
}

export function mayDeny(policies: readonly Policy[], action: string): boolean {
  return policies.some(({ statements }) =>
    statements.some((statement) => statement.effect === "Deny" && coversAction(statement, action) !== "no"),
  );
}

export function statementsOn(policies: readonly Policy[], action: string): Statement[] {
  return policies.flatMap(({ statements }) => statements.filter((each) => coversAction(each, action) !== "no"));
}
