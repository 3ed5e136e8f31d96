import { atLeastOne, type ClaimOn, check, checkUpdate, quota, resource, type ThingOf } from "../../define.js";
import { covers, parseCidr } from "../../languages/cidr.js";
import { duplicateRules, ruleKey } from "../security-groups/permissions.js";
import { ruleNumbers } from "./acl-rules.js";
import { rangesOverlap, rangesQuota, reservedRange, wrongSize } from "./ranges.js";

// A new VPC's default network ACL and security group start with rules, which an `aws_default_` resource clears.

function defaultAclRules(vpc: ThingOf<"aws_vpc">): ClaimOn<"default_network_acl_id">[] {
  if (vpc.status !== "created" || vpc.all("aws_default_network_acl").length > 0) return [];
  return ["ingress", "egress"].map((direction) => ({
    key: [vpc.get("default_network_acl_id"), direction, 100],
    attribute: "default_network_acl_id",
    describe: () => `${direction} rule number 100 in the default network ACL`,
    content: ["allow", "-1", "0.0.0.0/0"],
    implicit: "a default network ACL starts with rule 100 in each direction",
    fix: { summary: "choose another rule number, or replace the rules with an aws_default_network_acl" },
  }));
}

function defaultGroupRules(vpc: ThingOf<"aws_vpc">): ClaimOn<"default_security_group_id">[] {
  if (vpc.status !== "created" || vpc.all("aws_default_security_group").length > 0) return [];
  const group = vpc.get("default_security_group_id");
  return [
    ruleKey({ group: () => group, direction: "egress", protocol: "-1" }, [-1, -1], {
      kind: "ipv4",
      value: "0.0.0.0/0",
    }),
    ruleKey({ group: () => group, direction: "ingress", protocol: "-1" }, [-1, -1], { kind: "group", value: group }),
  ].map((key) => ({
    key,
    attribute: "default_security_group_id",
    describe: () => "a rule of the default security group",
    implicit: "a default security group starts open to itself, and with all traffic allowed out",
    fix: {
      summary:
        "take this rule out of the configuration, since the group has it already; or list all the group's rules in an aws_default_security_group",
    },
  }));
}

export const vpc = resource("aws_vpc", {
  noun: "VPC",
  evidence: "api:ec2-2016-11-15/CreateVpc",
  arn: "ec2:{region}:{account}:vpc/{id}",
  predict: {
    id: "vpc-{*17}",
    owner_id: "{account}",
    default_security_group_id: "sg-{*17}",
    default_network_acl_id: "acl-{*17}",
    default_route_table_id: "rtb-{*17}",
    main_route_table_id: "{default_route_table_id}",
  },
  passed: { as: "id", to: /(^|[._])vpc_id$/ },
  live: {
    by: ["id"],
    described: true,
    countable: true,
    held: { error: "DependencyViolation", evidence: "api:ec2-2016-11-15/DeleteVpc" },
    shareable: true,
  },
  calls: { on: { vpc: "self" } },
  checks: [
    rangesOverlap("id", "cidr_block"),
    ruleNumbers(defaultAclRules),
    duplicateRules(defaultGroupRules),
    quota("vpc/too-many-vpcs", {
      counts: "VPCs",
      limit: 5,
      adjustable: { service: "vpc", code: "L-F678F1CE" },
      error: "VpcLimitExceeded",
      evidence: "guide:vpc/latest/userguide/amazon-vpc-limits.html",
      dated: "2023-06-15",
    }),
    rangesQuota("id"),
    atLeastOne("vpc/no-range", {
      title: "a VPC needs a range, or an IPAM pool to take one from",
      of: ["cidr_block", "ipv4_ipam_pool_id"],
      on: "create",
      error: "MissingParameter",
      fix: "set cidr_block or ipv4_ipam_pool_id",
      evidence: "api:ec2-2016-11-15/CreateVpc",
    }),
    reservedRange,
    // The provider checks a range that is known in the plan.
    check("vpc/range-size", {
      title: "a VPC's range must be from /16 to /28",
      on: "create",
      error: "InvalidVpc.Range",
      evidence: "preflight:ec2/pf-ec2-vpc-cidr-block-size",
      find: wrongSize,
    }),
    checkUpdate("vpc/ipv6-range-in-use", {
      title: "a VPC cannot give up its IPv6 range while a subnet has a part of it",
      error: "InvalidCidrBlock.InUse",
      says: "currently has a subnet within CIDR block",
      fix: "keep assign_generated_ipv6_cidr_block = true, or take the subnets' IPv6 ranges away in an apply of their own first",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/39854",
      find(after, before) {
        const attribute = "assign_generated_ipv6_cidr_block";
        if (before.get(attribute) !== true || after.flag(attribute) !== false) return false;
        const range = parseCidr(before.text("ipv6_cidr_block"));
        const user = after.referrers("aws_subnet", "vpc_id").find((subnet) => {
          // A subnet's own update waits for that of its VPC.
          const stays = subnet.status === "unchanged" || (subnet.status === "updated" && subnet.follows(after));
          const part = stays && parseCidr((subnet.previous ?? subnet).text("ipv6_cidr_block"));
          return part && (!range || covers(range, part));
        });
        return (
          user && {
            attribute,
            message: `the VPC gives up its IPv6 range while ${user.address} has a part of it`,
            related: [user],
          }
        );
      },
    }),
  ],
});
