import { mapAnnouncing } from "../base/activity.js";
import type { Facts } from "../rehearsal/facts.js";
import { locationAt } from "../rehearsal/findings/frames.js";
import { reportFrom } from "../rehearsal/findings/pass.js";
import type { IdentityChain, Report, Unchecked, UnitChains } from "../rehearsal/report.js";
import { startingActor } from "../rules/hops/actor.js";
import type { Edit } from "../rules/hops/edits.js";
import { type Hop, isRefused, type RefusedHop } from "../rules/hops/hop.js";
import { smallestChange } from "../rules/hops/policy-change.js";
import { nameOf, textOf } from "../rules/hops/wording.js";
import { ROLES_MANUALS } from "../rules/runs/roles-manuals.js";
import { type Chain, chainsOf } from "../terragrunt/chains.js";
import type { Fault, TerragruntUnit } from "../terragrunt/model.js";
import type { Tree } from "../terragrunt/tree.js";
import type { UnitFile } from "../terragrunt/unit.js";
import { withoutCredentials } from "../value/credentials.js";
import { isUnknown } from "../value/value.js";
import { blocks } from "./arrange.js";
import { assumptionsOf } from "./assumptions.js";
import { configurationFindings } from "./configuration.js";
import { Judge } from "./judge.js";
import { causeOf, firstRefusals, refusalFinding } from "./refusals.js";
import { describeMissing, missingFrom, nothingJudged, resolutionOf } from "./resolution.js";
import { type UnitFinding, withSharedCauses } from "./shared-causes.js";
import { type WayOut, waysOut } from "./way-out.js";

interface Judged {
  readonly unit: TerragruntUnit;
  readonly chains: readonly { readonly chain: Chain; readonly hops: readonly Hop[] }[];
}

/** A longer fix is printed once, and the other findings that it mends point there. */
const LONGEST_REPEATED_FIX = 3000;

/** Judges every hop of a tree. It can be run again as facts come in. `ways` is given the edits, by fingerprint. */
export function review(
  tree: Tree,
  all: readonly UnitFile[],
  facts: Facts,
  callerIsNamed: boolean,
  ways?: Map<string, readonly Edit[]>,
): Report {
  const { run, secrets } = tree.reader;
  const found: UnitFinding[] = [];
  const unchecked: Unchecked[] = [];
  const judge = new Judge(facts, run.caller, run.bootstrap);
  const units = all.filter((unit) => unit.leftOut === undefined);
  const { order, cycles } = tree.sort(units);
  const judged = mapAnnouncing(
    "Judging units",
    units,
    (unit): Judged => ({
      unit,
      chains: chainsOf(unit, tree).map((chain) => ({ chain, hops: [...judge.hopsOf(chain)] })),
    }),
  );
  const hops = judged.flatMap(({ chains }) => chains.flatMap((each) => each.hops));
  const failing = new Set(hops.filter(blocks).map(({ chain }) => chain.owner));
  const fixFor = fixes(facts.available && failing.size > 0 ? waysOut(order, failing, tree, judge) : new Map());
  for (const { unit, chains } of judged) {
    const refused = chains.flatMap((each) => each.hops).filter(isRefused);
    for (const hop of firstRefusals(chains.map((each) => each.hops))) {
      const { lineEdits: edits, ...fix } = fixFor(unit, hop, refused);
      const finding = refusalFinding(unit, hop, fix, whyUnsure(unit, hop, callerIsNamed));
      const frames = (finding.detail?.frames ?? []).map((frame) => ({ ...frame, title: secrets.scrub(frame.title) }));
      const variant = `${finding.denied?.from} ${hop.action} ${finding.denied?.resource}`;
      found.push({ unit, finding: { ...finding, detail: { frames } }, variant, edits, ...causeOf(hop) });
    }
    noteUnchecked(
      unit,
      chains.flatMap((each) => each.hops),
      facts,
      unchecked,
    );
  }
  const inspected = new Map<TerragruntUnit, readonly Fault[]>(units.map((unit) => [unit, unit.inspect().faults]));
  for (const unit of order) {
    const faults = [...unit.faults, ...(inspected.get(unit) ?? [])];
    for (const finding of configurationFindings(unit, faults, cycles.get(unit))) {
      const { message, location } = finding;
      const cause = `${location?.file}:${location?.line} ${message}`;
      found.push({ unit, finding, variant: message, cause, headline: message });
    }
  }
  const placed = withSharedCauses(found, units, tree);
  const resolutions = units.map(resolutionOf);
  const missing = missingFrom(resolutions, run.caller !== undefined, (text) => withoutCredentials(secrets.scrub(text)));
  unchecked.push(...missing.map(describeMissing));
  const judgedAny =
    resolutions.some(({ isJudged }) => isJudged) || found.some(({ finding }) => finding.severity === "error");
  if (!judgedAny) unchecked.push(nothingJudged(all, missing));
  const unresolved = resolutions.flatMap(({ unit, isResolved }) => (isResolved ? [] : unit.name));
  const leftOut = all.flatMap(({ name, leftOut }) => (leftOut === undefined ? [] : { unit: name, reason: leftOut }));
  if (!facts.available && hops.length > 0) {
    unchecked.push({
      code: "needs-account",
      reason: "whether AWS allows each hop; --account or --live would decide it",
    });
  }
  const chains = judged.map((each) => viewOf(each, run.caller, (text) => secrets.scrub(text)));
  const checked = hops.filter(({ verdict }) => verdict.outcome !== "unknown").length;
  const pass = { manuals: ROLES_MANUALS, placed, unchecked, assumptions: assumptionsOf(tree, all, hops) };
  return reportFrom(pass, { secrets }, ({ fingerprints }) => {
    for (const [at, { edits }] of placed.entries()) if (edits) ways?.set(fingerprints[at] ?? "", edits);
    return {
      view: { command: "roles", chains, units: { unresolved, leftOut, missing } },
      coverage: { changes: hops.length, checked },
    };
  });
}

