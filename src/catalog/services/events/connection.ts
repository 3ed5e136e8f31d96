import { check, eachValue, knownPrefix, resource, uniqueName, type Value } from "../../define.js";
import { encryptedWith } from "../../shared/references.js";

const CREDENTIALS = new Map<Value, "api_key" | "basic" | "oauth">([
  ["API_KEY", "api_key"],
  ["BASIC", "basic"],
  ["OAUTH_CLIENT_CREDENTIALS", "oauth"],
]);

export const connection = resource("aws_cloudwatch_event_connection", {
  noun: "connection",
  evidence: "api:eventbridge-2015-10-07/CreateConnection",
  error: "ResourceAlreadyExistsException",
  predict: { id: "{name}" },
  name: { attribute: "name" },
  references: [encryptedWith("kms_key_identifier")],
  live: { by: ["name"] },
  calls: {
    linkedRole: {
      of: "apidestinations.events",
      evidence: "guide:aws-managed-policy/latest/reference/AmazonEventBridgeFullAccess.html",
    },
  },
  checks: [
    uniqueName("events/connection-name-taken", { evidence: "api:eventbridge-2015-10-07/CreateConnection" }),
    check("events/connection-credentials-kind", {
      title: "a connection's credentials must be of the kind that authorization_type names",
      error: "ValidationException",
      says: "Parameters is not valid. Reason: Missing required field(s)",
      evidence: "preflight:events/pf-events-connection-auth-parameters",
      find(connection) {
        const block = CREDENTIALS.get(connection.get("authorization_type"));
        if (!block || !connection.isUnset(`auth_parameters.0.${block}`)) return false;
        return {
          attribute: "authorization_type",
          fix: `give auth_parameters the block ${block}, or name the type of the one it has`,
        };
      },
    }),
    eachValue("events/token-endpoint-not-https", {
      title: "an OAuth endpoint must start with https://",
      each: "auth_parameters.*.oauth.*.authorization_endpoint",
      wrong: (url) => /^http:/i.test(knownPrefix(url)),
      error: "ValidationException",
      says: "Parameter AuthorizationEndpoint is not valid",
      fix: "use the endpoint's https:// address",
      evidence: "preflight:events/pf-events-connection-auth-parameters",
    }),
  ],
});
