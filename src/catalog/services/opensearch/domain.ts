// Two types of the provider make the same domain.
import {
  type Check,
  type CheckOf,
  check,
  checkUpdate,
  excludes,
  type Knowledge,
  limit,
  prerequisite,
  requires,
  resource,
  type Thing,
  uniqueName,
} from "../../define.js";
import { scheduleForm } from "../../languages/schedules.js";
import { certificateAt, encryptedWith, securityGroupsAt, subnetsAt } from "../../shared/references.js";
import { groupsInOtherVpc, subnetsOf } from "../../shared/vpcs.js";
import { subnetsSharingZone } from "../../shared/zones.js";
import { policyChecks } from "./access-policy.js";
import { nodeChecks } from "./nodes.js";
import { domainOfferings } from "./offerings.js";
import { hasCustomEndpoint, securityChecks, usesCognito } from "./security.js";
import { ACCESS_CONTROL, type Path, zonesOf } from "./settings.js";
import { standbyChecks } from "./standby.js";
import { storageChecks } from "./storage.js";

const MIGRATING = "advanced_security_options.0.anonymous_auth_enabled";

function logGroupsOf(domain: Thing<Path>): readonly (Thing | undefined)[] {
  return domain
    .blocks("log_publishing_options")
    .filter((log) => log.isOn("enabled"))
    .map((log) => domain.target(log.at("cloudwatch_log_group_arn"), "aws_cloudwatch_log_group"));
}

const checks: readonly Check<Path>[] = [
  uniqueName("opensearch/domain-name-taken", {
    namespace: "aws_opensearch_domain",
    error: "Domain (…) already exists",
    evidence: "provider:opensearch/resourceDomainCreate",
  }),
  check("opensearch/empty-vpc-options", {
    title: "a vpc_options block cannot be empty",
    on: "create",
    error: "At least one field is expected inside vpc_options",
    fix: "name the domain's subnets in subnet_ids",
    evidence: "provider:opensearch/resourceDomainCreate",
    find: (domain) =>
      domain
        .blocks("vpc_options")
        .some((options) => options.isUnset("subnet_ids") && options.isUnset("security_group_ids")) && {
        attribute: "vpc_options",
      },
  }),
  limit("opensearch/domain-name-form", "domain_name", {
    minLength: 3,
    maxLength: 28,
    characters: "a-z0-9\\-",
    must: "hold only lower-case letters, digits and hyphens",
    evidence: "api:opensearch-2021-01-01/CreateDomain",
  }),
  scheduleForm(
    "opensearch/tuning-schedule-form",
    "auto_tune_options.*.maintenance_schedule.*.cron_expression_for_recurrence",
    {
      forms: ["cron"],
      evidence: "api:opensearch-2021-01-01/CreateDomain",
    },
  ),
  check("opensearch/subnets-differ-from-zones", {
    title: "a domain needs one subnet for each of its zones",
    fix: "pass one subnet for each zone, and set zone awareness to match",
    evidence: "api:opensearch-2021-01-01/CreateDomain",
    find(domain) {
      const [zones, subnets] = [zonesOf(domain), domain.list("vpc_options.0.subnet_ids")?.length];
      if (!zones || !subnets || zones === subnets) return;
      const message = `the domain spans ${zones === 1 ? "one zone" : `${zones} zones`}, and needs as many subnets, not ${subnets}`;
      return { attribute: "vpc_options.0.subnet_ids", message };
    },
  }),
  check("opensearch/group-in-other-vpc", {
    title: "a domain's security groups must be in the VPC of its subnets",
    evidence: "unverified",
    find: (domain) =>
      groupsInOtherVpc(
        domain,
        "vpc_options.*.security_group_ids.*",
        subnetsOf(domain, "vpc_options.0.subnet_ids.*")[0]?.thing,
      ),
  }),
  check("opensearch/subnets-in-one-zone", {
    title: "each subnet of a domain must be in another zone",
    evidence: "guide:opensearch-service/latest/developerguide/vpc.html",
    find: (domain) => subnetsSharingZone(subnetsOf(domain, "vpc_options.0.subnet_ids.*")),
  }),
  limit("opensearch/snapshot-hour", "snapshot_options.*.automated_snapshot_start_hour", {
    min: 0,
    max: 23,
    says: "is not a valid hour of the day",
    evidence: "preflight:opensearch/pf-opensearch-snapshot-start-hour-max",
  }),
  limit("opensearch/unknown-advanced-option", "advanced_options", {
    onKeys: true,
    pattern:
      /^(rest\.action\.multi\.allow_explicit_index|indices\.(fielddata\.cache\.size|query\.bool\.max_clause_count)|override_main_response_version|plugins\.query\.datasources\.enabled)$/,
    must: "be one that the service knows, such as indices.fielddata.cache.size or indices.query.bool.max_clause_count",
    says: "Unrecognized advanced option",
    fix: "remove it, and set it through the domain's own _cluster/settings if that takes it",
    evidence: "preflight:opensearch/pf-opensearch-advanced-options-unknown-key",
    dated: "2026-09-24",
  }),
  requires("opensearch/rollback-needs-schedule", {
    given: {
      "auto_tune_options.0.rollback_on_disable": "DEFAULT_ROLLBACK",
      "auto_tune_options.0.desired_state": "DISABLED",
    },
    needs: "auto_tune_options.0.maintenance_schedule",
    fix: 'add a maintenance_schedule, or set rollback_on_disable = "NO_ROLLBACK"',
    doubt: "no refusal is on record, and the off-peak window may stand in for a schedule",
    evidence: "api:opensearch-2021-01-01/UpdateDomainConfig",
  }),
  prerequisite("opensearch/logs-need-policy", {
    attribute: "log_publishing_options",
    what: "a resource policy of CloudWatch Logs",
    providers: ["aws_cloudwatch_log_resource_policy"],
    wants: (domain) => (logGroupsOf(domain).length > 0 ? [] : undefined),
    holder: (domain) => logGroupsOf(domain)[0],
    upsert: true,
    retried: true,
    doubt: "a policy that was made elsewhere may cover the log group",
    says: "The Resource Access Policy specified for the CloudWatch Logs log group",
    evidence: "provider:opensearch/domainErrorRetryable",
  }),
  ...nodeChecks,
  ...storageChecks,
  ...securityChecks,
  ...policyChecks((domain) => domain),
  ...domainOfferings,
];

