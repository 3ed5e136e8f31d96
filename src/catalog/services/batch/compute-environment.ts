import {
  checkUpdate,
  eachValue,
  excludes,
  limit,
  requires,
  resource,
  SET,
  type ThingOf,
  uniqueName,
  usesRoleAtOnce,
} from "../../define.js";
import { outlineAt } from "../../languages/language.js";
import { isOtherRegion } from "../../shared/arns.js";
import { roleAt, securityGroupsAt, subnetsAt, whileRunning } from "../../shared/references.js";
import { computeResourceChecks, ON_FARGATE, ON_INSTANCES } from "./compute-resources.js";

const CLUSTER = "eks_configuration.0.eks_cluster_arn";
const NAMESPACE = "eks_configuration.0.kubernetes_namespace";

/** Whether service_role is Batch's service-linked role. Undefined if it names none, or is not known. */
function hasLinkedRole(environment: ThingOf<"aws_batch_compute_environment">): boolean | undefined {
  if (/\/aws-service-role\/batch\.|\/AWSServiceRoleForBatch$/.test(outlineAt(environment, "service_role"))) return true;
  return environment.text("service_role") ||
    environment.target("service_role", "aws_iam_role")?.resource.mode === "managed"
    ? false
    : undefined;
}

export const computeEnvironment = resource("aws_batch_compute_environment", {
  noun: "compute environment",
  evidence: "api:batch-2016-08-10/CreateComputeEnvironment",
  error: "ClientException",
  arn: "batch:{region}:{account}:compute-environment/{name}",
  predict: { id: "{name}" },
  name: { attribute: "name" },
  defaults: {
    "compute_resources.0.allocation_strategy": (environment) =>
      environment.get("compute_resources.0.type") === "SPOT" ? "BEST_FIT" : undefined,
  },
  references: [
    roleAt("service_role"),
    whileRunning(subnetsAt("compute_resources.*.subnets.*", "ClientException"), "compute_resources.0.min_vcpus"),
    whileRunning(
      securityGroupsAt("compute_resources.*.security_group_ids.*", "ClientException"),
      "compute_resources.0.min_vcpus",
    ),
  ],
  calls: {
    linkedRole: { of: "batch", evidence: "guide:aws-managed-policy/latest/reference/AWSBatchFullAccess.html" },
  },
  checks: [
    uniqueName("batch/environment-name-taken", {
      error: "ClientException: Object already exists",
      evidence: "report:https://github.com/kislyuk/aegea/issues/17",
    }),
    ...computeResourceChecks,
    usesRoleAtOnce("batch/service-role-not-spread", {
      on: "create",
      attribute: "service_role",
      error: "unexpected state 'INVALID'",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/37945",
    }),
    requires("batch/managed-needs-resources", {
      on: "create",
      given: { type: /^managed$/i },
      needs: "compute_resources",
      title: "a managed environment needs compute_resources",
      says: "computeResources must be provided for a MANAGED compute environment",
      fix: "add a compute_resources block",
      evidence: "test:batch/compute_environment_test.go",
    }),
    excludes("batch/created-disabled", {
      title: "a compute environment cannot be created disabled",
      on: "create",
      onlyNew: true,
      refuses: { state: /^disabled$/i },
      says: "Compute Environment must be created in ENABLED state",
      fix: 'create it with state = "ENABLED", and disable it in a later apply',
      evidence: "preflight:batch/pf-batch-ce-state-enabled",
    }),
    requires("batch/unmanaged-needs-role", {
      title: "an unmanaged environment needs a service_role",
      on: "create",
      given: { type: /^unmanaged$/i },
      needs: "service_role",
      says: "ServiceRole is required",
      fix: "name a role of your own that trusts batch.amazonaws.com",
      evidence: "preflight:batch/pf-batch-ce-unmanaged-service-role",
    }),
    excludes("batch/unmanaged-with-linked-role", {
      title: "an unmanaged environment cannot use Batch's service-linked role",
      on: "create",
      given: { type: /^unmanaged$/i },
      when: hasLinkedRole,
      refuses: "service_role",
      says: "Service Linked Role cannot be used with UNMANAGED Compute Environment",
      fix: "name a role of your own that trusts batch.amazonaws.com",
      evidence: "preflight:batch/pf-batch-ce-unmanaged-service-linked-role",
    }),
    checkUpdate("batch/role-kind-changed", {
      title: "an environment cannot change between Batch's service-linked role and a role of your own",
      fix: "keep the role, or add a second environment with the new one and move the queues to it",
      evidence: "api:batch-2016-08-10/UpdateComputeEnvironment",
      find(after, before) {
        const [was, now] = [hasLinkedRole(before), hasLinkedRole(after)];
        return was !== undefined && now === !was && { attribute: "service_role" };
      },
    }),
    excludes("batch/eks-on-fargate", {
      title: "an environment on EKS cannot run on Fargate",
      given: "eks_configuration",
      refuses: { "compute_resources.0.type": ON_FARGATE },
      says: "Supported compute types for EKS compute environments are",
      fix: 'use "EC2" or "SPOT", or remove eks_configuration',
      evidence: "preflight:batch/pf-batch-ce-eks-compute-type",
    }),
    requires("batch/eks-needs-strategy", {
      title: "an environment on EKS needs an allocation_strategy",
      on: "create",
      given: { eks_configuration: SET, "compute_resources.0.type": ON_INSTANCES },
      needs: "compute_resources.0.allocation_strategy",
      says: "allocationStrategy is required for EKS Compute Environments",
      fix: 'set allocation_strategy = "BEST_FIT_PROGRESSIVE" in compute_resources',
      evidence: "preflight:batch/pf-batch-ce-eks-allocation-strategy",
    }),
    eachValue("batch/eks-cluster-arn", {
      title: "eks_cluster_arn must name an EKS cluster in the environment's region",
      each: CLUSTER,
      wrong: (arn, { place }) =>
        isOtherRegion(arn, place) || (typeof arn === "string" && !/^arn:[^:]*:eks:[^:]*:[^:]*:cluster\//.test(arn)),
      says: "eksClusterArn must be",
      fix: "use the arn of an aws_eks_cluster in this region",
      evidence: "preflight:batch/pf-batch-ce-eks-cluster-arn-region",
    }),
    limit("batch/namespace-form", NAMESPACE, {
      maxLength: 63,
      pattern: /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/,
      must: "be lower-case letters and digits, with hyphens only between them",
      says: "kubernetesNamespace must",
      evidence: "preflight:batch/pf-batch-ce-eks-namespace-format",
    }),
    excludes("batch/namespace-reserved", {
      title: "Batch cannot use the namespace default, nor one that starts with kube-",
      refuses: { [NAMESPACE]: /^(default$|kube-)/ },
      says: "kubernetesNamespace cannot be",
      fix: 'give Batch a namespace of its own, such as "batch"',
      evidence: "preflight:batch/pf-batch-ce-eks-namespace-default",
    }),
  ],
});
