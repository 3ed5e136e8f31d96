import { InputError } from "../base/errors.js";
import { audit, check, explain, roles } from "../commands/index.js";
import type { CommonOptions, Delivery } from "../commands/options.js";
import { breakdowns } from "../commands/outcome.js";
import { FAIL_ON, fails, reachesBar } from "../commands/settings/fail-on.js";
import { loadSettings } from "../commands/settings/load.js";
import type { Report, View } from "../rehearsal/report.js";
import type { RenderOptions } from "../report/options.js";
import { type Flags, oneOf } from "./arguments.js";
import { deliverFixes, outputsBesideFixes } from "./fixing.js";
import { withCleanUp } from "./interrupts.js";
import { deliver, outputsOf, usesColor } from "./outputs.js";
import { showProgress } from "./progress.js";
import type { Terminal } from "./terminal.js";

interface Request {
  readonly command: View["command"];
  readonly operands: readonly string[];
  readonly flags: Flags;
}

/** Runs a command that makes a report, delivers the report, and says whether it reaches the bar for exit code 1. */
export async function runReportCommand(request: Request, terminal: Terminal): Promise<boolean> {
  const { flags } = request;
  const { cwd } = terminal;
  const outputs = outputsBesideFixes(flags, outputsOf(flags));
  const failOn = flags["fail-on"] === undefined ? undefined : oneOf("--fail-on", flags["fail-on"], FAIL_ON);
  const settings = flags["no-config"] ? {} : await loadSettings({ cwd, file: flags.config });
  const stopProgress = showProgress(terminal);
  const delivery: Delivery = {
    destinations: outputs.flatMap(({ format, file }) => (file ? { what: `the ${format} report`, file } : [])),
    // The shell may have joined standard input to a file.
    inputs: [flags.config, "/dev/stdin"],
    deliver: (report) => {
      stopProgress();
      return deliver(report, outputs, renderOptions(request, terminal), terminal);
    },
  };
  const common = { cwd, settings, delivery, baseline: flags.baseline, writeBaseline: flags["write-baseline"] };
  const start = (signal?: AbortSignal): Promise<Report> =>
    runCommand(request, { ...common, signal }, terminal).finally(stopProgress);
  const writesFiles = flags.plan || flags["before-apply"] || flags["save-account"] || flags["write-baseline"];
  const report = await (writesFiles ? withCleanUp(start) : start());
  const bar = failOn ?? settings.failOn;
  // A plan that the edits have overtaken must not be applied, even if it had only warnings.
  const isStale = (flags.fix || flags.diff) && (await deliverFixes(report, flags, terminal));
  if (report.findings.length === 0 && reachesBar(report, bar))
    terminal.err.write(
      "willapply: fail-on is unchecked, and not all was checked; --show-unchecked lists what was not\n",
    );
  if (reachesBar(report, bar) || (isStale && bar !== "never")) return true;
  if (!fails(report, bar)) return false;
  throw new InputError("the run could not finish, so the report is not complete", breakdowns(report)[0]?.reason);
}

async function runCommand(
  { command, operands, flags }: Request,
  common: CommonOptions,
  terminal: Terminal,
): Promise<Report> {
  const stdin = (): Promise<Uint8Array> => readPipedInput(terminal, command, common.signal);
  const account = {
    live: flags.live,
    accounts: flags.account,
    saveAccount: flags["save-account"],
  };
  switch (command) {
    case "check":
      return check({
        ...common,
        ...account,
        paths: operands,
        stdin,
        callers: flags.caller,
        source: flags.source,
        env: flags.source ? terminal.env : undefined,
        vars: flags.var,
        varFiles: flags["var-file"],
        plan: flags.plan,
        beforeApply: flags["before-apply"],
      });
    case "roles":
      return roles({
        ...common,
        ...account,
        dir: operands[0],
        caller: onlyCaller(flags.caller),
        terragruntVersion: flags["terragrunt-version"],
        runCmd: flags["run-cmd"],
        rendered: flags.rendered,
        iamAssumeRole: flags["iam-assume-role"],
        iamAssumeRoleDuration: seconds(flags["iam-assume-role-duration"]),
        authProviderCmd: flags["auth-provider-cmd"],
        backendBootstrap: flags["backend-bootstrap"],
        experiments: flags.experiment,
      });
    case "explain":
      return explain({
        ...common,
        ...account,
        log: operands[0],
        stdin,
        planFile: flags["plan-file"],
        showMessages: flags["show-messages"],
      });
    case "audit":
      return audit({ ...common, ...account, states: operands, stdin });
  }
}

function renderOptions({ operands, flags }: Request, terminal: Terminal): RenderOptions {
  return {
    cwd: terminal.cwd,
    workspace: terminal.env.GITHUB_WORKSPACE ?? terminal.env.CI_PROJECT_DIR,
    input: flags["before-apply"] ?? operands.find((operand) => operand !== "-"),
    color: usesColor(flags, terminal),
    showUnchecked: flags["show-unchecked"],
    expand: flags.expand,
    fixing: flags.fix,
  };
}

export function readPipedInput(
  terminal: Terminal,
  command: string,
  signal: AbortSignal | undefined,
): Promise<Uint8Array> {
  if (terminal.inputIsTerminal()) {
    throw new InputError("nothing is piped to standard input", `Name a file, or see: willapply ${command} --help`);
  }
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    terminal.readInput().then(resolve, reject);
  });
}

function onlyCaller(callers: readonly string[] = []): string | undefined {
  if (callers.length > 1) throw new InputError("roles takes one --caller: the identity that the run starts as");
  return callers[0];
}

function seconds(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text)) throw new InputError(`--iam-assume-role-duration takes a number of seconds, not "${text}"`);
  return Number(text);
}
