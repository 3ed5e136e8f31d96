import { lazy, unique } from "../../base/collections.js";
import { summaryOf } from "../../catalog/catalog.js";
import { referenceCheck } from "../../catalog/checks/implied.js";
import { isPresumed } from "../../catalog/presumed-references.js";
import { type Reference, targetTypes } from "../../catalog/references.js";
import type { Thing } from "../../catalog/thing.js";
import { parseArn } from "../../iam/arn.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import type { Draft, Rule, Sink } from "../../rehearsal/rule.js";
import { isSent, presumedUsesOf, targetsOf, type Use, usesOf } from "../../rehearsal/uses.js";
import { topOf } from "../../value/paths.js";
import { show } from "../../value/text.js";
import type { Value } from "../../value/value.js";
import { asPresumed } from "./presumed.js";

export const wrongRegion: Rule = {
  id: "wrong-region",
  title: "A resource refers to an object in the wrong region",
  problem:
    "Most objects can be used only from their own region, and CloudFront takes certificates, functions and web ACLs only from us-east-1. A module that is not handed the right provider creates them elsewhere.",
  errors: ["InvalidViewerCertificate", "CertificateNotFound", "InvalidGroup.NotFound"],
  fix: "Create the object through a provider for the right region, and pass that provider to its module.",
  sources: [],
  run(rehearsal: Rehearsal, out: Sink): void {
    const regions = lazy(() => unique(rehearsal.standing().map(({ place }) => place.region)));
    const onlyRegion = lazy(() => onlyRegionOf(rehearsal));
    for (const user of rehearsal.changed) {
      for (const use of usesOf(user, isRegional).concat(presumedUsesOf(user, "region"))) {
        const needed = neededRegion(use);
        if (typeof needed !== "string") continue;
        // In a run that keeps to one region, only an ARN can name another.
        if (needed === onlyRegion() && (parseArn(use.value)?.region ?? needed) === needed) continue;
        const found = whereTargetIs(use);
        const namesake = found.region === undefined ? takenFromElsewhere(rehearsal, use, regions()) : undefined;
        const { region, target } = namesake ? { region: namesake.place.region, target: namesake } : found;
        if (typeof region !== "string" || region === "" || region === needed || !isSent(use)) continue;
        const noun = target
          ? target.noun
          : (rehearsal.catalog.row(targetTypes(use.reference)[0] ?? "")?.noun ?? presumedNoun(use));
        const draft: Draft = {
          check: referenceCheck(user.row, use.reference, "region"),
          severity: namesake ? "warning" : "error",
          notes: namesake && [`it passes if something else has made a ${noun} of that name in ${needed}`],
          message: `the ${noun} is in ${show(region)}, but this ${user.noun} can use one only from ${show(needed)}`,
          subject: user,
          attribute: use.path,
          value: use.value,
          related: target ? [{ subject: target, role: `is in ${region}` }] : [],
          awsError: use.reference.wrongRegion ?? use.reference.missing,
          fix:
            target?.resource.mode === "managed"
              ? `create ${target.address} through a provider for ${needed}${target.resource.module ? ", handed to its module with `providers`" : ""}`
              : `use a ${noun} from ${needed}`,
        };
        out.report(asPresumed(use, "region", draft));
      }
    }
  },
};

function isRegional({ region, missing, wrongRegion }: Reference): boolean {
  return region !== "any" && (wrongRegion ?? missing) !== undefined;
}

/** The region of all that the plans make, keep or read in AWS, if it is one. */
function onlyRegionOf(rehearsal: Rehearsal): Value | undefined {
  const regions = new Set<Value | undefined>();
  for (const { plan } of rehearsal.units)
    for (const resource of plan.resources) {
      const thing = resource.provider.type === "aws" ? rehearsal.newThing(resource) : undefined;
      if (thing) regions.add(thing.place.region);
    }
  return regions.size === 1 ? [...regions][0] : undefined;
}

function neededRegion({ user, reference }: Use): Value | undefined {
  // The fixed regions in rows are those of the commercial partition.
  if (reference.region !== undefined) return user.place.partition === "aws" ? reference.region : undefined;
  return user.row?.global ? undefined : user.place.region;
}

/** The resource in another region from which a plain name is taken, if the user's own region has none of that name. */
function takenFromElsewhere(rehearsal: Rehearsal, use: Use, regions: readonly Value[]): Thing | undefined {
  const { user, reference, path, value } = use;
  if (regions.length < 2 || reference.region !== undefined || targetsOf(rehearsal, use).length > 0) return undefined;
  const sources = user.resource.block?.dependenciesOf(topOf(path)) ?? [];
  return regions
    .flatMap((region) =>
      targetTypes(reference).flatMap((type) => rehearsal.named(value, type, { ...user.place, region })),
    )
    .find(
      ({ status, resource }) => status !== "removed" && sources.some(({ block }) => block === resource.blockAddress),
    );
}

function whereTargetIs({ user, reference, value }: Use): { region?: Value; target?: Thing } {
  let target: Thing | undefined;
  for (const type of targetTypes(reference)) target ??= user.find(value, type);
  const arn = parseArn(value);
  if (arn) return { region: arn.region, target };
  // One multi-region key has the same id in each of its regions.
  if (!target) return {};
  const mayBeEverywhere = target.row?.global || target.isOn("multi_region") !== false;
  return mayBeEverywhere ? {} : { region: target.place.region, target };
}

function presumedNoun({ reference }: Use): string {
  return (isPresumed(reference) && summaryOf(targetTypes(reference)[0] ?? "")?.noun) || "object";
}
