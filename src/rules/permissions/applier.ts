import { entryOf } from "../../base/collections.js";
import { everyNeedOf } from "../../catalog/calls/grants.js";
import { regionKeys } from "../../catalog/calls/keys.js";
import type { Directory, Need, Way } from "../../catalog/calls/model.js";
import { tagKeys } from "../../catalog/calls/tags.js";
import { KEY_TYPES } from "../../catalog/shared/references.js";
import type { Caller, Thing } from "../../catalog/thing.js";
import { parseArn, rootArn } from "../../iam/arn.js";
import { type Context, mergedContext } from "../../iam/context.js";
import { isFullyRead, type Policy } from "../../iam/policy.js";
import { mayBeGrantedByAcl } from "../../rehearsal/access/bucket-acls.js";
import type { PolicyHolder } from "../../rehearsal/access/holdings.js";
import { identityPolicies } from "../../rehearsal/access/identity-policies.js";
import { Inquiry } from "../../rehearsal/access/inquiry.js";
import { callerAsHolder, managesCaller } from "../../rehearsal/access/managed-caller.js";
import { type AccessVerdict, callerMay } from "../../rehearsal/access/may.js";
import { rcpsOf, scpsOf } from "../../rehearsal/access/organization.js";
import { isAddedTo, resourcePolicies } from "../../rehearsal/access/resource-policies.js";
import { mayBeGuarded, targetOfArn } from "../../rehearsal/access/targets.js";
import type { Rehearsal, Step } from "../../rehearsal/model.js";
import type { ProviderConfig } from "../../terraform/model.js";
import { isObject, Opaque, type Value } from "../../value/value.js";
import { sessionPolicies } from "../hops/actor.js";
import { rolesOf } from "./provider-roles.js";
import { mayDeny, policiesIn, Standing, statementsOn } from "./standing.js";

export type During = { readonly before: Step } | { readonly after: Step };

