import { atLeastOne, check, onlyGrows, resource, type Thing, uniqueName } from "../../define.js";
import { encryptedWith, securityGroupsAt, subnetsAt } from "../../shared/references.js";
import { subnetsOf } from "../../shared/vpcs.js";
import { subnetsSharingZone } from "../../shared/zones.js";
import { accessChecks } from "./access.js";
import { brokerChecks } from "./brokers.js";
import { nameForm } from "./names.js";

const SUBNETS = "broker_node_group_info.0.client_subnets";
const LOGS = "logging_info.0.broker_logs.0";
const LOG_TARGETS = [
  ["cloudwatch_logs", "log_group"],
  ["firehose", "delivery_stream"],
  ["s3", "bucket"],
];

export const cluster = resource("aws_msk_cluster", {
  noun: "Kafka cluster",
  evidence: "api:kafka-2018-11-14/CreateCluster",
  error: "BadRequestException",
  slow: true,
  arn: "kafka:{region}:{account}:cluster/{cluster_name}/{*}",
  predict: { id: "{arn}" },
  name: { attribute: "cluster_name" },
  holds: { what: "its topics and their records", evidence: "api:kafka-2018-11-14/DeleteCluster" },
  references: [
    subnetsAt("broker_node_group_info.*.client_subnets.*", "BadRequestException"),
    securityGroupsAt("broker_node_group_info.*.security_groups.*", "BadRequestException"),
    {
      attribute: "configuration_info.*.arn",
      to: "aws_msk_configuration",
      missing: "BadRequestException",
      blocksDelete: "BadRequestException: Configuration is in use by one or more clusters",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/15831",
    },
    encryptedWith("encryption_info.*.encryption_at_rest_kms_key_arn"),
  ],
  calls: {
    linkedRole: { of: "kafka", evidence: "guide:aws-managed-policy/latest/reference/AmazonMSKFullAccess.html" },
  },
  checks: [
    uniqueName("msk/cluster-name-taken", { error: "ConflictException", evidence: "unverified" }),
    check("msk/subnet-count", {
      title: "a cluster takes two or three subnets",
      says: "Specify either two or three client subnets",
      fix: "pass one from each of two or three zones",
      evidence: "preflight:msk/pf-msk-client-subnets-count",
      find(cluster) {
        const subnets = cluster.list(SUBNETS)?.length ?? 0;
        return (
          (subnets === 1 || subnets > 3) && {
            attribute: SUBNETS,
            message: `a cluster takes two or three subnets, not ${subnets}`,
          }
        );
      },
    }),
    check("msk/brokers-uneven", {
      title: "the number of brokers must be a multiple of the number of subnets",
      says: "must be a multiple of the number of Availability Zones",
      evidence: "preflight:msk/pf-msk-broker-count-multiple-of-az",
      find(cluster) {
        const [subnets, count] = [cluster.list(SUBNETS)?.length, cluster.positive("number_of_broker_nodes")];
        if ((subnets !== 2 && subnets !== 3) || !count || count % subnets === 0) return false;
        const message = `${count} brokers cannot be spread evenly over ${subnets} subnets`;
        return { attribute: "number_of_broker_nodes", message, fix: `use a multiple of ${subnets}` };
      },
    }),
    check("msk/subnets-share-zone", {
      title: "a cluster's subnets must be in different zones",
      evidence: "guide:msk/latest/developerguide/msk-create-cluster.html",
      find: (cluster) => subnetsSharingZone(subnetsOf(cluster, `${SUBNETS}.*`)),
    }),
    nameForm("cluster_name"),
    ...brokerChecks,
    ...accessChecks,
    onlyGrows("msk/storage-shrinks", "broker_node_group_info.0.storage_info.0.ebs_storage_info.0.volume_size", {
      title: "the brokers' storage cannot shrink",
      says: "To update storage, you must increase it",
      evidence: "report:https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/1129",
    }),
    atLeastOne("msk/logs-go-nowhere", {
      title: "broker_logs needs a destination, even one that is not enabled",
      given: "logging_info",
      of: [`${LOGS}.cloudwatch_logs`, `${LOGS}.firehose`, `${LOGS}.s3`],
      says: "You must define one or more of the following broker log types",
      fix: "add cloudwatch_logs, firehose or s3 to it, or remove logging_info",
      evidence: "preflight:msk/pf-msk-broker-logs-any-required",
      on: "create",
    }),
    check("msk/log-destination-not-named", {
      title: "a destination of logs that is enabled must be named",
      says: "as a destination for broker logs, you must specify",
      evidence: "preflight:msk/pf-msk-broker-logs-cloudwatch-loggroup-required",
      find: (cluster: Thing) =>
        LOG_TARGETS.filter(
          ([block, name]) =>
            cluster.flag(`${LOGS}.${block}.0.enabled`) && cluster.isUnset(`${LOGS}.${block}.0.${name}`),
        ).map(([block, name]) => ({
          attribute: cluster.at(`${LOGS}.${block}.0.enabled`),
          message: `logs to ${block} are enabled, and have no ${name}`,
          fix: `set ${name}`,
        })),
    }),
    atLeastOne("msk/monitoring-without-exporter", {
      title: "open monitoring needs an exporter, even one that is not enabled",
      on: "create",
      given: "open_monitoring",
      of: ["open_monitoring.0.prometheus.0.jmx_exporter", "open_monitoring.0.prometheus.0.node_exporter"],
      says: "You must specify at least one type of exporter",
      fix: "add jmx_exporter or node_exporter to prometheus, or remove open_monitoring",
      evidence: "preflight:msk/pf-msk-open-monitoring-requires-exporter",
    }),
  ],
});
