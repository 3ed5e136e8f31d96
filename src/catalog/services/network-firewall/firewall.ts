import { check, protectedBy, resource, uniqueName } from "../../define.js";
import { subnetsAt, vpcAt } from "../../shared/references.js";
import { subnetsOf } from "../../shared/vpcs.js";
import { subnetsSharingZone } from "../../shared/zones.js";
import { IN_USE } from "./in-use.js";

export const firewall = resource("aws_networkfirewall_firewall", {
  noun: "firewall",
  evidence: "api:network-firewall-2020-11-12/CreateFirewall",
  error: "InvalidRequestException",
  arn: "network-firewall:{region}:{account}:firewall/{name}",
  predict: { id: "{arn}" },
  name: { attribute: "name" },
  references: [
    {
      attribute: "firewall_policy_arn",
      to: "aws_networkfirewall_firewall_policy",
      ...IN_USE,
      evidence: "provider:networkfirewall/resourceFirewallPolicyDelete",
    },
    vpcAt("vpc_id", "InvalidRequestException"),
    subnetsAt("subnet_mapping.*.subnet_id", "InvalidRequestException"),
  ],
  calls: {
    linkedRole: {
      of: "network-firewall",
      evidence: "guide:aws-managed-policy/latest/reference/AWSNetworkFirewallFullAccess.html",
    },
  },
  checks: [
    uniqueName("network-firewall/firewall-name-taken", {
      error: "InvalidRequestException: A resource with the specified name already exists",
      evidence: "unverified",
    }),
    check("network-firewall/subnets-share-zone", {
      title: "a firewall takes only one subnet in each zone",
      evidence: "api:network-firewall-2020-11-12/CreateFirewall",
      find: (firewall) => subnetsSharingZone(subnetsOf(firewall, "subnet_mapping.*.subnet_id")),
    }),
    protectedBy("network-firewall/firewall-protected", "delete_protection", {
      error: "InvalidOperationException",
      evidence: "api:network-firewall-2020-11-12/DeleteFirewall",
    }),
  ],
});
