import { check, checkUpdate, quota, resource, same } from "../../define.js";
import { ec2Object } from "../../shared/ec2.js";

export const gateway = resource("aws_ec2_transit_gateway", {
  noun: "transit gateway",
  evidence: "api:ec2-2016-11-15/CreateTransitGateway",
  ...ec2Object("tgw", "transit-gateway"),
  // The ids of its attachments and route tables start with `tgw-` too.
  live: { by: [/^tgw-[0-9a-f]+$/] },
  calls: {
    linkedRole: {
      of: "transitgateway",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonEC2FullAccess.html",
    },
  },
  checks: [
    quota("transit-gateway/too-many-gateways", {
      counts: "transit gateways",
      limit: 5,
      adjustable: { service: "ec2", code: "L-A2478D36" },
      error: "TransitGatewayLimitExceeded",
      evidence: "guide:vpc/latest/tgw/transit-gateway-quotas.html",
      dated: "2023-06-15",
    }),
    check("transit-gateway/asn-not-private", {
      title: "amazon_side_asn must be a private ASN",
      on: "create",
      error: "InvalidParameterValue",
      fix: "choose one from 64512 to 65534, or from 4200000000 to 4294967294",
      evidence: "preflight:ec2/pf-ec2-tgw-amazon-side-asn",
      find(gateway) {
        const asn = gateway.number("amazon_side_asn");
        if (!asn || (asn >= 64512 && asn <= 65534) || (asn >= 4200000000 && asn <= 4294967294)) return false;
        return { attribute: "amazon_side_asn", message: `${asn} is not a private ASN` };
      },
    }),
    checkUpdate("transit-gateway/asn-changed-in-use", {
      title: "a transit gateway cannot change its ASN while it has a VPN or a Connect attachment",
      error: "IncorrectState",
      fix: "keep amazon_side_asn, or move the connections to a new transit gateway",
      evidence: "api:ec2-2016-11-15/ModifyTransitGateway",
      find(after, before) {
        if (same(before.get("amazon_side_asn"), after.get("amazon_side_asn")) !== "no") return false;
        const user = (["aws_vpn_connection", "aws_ec2_transit_gateway_connect"] as const)
          .flatMap((type) => after.referrers(type, "transit_gateway_id"))
          .find((each) => !each.sends("transit_gateway_id"));
        return user && { attribute: "amazon_side_asn", related: [user] };
      },
    }),
  ],
});
