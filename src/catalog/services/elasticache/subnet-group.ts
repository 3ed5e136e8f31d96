import { foldCase } from "../../../value/text.js";
import { check, checkUpdate, limit, resource, uniqueName } from "../../define.js";
import { groupedSubnets } from "../../shared/databases.js";
import { dropsUsedSubnet } from "../../shared/subnet-groups.js";
import { subnetsOfOneVpc } from "../../shared/vpcs.js";

export const subnetGroup = resource("aws_elasticache_subnet_group", {
  noun: "cache subnet group",
  evidence: "api:elasticache-2015-02-02/CreateCacheSubnetGroup",
  arn: "elasticache:{region}:{account}:subnetgroup:{name}",
  predict: { id: "{name}" },
  stored: { name: foldCase },
  name: { attribute: "name" },
  passed: { as: "name", to: /subnet_group_name$/, lookAlikes: ["aws_db_subnet_group"] },
  references: [groupedSubnets],
  live: {
    by: ["name"],
    countable: true,
    held: { error: "CacheSubnetGroupInUse", evidence: "api:elasticache-2015-02-02/DeleteCacheSubnetGroup" },
  },
  calls: {
    on: { subnetgroup: "self" },
    linkedRole: {
      of: "elasticache",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonElastiCacheFullAccess.html",
    },
  },
  checks: [
    uniqueName("elasticache/subnet-group-name-taken", {
      ignoreCase: true,
      error: "CacheSubnetGroupAlreadyExists",
      evidence: "api:elasticache-2015-02-02/CreateCacheSubnetGroup",
    }),
    limit("elasticache/subnet-group-name-form", "name", {
      maxLength: 255,
      characters: "A-Za-z0-9\\-",
      must: "hold only letters, digits and hyphens",
      error: "InvalidParameterValue",
      evidence: "api:elasticache-2015-02-02/CreateCacheSubnetGroup",
    }),
    check("elasticache/subnets-in-two-vpcs", {
      title: "the subnets of a group must be in one VPC",
      error: "InvalidSubnet",
      says: "are not in the same VPC",
      evidence: "report:https://github.com/floci-io/floci/pull/2401",
      find: (group) => subnetsOfOneVpc(group, "subnet_ids.*"),
    }),
    checkUpdate("elasticache/used-subnet-removed", {
      title: "a subnet in which a cache runs cannot be taken out of its group",
      error: "SubnetInUse",
      fix: "keep the subnets that are in use",
      evidence: "api:elasticache-2015-02-02/ModifyCacheSubnetGroup",
      find: (after, before) =>
        dropsUsedSubnet(
          after,
          before,
          ["aws_elasticache_cluster", "aws_elasticache_replication_group"],
          "subnet_group_name",
        ),
    }),
  ],
});
