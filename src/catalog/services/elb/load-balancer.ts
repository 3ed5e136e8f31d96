import {
  type CheckOf,
  check,
  claim,
  eachValue,
  excludes,
  keptIfRemoved,
  knownPrefix,
  limit,
  protectedBy,
  quota,
  requires,
  resource,
  show,
  uniqueName,
} from "../../define.js";
import { onCreate } from "../../shared/calls.js";
import { groupsPerInterface, securityGroupsAt, subnetsAt } from "../../shared/references.js";
import { accessLogChecks, logDelivery } from "./access-logs.js";
import { addressChecks } from "./addresses.js";
import { changeChecks } from "./changes.js";
import { NAME_FORM } from "./naming.js";
import { placementChecks } from "./placement.js";

function balancersQuota(id: string, type: string, code: string): CheckOf<"aws_lb"> {
  return quota(id, {
    counts: `${type} load balancers`,
    per: (balancer) => (balancer.text("load_balancer_type") === type ? [] : undefined),
    limit: 50,
    adjustable: { service: "elasticloadbalancing", code },
    error: "TooManyLoadBalancers",
    evidence: `guide:elasticloadbalancing/latest/${type}/load-balancer-limits.html`,
    dated: "2023-06-15",
  });
}

export const loadBalancer = resource("aws_lb", {
  noun: "load balancer",
  evidence: "api:elasticloadbalancingv2-2015-12-01/CreateLoadBalancer",
  error: "ValidationError",
  aliases: ["aws_alb"],
  former: ["enable_prefix_for_ipv6_source_nat"],
  slow: true,
  arn: "elasticloadbalancing:{region}:{account}:loadbalancer/{arn_suffix}",
  predict: { arn_suffix: "{*}", id: "{arn}", dns_name: "{*}" },
  defaults: { load_balancer_type: "application", ip_address_type: "ipv4" },
  filledBlocks: ["subnet_mapping"],
  name: { attribute: "name", prefix: "name_prefix" },
  passed: { as: "arn", lookAlikes: ["aws_lb_listener", "aws_lb_target_group"] },
  references: [
    subnetsAt("subnets.*", "SubnetNotFound"),
    subnetsAt("subnet_mapping.*.subnet_id", "SubnetNotFound"),
    securityGroupsAt("security_groups.*", "InvalidSecurityGroup"),
    { attribute: "subnet_mapping.*.allocation_id", to: "aws_eip", missing: "AllocationIdNotFound" },
  ],
  // A Classic Load Balancer's ARN starts alike.
  live: {
    by: [/^arn:[\w-]+:elasticloadbalancing:[\w-]*:\w*:loadbalancer\/(app|net|gwy)\//],
    countable: true,
    described: true,
  },
  calls: {
    on: { loadbalancer: "self" },
    keys: {
      "elasticloadbalancing:Scheme": onCreate((balancer) =>
        balancer.get("internal") === true ? "internal" : undefined,
      ),
    },
    linkedRole: {
      of: "elasticloadbalancing",
      evidence: "guide:aws-managed-policy/latest/reference/ElasticLoadBalancingFullAccess.html",
    },
  },
  checks: [
    uniqueName("elb/balancer-name-taken", {
      variety: "load_balancer_type",
      error: "already exists",
      evidence: "test:elbv2/load_balancer_test.go",
    }),
    limit("elb/balancer-name-form", "name", { ...NAME_FORM, evidence: "preflight:elbv2/pf-elbv2-lb-name" }),
    check("elb/reserved-name", {
      title: `a load balancer's name cannot start with "internal-", which AWS keeps for itself`,
      on: "create",
      fix: "choose another name",
      evidence: "preflight:elbv2/pf-elbv2-lb-name",
      find: (balancer) => knownPrefix(balancer.get("name")).startsWith("internal-") && { attribute: "name" },
    }),
    limit("elb/idle-timeout-range", "idle_timeout", {
      min: 1,
      max: 4000,
      evidence: "preflight:elbv2/pf-elbv2-lb-idle-timeout-range",
    }),
    eachValue("elb/keep-alive-range", {
      title: "client_keep_alive must be from 60 to 604800 seconds",
      given: { load_balancer_type: "application" },
      each: "client_keep_alive",
      wrong: (seconds) => typeof seconds === "number" && (seconds < 60 || seconds > 604_800),
      fix: "choose a time from one minute to seven days, or leave it out for one hour",
      evidence: "preflight:elbv2/pf-elbv2-lb-attr-client-keep-alive-range",
    }),
    ...placementChecks,
    ...addressChecks,
    ...changeChecks,
    claim("elb/elastic-ip-taken", {
      title: "two load balancers cannot share an Elastic IP address",
      namespace: "load-balancer-address",
      error: "ResourceInUse",
      says: "The allocation IDs are not available for use",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/15031",
      claims: (balancer) =>
        balancer.each("subnet_mapping.*.allocation_id").map(({ path, value }) => ({
          key: [value],
          attribute: path,
          describe: () => `the Elastic IP address ${show(value)}`,
        })),
    }),
    excludes("elb/gateway-with-security-groups", {
      title: "a Gateway Load Balancer takes no security groups",
      on: "create",
      given: { load_balancer_type: "gateway" },
      refuses: ["security_groups"],
      error: "InvalidConfigurationRequest",
      says: "Security Groups are not supported for Gateway Load Balancers",
      evidence: "preflight:elbv2/pf-elbv2-lb-gwlb-no-security-groups",
    }),
    requires("elb/private-link-rules-need-groups", {
      title: "a load balancer without security groups has no inbound rules to apply to PrivateLink traffic",
      on: "create",
      given: {
        enforce_security_group_inbound_rules_on_private_link_traffic: ["on", "off"],
        load_balancer_type: "network",
      },
      needs: "security_groups",
      fix: "set security_groups, or remove enforce_security_group_inbound_rules_on_private_link_traffic",
      evidence: "preflight:elbv2/pf-elbv2-lb-enforce-sg-privatelink-requires-sg",
    }),
    ...accessLogChecks,
    logDelivery("access_logs"),
    logDelivery("connection_logs"),
    protectedBy("elb/deletion-protection", "enable_deletion_protection", {
      error: "OperationNotPermitted",
      evidence: "api:elasticloadbalancingv2-2015-12-01/DeleteLoadBalancer",
    }),
    balancersQuota("elb/too-many-application-balancers", "application", "L-53DA6B97"),
    balancersQuota("elb/too-many-network-balancers", "network", "L-69A177A2"),
    groupsPerInterface("security_groups.*"),
    keptIfRemoved("kept/balancer-security-groups", {
      attribute: "security_groups",
      to: "aws_security_group",
      keeps: "its security groups",
      evidence: "provider:elbv2/resourceLoadBalancer",
    }),
  ],
});
