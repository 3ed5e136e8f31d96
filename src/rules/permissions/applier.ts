import { entryOf } from "../../base/collections.js";
import { everyNeedOf } from "../../catalog/calls/grants.js";
import { regionKeys } from "../../catalog/calls/keys.js";
import type { Directory, Need, Way } from "../../catalog/calls/model.js";
import { tagKeys } from "../../catalog/calls/tags.js";
import { KEY_TYPES } from "../../catalog/shared/references.js";
import type { Caller, Thing } from "../../catalog/thing.js";
import { rootArn } from "../../iam/arn.js";
import type { Context } from "../../iam/context.js";
import { isFullyRead, type Policy } from "../../iam/policy.js";
import { coversAction } from "../../iam/statement.js";
import { holdingsIn, type PolicyHolder } from "../../rehearsal/access/holdings.js";
import { holderVersions, identityPolicies } from "../../rehearsal/access/identity-policies.js";
import { Inquiry } from "../../rehearsal/access/inquiry.js";
import { type AccessVerdict, callerMay } from "../../rehearsal/access/may.js";
import type { Slot } from "../../rehearsal/access/moment.js";
import { scpsOf } from "../../rehearsal/access/organization.js";
import { resourcePolicies } from "../../rehearsal/access/resource-policies.js";
import { mayBeGuarded, targetOfArn } from "../../rehearsal/access/targets.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import type { ProviderConfig } from "../../terraform/model.js";
import { isObject, Opaque, type Value } from "../../value/value.js";
import { sessionPolicies } from "../hops/actor.js";
import { rolesOf } from "./provider-roles.js";

export type During = { readonly before: Step } | { readonly after: Step };

/** The policies that bind the caller at some moment. Many steps share one, and so its answers. */
interface Standing {
  readonly policies: readonly Policy[];
  /** Its own policies or its boundary could not be read, so that only a Deny decides anything. */
  readonly isUnread: boolean;
  /** By region and action: whether it is allowed whatever the resource and the request. */
  readonly blanket: Map<string, boolean>;
}

/** A resource's policies, if only a Deny in them can matter. */
type Guard = readonly Policy[] | "decides";

const ANYTHING = new Opaque("any resource");
const RANK: Readonly<Record<AccessVerdict["allowed"], number>> = { never: 0, sometimes: 1, unknown: 2, always: 3 };

/** The identity that makes one provider configuration's calls. */
export class Applier {
  /** Why reads of its policies failed. */
  readonly failures = new Set<string>();
  /** At some step its policies were not all read. */
  wasUnread = false;
  /** Some call was allowed without a look at the organization's policies. */
  wasWeakened = false;
  readonly #standings = new Map<string, Standing>();
  readonly #atMoment = new WeakMap<During, Standing>();
  readonly #guards = new WeakMap<During, Map<Value, Guard>>();
  readonly #holder: PolicyHolder | undefined;
  readonly #session: readonly Policy[] | undefined;
  readonly #sessionTags: Context;

  constructor(
    private readonly rehearsal: Rehearsal,
    provider: ProviderConfig,
    readonly caller: Caller,
  ) {
    const { kind, account, name } = caller;
    const { partition } = rehearsal.placeOf(provider);
    this.#holder = kind === "role" || kind === "user" ? { kind, account, name, partition } : undefined;
    const session = rolesOf(provider).findLast(({ arn }, at, all) => at === all.length - 1 && arn === caller.arn);
    this.#session = sessionPolicies({ label: caller.arn, session, route: { roles: [] } });
    const tags = isObject(session?.tags) ? tagKeys("aws:PrincipalTag", session.tags) : {};
    this.#sessionTags = { ...tags, "aws:PrincipalTag/*": undefined };
  }

  /** Without an account to ask, only what the plans and the provider's own settings say of it can be judged. */
  get isKnownOffline(): boolean {
    const holder = this.#holder;
    const isManaged =
      holder && holderVersions(this.rehearsal, holder).length + holdingsIn(this.rehearsal).of(holder).length > 0;
    return isManaged || this.#session !== undefined;
  }

  /** All that a policy should allow for a step. */
  needsOf(step: Step): Need[] {
    return everyNeedOf(step.thing, step.kind, directoryFor(this.rehearsal, step.thing, step));
  }

