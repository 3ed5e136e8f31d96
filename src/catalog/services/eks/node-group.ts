import {
  assumesRole,
  check,
  claim,
  isObject,
  limit,
  type Problem,
  quota,
  resource,
  show,
  type ThingOf,
  uniqueName,
} from "../../define.js";
import { launching } from "../../shared/calls.js";
import { architectureOf, instanceTypeOffered } from "../../shared/instance-types.js";
import { roleAt, subnetsAt, whileRunning } from "../../shared/references.js";
import { authenticationMode, entryFor, ONE_ENTRY_EACH } from "./access.js";
import { clusterOf, holdsCluster, subnetsInClusterVpc } from "./in-cluster.js";
import { templateChecks } from "./launch-template.js";
import { KEY } from "./names.js";
import { publicSubnetsGiveAddresses } from "./public-subnets.js";
import { nodeVersionChecks } from "./versions.js";

const DESIRED = "scaling_config.0.desired_size";
const RESERVED = /^(kubernetes\.io|k8s\.io|eks\.amazonaws\.com)\//;

function aboutSize(group: ThingOf<"aws_eks_node_group">, message: string): Problem<typeof DESIRED> {
  const fix = group.resource.block?.ignoreChanges?.includes(DESIRED)
    ? "desired_size is ignored here, so change it in AWS first, then apply"
    : "keep min_size ≤ desired_size ≤ max_size";
  return { attribute: DESIRED, message, fix };
}