function whyUnsure(
  unit: TerragruntUnit,
  { chain, role, verdict }: RefusedHop,
  callerIsNamed: boolean,
): string | undefined {
  if (unit.incomplete) return "an include was not read";
  const byCaller = chain.start === undefined && role === chain.roles[0];
  const restsOnCaller = byCaller && (verdict.cause === "policy" || verdict.cause === "duration");
  return restsOnCaller && !callerIsNamed ? "the real run may start as someone else; --caller settles it" : undefined;
}

function fixes(
  ways: ReadonlyMap<TerragruntUnit, WayOut>,
): (unit: TerragruntUnit, hop: RefusedHop, refused: readonly RefusedHop[]) => WayOut {
  const printedFor = new Map<string, TerragruntUnit>();
  return (unit, hop, refused) => {
    const { cause } = hop.verdict;
    if (cause === "duration") return { summary: `have ${hop.role?.setBy} ask for 3600 seconds, which is its default` };
    const way = blocks(hop) ? ways.get(hop.chain.owner) : undefined;
    if (way?.hcl !== undefined) {
      const first = printedFor.get(way.hcl);
      if (first && way.hcl.length > LONGEST_REPEATED_FIX)
        return { summary: `make the edits that are printed for ${textOf(first.name)}`, lineEdits: way.lineEdits };
      printedFor.set(way.hcl, first ?? unit);
      return way;
    }
    if (cause === "no-such-role")
      return { summary: `correct the ARN that ${hop.role?.setBy} gives, or create ${nameOf(hop.resource)} first` };
    if (cause === "no-such-bucket")
      return { summary: "correct the bucket's name, or create it with `terragrunt backend bootstrap`" };
    return smallestChange(
      refused.filter(({ chain }) => chain.owner === hop.chain.owner),
      blocks(hop),
    );
  };
}

function noteUnchecked(unit: TerragruntUnit, hops: readonly Hop[], facts: Facts, unchecked: Unchecked[]): void {
  for (const { kind, reason } of unit.gaps) unchecked.push({ code: kind, unit: unit.name, reason });
  const signIns = [...(unit.backend ? [unit.backend] : []), ...unit.providers];
  if (signIns.some(({ settings }) => isUnknown(settings?.value("profile")))) {
    unchecked.push({ code: "unknown-value", unit: unit.name, reason: "the name of a profile is not known" });
  }
  for (const { verdict, chain, resource, call } of hops) {
    if (verdict.outcome === "unknown" && (facts.available || verdict.code !== "needs-account")) {
      unchecked.push({ code: verdict.code, unit: unit.name, reason: verdict.reason });
    } else if (verdict.outcome === "unknown" && call && typeof resource !== "string" && /state$/.test(chain.kind)) {
      unchecked.push({
        code: "unknown-value",
        unit: unit.name,
        reason: `where ${chain.kind === "state" ? "its state" : `the state of ${textOf(chain.purpose)}`} is kept is not known in full`,
      });
    }
  }
}

function viewOf({ unit, chains }: Judged, caller: string | undefined, scrub: (text: string) => string): UnitChains {
  return {
    unit: unit.name,
    chains: chains.map(
      ({ chain, hops }): IdentityChain => ({
        purpose: textOf(chain.purpose),
        start: scrub(textOf(startingActor(chain.start, caller).label)),
        hops: hops.map(({ action, resource, role, call, verdict }) => {
          const span = role?.span ?? call?.span;
          const setBy = role && scrub(role.setBy);
          return {
            action,
            to: scrub(textOf(resource)),
            setBy,
            location: span && locationAt(span, "."),
            outcome: verdict.outcome,
          };
        }),
      }),
    ),
  };
}
