import { resolve } from "node:path";
import { writeFileAtomically } from "../base/atomic-write.js";
import { unique } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { checkDestinations, protectInputs } from "../commands/destinations.js";
import { policy } from "../commands/policy.js";
import { FAIL_ON } from "../commands/settings/fail-on.js";
import { loadSettings, settingsFiles } from "../commands/settings/load.js";
import { RUN_KINDS } from "../policy/model.js";
import { printJson } from "../report/json.js";
import { policiesHcl, policiesSummary } from "../report/policies.js";
import { type Flags, oneOf } from "./arguments.js";
import { POLICY_FORMATS } from "./grammar.js";
import { withCleanUp } from "./interrupts.js";
import { fileOf } from "./outputs.js";
import { showProgress } from "./progress.js";
import { readPipedInput } from "./report-command.js";
import type { Terminal } from "./terminal.js";

/** Prints the policies, and says whether they reach the bar for exit code 1. */
export async function printPolicies(paths: readonly string[], flags: Flags, terminal: Terminal): Promise<boolean> {
  const { cwd } = terminal;
  const [name = "json", second] = unique(flags.format ?? []);
  if (second !== undefined) throw new InputError("policy prints one format at a time");
  const format = oneOf("the format of policy", name, POLICY_FORMATS);
  const runs = flags.for?.flatMap((list) => list.split(",")).map((run) => oneOf("--for", run.trim(), RUN_KINDS));
  const failOn = flags["fail-on"] === undefined ? undefined : oneOf("--fail-on", flags["fail-on"], FAIL_ON);
  const settings = flags["no-config"] ? {} : await loadSettings({ cwd, file: flags.config });
  const file = fileOf(flags.output);
  const destinations = file === undefined ? [] : [{ what: "the policies", file }];
  const protect = (inputs: Iterable<string>): void => protectInputs(inputs, destinations, cwd);
  protect([paths, flags.account ?? [], flags["var-file"] ?? [], flags.config ?? [], settingsFiles(cwd)].flat());
  checkDestinations(destinations, cwd);
  const stopProgress = showProgress(terminal);
  const result = await policy(
    {
      cwd,
      settings,
      paths,
      for: runs,
      why: flags.why,
      stdin: () => readPipedInput(terminal, "policy", undefined),
      callers: flags.caller,
      source: flags.source,
      env: flags.source ? terminal.env : undefined,
      vars: flags.var,
      varFiles: flags["var-file"],
      live: flags.live,
      accounts: flags.account,
    },
    protect,
  ).finally(stopProgress);
  const text = format === "hcl" ? policiesHcl(result) : printJson(result);
  if (file === undefined) terminal.out.write(text);
  else await withCleanUp(() => writeFileAtomically(resolve(cwd, file), text));
  terminal.err.write(policiesSummary(result));
  const bar = failOn ?? settings.failOn;
  if (bar === "unchecked" && result.unchecked.length > 0) return true;
  const broken = result.unchecked.find(({ code }) => code === "unreadable-input");
  if (broken && bar !== "never")
    throw new InputError("an input could not be read, so the policies are not complete", broken.reason);
  return false;
}