export const nodeGroup = resource("aws_eks_node_group", {
  noun: "node group",
  evidence: "api:eks-2017-11-01/CreateNodegroup",
  error: "InvalidParameterException",
  slow: true,
  arn: "eks:{region}:{account}:nodegroup/{cluster_name}/{node_group_name}/{*36}",
  predict: { id: "{cluster_name}:{node_group_name}" },
  filledBlocks: ["node_repair_config", "update_config"],
  name: { attribute: "node_group_name", prefix: "node_group_name_prefix" },
  references: [
    holdsCluster,
    roleAt("node_role_arn", "InvalidParameterException"),
    whileRunning(subnetsAt("subnet_ids.*", "InvalidParameterException"), DESIRED),
    { attribute: "launch_template.*.id", to: "aws_launch_template", missing: "InvalidParameterException" },
    { attribute: "remote_access.*.ec2_ssh_key", to: "aws_key_pair", missing: "InvalidParameterException" },
  ],
  live: { among: { of: "aws_eks_cluster", parent: "cluster_name" } },
  calls: {
    on: { nodegroup: "self", cluster: "{cluster_name}" },
    linkedRole: {
      of: "eks-nodegroup",
      evidence: "guide:eks/latest/userguide/using-service-linked-roles-eks-nodegroups.html",
    },
    onBehalf: [
      ...launching("launch_template"),
      {
        actions: "iam:GetRole iam:ListAttachedRolePolicies",
        on: (group) => [group.get("node_role_arn")],
        evidence: "handler:eks-nodegroup",
      },
    ],
  },
  checks: [
    uniqueName("eks/node-group-name-taken", {
      within: ["cluster_name"],
      error: "ResourceInUseException",
      evidence: "api:eks-2017-11-01/CreateNodegroup",
    }),
    // The provider checks a name that is known in the plan.
    limit("eks/node-group-name-length", "node_group_name", {
      maxLength: 63,
      error: "expected length of node_group_name to be in the range (0 - 63)",
      releasedError: "InvalidParameterException",
      evidence: "provider:eks/resourceNodeGroup",
    }),
    limit("eks/label-too-long", "labels.*", { maxLength: 63, evidence: "api:eks-2017-11-01/CreateNodegroup" }),
    limit("eks/node-group-name-form", "node_group_name", {
      characters: "A-Za-z0-9_\\-",
      pattern: /^[A-Za-z0-9][\w-]*$/,
      must: "start with a letter or a digit, and hold only those, hyphens and underscores",
      says: "The nodegroup name parameter contains invalid characters",
      evidence: "preflight:eks/pf-eks-nodegroup-name-charset",
    }),
    limit("eks/label-key-form", "labels", {
      ...KEY,
      onKeys: true,
      maxLength: 63,
      says: "field must consist of alphanumeric characters",
      evidence: "preflight:eks/pf-eks-nodegroup-label-key-format",
    }),
    check("eks/reserved-label", {
      title: "a label cannot start with kubernetes.io/, k8s.io/ or eks.amazonaws.com/",
      says: "Label cannot start with reserved prefixes",
      fix: "use a prefix of your own, such as example.com/",
      evidence: "preflight:eks/pf-eks-nodegroup-label-reserved-prefix",
      find(group) {
        const labels = group.get("labels");
        const key = Object.keys(isObject(labels) ? labels : {}).find((each) => RESERVED.test(each));
        return (
          !!key && { attribute: "labels", message: `the label ${show(key)} has a prefix that EKS keeps for itself` }
        );
      },
    }),
    limit("eks/taint-key-form", "taint.*.key", {
      ...KEY,
      maxLength: 63,
      says: "invalid taint spec",
      evidence: "preflight:eks/pf-eks-nodegroup-taint-key-format",
    }),
    assumesRole("eks/node-role-trust", {
      attribute: "node_role_arn",
      service: "ec2.amazonaws.com",
      alternatives: ["ec2.amazonaws.com.cn"],
      error:
        "InvalidParameterException: Following required service principals [ec2.amazonaws.com] were not found in the trust relationships of nodeRole",
      evidence: "report:https://github.com/aws/aws-k8s-tester/blob/068c81f3f7/eksconfig/add-on-managed-node-groups.go",
    }),
    claim("eks/node-role-has-access-entry", {
      title: "a managed node group's role gets an access entry, and cannot be given a second",
      ...ONE_ENTRY_EACH,
      evidence: "report:https://github.com/aws/containers-roadmap/issues/2425",
      claims(group) {
        if (group.status !== "created" || !authenticationMode(clusterOf(group))?.startsWith("API")) return [];
        return [
          {
            ...entryFor(group.get("cluster_name"), group.get("node_role_arn")),
            attribute: "node_role_arn",
            implicit: "a managed node group's role gets an access entry",
            fix: { summary: "remove the access entry: only self-managed nodes need one" },
          },
        ];
      },
    }),
    quota("eks/too-many-node-groups", {
      counts: "node groups in one cluster",
      per: (group) => [group.get("cluster_name")],
      limit: 30,
      adjustable: { service: "eks", code: "L-6D54EA21" },
      error: "ResourceLimitExceededException",
      evidence: "report:https://github.com/2i2c-org/infrastructure/issues/7374",
      dated: "2026-01-12",
    }),
    check("eks/min-above-desired", {
      title: "min_size cannot be above desired_size",
      error: "InvalidParameterException: Minimum capacity can't be greater than desired size",
      evidence: "preflight:eks/pf-eks-nodegroup-scaling-min-le-desired",
      find(group) {
        const [min = 0, desired = min] = [group.number("scaling_config.0.min_size"), group.number(DESIRED)];
        return min > desired && aboutSize(group, `min_size ${min} is above the desired size, ${desired}`);
      },
    }),
    check("eks/desired-above-max", {
      title: "desired_size cannot be above max_size",
      says: "desiredSize can't be greater than maxSize",
      evidence: "preflight:eks/pf-eks-nodegroup-scaling-desired-le-max",
      find(group) {
        const [desired = 0, max = desired] = [group.number(DESIRED), group.number("scaling_config.0.max_size")];
        return desired > max && aboutSize(group, `the desired size, ${desired}, is above max_size ${max}`);
      },
    }),
    check("eks/image-for-other-processor", {
      title: "the instance types must have the processor that ami_type is built for",
      sends: ["version"],
      error: "InvalidParameterException: is not a valid instance type for requested amiType",
      fix: "choose an ami_type for that instance type's processor",
      evidence: "preflight:eks/pf-eks-nodegroup-ami-type-arch-match",
      find(group) {
        const built = /ARM_64|x86_64/.exec(group.text("ami_type") ?? "")?.[0];
        const other = built === "ARM_64" ? "x86_64" : "arm64";
        const misfit = built
          ? group.each("instance_types.*").find(({ value }) => architectureOf(value) === other)
          : undefined;
        return (
          misfit && {
            attribute: misfit.path,
            message: `${show(misfit.value)} cannot run images of the type ${show(group.get("ami_type"))}`,
          }
        );
      },
    }),
    subnetsInClusterVpc,
    publicSubnetsGiveAddresses,
    ...templateChecks,
    ...nodeVersionChecks,
    instanceTypeOffered("instance_types.*", {
      id: "eks/node-type-not-offered",
      error: "Ec2LaunchTemplateInvalidConfiguration",
      says: "The specified instance type",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3648",
    }),
  ],
});
