import { check, onePer, resource } from "../../define.js";
import { subnetsAt, vpcAt } from "../../shared/references.js";
import { outsideVpc, subnetsOf } from "../../shared/vpcs.js";
import { subnetsSharingZone } from "../../shared/zones.js";
import { onGateway } from "./links.js";

export const vpcAttachment = resource("aws_ec2_transit_gateway_vpc_attachment", {
  noun: "transit gateway attachment",
  evidence: "api:ec2-2016-11-15/CreateTransitGatewayVpcAttachment",
  predict: { id: "tgw-attach-{*17}" },
  references: [onGateway, vpcAt("vpc_id"), subnetsAt("subnet_ids.*")],
  live: { among: { parent: "vpc_id", of: "aws_vpc" } },
  calls: {
    linkedRole: {
      of: "transitgateway",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonEC2FullAccess.html",
    },
  },
  checks: [
    onePer("transit-gateway/vpc-attached-twice", {
      title: "a transit gateway has only one attachment to each VPC",
      namespace: "transit-gateway-attachment",
      error: "DuplicateTransitGatewayAttachment",
      evidence: "guide:vpc/latest/tgw/transit-gateway-quotas.html",
      by: ["transit_gateway_id", "vpc_id"],
      what: "the one attachment of {} to a transit gateway",
    }),
    check("transit-gateway/subnets-share-zone", {
      title: "an attachment takes only one subnet in each zone",
      error: "DuplicateSubnetsInSameZone",
      evidence: "api:ec2-2016-11-15/CreateTransitGatewayVpcAttachment",
      find: (attachment) => subnetsSharingZone(subnetsOf(attachment, "subnet_ids.*")),
    }),
    check("transit-gateway/subnet-elsewhere", {
      title: "an attachment's subnets must be in its VPC",
      error: "InvalidParameterValue",
      evidence: "unverified",
      find: (attachment) => outsideVpc(attachment, subnetsOf(attachment, "subnet_ids.*")),
    }),
  ],
});
