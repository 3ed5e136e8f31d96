// What EC2 refuses in a rule of any form.
import { type Check, check, knownPrefix, quota, show, type Thing } from "../../define.js";
import { findAny, isNew, originAttribute } from "../../shared/named.js";
import { GROUP_TYPES } from "../../shared/references.js";
import { inDifferentVpcs, vpcName, vpcOf } from "../../shared/vpcs.js";
import { DIRECTIONS, hasPorts, hasTypes, type Peer, type Permission, peersOf, permissionsOf } from "./permissions.js";

export const PORTS = ["from_port", "to_port"] as const;
/** What people write for the protocol when they mean a port, or all protocols. */
const NOT_IP_PROTOCOLS = /^(https?|ssh|rdp|tls|ssl|dns|nfs|smtp|ftp|grpc|mysql|postgres(ql)?|tcp_udp|any|\*)$/;
const VPC_LINKS = [
  "aws_vpc_peering_connection",
  "aws_vpc_peering_connection_accepter",
  "aws_ec2_transit_gateway_vpc_attachment",
  "aws_networkmanager_vpc_attachment",
  "aws_vpc_security_group_vpc_association",
];

export function sentBy(thing: Thing): Permission[] {
  return permissionsOf(thing, (direction) => thing.sends(direction));
}

function goingOneWay(thing: Thing, way: string): Permission[] {
  return permissionsOf(thing, (direction) => direction === way).filter(({ direction }) => direction === way);
}

/** A prefix list counts as its greatest size. */
function weightOf(thing: Thing, peer: Peer, family: string): number {
  if (peer.kind !== "prefix list") return peer.kind === family || peer.kind === "group" ? 1 : 0;
  const list = thing.find(peer.value, "aws_ec2_managed_prefix_list");
  if (list?.text("name") === "com.amazonaws.global.cloudfront.origin-facing") return family === "ipv4" ? 55 : 0;
  return list?.text("address_family")?.toLowerCase() === family ? (list.number("max_entries") ?? 0) : 0;
}