/** A resource's policies at some moment, but for the Allows that other resources add. */
interface Guard {
  readonly policies: readonly Policy[];
  /** More than a Deny in them can matter. */
  readonly decides: boolean;
  /** They are all that it has. */
  readonly isWhole: boolean;
}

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
  /** All the needs of each step that is refused some. The policy for the fix asks for them again. */
  readonly refusedNeeds = new Map<Step, readonly Need[]>();
  readonly #standings = new Map<string, Standing>();
  readonly #atMoment = new WeakMap<During, Standing>();
  #lasting: Standing | undefined;
  readonly #guards = new WeakMap<During, Map<Value, Guard>>();
  readonly #holder: PolicyHolder | undefined;
  readonly #session: readonly Policy[] | undefined;
  readonly #sessionTags: Context;

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly provider: ProviderConfig,
    readonly caller: Caller,
  ) {
    this.#holder = callerAsHolder(rehearsal, provider);
    const session = rolesOf(provider).findLast(({ arn }, at, all) => at === all.length - 1 && arn === caller.arn);
    this.#session = sessionPolicies({ label: caller.arn, session, route: { roles: [] } });
    const tags = isObject(session?.tags) ? tagKeys("aws:PrincipalTag", session.tags) : {};
    this.#sessionTags = { ...tags, "aws:PrincipalTag/*": undefined };
  }

  /** Without an account to ask, only what the plans and the provider's own settings say of it can be judged. */
  get isKnownOffline(): boolean {
    return managesCaller(this.rehearsal, this.provider) || this.#session !== undefined;
  }

  /** All that a policy should allow for a step. */
  needsOf(step: Step): Need[] {
    const directory = directoryFor(this.rehearsal, step.thing, step);
    return everyNeedOf(step.thing, step.kind, directory, this.refusedNeeds.get(step));
  }

  /** The verdict on the way that fares best. Undefined if the need is met, or nothing that was read bears on it. */
  judge(need: Need, step: Step, moment: During): { readonly way: Way; readonly verdict: AccessVerdict } | undefined {
    const standing = this.#standingAt(moment);
    const isOpen = standing.isUnread
      ? !need.actions.every((action) => mayDeny(standing.policies, action))
      : need.actions.some((action) => this.#allowsAll(standing, action, step.thing, moment));
    if (isOpen && !this.#isGuarded(need, moment)) return undefined;
    let best: { way: Way; verdict: AccessVerdict } | undefined;
    for (const way of need.ways()) {
      const verdict = this.may(moment, way, need.time === "making" && !way.action.startsWith("kms:"));
      if (!verdict || verdict.allowed === "always") return undefined;
      if (!best || RANK[verdict.allowed] > RANK[best.verdict.allowed]) best = { way, verdict };
    }
    return standing.isUnread && best?.verdict.allowed === "unknown" ? undefined : best;
  }

  /** `isBare`: no resource policy bears on it. */
  may(moment: During, way: Way, isBare = false): AccessVerdict | undefined {
    const common = this.#lasting?.commonVerdict(way.action);
    if (!common || !this.#isUpToCaller(way, moment, isBare)) return this.#evaluate(moment, way, isBare);
    common.verdict ??= this.#evaluate(moment, way, isBare);
    return common.verdict;
  }

  #evaluate(moment: During, { action, resource, context }: Way, isBare: boolean): AccessVerdict | undefined {
    const call = {
      action,
      resource,
      context: mergedContext(this.#sessionTags, context),
      target: isBare ? null : undefined,
    };
    const verdict = callerMay(this.rehearsal, moment, call, this.#session);
    this.wasWeakened ||= verdict?.decision.weakened === true;
    return verdict;
  }

  /** Whether a call stays within the account, and no resource policy says anything of it. */
  #isUpToCaller({ action, resource }: Way, moment: During, isBare: boolean): boolean {
    const arn = parseArn(resource);
    if (arn && arn.account !== "" && arn.account !== this.caller.account) return false;
    if (isBare || resource === "*" || !mayBeGuarded(action)) return true;
    if (!arn || mayBeGrantedByAcl(action)) return false;
    const { policies, decides, isWhole } = this.#guardOf(resource, moment);
    return isWhole && !decides && statementsOn(policies, action).length === 0;
  }

  #allowsAll({ blanket }: Standing, action: string, thing: Thing, moment: During): boolean {
    const { place } = thing;
    return entryOf(blanket, `${typeof place.region === "string" ? place.region : ""} ${action}`, () => {
      const context = action === "iam:PassRole" ? { "aws:RequestedRegion": undefined } : regionKeys(thing, action);
      return this.may(moment, { action, resource: ANYTHING, context }, true)?.allowed === "always";
    });
  }

  /** Whether a resource policy may refuse what the caller's own policies allow. */
  #isGuarded({ time, action, resource }: Need, moment: During): boolean {
    if (time === "making" || !mayBeGuarded(action)) return false;
    const { decides, policies } = this.#guardOf(resource(), moment);
    return decides || mayDeny(policies, action);
  }

  #guardOf(resource: Value, moment: During): Guard {
    const known = entryOf(this.#guards, moment, () => new Map<Value, Guard>());
    return entryOf(known, resource, () => this.#findGuard(resource, moment));
  }

  #findGuard(resource: Value, moment: During): Guard {
    const { thing } = "before" in moment ? moment.before : moment.after;
    const target = targetOfArn(this.rehearsal, resource, thing.place);
    if (!target) return { policies: [], decides: false, isWhole: true };
    if (target.place.account !== this.caller.account) return { policies: [], decides: true, isWhole: false };
    const { main, added } = resourcePolicies(new Inquiry(this.rehearsal, moment, undefined, "denials"), target);
    const policies = policiesIn([main, ...added]);
    const isKey = KEY_TYPES.includes(target.type);
    const defers = policies.every(isFullyRead) && (!isKey || policiesIn([main]).every((one) => this.#defers(one)));
    return { policies, decides: !defers, isWhole: !isAddedTo(this.rehearsal, target) };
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
    const standing = this.#lasting ?? entryOf(this.#atMoment, moment, () => this.#findStanding(moment));
    if (standing.isLasting) this.#lasting = standing;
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
      const rcpsOn = (action: string): readonly Policy[] => {
        const rcps = rcpsOf(inquiry, this.caller.account, action);
        return rcps === "unread" ? [] : (rcps ?? []);
      };
      return new Standing(policies, isBlind && !this.#session, !inquiry.dependsOnMoment, rcpsOn);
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
