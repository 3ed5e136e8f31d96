import type { Decision } from "../../iam/decision.js";
import type { Policies, Request } from "../../iam/evaluate.js";
import type { UncheckedCode } from "../../rehearsal/report.js";
import type { Chain, StateCall } from "../../terragrunt/chains.js";
import type { Role } from "../../terragrunt/model.js";
import type { Value } from "../../value/value.js";

/** One request of a chain, and what AWS will say to it. */
export interface Hop {
  readonly chain: Chain;
  /** The role that it asks for, or else the call that it makes. */
  readonly role?: Role;
  readonly call?: StateCall;
  /** An ARN, or what is known of whoever makes it. */
  readonly from: Value;
  readonly action: string;
  readonly resource: Value;
  readonly verdict: HopVerdict;
}

export type HopVerdict =
  | { readonly outcome: "allowed"; readonly weakened?: boolean; readonly trial?: () => Trial }
  | { readonly outcome: "unknown"; readonly code: UncheckedCode; readonly reason: string }
  | HopRefusal;

export interface HopRefusal {
  readonly outcome: "refused";
  readonly cause: "policy" | "no-such-role" | "no-such-bucket" | "duration";
  /** One clause. */
  readonly reason: string;
  /** Why it is not certain. */
  readonly doubt?: string;
  /** For a refusal by policy: what was evaluated, so that a change can be tried. */
  readonly trial?: () => Trial;
}

export interface Trial {
  readonly request: Request;
  readonly policies: Policies;
  readonly decision: Decision;
}

export type RefusedHop = Hop & { readonly verdict: HopRefusal };

export function isRefused(hop: Hop): hop is RefusedHop {
  return hop.verdict.outcome === "refused";
}

export function unknown(code: UncheckedCode, reason: string): HopVerdict {
  return { outcome: "unknown", code, reason };
}

/** The verdict on a question that the account did not answer. */
export function unanswered(what: string, failure: string | undefined): HopVerdict {
  return failure
    ? unknown("read-failed", failure)
    : unknown("needs-account", `${what} was not read; --account or --live would give it`);
}