export const permissionChecks: readonly Check<never>[] = [
  ...DIRECTIONS.flatMap((way) =>
    ["IPv4", "IPv6"].map((family) =>
      quota<never>("security-groups/too-many-rules", {
        title: "by default, a security group has at most 60 rules for each direction and address family",
        counts: `${family} ${way} rules in one security group`,
        per: (thing: Thing) => goingOneWay(thing, way).map(({ group }) => [group()])[0],
        weight: (thing: Thing) =>
          goingOneWay(thing, way)
            .flatMap(peersOf)
            .reduce((sum, peer) => sum + weightOf(thing, peer, family.toLowerCase()), 0),
        limit: 60,
        adjustable: { service: "vpc", code: "L-0EA8095F", ceiling: 1000 },
        error: "RulesPerSecurityGroupLimitExceeded",
        evidence: "guide:vpc/latest/userguide/amazon-vpc-limits.html",
        dated: "2023-06-15",
      }),
    ),
  ),
  check("security-groups/not-an-ip-protocol", {
    title: "a rule's protocol must be an IP protocol",
    fix: 'use "tcp", "udp", "icmp", "icmpv6" or a protocol number; "-1" opens every protocol and port',
    evidence: "api:ec2-2016-11-15/AuthorizeSecurityGroupIngress",
    *find(thing: Thing) {
      for (const { fields, form, protocol } of sentBy(thing)) {
        if (typeof protocol !== "string" || !NOT_IP_PROTOCOLS.test(protocol)) continue;
        const message = `${show(fields.get(form.protocol))} is not an IP protocol`;
        yield { attribute: fields.at(form.protocol), message };
      }
    },
  }),
  check("security-groups/port-range", {
    title: "a TCP or UDP rule needs a range of ports within 0 to 65535",
    fix: "give a range within 0 to 65535, with the lower port in from_port",
    evidence: "preflight:ec2/pf-ec2-sg-port-range",
    *find(thing: Thing) {
      for (const { fields } of sentBy(thing).filter(({ protocol }) => hasPorts(protocol))) {
        const [from, to] = PORTS.map((path) => fields.number(path));
        const wrong = PORTS.find((path) => {
          const port = fields.number(path) ?? 0;
          return fields.isUnset(path) || port < 0 || port > 65535;
        });
        if (wrong) {
          const port = fields.number(wrong);
          const message = port === undefined ? `a TCP or UDP rule needs ${wrong}` : `${port} is not a TCP or UDP port`;
          yield { attribute: fields.at(wrong), message };
        } else if (from !== undefined && to !== undefined && from > to) {
          yield { attribute: fields.at("to_port"), message: `the port range runs backwards, from ${from} to ${to}` };
        }
      }
    },
  }),
  check("security-groups/icmp-type-range", {
    title: "in an ICMP rule the ports are a type and a code, of at most 255",
    fix: "give the type and the code, or set from_port and to_port to -1 to allow all of ICMP",
    evidence: "preflight:ec2/pf-ec2-sg-icmp-type-code",
    *find(thing: Thing) {
      for (const { fields, protocol } of sentBy(thing)) {
        const path = hasTypes(protocol) && PORTS.find((port) => (fields.number(port) ?? 0) > 255);
        if (!path) continue;
        const message = `in an ICMP rule ${path} is the ICMP ${path === "from_port" ? "type" : "code"}, and ${fields.number(path)} is above 255`;
        yield { attribute: fields.at(path), message };
      }
    },
  }),
  // The provider checks a range only once it is known, and a group never.
  check("security-groups/peer-not-a-range", {
    title: "a rule's range must be a CIDR block",
    says: "is malformed",
    evidence: "preflight:ec2/pf-ec2-sg-cidr-valid",
    *find(thing: Thing) {
      for (const { kind, value, path } of sentBy(thing).flatMap(peersOf)) {
        if (kind !== "ipv4") continue;
        if (/^(public|private)_ip$/.test(originAttribute(value))) {
          yield { attribute: path, message: `${show(value)} is an address, not a range`, fix: 'add "/32" to it' };
        } else if (/^[a-z]+-/.test(knownPrefix(value))) {
          const fix = "give a range here, and a group in the argument for groups";
          yield { attribute: path, message: `${show(value)} is an id, not a range`, fix };
        }
      }
    },
  }),
  check("security-groups/peer-not-a-group", {
    title: "a rule must name a security group by its id",
    error: "InvalidGroup.NotFound",
    fix: "give a group's id here, and ranges and prefix lists in their own arguments",
    evidence: "guide:AWSEC2/latest/APIReference/errors-overview.html",
    find: (thing: Thing) =>
      sentBy(thing)
        .flatMap(peersOf)
        .filter(({ kind, value }) => kind === "group" && /^(arn:|pl-|[\d.]+\/\d+$)/.test(knownPrefix(value)))
        .map(({ path, value }) => ({ attribute: path, message: `${show(value)} is not the id of a security group` })),
  }),
  check("security-groups/peer-in-other-vpc", {
    title: "a rule can name a group of another VPC only across a link between the two",
    error: "InvalidGroup.NotFound",
    fix: "give both groups the same vpc_id, or allow the other VPC's range instead",
    evidence: "guide:vpc/latest/userguide/security-group-rules.html",
    *find(thing: Thing) {
      for (const permission of sentBy(thing)) {
        for (const { kind, value, path } of peersOf(permission)) {
          const other = kind === "group" ? findAny(thing, value, GROUP_TYPES) : undefined;
          const own = other && findAny(thing, permission.group(), GROUP_TYPES);
          if (!other || !own || !inDifferentVpcs(own, other)) continue;
          // A new VPC has no links but those in the plan.
          if (!isNew(vpcOf(own)) && !isNew(vpcOf(other))) continue;
          if (VPC_LINKS.some((type) => thing.all(type).length > 0)) return;
          const message = `the rule's group is in ${vpcName(own)}, but ${other.address} is in ${vpcName(other)}, and nothing links the two`;
          yield { attribute: path, message, related: [other, own] };
        }
      }
    },
  }),
];
