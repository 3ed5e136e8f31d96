import { groupBy, unique } from "../base/collections.js";
import { destinationOf } from "../base/file-identity.js";
import type { TextEdit } from "../base/outcome.js";
import { relativePath, repositoryRoot } from "../base/repository.js";
import type { FixOptions, FixOutcome, FixResult } from "../rehearsal/fix-result.js";
import type { Finding, Region, Report } from "../rehearsal/report.js";
import { withoutCredentials } from "../value/credentials.js";
import type { Secrets } from "../value/secrets.js";
import { isWithin } from "./files.js";
import { attempt, type Offer, type Proposal, type Ready, Refusal, type UserFile } from "./model.js";
import { patchOf } from "./patch.js";
import { objections } from "./settle.js";
import { changesOf, type FileChange, regionsOf } from "./text-edits.js";
import { writeChanges } from "./write.js";

/** Gives the findings their edits, and the report the means to make them. What is ignored by now gets none. */
export function withEdits(report: Report, offer: Offer, cwd: string): Report {
  const fixer = new Fixer(report.findings, offer, destinationOf(cwd));
  return {
    ...report,
    findings: report.findings.map((finding) => fixer.described(finding)),
    view: { ...report.view, fix: (options) => fixer.fix(options) },
  };
}

/** Nothing marks it as a secret, yet it is never printed. */
const EXTERNAL_ID = /external_id\s*=\s*"(?!\$\{)/;

interface Described {
  readonly edits: readonly TextEdit[];
  readonly editRegions: readonly Region[];
}

class Fixer {
  /** Findings with the same fix share a proposal. */
  readonly #proposals = new Map<Finding, Proposal>();
  readonly #edits = new Map<Proposal, Described>();
  readonly #refusals = new Map<Proposal, string>();
  readonly #secrets: Secrets;

  constructor(
    findings: readonly Finding[],
    { proposalFor, secrets }: Offer,
    private readonly cwd: string,
  ) {
    this.#secrets = secrets;
    for (const finding of findings) {
      const proposal = proposalFor(finding.fingerprint);
      if (proposal) this.#proposals.set(finding, proposal);
    }
    for (const proposal of unique(this.#proposals.values())) {
      const edits = "operations" in proposal ? attempt(() => this.#editsOf(proposal)) : proposal;
      if ("edits" in edits) this.#edits.set(proposal, edits);
      else if ("refusal" in edits) this.#refusals.set(proposal, edits.refusal);
    }
    for (const [proposal, objection] of objections(this.#ready())) this.#refusals.set(proposal, objection);
  }

  described(finding: Finding): Finding {
    const proposal = this.#proposals.get(finding);
    if (!finding.fix || !proposal || !("operations" in proposal) || this.#refusals.has(proposal)) return finding;
    const { edits, editRegions } = this.#edits.get(proposal) ?? {};
    return {
      ...finding,
      fix: { ...finding.fix, safe: proposal.risk === undefined, edits },
      detail: { frames: [], ...finding.detail, editRegions },
    };
  }

  fix({ unsafe = false, dryRun = false }: FixOptions): FixResult {
    const refusals = new Map(this.#refusals);
    const chosen = (): Ready[] => this.#ready().filter((each) => !refusals.has(each) && (unsafe || !each.risk));
    const changes = (): FileChange[] => changesOf(chosen().flatMap(({ operations }) => operations));
    const root = repositoryRoot(this.cwd) ?? this.cwd;
    const patchFor = (change: FileChange): string => patchOf(change, relativePath(root, change.file.path));
    for (const change of dryRun ? changes() : []) {
      const obstacle = this.#keptFromPatch(change, root, patchFor(change));
      for (const proposal of obstacle ? chosen() : [])
        if (proposal.operations.some(({ file }) => file === change.file))
          refusals.set(proposal, `${this.#nameOf(change.file)} ${obstacle}; --fix can write it`);
    }
    for (const [proposal, objection] of objections(chosen())) refusals.set(proposal, objection);
    const made = changes();
    if (!dryRun) writeChanges(made, (file) => this.#nameOf(file));
    const byFile = groupBy(
      new Map(chosen().flatMap(({ operations }) => operations.map((each) => [each.key, each]))).values(),
      ({ file }) => file,
    );
    return {
      files: made.map(({ file }) => ({
        file: this.#nameOf(file),
        isNew: file.raw === undefined,
        changes: byFile.get(file)?.map(({ says }) => says) ?? [],
      })),
      patch: dryRun ? made.map(patchFor).join("") : undefined,
      findings: [...this.#proposals].map(([{ fingerprint }, proposal]): FixOutcome => {
        const refusal = refusals.get(proposal);
        if (refusal !== undefined) return { fingerprint, outcome: "left-out", reason: this.#secrets.scrub(refusal) };
        if (!("operations" in proposal)) return { fingerprint, outcome: "already-fixed" };
        const reason = unsafe ? undefined : proposal.risk;
        return reason ? { fingerprint, outcome: "unsafe", reason } : { fingerprint, outcome: "fixed" };
      }),
    };
  }

  #ready(): Ready[] {
    return [...this.#edits.keys()].filter((each): each is Ready => !this.#refusals.has(each));
  }

  #editsOf({ operations }: Ready): Described {
    const changes = changesOf(operations);
    const guarded = new Set(operations.filter(({ isPublic }) => !isPublic).map(({ file }) => file));
    if (changes.some(({ file, splices }) => guarded.has(file) && splices.some(({ text }) => this.#holdsSecret(text))))
      throw new Refusal("the edit would hold a sensitive value");
    const edits = changes.flatMap(({ file, splices }) =>
      splices.map((each) => ({ file: this.#nameOf(file), ...each })),
    );
    if (edits.length === 0) throw new Refusal("the configuration says so already");
    return { edits, editRegions: changes.flatMap(regionsOf) };
  }

  /** Why a file's changes cannot be printed. A line that is only added holds nothing but what its edit does. */
  #keptFromPatch({ file }: FileChange, root: string, patch: string): string | undefined {
    if (!isWithin(root, file.path)) return "is outside the folder that the patch is for";
    const [, ...hunks] = patch.split(/^@@.*\n/m);
    const quoted = hunks.join("").replace(/^[+\\].*$/gm, "");
    return this.#holdsSecret(quoted) ? "has a sensitive value next to the edit, which a patch would show" : undefined;
  }

  #holdsSecret(text: string): boolean {
    return this.#secrets.taints(text) || withoutCredentials(text) !== text || EXTERNAL_ID.test(text);
  }

  #nameOf({ path }: UserFile): string {
    return relativePath(this.cwd, path);
  }
}

export { proposalsForPlans } from "./offer-plans.js";