  /** The verdict on the way that fares best. Undefined if the need is met, or nothing that was read bears on it. */
  judge(need: Need, step: Step, moment: During): { readonly way: Way; readonly verdict: AccessVerdict } | undefined {
    const standing = this.#standingAt(moment);
    const isOpen = standing.isUnread
      ? !need.actions.every((action) => mayDeny(standing.policies, action))
      : need.actions.some((action) => this.#allowsAll(standing, action, step.thing, moment));
    if (isOpen && !this.#isGuarded(need, step.thing, moment)) return undefined;
    let best: { way: Way; verdict: AccessVerdict } | undefined;
    for (const way of need.ways()) {
      const verdict = this.may(moment, way, need.time === "making" && !way.action.startsWith("kms:"));
      if (!verdict || verdict.allowed === "always") return undefined;
      if (!best || RANK[verdict.allowed] > RANK[best.verdict.allowed]) best = { way, verdict };
    }
    return standing.isUnread && best?.verdict.allowed === "unknown" ? undefined : best;
  }

  /** `isBare`: no resource policy bears on it. */
  may(moment: During, { action, resource, context }: Way, isBare = false): AccessVerdict | undefined {
    const call = { action, resource, context: { ...this.#sessionTags, ...context }, target: isBare ? null : undefined };
    const verdict = callerMay(this.rehearsal, moment, call, this.#session);
    this.wasWeakened ||= verdict?.decision.weakened === true;
    return verdict;
  }

  #allowsAll({ blanket }: Standing, action: string, thing: Thing, moment: During): boolean {
    const { place } = thing;
    return entryOf(blanket, `${typeof place.region === "string" ? place.region : ""} ${action}`, () => {
      const context = action === "iam:PassRole" ? { "aws:RequestedRegion": undefined } : regionKeys(thing, action);
      return this.may(moment, { action, resource: ANYTHING, context }, true)?.allowed === "always";
    });
  }

  /** Whether a resource policy may refuse what the caller's own policies allow. */
  #isGuarded({ time, action, resource }: Need, thing: Thing, moment: During): boolean {
    if (time === "making" || !mayBeGuarded(action)) return false;
    const known = this.#guards.get(moment) ?? new Map<Value, Guard>();
    this.#guards.set(moment, known);
    const guard = entryOf(known, resource(), () => this.#findGuard(resource(), thing, moment));
    return guard === "decides" || mayDeny(guard, action);
  }

  #findGuard(resource: Value, { place }: Thing, moment: During): Guard {
    const target = targetOfArn(this.rehearsal, resource, place);
    if (!target) return [];
    if (target.place.account !== this.caller.account) return "decides";
    const inquiry = new Inquiry(this.rehearsal, moment, undefined, "denials");
    const { main, added } = resourcePolicies(inquiry, target);
    const policies = policiesIn([main, ...added]);
    const isKey = KEY_TYPES.includes(target.type);
    return policies.every(isFullyRead) && (!isKey || policiesIn([main]).every((one) => this.#defers(one)))
      ? policies
      : "decides";
  }

  /** Whether a key's policy leaves every decision to the account's own policies, as the default one does. */
  #defers({ statements }: Policy): boolean {
    const root = rootArn(this.#holder?.partition ?? "aws", this.caller.account);
    return statements.some(
      ({ effect, action, resource, principal, conditions }) =>
        effect === "Allow" &&
        conditions.length === 0 &&
        [action, resource, principal].every((element) => element?.negated === false) &&
        action?.entries.includes("kms:*") &&
        resource?.entries.includes("*") &&
        principal?.entries.some(({ value }) => value === root),
    );
  }

  #standingAt(moment: During): Standing {
    const standing = this.#atMoment.get(moment) ?? this.#findStanding(moment);
    this.#atMoment.set(moment, standing);
    this.wasUnread ||= standing.isUnread;
    return standing;
  }

  #findStanding(moment: During): Standing {
    const inquiry = new Inquiry(this.rehearsal, moment);
    const own = this.#holder && identityPolicies(inquiry, this.#holder);
    const slots = own ? [...own.slots, own.boundary] : [];
    for (const failure of inquiry.failures) this.failures.add(failure);
    const key = slots
      .map((slot) =>
        slot.map(({ policies, from }) => [policies.map(({ name }) => name), from.map(({ status }) => status)]),
      )
      .join("|");
    return entryOf(this.#standings, key, () => {
      const scps = scpsOf(inquiry, this.caller.account);
      const policies = [
        ...policiesIn(slots),
        ...(this.#session ?? []),
        ...(scps === "unread" ? [] : (scps?.flat() ?? [])),
      ];
      const isBlind = policiesIn(slots).some(({ document }) => !document) || this.caller.kind === "federated";
      return { policies, isUnread: isBlind && !this.#session, blanket: new Map() };
    });
  }
}

/** The account's roles, users and groups, as a step of `thing` finds them. */
export function directoryFor(rehearsal: Rehearsal, thing: Thing, step?: Step): Directory {
  return (kind, name) => {
    const inquiry = new Inquiry(rehearsal, step ? { before: step } : "end", thing.resource.provider);
    const fact = inquiry.ask(kind, thing.place.account, name);
    if (fact.state !== "present") return undefined;
    const { content } = fact;
    const { tags, boundary = null } = content as Partial<{ tags: Record<string, string>; boundary: string }>;
    return { arn: content.arn, tags, boundary };
  };
}

function policiesIn(slots: readonly Slot[]): Policy[] {
  return slots.flat().flatMap(({ policies }) => policies);
}

function mayDeny(policies: readonly Policy[], action: string): boolean {
  return policies.some(({ statements }) =>
    statements.some((statement) => statement.effect === "Deny" && coversAction(statement, action) !== "no"),
  );
}
