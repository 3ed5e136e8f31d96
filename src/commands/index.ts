import type { RunPolicies } from "../policy/model.js";
import type { Report } from "../rehearsal/report.js";
import { check as checkPlans } from "./check.js";
import type { AuditOptions, CheckOptions, ExplainOptions, PolicyOptions, RolesOptions } from "./options.js";
import { runCommand } from "./run-command.js";

/** Rehearses the applies of saved plans, and says which steps fail. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return runCommand(options, [...(options.paths ?? []), ...(options.varFiles ?? [])], ({ settings, ...around }) =>
    checkPlans({ ...options, ...around, callers: options.callers ?? settings.callers }),
  );
}

/** Works out the IAM policies that a run needs. With an account, only what its identities lack. */
export async function policy(options: PolicyOptions = {}): Promise<RunPolicies> {
  return (await import("./policy.js")).policy(options);
}

/** Works out who makes each call in a Terragrunt tree or a Terraform folder, and which hop is refused. */
export function roles(options: RolesOptions = {}): Promise<Report> {
  return runCommand(options, [], async ({ settings, ...around }) => {
    const command = await import("./roles.js");
    const caller = options.caller ?? settings.callers?.find((each) => each.startsWith("arn:"));
    return command.roles({ ...options, ...around, settings, caller });
  });
}

/** Gives the causes of the errors in a failed run's output. */
export function explain(options: ExplainOptions = {}): Promise<Report> {
  return runCommand(options, [options.log, options.planFile], async (around) =>
    (await import("./explain.js")).explain({ ...options, ...around }),
  );
}

/** Finds damage in an account that no plan shows. */
export function audit(options: AuditOptions = {}): Promise<Report> {
  return runCommand(options, options.states ?? [], async (around) =>
    (await import("./audit.js")).audit({ ...options, ...around }),
  );
}
