// A rule can be written in four forms. Here each is read as a `Permission`.
import {
  type Check,
  type ClaimOn,
  claim,
  type Entry,
  type Fields,
  show,
  type Thing,
  type Value,
} from "../../define.js";
import { ownsBlocks } from "../../shared/inline.js";
import { onText } from "../../shared/stored-forms.js";

export const DIRECTIONS = ["ingress", "egress"] as const;

/** A rule as it is written. EC2 stores one rule for each of its peers. */
export interface Permission {
  /** A function, since a check that does not ask need not run again on rules that differ only in their group. */
  group(): Value;
  readonly direction: Value;
  /** The block or resource that holds `from_port` and `to_port`. */
  readonly fields: Fields;
  readonly form: Form;
  /** By name for the four protocols that have ports or types, and "-1" for all. */
  readonly protocol: Value;
}

const PEER_KINDS = ["ipv4", "ipv6", "prefix list", "group"] as const;

export interface Peer extends Entry {
  readonly kind: (typeof PEER_KINDS)[number];
}

/** The paths at which a form holds its protocol, and each kind of peer. */
type Form = Readonly<Record<"protocol" | Peer["kind"], string>>;

const LISTS = {
  protocol: "protocol",
  ipv4: "cidr_blocks.*",
  ipv6: "ipv6_cidr_blocks.*",
  "prefix list": "prefix_list_ids.*",
};
const INLINE: Form = { ...LISTS, group: "security_groups.*" };
const LISTED: Form = { ...LISTS, group: "source_security_group_id" };
const SINGLE: Form = {
  protocol: "ip_protocol",
  ipv4: "cidr_ipv4",
  ipv6: "cidr_ipv6",
  "prefix list": "prefix_list_id",
  group: "referenced_security_group_id",
};

const PROTOCOL_NAMES = new Map(Object.entries({ all: "-1", 1: "icmp", 6: "tcp", 17: "udp", 58: "icmpv6" }));

/** A protocol in one spelling, whether it is written by name or by number. The provider stores it so too. */
export const protocolName = onText((text) => PROTOCOL_NAMES.get(text.toLowerCase()) ?? text.toLowerCase());

export function protocolAt(fields: Fields, path: string): Value {
  return protocolName(fields.text(path) ?? fields.get(path));
}

export function hasPorts(protocol: Value): boolean {
  return protocol === "tcp" || protocol === "udp";
}

export function hasTypes(protocol: Value): boolean {
  return protocol === "icmp" || protocol === "icmpv6";
}

function read(fields: Fields, form: Form, group: () => Value, direction: Value): Permission {
  return { group, direction, fields, form, protocol: protocolAt(fields, form.protocol) };
}

/** The `ingress` or `egress` blocks of a group, even if they only mirror other resources. */
export function inlinePermissions(group: Thing, direction: string): Permission[] {
  return group.blocks(direction).map((block) => read(block, INLINE, () => group.get("id"), direction));
}

/** The rule that a resource is, or the blocks that a group owns in the directions that are wanted. */
export function permissionsOf(thing: Thing, isWanted: (direction: string) => boolean = () => true): Permission[] {
  if (!thing.type.endsWith("_rule")) {
    const directions = DIRECTIONS.filter((direction) => ownsBlocks(thing, direction) && isWanted(direction));
    return directions.flatMap((direction) => inlinePermissions(thing, direction));
  }
  const group = (): Value => thing.get("security_group_id");
  if (thing.type === "aws_security_group_rule") return [read(thing, LISTED, group, thing.get("type"))];
  return [read(thing, SINGLE, group, thing.type.endsWith("_egress_rule") ? "egress" : "ingress")];
}

export function peersOf({ fields, form, group }: Permission): Peer[] {
  const peers = PEER_KINDS.flatMap((kind) =>
    fields.each(form[kind]).map(({ path, value }) => ({
      kind,
      path: fields.at(path),
      // A group may be written as `123456789012/sg-…`.
      value: kind === "group" && typeof value === "string" ? value.replace(/^\d+\//, "") : value,
    })),
  );
  return fields.get("self") === true ? [...peers, { kind: "group", value: group(), path: fields.at("self") }] : peers;
}

/** EC2 ignores the ports of every protocol but four. */
function portsOf({ fields, protocol }: Permission): readonly [Value, Value] {
  if (typeof protocol === "string" && !hasPorts(protocol) && !hasTypes(protocol)) return [-1, -1];
  const port = (path: string): Value => fields.number(path) ?? fields.get(path) ?? -1;
  return [port("from_port"), port("to_port")];
}

function describe(permission: Permission, peer: Peer): string {
  const { protocol, direction, group } = permission;
  const [from, to] = portsOf(permission);
  const ports = from === to ? `port ${show(from)}` : `ports ${show(from)} to ${show(to)}`;
  const name = typeof protocol === "string" && /^[a-z]+\d?$/.test(protocol) ? protocol : `protocol ${show(protocol)}`;
  const traffic = protocol === "-1" ? "all traffic" : hasPorts(protocol) ? `${name} ${ports}` : name;
  return `the rule for ${traffic} ${direction === "egress" ? "to" : "from"} ${show(peer.value)} on ${show(group())}`;
}

export function ruleKey(
  { group, direction, protocol }: Pick<Permission, "group" | "direction" | "protocol">,
  ports: readonly [Value, Value],
  peer: Pick<Peer, "kind" | "value">,
): Value[] {
  return [group(), direction, protocol, ...ports, peer.kind, peer.value];
}

export function ruleClaims(permission: Permission): ClaimOn<never>[] {
  return peersOf(permission).map((peer) => ({
    key: ruleKey(permission, portsOf(permission), peer),
    attribute: peer.path,
    describe: () => describe(permission, peer),
    rule: "duplicate-security-group-rule",
  }));
}

export function duplicateRules<Path extends string>(
  claims: (thing: Thing<Path>) => readonly ClaimOn<NoInfer<Path>>[],
): Check<Path> {
  return claim<Path>("security-groups/duplicate-rule", {
    title: "a security group has only one rule for each direction, protocol, port range and peer",
    namespace: "security-group-rule",
    error: "InvalidPermission.Duplicate",
    evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2325",
    claims,
  });
}
