import { quota, resource } from "../../define.js";
import { needsGateway } from "./internet.js";

export const eip = resource("aws_eip", {
  noun: "Elastic IP address",
  evidence: "api:ec2-2016-11-15/AllocateAddress",
  arn: "ec2:{region}:{account}:elastic-ip/{id}",
  predict: { id: "eipalloc-{*17}", allocation_id: "{id}" },
  passed: { as: "id", to: /(^|[._])allocation_id$/ },
  holds: {
    what: "its public address",
    evidence: "api:ec2-2016-11-15/ReleaseAddress",
    // An address that the configuration picks from a pool can be picked again.
    when: (old) => !old.isSet("address"),
    afterwards: () => ({
      kept: "nothing",
      says: "the address goes back to the pool, where another account may take it",
    }),
  },
  references: [{ attribute: "instance", to: "aws_instance" }],
  live: { by: ["id"], countable: true },
  calls: {
    on: { "elastic-ip": "self" },
    also: [
      { in: ["update"], calls: "EC2:AssociateAddress", if: "instance", evidence: "provider:ec2/resourceEIPUpdate" },
      // An address that a NAT gateway had may still show as associated.
      { in: ["delete"], calls: "EC2:DisassociateAddress", evidence: "provider:ec2/resourceEIPDelete" },
    ],
  },
  checks: [
    quota("vpc/too-many-elastic-ips", {
      counts: "Elastic IP addresses",
      // Addresses from the account's own pools do not count.
      per(address) {
        const hasNoPool = address.isUnset("ipam_pool_id") && address.isUnset("customer_owned_ipv4_pool");
        const isAmazons = address.isUnset("public_ipv4_pool") || address.text("public_ipv4_pool") === "amazon";
        return isAmazons && hasNoPool ? [] : undefined;
      },
      limit: 5,
      adjustable: { service: "ec2", code: "L-0263D0A3" },
      error: "AddressLimitExceeded",
      evidence: "guide:vpc/latest/userguide/amazon-vpc-limits.html",
      dated: "2023-06-15",
    }),
    needsGateway("instance", "network_interface"),
  ],
});
