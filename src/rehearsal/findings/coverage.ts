import { entryOf, groupBy, unique } from "../../base/collections.js";
import { listed } from "../../base/wording.js";
import { checksOf, runsAt } from "../../catalog/checks/listing.js";
import { generatedLimits } from "../../catalog/limits.js";
import { presumedReferences } from "../../catalog/presumed-references.js";
import type { Row } from "../../catalog/row.js";
import { KEY_TYPES } from "../../catalog/shared/references.js";
import type { Plan, Resource } from "../../terraform/model.js";
import { topOf } from "../../value/paths.js";
import type { Step, Unit } from "../model.js";
import type { PlanRehearsal } from "../plan-rehearsal.js";
import type { Coverage, Unchecked } from "../report.js";
import type { Sink } from "../rule.js";

/** Providers whose resources call nothing, so that nothing can refuse them. */
const SELF_CONTAINED = new Set(["hashicorp/random", "hashicorp/time", "hashicorp/tls"]);

const SCRIPT_HOLDERS = new Set(["terraform_data", "null_resource"]);

type Notes = Omit<Sink, "report">;

export const PARTIAL_PLAN = "The plan covers only a part of the configuration; what it leaves out was not checked.";

const changes = new WeakMap<Plan, readonly Resource[]>();

function changesOf({ plan }: Unit): readonly Resource[] {
  return entryOf(changes, plan, () =>
    plan.resources.filter(({ mode, action }) => mode === "managed" && action !== "no-op"),
  );
}

/** Says what no rule could speak for: types that we know nothing of, and values that checks found unknown. */
export function noteBlindSpots(rehearsal: PlanRehearsal, out: Notes): void {
  const callsAws = ({ resource }: Step): boolean => resource.provider.type === "aws" && resource.mode === "managed";
  if (!rehearsal.facts.available && rehearsal.steps.some(callsAws))
    out.assume("whoever applies the plan has the permissions that it needs; --live or --account would check them");
  for (const unit of rehearsal.units) {
    const { plan } = unit;
    for (const { address = "", reason, unread, absent } of plan.gaps)
      out.unchecked(
        unread ? "unreadable-input" : absent ? "needs-source" : "not-understood",
        { plan, address },
        reason,
      );
    for (const [address, doubt] of plan.fromSource?.doubts ?? [])
      if (plan.blocks.get(address)?.mode === "managed") out.unchecked("unknown-value", { plan, address }, doubt);
    if (plan.partial) out.assume(PARTIAL_PLAN);
    if (!plan.gaps.some(({ unread }) => unread)) noteLostSource(unit, out);
    for (const resource of changesOf(unit)) noteResource(rehearsal, unit, resource, out);
  }
}

/** A saved plan holds the block of all that it creates, unless a file has gone from its archive. */
function noteLostSource(unit: Unit, out: Notes): void {
  const { plan } = unit;
  const lost = changesOf(unit).find(
    ({ action, blockAddress }) => action === "create" && !plan.blocks.has(blockAddress),
  );
  if (plan.form === "saved" && lost)
    out.unchecked("unreadable-input", { plan, address: "" }, `the saved plan lacks the source of ${lost.blockAddress}`);
}

/** Whether its row says how a step of this type can itself go wrong, and not only what must come before it. */
function isKnownWell(row: Row | undefined): boolean {
  if (row?.policies || row?.live) return true;
  // Knowing which key encrypts it says nothing of its steps.
  const refers = row?.references?.some(({ to, missing }) => to !== KEY_TYPES || missing !== undefined);
  return Boolean(refers || row?.checks.some(({ kind }) => !["prerequisite", "artifact", "offering"].includes(kind)));
}

function noteLittleKnown(resource: Resource, row: Row | undefined, out: Notes): void {
  const { type } = resource;
  if (row || generatedLimits(type) || presumedReferences(type, row).length > 0)
    out.unchecked("partly-known", resource, `little is known of ${type}: see willapply rules ${type}`);
  else out.unchecked("unknown-type", resource, `nothing is known of ${type}`);
}

function noteResource(rehearsal: PlanRehearsal, { plan, mocked }: Unit, resource: Resource, out: Notes): void {
  const version = rehearsal.newThing(resource) ?? rehearsal.oldThing(resource);
  if (resource.action === "unrecognised")
    out.unchecked("not-understood", resource, "the plan's action for it is not one that willapply knows");
  else if (resource.action === "forget" || SELF_CONTAINED.has(resource.provider.source)) return;
  else if (SCRIPT_HOLDERS.has(resource.type))
    out.unchecked("partly-known", resource, "what its provisioners do, if it has any, is not checked");
  else if (resource.provider.type !== "aws")
    out.unchecked("unknown-type", resource, `what ${resource.provider.source} resources do is not modelled`);
  else if (!isKnownWell(version?.row)) noteLittleKnown(resource, version?.row, out);
  else if (version?.undecided) {
    const names = listed(unique([...version.undecided].map((path) => topOf(path))).sort());
    const fromMocks = mocked?.reached.get(resource.address)?.attributes;
    if (fromMocks && [...version.undecided].every((path) => fromMocks.has(topOf(path))))
      out.unchecked(
        "unknown-value",
        resource,
        `the value of ${names} may rest on a mock; plan again once the dependency is applied`,
      );
    else if (plan.fromSource)
      out.unchecked("unknown-value", resource, `the source alone does not show the value of ${names}`);
    else if (plan.form === "json")
      out.unchecked("needs-source", resource, `plan JSON does not show the value of ${names}; the saved plan may`);
    else out.unchecked("unknown-value", resource, `the value of ${names} is not known until the apply`);
  }
}

/** A change counts as checked if nothing about it is listed as unchecked, and no rule broke down. */
export function coverageOf(rehearsal: PlanRehearsal, unchecked: Iterable<Unchecked>): Coverage {
  const { units } = rehearsal;
  const open = new Map<string | undefined, Set<string | undefined>>();
  let ruleFailed = false;
  for (const { code, unit, address } of unchecked) {
    entryOf(open, unit, () => new Set()).add(address);
    ruleFailed ||= code === "rule-failed" && address === undefined;
  }
  const count = (counts: (address: string, unit: Unit) => boolean): number =>
    units.reduce((sum, unit) => sum + changesOf(unit).filter(({ address }) => counts(address, unit)).length, 0);
  return {
    changes: count(() => true),
    checked: ruleFailed ? 0 : count((address, { name }) => !open.get(name)?.has(address)),
    checks: checksRun(rehearsal),
    littleKnown: littleKnownIn(rehearsal),
  };
}

/** A generated reference may be no check of AWS's at all, so it is not counted. */
function checksRun({ steps, facts }: PlanRehearsal): number {
  const ids = [...groupBy(steps, ({ thing }) => thing.type)].flatMap(([type, own]) => {
    const kinds = unique(own.map(({ kind }) => kind));
    const running = checksOf(type, own[0]?.thing.row, []).filter((each) =>
      kinds.some((kind) => runsAt(each, kind, facts.available)),
    );
    return running.map(({ check }) => check.id);
  });
  return new Set(ids).size;
}

function littleKnownIn({ units, catalog }: PlanRehearsal): string[] {
  const calling = ({ type, action, provider }: Resource): boolean =>
    action !== "forget" && !SELF_CONTAINED.has(provider.source) && !SCRIPT_HOLDERS.has(type);
  return [...groupBy(units.flatMap(changesOf), ({ type }) => type)]
    .filter(([type]) => !isKnownWell(catalog.row(type)))
    .map(([type, all]) => ({ type, count: all.filter(calling).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ type }) => type);
}
