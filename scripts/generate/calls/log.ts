import { actionsFor } from "../../../src/catalog/calls/actions.js";
import { actionInfo } from "../../../src/iam/actions.js";
import type { Environment } from "../../toolchain/environment.js";
import { plain } from "../limits/models.js";
import { operationNamed } from "../possible/operations.js";

/** One request of the AWS provider. */
export interface LoggedCall {
  /** `Service:Operation`, with the SDK's id of the service, or its prefix in IAM if that id does not tell it. */
  readonly operation: string;
  /** Empty if the entry lacks it. */
  field(name: string): string;
}

/** Has the provider log each request in `file`. */
export function loggingTo(file: string): Environment {
  return { TF_LOG_PROVIDER: "debug", TF_LOG_SDK: "off", TF_LOG_PATH: file };
}

export function callsIn(log: string): LoggedCall[] {
  const entries = log.split(/\n(?=\d{4}-\d\d-\d\dT)/).filter((entry) => entry.includes("HTTP Request Sent"));
  return entries.map((entry) => {
    const field = (name: string): string =>
      new RegExp(`\\s${name}=("[^"]*"|\\S+)`).exec(entry)?.[1]?.replaceAll('"', "") ?? "";
    return { operation: operationOf(field("rpc.method")), field };
  });
}

/** `method` is the log's `rpc.method`. */
export function operationOf(method: string): string {
  const [id = "", name] = method.replaceAll(" ", "").split("/");
  const operation = `${id}:${name}`;
  return actionsFor(operation).every(actionInfo) ? operation : (operationNamed(`${plain(id)}:${name}`) ?? operation);
}
