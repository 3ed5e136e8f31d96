import { atMost, check, eachValue, excludes, resource, uniqueName } from "../../define.js";
import { securityGroupsAt, subnetsAt } from "../../shared/references.js";
import { repeated } from "../../shared/repeats.js";
import { subnetsOf } from "../../shared/vpcs.js";
import { zoneOf } from "../../shared/zones.js";
import { PORT_RANGES } from "../redshift/settings.js";

export const workgroup = resource("aws_redshiftserverless_workgroup", {
  noun: "workgroup",
  evidence: "api:redshift-serverless-2021-04-21/CreateWorkgroup",
  error: "ValidationException",
  slow: true,
  predict: { id: "{workgroup_name}" },
  name: { attribute: "workgroup_name" },
  references: [
    { attribute: "namespace_name", to: "aws_redshiftserverless_namespace", missing: "ResourceNotFoundException" },
    subnetsAt("subnet_ids.*", "ValidationException"),
    securityGroupsAt("security_group_ids.*", "ValidationException"),
  ],
  calls: {
    linkedRole: { of: "redshift", evidence: "guide:aws-managed-policy/latest/reference/AmazonRedshiftFullAccess.html" },
  },
  checks: [
    excludes("redshift-serverless/capacity-with-target", {
      on: "create",
      onlyNew: true,
      given: { "price_performance_target.0.enabled": true },
      refuses: "base_capacity",
      error: "base_capacity cannot be set when price_performance_target.enabled is true",
      evidence: "provider:redshiftserverless/resourceWorkgroupCreate",
    }),
    uniqueName("redshift-serverless/workgroup-name-taken", {
      error: "ConflictException",
      evidence: "api:redshift-serverless-2021-04-21/CreateWorkgroup",
    }),
    eachValue("redshift-serverless/base-capacity", {
      title: "base_capacity must be 4, or a multiple of 8",
      each: "base_capacity",
      wrong: (units) => typeof units === "number" && units > 0 && (units < 4 || (units > 8 && units % 8 !== 0)),
      says: "The base capacity",
      fix: "use 4, 8, 16, 24 and so on",
      evidence: "preflight:redshiftserverless/pf-redshiftserverless-base-capacity-step",
    }),
    atMost("redshift-serverless/base-above-max", {
      value: "base_capacity",
      most: "max_capacity",
      says: "The base capacity can't be more than",
      evidence: "preflight:redshiftserverless/pf-redshiftserverless-max-capacity-ge-base",
    }),
    eachValue("redshift-serverless/port-range", {
      ...PORT_RANGES,
      title: "port must be from 5431 to 5455, or from 8191 to 8215",
      says: "doesn't support ports outside of the range",
      evidence: "preflight:redshiftserverless/pf-redshiftserverless-port-range",
    }),
    check("redshift-serverless/routing-needs-three-zones", {
      title: "enhanced_vpc_routing needs subnets in three zones",
      says: "Each subnet should be in a different Availability Zone",
      fix: "add subnets in other Availability Zones",
      evidence: "preflight:redshiftserverless/pf-redshiftserverless-workgroup-subnet-az-count",
      find(workgroup) {
        const count =
          workgroup.isOn("enhanced_vpc_routing") &&
          workgroup.isSet("subnet_ids") &&
          workgroup.list("subnet_ids")?.length;
        if (!count) return false;
        const shared = Array.from(repeated(subnetsOf(workgroup, "subnet_ids.*"), ({ thing }) => zoneOf(thing)));
        return count - shared.length < 3 && { attribute: "subnet_ids" };
      },
    }),
  ],
});
