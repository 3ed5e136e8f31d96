import {
  check,
  checkUpdate,
  eachValue,
  knownPrefix,
  limit,
  ownsList,
  type Reference,
  resource,
  show,
  type ThingOf,
} from "../../define.js";
import { heldInline, inlineList } from "../../shared/inline.js";
import { withoutLastDot } from "../../shared/stored-forms.js";
import { isNoRegion, nameFlaw, plainName } from "./names.js";
import { onePrivateName, privateName } from "./private-zones.js";

export function zoneAt<Path extends string>(attribute: NoInfer<Path>): Reference<Path> {
  return { attribute, to: "aws_route53_zone", missing: "NoSuchHostedZone" };
}

/** A private zone is not delegated to, and a delegation set outlives its zones. */
function hasOwnServers(zone: ThingOf<"aws_route53_zone">): boolean {
  return !zone.isSet("vpc") && !zone.isSet("delegation_set_id");
}

export const zone = resource("aws_route53_zone", {
  noun: "hosted zone",
  evidence: "api:route53-2013-04-01/CreateHostedZone",
  global: true,
  arn: "route53:::hostedzone/{id}",
  predict: { id: "Z{*}", zone_id: "{id}" },
  stored: { name: withoutLastDot },
  handles: ["zone_id"],
  holds: {
    what: "its name servers and its records",
    evidence: "api:route53-2013-04-01/DeleteHostedZone",
    // Without force_destroy, only a zone with no records is deleted.
    when: (old) => hasOwnServers(old) || old.isOn("force_destroy") === true,
    afterwards: (old) => ({
      kept: "nothing",
      says: hasOwnServers(old)
        ? "a new zone gets other name servers, and the domain does not resolve until it is delegated to them"
        : "force_destroy is on, so the records that others made go too",
    }),
  },
  references: [
    { attribute: "vpc.*.vpc_id", to: "aws_vpc", region: "any" },
    {
      attribute: "delegation_set_id",
      to: "aws_route53_delegation_set",
      missing: "NoSuchDelegationSet",
      blocksDelete: "DelegationSetInUse",
      evidence: "api:route53-2013-04-01/DeleteReusableDelegationSet",
    },
  ],
  live: {
    by: [/^[A-Z0-9]+$/],
    described: true,
    held: { error: "HostedZoneNotEmpty", force: "force_destroy", evidence: "api:route53-2013-04-01/DeleteHostedZone" },
  },
  calls: {
    on: { hostedzone: "self", change: "{*}" },
    also: [
      {
        in: ["create"],
        calls: "Route53:AssociateVPCWithHostedZone",
        if: "vpc",
        evidence: "provider:route53/resourceZoneCreate",
      },
    ],
  },
  checks: [
    onePrivateName((zone) =>
      heldInline(
        zone,
        "vpc",
        zone.each("vpc.*.vpc_id").map(({ path, value }) => privateName(zone.get("name"), value, path)),
      ),
    ),
    ownsList("route53/inline-vpcs-remove-others", {
      title: "a zone with vpc blocks removes the associations that other resources make",
      evidence: "page:https://registry.terraform.io/providers/hashicorp/aws/5.45.0/docs/resources/route53_zone",
      // A private zone needs one inline VPC, so the documented way to add others is `ignore_changes`, which plan JSON omits.
      lists: (zone) =>
        zone.resource.block?.ignoreChanges ? inlineList(zone, "vpc", "private-zone-association", [zone.get("id")]) : [],
    }),
    check("route53/zone-name-form", {
      title: "a zone's name can have 253 characters, 63 between two dots, and no wildcard",
      error: "InvalidDomainName",
      fix: "shorten the name",
      evidence: "preflight:route53/pf-route53-hostedzone-name-label-63",
      find(zone) {
        const name = plainName(zone.get("name"));
        if (knownPrefix(name).startsWith("*")) {
          const fix = 'name the zone after the domain, and give it a record named "*"';
          return { attribute: "name", message: "a zone's name cannot start with a wildcard", fix };
        }
        const message = nameFlaw(name);
        return message !== undefined && { attribute: "name", message };
      },
    }),
    check("route53/top-level-zone", {
      title: "Route 53 hosts no public zone for a top-level domain",
      on: "create",
      error: "InvalidDomainName",
      fix: "write the whole domain, or make the zone private with a vpc block",
      evidence: "preflight:route53/pf-route53-hostedzone-name-tld",
      find(zone) {
        const name = plainName(zone.get("name"));
        if (typeof name !== "string" || !/^[a-z]+$/.test(name) || !zone.isUnset("vpc")) return false;
        const doubt = /^(com|net|org)$/.test(name)
          ? undefined
          : `it may pass if ${show(name)} is no real top-level domain`;
        return { attribute: "name", doubt };
      },
    }),
    eachValue("route53/vpc-region-form", {
      title: "vpc_region takes the name of a region",
      each: "vpc.*.vpc_region",
      wrong: isNoRegion,
      error: "InvalidInput",
      fix: 'write one such as "us-east-1", or leave it out for that of the provider',
      evidence: "preflight:route53/pf-route53-hostedzone-vpc-region-format",
    }),
    limit("route53/zone-name-characters", "name", {
      characters: "!-~",
      must: "be ASCII with no spaces: write an international name in Punycode, as in xn--bcher-kva.example",
      error: "InvalidDomainName",
      evidence: "preflight:route53/pf-route53-hostedzone-name-punycode",
    }),
    checkUpdate("route53/public-zone-made-private", {
      title: "a public zone cannot be made private",
      error: "PublicZoneVPCAssociation",
      fix: "add a second zone of the same name with the vpc block",
      evidence: "api:route53-2013-04-01/AssociateVPCWithHostedZone",
      find: (after, before) => before.isUnset("vpc") && after.isSet("vpc") && { attribute: "vpc" },
    }),
    checkUpdate("route53/private-zone-made-public", {
      title: "a private zone must keep one VPC, and cannot be made public",
      error: "LastVPCAssociation",
      fix: "keep one vpc block; for a public zone, add a second zone of the same name",
      evidence: "api:route53-2013-04-01/DisassociateVPCFromHostedZone",
      find(after, before) {
        if (!before.isSet("vpc") || !after.isUnset("vpc")) return false;
        const others = after.referrers("aws_route53_zone_association", "zone_id");
        const isJoined = others.some(({ status }) => status === "created");
        return { attribute: "vpc", doubt: isJoined ? "another VPC may be associated first" : undefined };
      },
    }),
  ],
});
