import {
  atMost,
  type BlockOf,
  check,
  exactlyOne,
  limit,
  resource,
  type ThingOf,
  unique,
  uniqueName,
} from "../../define.js";
import { certificateAt, securityGroupsAt, serverCertificateAt, subnetsAt } from "../../shared/references.js";
import { groupsInOtherVpc, missingInternetGateway, subnetsOf, vpcOf } from "../../shared/vpcs.js";
import { foreignZones, subnetsSharingZone } from "../../shared/zones.js";
import { logDelivery } from "./access-logs.js";
import { NAME_FORM } from "./naming.js";

function listenersFor(balancer: ThingOf<"aws_elb">, protocols: RegExp): BlockOf<"aws_elb", "listener">[] {
  return balancer.blocks("listener").filter((listener) => protocols.test(listener.text("lb_protocol") ?? ""));
}

export const classicLoadBalancer = resource("aws_elb", {
  noun: "Classic Load Balancer",
  evidence: "api:elasticloadbalancing-2012-06-01/CreateLoadBalancer",
  error: "ValidationError",
  arn: "elasticloadbalancing:{region}:{account}:loadbalancer/{name}",
  predict: { id: "{name}" },
  filledBlocks: ["health_check"],
  name: { attribute: "name", prefix: "name_prefix" },
  references: [
    subnetsAt("subnets.*", "SubnetNotFound"),
    securityGroupsAt("security_groups.*", "InvalidSecurityGroup"),
    certificateAt("listener.*.ssl_certificate_id", "CertificateNotFound"),
    serverCertificateAt("listener.*.ssl_certificate_id"),
  ],
  live: { by: ["name"] },
  calls: {
    linkedRole: {
      of: "elasticloadbalancing",
      evidence: "guide:aws-managed-policy/latest/reference/ElasticLoadBalancingFullAccess.html",
    },
  },
  checks: [
    uniqueName("elb/classic-name-taken", {
      error: "DuplicateLoadBalancerName",
      evidence: "api:elasticloadbalancing-2012-06-01/CreateLoadBalancer",
    }),
    limit("elb/classic-name-form", "name", {
      ...NAME_FORM,
      evidence: "api:elasticloadbalancing-2012-06-01/CreateLoadBalancer",
    }),
    unique("elb/classic-port-taken", {
      sends: ["listener"],
      each: "listener.*.lb_port",
      error: "DuplicateListener",
      fix: "keep one listener for each port",
      evidence: "api:elasticloadbalancing-2012-06-01/CreateLoadBalancerListeners",
    }),
    check("elb/classic-needs-certificate", {
      title: "a listener for HTTPS or SSL needs a certificate",
      sends: ["listener"],
      says: "Secure Listeners need to specify a SSLCertificateId",
      fix: "set ssl_certificate_id",
      evidence: "report:https://github.com/terraform-aws-modules/terraform-aws-elb/issues/24",
      find: (balancer) =>
        listenersFor(balancer, /^(https|ssl)$/i)
          .filter((listener) => listener.isUnset("ssl_certificate_id"))
          .map((listener) => ({ attribute: listener.at("ssl_certificate_id") })),
    }),
    check("elb/classic-certificate-without-tls", {
      title: "a listener for HTTP or TCP takes no certificate",
      sends: ["listener"],
      error: '"ssl_certificate_id" may be set only when "protocol" is "https" or "ssl"',
      releasedError: "ValidationError",
      fix: 'set lb_protocol to "https" or "ssl", or remove ssl_certificate_id',
      evidence: "test:elb/load_balancer_test.go",
      // The provider lets it pass if the instances' side is encrypted.
      find: (balancer) =>
        listenersFor(balancer, /^(http|tcp)$/i)
          .filter(
            (listener) =>
              listener.isSet("ssl_certificate_id") && /^(http|tcp)$/i.test(listener.text("instance_protocol") ?? ""),
          )
          .map((listener) => ({ attribute: listener.at("ssl_certificate_id") })),
    }),
    atMost("elb/classic-health-check-timeout", {
      sends: ["health_check"],
      value: "health_check.0.timeout",
      most: "health_check.0.interval",
      strictly: true,
      evidence: "api:elasticloadbalancing-2012-06-01/ConfigureHealthCheck",
    }),
    exactlyOne("elb/classic-subnets-or-zones", {
      title: "a Classic Load Balancer takes either subnets or availability_zones",
      on: "create",
      onlyNew: true,
      of: ["subnets", "availability_zones"],
      at: "subnets",
      says: "Only one of SubnetIds or AvailabilityZones may be specified",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/12635",
    }),
    check("elb/classic-zone-elsewhere", {
      title: "a Classic Load Balancer's zones must be in its region",
      on: "create",
      evidence: "api:elasticloadbalancing-2012-06-01/CreateLoadBalancer",
      find: (balancer) => foreignZones(balancer, "availability_zones.*"),
    }),
    check("elb/classic-subnets-share-zone", {
      title: "a Classic Load Balancer takes one subnet in each zone",
      on: "create",
      error: "InvalidConfigurationRequest",
      says: "ELB cannot be attached to multiple subnets in the same AZ",
      evidence: "report:https://github.com/hashicorp/terraform-aws-vault/issues/65",
      find: (balancer) => subnetsSharingZone(subnetsOf(balancer, "subnets.*")),
    }),
    check("elb/classic-group-in-other-vpc", {
      title: "a Classic Load Balancer's security groups must be in the VPC of its subnets",
      on: "create",
      error: "InvalidConfigurationRequest",
      says: "does not belong to VPC",
      evidence: "report:https://github.com/hashicorp/terraform/issues/30261",
      find: (balancer) => groupsInOtherVpc(balancer, "security_groups.*", subnetsOf(balancer, "subnets.*")[0]?.thing),
    }),
    check("elb/classic-no-internet-gateway", {
      title: "an internet-facing Classic Load Balancer needs a VPC with an internet gateway",
      on: "create",
      error: "InvalidSubnet",
      evidence: "api:elasticloadbalancing-2012-06-01/CreateLoadBalancer",
      find(balancer) {
        const home = subnetsOf(balancer, "subnets.*")[0]?.thing;
        return home && balancer.isOn("internal") === false && missingInternetGateway(vpcOf(home), "internal");
      },
    }),
    logDelivery("access_logs"),
  ],
});
