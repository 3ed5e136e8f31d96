import { addTo, entryOf, groupBy, lazy } from "../../base/collections.js";
import { BUCKET, KEY, ROLE } from "../../catalog/core-types.js";
import { KEY_TYPES } from "../../catalog/shared/references.js";
import type { Thing } from "../../catalog/thing.js";
import { parseIamArn, rootArn } from "../../iam/arn.js";
import { FEW } from "../../iam/arn-index.js";
import { emptyPolicy, type Policy, parsePolicy, unreadPolicy } from "../../iam/policy.js";
import { likenessOf, StatementIndex } from "../../iam/statement-index.js";
import { keyOf } from "../../value/equality.js";
import { isVague } from "../../value/paths.js";
import { plainText } from "../../value/text.js";
import type { Rehearsal } from "../model.js";
import { grantIn, policyFromFact, policyIn } from "./documents.js";
import type { Inquiry } from "./inquiry.js";
import { fixed, NOTHING, type Option, perRehearsal, type Slot, versionsOf } from "./moment.js";
import { type Target, targetNamed } from "./targets.js";

/** An object's policy at one moment. */
export interface ResourcePolicies {
  /** Each option holds one whole policy. */
  readonly main: Slot;
  /** Statements that other resources add to it. */
  readonly added: readonly Slot[];
}

/** A version of a resource that sets another object's policy (at `path`), or adds a statement to it. */
interface Setter {
  readonly thing: Thing;
  readonly path?: string;
}

/** The setters of one object. */
interface OwnSetters {
  readonly replacing: readonly Setter[];
  /** Each one alone. */
  readonly adding: StatementIndex<readonly Thing[]>;
  /** The same, with those together that differ only in the sources that they admit. */
  readonly addingAlike: () => StatementIndex<readonly Thing[]>;
  /** Of both kinds, those that are there after the apply. */
  readonly standing: readonly Thing[];
}

interface Setters {
  readonly byTarget: ReadonlyMap<string, OwnSetters>;
  /** Those whose object is not known. */
  readonly unplaced: readonly Thing[];
  /** Those, and those whose object is not in the plans. An object whose name is not known may be any of these. */
  readonly forOutsiders: readonly Thing[];
}

const NO_SETTERS = ownSetters([]);
const setterIndexes = perRehearsal(() => new Map<string, Setters>());

/** The trust, key, bucket or other policy of an object, as the earlier steps have left it. */
export function resourcePolicies(inquiry: Inquiry, target: Target): ResourcePolicies {
  const { own, unplaced } = settersOf(inquiry.rehearsal, target);
  const { replacing, adding, addingAlike } = own;
  const { present, gap } = inquiry.inPlace(replacing.map(({ thing }) => thing));
  const isPresent = new Set(present);
  const set = replacing
    .filter(({ thing }) => isPresent.has(thing))
    .map(({ thing, path = "" }): Option => ({ policies: [policyIn(thing, path)], from: [thing] }));
  // What the state and the account hold was put there by a resource that has been deleted by now.
  const wasReset = replacing.some(({ thing }) => thing.status === "removed");
  const stranger = unplaced.find((thing) => inquiry.presence(thing) !== "never");
  if (stranger && gap) return { main: fixed(unreadPolicy(stranger.address)), added: [] };
  const index = adding.all.length > FEW && inquiry.lacksSource ? addingAlike() : adding;
  const added = inquiry.sieve(index).flatMap((alike) => addedBy(inquiry, alike));
  return { main: gap ? [...set, ...ownPolicy(inquiry, target, wasReset)] : set, added };
}

/** The resources that set a target's policy after the apply. */
export function policySetters(rehearsal: Rehearsal, target: Target): readonly Thing[] {
  return settersOf(rehearsal, target).own.standing;
}

/** Whether any resource of the plans adds a statement to a target's policy, at any moment. */
export function isAddedTo(rehearsal: Rehearsal, target: Target): boolean {
  return settersOf(rehearsal, target).own.adding.all.length > 0;
}

/** Of several that decide alike, one that is certain to be there stands for all. */
function addedBy(inquiry: Inquiry, alike: readonly Thing[]): Slot[] {
  const racing: Thing[] = [];
  for (const thing of alike) {
    const presence = inquiry.presence(thing);
    if (presence === "always") return [[{ policies: [grantIn(thing)], from: [thing] }]];
    if (presence === "sometimes") racing.push(thing);
  }
  return racing[0] ? [[{ policies: [grantIn(racing[0])], from: racing }, NOTHING]] : [];
}

