import { assumesRole, eachValue, excludes, requires, resource, uniqueName, within } from "../../define.js";
import { roleAt } from "../../shared/references.js";
import { networkChecks, networkReferences } from "./proxy-network.js";
import { tagChecks } from "./tags.js";

/** How the names of a family's ways to check a password start. */
const PASSWORD_TYPES = new Map(Object.entries({ MYSQL: "MYSQL_", POSTGRESQL: "POSTGRES_", SQLSERVER: "SQL_SERVER_" }));

export const proxy = resource("aws_db_proxy", {
  noun: "database proxy",
  evidence: "api:rds-2014-10-31/CreateDBProxy",
  error: "InvalidParameterValue",
  arn: "rds:{region}:{account}:db-proxy:prx-{*17}",
  predict: { id: "{name}" },
  name: { attribute: "name" },
  references: [...networkReferences, roleAt("role_arn")],
  live: { by: ["name"] },
  calls: {
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonRDSFullAccess.html" },
  },
  checks: [
    ...tagChecks,
    uniqueName("rds/proxy-name-taken", {
      ignoreCase: true,
      error: "DBProxyAlreadyExistsFault",
      evidence: "api:rds-2014-10-31/CreateDBProxy",
    }),
    assumesRole("rds/proxy-role-not-trusting", {
      attribute: "role_arn",
      service: "rds.amazonaws.com",
      succeeds: true,
      evidence: "guide:AmazonRDS/latest/UserGuide/rds-proxy-setup.html",
    }),
    ...networkChecks,
    eachValue("rds/proxy-password-type", {
      title: "client_password_auth_type must be one of the proxy's engine_family",
      each: "auth.*.client_password_auth_type",
      wrong: (type, proxy) =>
        typeof type === "string" && !type.startsWith(PASSWORD_TYPES.get(proxy.text("engine_family") ?? "") ?? ""),
      says: "The client password auth type",
      fix: "remove client_password_auth_type, or use one that starts with the engine's name",
      evidence: "preflight:rds/pf-rds-proxy-client-password-auth-engine",
    }),
    excludes("rds/proxy-optional-iam", {
      title: 'iam_auth = "ENABLED" is only for SQL Server',
      given: { engine_family: ["MYSQL", "POSTGRESQL"] },
      refuses: { "auth.*.iam_auth": "ENABLED" },
      says: "Unsupported IAM Auth mode",
      fix: 'set iam_auth = "REQUIRED"',
      evidence: "preflight:rds/pf-rds-proxy-iam-auth-enabled",
    }),
    requires("rds/proxy-iam-needs-tls", {
      given: { "auth.*.iam_auth": "REQUIRED" },
      needs: { require_tls: true },
      says: "Must enable TLS, when IAM Auth is required",
      fix: "set require_tls = true",
      evidence: "preflight:rds/pf-rds-proxy-iam-auth-requires-tls",
    }),
    within("rds/proxy-idle-timeout", {
      value: "idle_client_timeout",
      max: 28800,
      says: "Invalid IdleClientTimeout",
      evidence: "preflight:rds/pf-rds-proxy-idle-client-timeout",
    }),
  ],
});
