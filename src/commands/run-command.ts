import { join, resolve } from "node:path";
import { writeFileAtomically } from "../base/atomic-write.js";
import { InputError } from "../base/errors.js";
import { listed } from "../base/wording.js";
import type { Offer } from "../fix/model.js";
import type { Report } from "../rehearsal/report.js";
import { withAccountSource } from "./account-source.js";
import { checkDestinations, type Destination, protectInputs } from "./destinations.js";
import type { CommonOptions, FactOptions } from "./options.js";
import { breakdowns, withOutcome } from "./outcome.js";
import { baselineOf, baselineText, readBaseline } from "./settings/baseline.js";
import { loadSettings, settingsFiles } from "./settings/load.js";
import type { Settings } from "./settings/model.js";

/** What a command is given besides its options. */
export interface CommandContext {
  readonly cwd: string;
  readonly settings: Settings;
  /** Throws if an output would replace one of these files, which the command has come across. */
  readonly protect: (inputs: Iterable<string>) => void;
  /** Writes a file once the run has finished, and not at all if it cannot. */
  readonly write: typeof writeFileAtomically;
  /** Hands over the edits for the findings. They are settled once it is known which findings are accepted. */
  readonly offer: (offer: Offer) => void;
}

/**
 * Runs a command under the settings. They are read first, and the outputs are checked, so that a mistake in either
 * costs no calls to AWS. The snapshot and the baseline are written last, when nothing else can go wrong.
 */
export async function runCommand(
  options: CommonOptions & FactOptions,
  inputs: readonly (string | undefined)[],
  command: (surroundings: CommandContext) => Promise<Report>,
): Promise<Report> {
  const { writeBaseline, delivery, signal } = options;
  signal?.throwIfAborted();
  const cwd = resolve(options.cwd ?? ".");
  const settings = options.settings ?? (await loadSettings({ cwd }));
  const baselineFile = options.baseline ?? settings.baseline;
  const { stored, protect } = guardFiles(
    options,
    [...inputs, ...(options.live ? await awsFiles() : [])],
    baselineFile,
    cwd,
  );
  let baseline = baselineFile && !writeBaseline ? readBaseline(baselineFile, cwd) : [];

  const pending: Parameters<typeof writeFileAtomically>[] = [];
  const offers: Offer[] = [];
  const found = await command({
    cwd,
    settings,
    protect,
    write: (...file) => void pending.push(file),
    offer: (offer) => void offers.push(offer),
  });
  signal?.throwIfAborted();
  const mayAccept =
    settings.rules || settings.ignore || found.view.inlineIgnores?.length || baselineFile || writeBaseline;
  const accept = mayAccept ? await import("./settings/accept.js") : undefined;
  const sourced = withAccountSource(found, options);
  const rated = accept?.applySettings(sourced, settings, new Date().toISOString().slice(0, 10)) ?? sourced;
  const [breakdown] = breakdowns(rated);
  if (writeBaseline && !breakdown) {
    baseline = baselineOf(rated, writeBaseline, cwd);
    pending.push([resolve(cwd, writeBaseline), baselineText(baseline)]);
  }
  const judged = withOutcome(accept?.applyBaseline(rated, baseline) ?? rated);
  const report = offers[0] ? (await import("../fix/index.js")).withEdits(judged, offers[0], cwd) : judged;

  await delivery?.deliver(report);
  signal?.throwIfAborted();
  if (breakdown && stored.length > 0) {
    const files = listed(stored.map(({ file }) => file));
    throw new InputError(`the run could not finish, so it did not write ${files}`, breakdown.reason);
  }
  for (const file of pending) writeFileAtomically(...file);
  return report;
}

function guardFiles(
  { saveAccount, writeBaseline, accounts = [], delivery }: CommonOptions & FactOptions,
  inputs: readonly (string | undefined)[],
  baselineFile: string | undefined,
  cwd: string,
): Pick<CommandContext, "protect"> & { stored: Destination[] } {
  const snapshot = saveAccount ? [{ what: "the snapshot", file: saveAccount }] : [];
  const baseline = writeBaseline ? [{ what: "the baseline", file: writeBaseline }] : [];
  const reports = delivery?.destinations ?? [];
  const all = [...reports, ...snapshot, ...baseline];
  const protect = (files: Iterable<string>): void => protectInputs(files, all, cwd);
  if (all.length > 0) {
    const named = [...inputs, ...accounts, ...(delivery?.inputs ?? []), ...settingsFiles(cwd)];
    protect(named.flatMap((file) => (file === undefined || file === "-" ? [] : file)));
    // A baseline is refreshed by writing over it.
    if (baselineFile) protectInputs([baselineFile], [...reports, ...snapshot], cwd);
    checkDestinations(all, cwd);
  }
  return { stored: [...snapshot, ...baseline], protect };
}

async function awsFiles(): Promise<string[]> {
  const { homedir } = await import("node:os");
  const { AWS_CONFIG_FILE, AWS_SHARED_CREDENTIALS_FILE } = process.env;
  return [
    AWS_CONFIG_FILE ?? join(homedir(), ".aws", "config"),
    AWS_SHARED_CREDENTIALS_FILE ?? join(homedir(), ".aws", "credentials"),
  ];
}
