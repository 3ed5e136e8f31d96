import { assumesRole, check, limit, quota, resource, same, uniqueName } from "../../define.js";
import { roleAt } from "../../shared/references.js";
import { holdsCluster, subnetsInClusterVpc } from "./in-cluster.js";
import { KEY } from "./names.js";
import { privateSubnetsOnly } from "./public-subnets.js";

export const fargateProfile = resource("aws_eks_fargate_profile", {
  noun: "Fargate profile",
  evidence: "api:eks-2017-11-01/CreateFargateProfile",
  error: "InvalidParameterException",
  arn: "eks:{region}:{account}:fargateprofile/{cluster_name}/{fargate_profile_name}/{*36}",
  predict: { id: "{cluster_name}:{fargate_profile_name}" },
  name: { attribute: "fargate_profile_name" },
  references: [
    holdsCluster,
    roleAt("pod_execution_role_arn", "InvalidParameterException"),
    { attribute: "subnet_ids.*", to: "aws_subnet", missing: "InvalidParameterException" },
  ],
  live: { among: { of: "aws_eks_cluster", parent: "cluster_name" } },
  calls: {
    linkedRole: {
      of: "eks-fargate",
      evidence: "guide:eks/latest/userguide/using-service-linked-roles-eks-fargate.html",
    },
  },
  checks: [
    uniqueName("eks/profile-name-taken", {
      within: ["cluster_name"],
      error: "ResourceInUseException",
      says: "A Fargate Profile already exists with this name in this cluster",
      evidence: "report:https://github.com/eksctl-io/eksctl/issues/2591",
    }),
    assumesRole("eks/pod-execution-role-trust", {
      attribute: "pod_execution_role_arn",
      service: "eks-fargate-pods.amazonaws.com",
      error: "InvalidParameterException: Misconfigured PodExecutionRole Trust Policy",
      evidence: "provider:eks/resourceFargateProfileCreate",
    }),
    quota("eks/too-many-selectors", {
      counts: "selectors in one Fargate profile",
      per: (profile) => [profile.get("cluster_name"), profile.get("fargate_profile_name")],
      weight: (profile) => profile.blocks("selector").length,
      limit: 5,
      adjustable: { service: "eks", code: "L-D78D8AF8" },
      says: "Request contains more than 5 Selectors",
      evidence: "preflight:eks/pf-eks-fargate-selectors-max-five",
      dated: "2026-09-25",
    }),
    limit("eks/profile-name-form", "fargate_profile_name", {
      pattern: /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u,
      must: "start with a letter or a digit, and hold only those, hyphens and underscores",
      says: "The Fargate profile name parameter contains invalid characters",
      evidence: "preflight:eks/pf-eks-fargate-name-charset",
    }),
    limit("eks/selector-namespace-form", "selector.*.namespace", {
      pattern: /^(?!-)[a-z0-9*?-]+(?<!-)$/,
      must: "hold only lower-case letters, digits, inner hyphens and the wildcards * and ?",
      says: "The namespace provided is invalid",
      evidence: "preflight:eks/pf-eks-fargate-selector-namespace-format",
    }),
    limit("eks/selector-label-form", "selector.*.labels", {
      ...KEY,
      // A key with a wildcard is not judged.
      pattern: new RegExp(`.*[*?].*|${KEY.pattern.source}`),
      onKeys: true,
      says: "Selector label provided is invalid",
      evidence: "preflight:eks/pf-eks-fargate-selector-label-key-format",
    }),
    check("eks/profile-during-cluster-update", {
      title: "a Fargate profile cannot be made while an identity provider is being added to its cluster",
      on: "create",
      onlyNew: true,
      error: "ResourceInUseException",
      says: "currently has update",
      fix: "name the identity provider in depends_on",
      doubt: "the profile may be asked for first",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2790",
      find(profile) {
        const waitFor = profile
          .all("aws_eks_identity_provider_config")
          .filter((each) => each.status === "created" && !profile.follows(each) && !each.follows(profile))
          .filter((each) => same(each.get("cluster_name"), profile.get("cluster_name")) === "yes");
        return waitFor.length > 0 && { attribute: "cluster_name", related: waitFor, waitFor };
      },
    }),
    subnetsInClusterVpc,
    privateSubnetsOnly,
  ],
});
