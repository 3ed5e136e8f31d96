import { type Check, check, checkUpdate, resource, same, show, uniqueName } from "../../define.js";
import { groupedSubnets } from "../../shared/databases.js";
import { dropsUsedSubnet, subnetIn } from "../../shared/subnet-groups.js";
import { subnetsOf, subnetsOfOneVpc } from "../../shared/vpcs.js";
import { isEdgeZone, zoneOf } from "../../shared/zones.js";
import { descriptionIsAscii } from "./descriptions.js";
import { tagChecks } from "./tags.js";

export const subnetGroupChecks: readonly Check<"subnet_ids" | "subnet_ids.*">[] = [
  uniqueName("rds/subnet-group-name-taken", {
    namespace: "aws_db_subnet_group",
    ignoreCase: true,
    error: "DBSubnetGroupAlreadyExists",
    evidence: "api:rds-2014-10-31/CreateDBSubnetGroup",
  }),
  check("rds/subnets-in-one-zone", {
    title: "a subnet group needs subnets in two zones",
    error: "DBSubnetGroupDoesNotCoverEnoughAZs",
    fix: "add a subnet in another Availability Zone",
    says: "Add subnets to cover at least 2 AZs",
    evidence: "api:rds-2014-10-31/CreateDBSubnetGroup",
    find(group) {
      const count = group.list("subnet_ids")?.length;
      const subnets = subnetsOf(group, "subnet_ids.*").map(({ thing }) => thing);
      const [zone, ...others] = subnets.map(zoneOf);
      const shared =
        zone !== undefined &&
        subnets.length === count &&
        others.every((other) => other !== undefined && same(other, zone) === "yes");
      // A group in a Local Zone or on an Outpost needs only one subnet.
      if (!(shared || count === 1) || (typeof zone === "string" && isEdgeZone(zone))) return;
      if (subnets.some((subnet) => !subnet.isUnset("outpost_arn"))) return;
      const mayBeLocal = subnets.length === 0 || (count === 1 && zone !== undefined && typeof zone !== "string");
      return {
        attribute: "subnet_ids",
        message: `its subnets are all in ${zone === undefined ? "one zone" : show(zone)}, and RDS needs two zones`,
        related: subnets,
        doubt: mayBeLocal ? "one subnet is enough in a Local Zone or on an Outpost" : undefined,
      };
    },
  }),
  check("rds/subnets-in-two-vpcs", {
    title: "the subnets of a group must be in one VPC",
    evidence: "api:rds-2014-10-31/CreateDBSubnetGroup",
    find: (group) => subnetsOfOneVpc(group, "subnet_ids.*"),
  }),
];

export const subnetGroup = resource("aws_db_subnet_group", {
  noun: "subnet group",
  evidence: "api:rds-2014-10-31/CreateDBSubnetGroup",
  error: "InvalidParameterValue",
  arn: "rds:{region}:{account}:subgrp:{name}",
  predict: { id: "{name}" },
  name: { attribute: "name", prefix: "name_prefix" },
  passed: { as: "name", to: /subnet_group_name$/, lookAlikes: ["aws_elasticache_subnet_group"] },
  references: [groupedSubnets],
  live: {
    by: ["name"],
    countable: true,
    held: { error: "InvalidDBSubnetGroupStateFault", evidence: "api:rds-2014-10-31/DeleteDBSubnetGroup" },
  },
  calls: {
    on: { subgrp: "self" },
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonRDSFullAccess.html" },
  },
  checks: [
    ...tagChecks,
    ...subnetGroupChecks,
    checkUpdate("rds/used-subnet-removed", {
      title: "a subnet in which an instance runs cannot be taken out of its group",
      fix: "keep the subnets that are in use",
      evidence: "page:https://aws.amazon.com/premiumsupport/knowledge-center/rds-db-subnet-group/",
      find: (after, before) =>
        dropsUsedSubnet(after, before, ["aws_db_instance", "aws_rds_cluster_instance"], "db_subnet_group_name"),
    }),
    descriptionIsAscii("description"),
    checkUpdate("rds/subnet-group-moved", {
      title: "a subnet group cannot move to another VPC",
      says: "The new Subnets are not in the same Vpc as the existing subnet group",
      fix: "keep its subnets, and add a group with another name for the other VPC",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/27459",
      find(after, before) {
        const [from, to] = [subnetIn(before)?.ifSet("vpc_id") ?? before.text("vpc_id"), subnetIn(after)];
        return (
          from !== undefined &&
          to?.isSet("vpc_id") &&
          same(from, to.get("vpc_id")) === "no" && { attribute: "subnet_ids", related: [to] }
        );
      },
    }),
  ],
});
