import { check, checkUpdate, excludes, limit, resource, same, show, type ThingOf, uniqueName } from "../../define.js";
import { encryptedWith, securityGroupsAt, subnetsAt } from "../../shared/references.js";
import { inOwnVpc, subnetsOf } from "../../shared/vpcs.js";
import { subnetsSharingZone } from "../../shared/zones.js";

type Broker = ThingOf<"aws_mq_broker">;

const RABBIT = /^rabbitmq$/i;
const SUBNETS_OF: Readonly<Record<string, number>> = { SINGLE_INSTANCE: 1, ACTIVE_STANDBY_MULTI_AZ: 2 };

function isRabbit(broker: Broker): boolean {
  return RABBIT.test(broker.text("engine_type") ?? "");
}

/** The major and minor version as one number, such as 313. NaN if it is not known. */
function releaseOf(broker: Broker): number {
  const [, major, minor] = /^(\d+)\.(\d+)/.exec(broker.text("engine_version") ?? "") ?? [];
  return Number(major) * 100 + Number(minor);
}

export const broker = resource("aws_mq_broker", {
  noun: "broker",
  evidence: "api:mq-2017-11-27/CreateBroker",
  error: "BadRequestException",
  defaults: { deployment_mode: "SINGLE_INSTANCE" },
  predict: { id: "b-{*36}" },
  name: { attribute: "broker_name" },
  holds: { what: "its messages", evidence: "api:mq-2017-11-27/DeleteBroker" },
  references: [
    subnetsAt("subnet_ids.*", "BadRequestException"),
    securityGroupsAt("security_groups.*", "BadRequestException"),
    encryptedWith("encryption_options.*.kms_key_id"),
  ],
  calls: {
    linkedRole: { of: "mq", evidence: "guide:aws-managed-policy/latest/reference/AmazonMQFullAccess.html" },
  },
  checks: [
    uniqueName("mq/broker-name-taken", { error: "ConflictException", evidence: "api:mq-2017-11-27/CreateBroker" }),
    limit("mq/password-characters", "user.*.password", {
      characters: "^,:=",
      must: "hold no comma, colon or equals sign",
      evidence: "api:mq-2017-11-27/CreateBroker",
    }),
    check("mq/upgrades-must-be-automatic", {
      title: "ActiveMQ from 5.18 and RabbitMQ from 3.13 need auto_minor_version_upgrade, which the provider leaves off",
      says: "must have [autoMinorVersionUpgrade] set to [true]",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/42516",
      find(broker) {
        const attribute = "auto_minor_version_upgrade";
        const since = isRabbit(broker) ? 313 : 518;
        const fix = `set ${attribute} = true`;
        return (
          releaseOf(broker) >= since &&
          broker.isOn(attribute) === false && { attribute, fix, settings: { [attribute]: true } }
        );
      },
    }),
    excludes("mq/standby-needs-activemq", {
      title: "RabbitMQ has no standby mode",
      given: { engine_type: RABBIT },
      refuses: { deployment_mode: /^active_standby_multi_az$/i },
      fix: 'set deployment_mode = "CLUSTER_MULTI_AZ"',
      doubt: "AWS describes that mode only for ActiveMQ, and no refusal is on record",
      evidence: "api:mq-2017-11-27/CreateBroker",
    }),
    check("mq/subnets-differ-from-mode", {
      title: "a single broker takes one subnet, and one with a standby takes two",
      on: "create",
      evidence: "api:mq-2017-11-27/CreateBroker",
      find(broker) {
        const mode = broker.text("deployment_mode")?.toUpperCase() ?? "";
        const [wanted, given] = [SUBNETS_OF[mode], broker.list("subnet_ids")?.length];
        if (typeof wanted !== "number" || !given || given === wanted) return false;
        const fix = wanted === 1 ? "name one subnet" : "name two subnets, in different zones";
        return {
          attribute: "subnet_ids",
          message: `a broker of the mode ${mode} takes ${wanted === 1 ? "one subnet" : "two subnets"}, not ${given}`,
          fix,
        };
      },
    }),
    check("mq/subnets-share-zone", {
      title: "a broker's subnets must be in different zones",
      on: "create",
      evidence: "api:mq-2017-11-27/CreateBroker",
      find: (broker) =>
        broker.list("subnet_ids")?.length !== 1 && subnetsSharingZone(subnetsOf(broker, "subnet_ids.*")),
    }),
    check("mq/subnets-without-groups", {
      title: "a private broker outside the default VPC needs security groups",
      on: "create",
      says: "Subnets and security groups must belong to the default VPC when only one is provided",
      fix: "set security_groups",
      evidence: "report:https://github.com/aws-controllers-k8s/community/issues/1517",
      find(broker) {
        const subnet = subnetsOf(broker, "subnet_ids.*")[0]?.thing;
        const isBare = broker.isUnset("security_groups") && broker.isOn("publicly_accessible") === false;
        return isBare && !!subnet && inOwnVpc(subnet) && { attribute: "subnet_ids", related: [subnet] };
      },
    }),
    limit("mq/user-name-form", "user.*.username", {
      characters: "A-Za-z0-9._~\\-",
      must: "hold only letters, digits, hyphens, dots, underscores and tildes",
      evidence: "api:mq-2017-11-27/CreateBroker",
    }),
    check("mq/rabbit-users", {
      title: "a RabbitMQ broker takes one user, which cannot be named guest",
      on: "create",
      onlyNew: true,
      fix: "keep one user with a name of its own, and make the others in RabbitMQ itself",
      evidence: "api:mq-2017-11-27/CreateBroker",
      find(broker) {
        const names = isRabbit(broker) ? broker.blocks("user").flatMap((user) => user.text("username") ?? []) : [];
        return (new Set(names).size > 1 || names.includes("guest")) && { attribute: "user" };
      },
    }),
    checkUpdate("mq/version-lowered", {
      title: "a broker cannot go back to an earlier version",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/21651",
      find: (after, before) =>
        releaseOf(after) < releaseOf(before) && {
          attribute: "engine_version",
          message: `the broker would go back from ${show(before.get("engine_version"))} to ${show(after.get("engine_version"))}`,
          fix: `keep engine_version at ${show(before.get("engine_version"))}`,
        },
    }),
    checkUpdate("mq/rabbit-made-micro", {
      title: "a RabbitMQ broker cannot go down from an mq.m5 type to mq.t3.micro",
      says: "is not supported for RabbitMQ brokers",
      fix: "keep the type, or add a second broker and move the queues to it",
      evidence: "report:https://github.com/alphagov/govuk-infrastructure/pull/1858",
      find(after, before) {
        const attribute = "host_instance_type";
        return (
          isRabbit(after) &&
          before.text(attribute)?.startsWith("mq.m5.") &&
          after.get(attribute) === "mq.t3.micro" && { attribute }
        );
      },
    }),
    checkUpdate("mq/rabbit-groups-changed", {
      title: "a RabbitMQ broker keeps the security groups that it was made with",
      says: "Changing security groups is not supported for RabbitMQ brokers",
      fix: "keep the groups, and change their rules instead",
      evidence: "report:https://github.com/hashicorp/terraform-provider-aws/issues/33514",
      find(after, before) {
        const [was, now] = [before.list("security_groups"), after.list("security_groups")];
        if (!isRabbit(after) || !was || !now) return false;
        const lacks = (some: typeof was, others: typeof was): boolean =>
          some.some((id) => others.every((other) => same(id, other) === "no"));
        return (lacks(was, now) || lacks(now, was)) && { attribute: "security_groups" };
      },
    }),
  ],
});