const newerChecks: readonly CheckOf<"aws_opensearch_domain">[] = [
  ...standbyChecks,
  excludes("opensearch/migration-of-new-domain", {
    title: "anonymous access is only for moving an existing domain to fine-grained access control",
    given: ACCESS_CONTROL,
    refuses: MIGRATING,
    on: "create",
    onlyNew: true,
    fix: "remove anonymous_auth_enabled",
    doubt: "only the provider's manual says so",
    evidence: "page:https://registry.terraform.io/providers/hashicorp/aws/5.45.0/docs/resources/opensearch_domain",
  }),
  checkUpdate("opensearch/migration-restarted", {
    title: "anonymous access cannot be turned on again, and ends by itself after 30 days",
    fix: "set anonymous_auth_enabled = false",
    evidence: "guide:opensearch-service/latest/developerguide/fgac.html",
    find: (after, before) =>
      before.isOn(ACCESS_CONTROL) &&
      before.get(MIGRATING) === false &&
      after.isOn(MIGRATING) && { attribute: MIGRATING },
  }),
];

function domainOf(service: string): Knowledge<Path> {
  return {
    noun: "search domain",
    evidence: "api:opensearch-2021-01-01/CreateDomain",
    error: "ValidationException",
    arn: "es:{region}:{account}:domain/{domain_name}",
    predict: { id: "{arn}" },
    defaults: {
      "cluster_config.*.zone_awareness_config.*.availability_zone_count": 2,
      "log_publishing_options.*.enabled": true,
    },
    importId: "{domain_name}",
    name: { attribute: "domain_name" },
    holds: { what: "its indexes", evidence: "api:opensearch-2021-01-01/DeleteDomain" },
    references: [
      subnetsAt("vpc_options.*.subnet_ids.*", "ValidationException"),
      securityGroupsAt("vpc_options.*.security_group_ids.*", "ValidationException"),
      { ...encryptedWith("encrypt_at_rest.*.kms_key_id"), wrongRegion: "ValidationException" },
      {
        attribute: "log_publishing_options.*.cloudwatch_log_group_arn",
        to: "aws_cloudwatch_log_group",
        wrongRegion: "ValidationException",
      },
      {
        ...certificateAt("domain_endpoint_options.*.custom_endpoint_certificate_arn", "ValidationException"),
        when: hasCustomEndpoint,
      },
      {
        attribute: "cognito_options.*.identity_pool_id",
        to: "aws_cognito_identity_pool",
        when: usesCognito,
        missing: "ValidationException",
        region: "any",
      },
    ],
    calls: {
      linkedRole: {
        of: "opensearchservice",
        evidence: "guide:aws-managed-policy/latest/reference/CloudWatchOpenSearchDashboardsFullAccess.html",
      },
    },
    checks: [
      ...checks,
      prerequisite("opensearch/no-service-linked-role", {
        attribute: "vpc_options",
        what: `the service-linked role of ${service}`,
        providers: ["aws_iam_service_linked_role"],
        wants: (domain) => (domain.isSet("vpc_options") ? [service] : undefined),
        offers: (role) => (role.isSet("custom_suffix") ? undefined : [role.get("aws_service_name")]),
        doubt: "the service may make the role by itself",
        error: "you must enable a service-linked role",
        evidence: "guide:opensearch-service/latest/developerguide/slr-aos.html",
      }),
    ],
  };
}

const common = domainOf("opensearchservice.amazonaws.com");

export const domain = resource("aws_opensearch_domain", {
  ...common,
  slow: true,
  checks: [...(common.checks ?? []), ...newerChecks],
});
export const elasticsearchDomain = resource("aws_elasticsearch_domain", domainOf("es.amazonaws.com"));
