import { mapAnnouncing } from "../../base/activity.js";
import type { Coverage, Finding, Report, Unchecked, View } from "../report.js";
import type { Draft, Manual, Sink } from "../rule.js";
import { Collector, type Sources } from "./collector.js";
import type { BareFinding } from "./redact.js";

export interface RuleDraft {
  readonly rule: string;
  readonly draft: Draft;
  /** What the command knows of the finding besides, such as its aftermath. */
  readonly more?: Partial<BareFinding>;
  /** Its cause. Findings of one cause share the draft. */
  readonly lead?: { readonly draft: Draft; readonly isMove: boolean };
}

/** What a command has found, before any of it is made presentable. It is made anew as facts come in. */
export interface Pass {
  /** Those of the rules that it reports under. */
  readonly manuals: readonly Pick<Manual, "id" | "sources">[];
  readonly drafts?: readonly RuleDraft[];
  /** Findings that have their places already, since those are in no plan. `variant` goes into the fingerprint. */
  readonly placed?: readonly { readonly finding: BareFinding; readonly variant: string }[];
  readonly unchecked: readonly (Unchecked | Parameters<Sink["unchecked"]>)[];
  readonly assumptions?: Iterable<string>;
  /** Filled with the draft behind each fingerprint, from which its edits are worked out later. */
  readonly stated?: Map<string, Draft>;
}

/** A pass, once repeats are dropped. */
export interface Collected {
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Unchecked[];
  /** That of each draft, in order, and then of each placed finding. */
  readonly fingerprints: readonly string[];
}

/** The one way from a pass to a report: every finding gets its check, source and fingerprint, and loses its secrets. */
export function reportFrom(
  pass: Pass,
  sources: Sources,
  summarise: (collected: Collected) => { readonly view: View; readonly coverage: Coverage },
): Report {
  const collector = new Collector(pass.manuals, sources);
  const fingerprints = mapAnnouncing("Writing findings", pass.drafts ?? [], ({ rule, draft, more, lead }) => {
    const fingerprint = collector.addDraft(rule, draft, more, lead && collector.leadOf(lead.draft, lead.isMove));
    if (!pass.stated?.has(fingerprint)) pass.stated?.set(fingerprint, draft);
    return fingerprint;
  });
  for (const { finding, variant } of pass.placed ?? []) fingerprints.push(collector.add(finding, variant));
  for (const entry of pass.unchecked) {
    if (Array.isArray(entry)) collector.noteUnchecked(...entry);
    else collector.addUnchecked(entry);
  }
  const { verdict, findings, unchecked } = collector.result();
  const assumptions = [...new Set(pass.assumptions)].map((assumption) => collector.redacted(assumption));
  const { view, coverage } = summarise({ findings, unchecked, fingerprints });
  return { version: 1, verdict, findings, unchecked, assumptions, coverage, view };
}
