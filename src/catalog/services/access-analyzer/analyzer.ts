import { quota, resource, uniqueName } from "../../define.js";

export const analyzer = resource("aws_accessanalyzer_analyzer", {
  noun: "analyzer",
  evidence: "api:accessanalyzer-2019-11-01/CreateAnalyzer",
  arn: "access-analyzer:{region}:{account}:analyzer/{analyzer_name}",
  predict: { id: "{analyzer_name}" },
  defaults: { type: "ACCOUNT" },
  name: { attribute: "analyzer_name" },
  calls: {
    linkedRole: {
      of: "access-analyzer",
      evidence: "guide:aws-managed-policy/latest/reference/IAMAccessAnalyzerFullAccess.html",
    },
  },
  checks: [
    uniqueName("access-analyzer/analyzer-name-taken", { error: "ConflictException", evidence: "unverified" }),
    quota("access-analyzer/second-account-analyzer", {
      counts: "analyzers of external access to one account",
      per: (analyzer) => (analyzer.text("type") === "ACCOUNT" ? [] : undefined),
      limit: 1,
      error: "ServiceQuotaExceededException",
      evidence: "guide:IAM/latest/UserGuide/access-analyzer-quotas.html",
    }),
  ],
});