function ownPolicy(inquiry: Inquiry, target: Target, wasReset: boolean): Slot {
  const { present } = inquiry.inPlace(target.versions);
  const versions = present.length > 0 ? present : target.versions.filter(({ status }) => status === "created");
  if (versions.length === 0)
    return fixed(wasReset ? defaultPolicy(inquiry.rehearsal, target) : policyInAccount(inquiry, target));
  return versions.map((thing): Option => {
    const path = thing.row?.policies?.find(({ kind, guards }) => kind !== "identity" && !guards)?.attribute;
    const isSet = path !== undefined && thing.has(path) !== "no";
    const isOwn = isSet && (!wasReset || thing.resource.isConfigured(path) === true);
    if (isOwn) return { policies: [policyIn(thing, path)], from: [thing] };
    const isBare = wasReset || thing.status === "created" || (path !== undefined && thing.get(path) === "");
    return {
      policies: [isBare ? defaultPolicy(inquiry.rehearsal, target) : policyInAccount(inquiry, target)],
      from: [thing],
    };
  });
}

function policyInAccount(inquiry: Inquiry, { type, arn, place, lookup }: Target): Policy {
  if (type === ROLE) {
    const role = parseIamArn(arn)?.name ?? arn;
    const name = `the trust policy of ${plainText(role)}`;
    const fact = inquiry.ask("role", place.account, role);
    if (fact.state === "present") return policyFromFact(fact.content.trust, name);
    return lookup ? policyIn(lookup, "assume_role_policy") : unreadPolicy(name);
  }
  const name = `the policy of ${plainText(arn)}`;
  const fact = inquiry.ask("resourcePolicy", place.account, arn, type === BUCKET ? undefined : place.region);
  if (fact.state !== "present") return unreadPolicy(name);
  return fact.content.document === null ? emptyPolicy(name) : policyFromFact(fact.content.document, name);
}

/** What an object has when nobody gives it a policy. */
function defaultPolicy({ catalog }: Rehearsal, { type, place }: Target): Policy {
  if (KEY_TYPES.includes(type)) {
    // https://docs.aws.amazon.com/kms/latest/developerguide/key-policy-default.html
    const Principal = { AWS: rootArn(place.partition, place.account) };
    return parsePolicy(
      { Statement: { Effect: "Allow", Resource: "*", Principal, Action: "kms:*" } },
      "the default key policy",
    );
  }
  const row = catalog.row(type);
  const Statement = row?.ownPolicy?.initial?.(place);
  return Statement ? parsePolicy({ Statement }, `the default ${row?.noun} policy`) : emptyPolicy("no policy");
}

function settersOf(rehearsal: Rehearsal, { type, arn }: Target): { own: OwnSetters; unplaced: readonly Thing[] } {
  const { byTarget, unplaced, forOutsiders } = indexSetters(rehearsal, KEY_TYPES.includes(type) ? KEY : type);
  return { own: byTarget.get(keyOf(arn) ?? "") ?? NO_SETTERS, unplaced: isVague(arn) ? forOutsiders : unplaced };
}

function indexSetters(rehearsal: Rehearsal, type: string): Setters {
  return entryOf(setterIndexes(rehearsal), type, () => {
    const byTarget = new Map<string, Setter[]>();
    const unplaced: Thing[] = [];
    const forOutsiders: Thing[] = [];
    const add = (thing: Thing, attribute: string, path?: string): void => {
      const value = thing.get(attribute);
      const target = targetNamed(rehearsal, thing, value, type);
      const key = target && keyOf(target.arn);
      if (!target?.versions.length) forOutsiders.push(thing);
      if (key !== undefined) addTo(byTarget, key, { thing, path });
      else if (isVague(value)) unplaced.push(thing);
    };
    for (const row of rehearsal.catalog.rows) {
      const policy = row.policies?.find(({ guards }) => guards?.type === type);
      const attribute = row.grant?.to === type ? row.grant.attribute : policy?.guards?.attribute;
      if (attribute) for (const thing of versionsOf(rehearsal, row.type)) add(thing, attribute, policy?.attribute);
    }
    return { byTarget: new Map([...byTarget].map(([key, all]) => [key, ownSetters(all)])), unplaced, forOutsiders };
  });
}

function ownSetters(all: readonly Setter[]): OwnSetters {
  const adding = all.filter(({ path }) => path === undefined).map(({ thing }) => thing);
  const indexOf = (groups: Thing[][]): StatementIndex<readonly Thing[]> =>
    new StatementIndex<readonly Thing[]>(groups, ([first]) => first && grantIn(first).statements);
  const likeness = (thing: Thing): string | Thing => {
    const [only, ...more] = grantIn(thing).statements;
    return (only && more.length === 0 ? likenessOf(only) : undefined) ?? thing;
  };
  return {
    replacing: all.filter(({ path }) => path !== undefined),
    adding: indexOf(adding.map((thing) => [thing])),
    addingAlike: lazy(() => indexOf([...groupBy(adding, likeness).values()])),
    standing: all.map(({ thing }) => thing).filter(({ status }) => status !== "removed"),
  };
}
