import { limit, requires, resource } from "../../define.js";
import { nameForm } from "./names.js";

export const serverlessCluster = resource("aws_msk_serverless_cluster", {
  noun: "serverless cluster",
  evidence: "api:kafka-2018-11-14/CreateClusterV2",
  error: "BadRequestException",
  name: { attribute: "cluster_name" },
  holds: { what: "its topics and their records", evidence: "api:kafka-2018-11-14/DeleteCluster" },
  calls: {
    linkedRole: { of: "kafka", evidence: "guide:aws-managed-policy/latest/reference/AmazonMSKFullAccess.html" },
  },
  checks: [
    nameForm("cluster_name"),
    requires("msk/serverless-needs-iam", {
      title: "a serverless cluster needs IAM authentication",
      needs: { "client_authentication.0.sasl.0.iam.0.enabled": true },
      says: "A serverless cluster must use SASL/IAM authentication",
      evidence: "preflight:msk/pf-msk-serverless-sasl-iam-enabled",
    }),
    limit("msk/serverless-subnet-count", "vpc_config.*.subnet_ids", {
      minItems: 2,
      maxItems: 6,
      says: "The size of list should be between 2 and 6",
      fix: "pass one subnet from each of two to six zones",
      evidence: "preflight:msk/pf-msk-serverless-subnets-count",
    }),
    limit("msk/serverless-vpc-count", "vpc_config", {
      maxItems: 5,
      says: "The size of list should be between 1 and 5",
      fix: "keep five vpc_config blocks at most",
      evidence: "preflight:msk/pf-msk-serverless-vpc-configs-max",
    }),
  ],
});
