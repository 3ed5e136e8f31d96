import { check, limit, resource, uniqueName } from "../../define.js";
import { IDENTIFIER } from "../../shared/databases.js";
import { encryptedWith, securityGroupsAt, subnetsAt } from "../../shared/references.js";

export const serverlessCache = resource("aws_elasticache_serverless_cache", {
  noun: "serverless cache",
  evidence: "api:elasticache-2015-02-02/CreateServerlessCache",
  error: "InvalidParameterValue",
  arn: "elasticache:{region}:{account}:serverlesscache:{name}",
  predict: { id: "{name}" },
  name: { attribute: "name" },
  holds: {
    what: "its data",
    evidence: "provider:elasticache/serverlessCacheResource.Delete",
    when: (old) => old.text("engine") !== "memcached",
    afterwards: () => ({ kept: "nothing", says: "the provider takes no final snapshot" }),
  },
  references: [
    subnetsAt("subnet_ids.*", "InvalidParameterValue"),
    securityGroupsAt("security_group_ids.*", "InvalidParameterValue"),
    encryptedWith("kms_key_id"),
  ],
  live: { by: ["name"] },
  calls: {
    linkedRole: {
      of: "elasticache",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonElastiCacheFullAccess.html",
    },
  },
  checks: [
    uniqueName("elasticache/serverless-name-taken", {
      ignoreCase: true,
      error: "ServerlessCacheAlreadyExistsFault",
      evidence: "api:elasticache-2015-02-02/CreateServerlessCache",
    }),
    limit("elasticache/serverless-name-form", "name", { ...IDENTIFIER, maxLength: 40, evidence: "unverified" }),
    check("elasticache/serverless-subnet-count", {
      title: "a serverless cache takes two or three subnets",
      on: "create",
      fix: "pass two or three",
      evidence: "unverified",
      find(cache) {
        const count = cache.isSet("subnet_ids") && cache.list("subnet_ids")?.length;
        if (!count || count === 2 || count === 3) return;
        return { attribute: "subnet_ids", message: `a serverless cache takes two or three subnets, not ${count}` };
      },
    }),
  ],
});
