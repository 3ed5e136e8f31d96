import { compareText, entryOf, remembered } from "../../base/collections.js";
import type { Plan } from "../../terraform/model.js";
import { Secrets } from "../../value/secrets.js";
import type { Finding, Lead, Report, Unchecked, UncheckedCode } from "../report.js";
import type { Draft, Manual, Subject } from "../rule.js";
import { type Describer, describeDraft, originsOf, PLAIN } from "./describe.js";
import { fingerprintOf } from "./fingerprint.js";
import { Provenance, type QuotedObject } from "./provenance.js";
import { type BareFinding, mayQuote, Redactor, shorten } from "./redact.js";

export interface Sources {
  readonly secrets?: Secrets;
  readonly describer?: Describer;
  /** They tell where the secrets are used. */
  readonly plans?: readonly Plan[];
}

/** Gathers findings for `reportFrom`, so that they are free of secrets and the same from run to run. */
export class Collector {
  readonly #secrets: Secrets;
  readonly #describer: Describer;
  readonly #provenance: Provenance;
  /** By fingerprint, the message as it goes into one. */
  readonly #wordings = new Map<string, string>();
  readonly #findings = new Map<string, Finding>();
  readonly #leads = new Map<Draft, Lead>();
  readonly #unchecked = new Map<string, Unchecked>();
  /** Thousands of objects may be unchecked for one reason. */
  readonly #isHarmless = remembered((text) => !mayQuote(text) && this.#secrets.scrub(text) === text);

  constructor(
    private readonly manuals: readonly Pick<Manual, "id" | "sources">[],
    { secrets = new Secrets(), describer = PLAIN, plans }: Sources,
  ) {
    this.#secrets = secrets;
    this.#describer = describer;
    this.#provenance = new Provenance(plans);
  }

  /** Returns the finding's fingerprint. */
  addDraft(rule: string, draft: Draft, extra: Partial<BareFinding> = {}, lead?: Lead): string {
    // An element's place in a set moves when its neighbours change, so it is no part of the finding's identity.
    const attribute = draft.attribute?.replace(/\.\d+(?=\.|$)/g, "") ?? "";
    const described = describeDraft(rule, draft, this.#describer);
    return this.add(
      { ...described, ...extra, ...(lead && { detail: { frames: [], ...described.detail, lead } }) },
      `${attribute} ${draft.variant ?? ""}`,
      originsOf(draft),
    );
  }

  leadOf(draft: Draft, isMove: boolean): Lead {
    return entryOf(this.#leads, draft, () => {
      const described = describeDraft("", draft, this.#describer);
      const { message, address, location, fix, detail } = this.#redactor(originsOf(draft)).finding(described);
      return { message, address, location, fix, detail, isMove };
    });
  }

  /** `variant` tells apart findings of one rule on one address. Returns the finding's fingerprint. */
  add(bare: BareFinding, variant = "", origins: readonly QuotedObject[] = []): string {
    const finding = this.#redactor(origins).finding(bare.check ? bare : this.#asItsOwnCheck(bare));
    // Baselines store fingerprints, so these do not follow what is printed: every secret goes, and nothing else.
    const wording = shorten(this.#secrets.scrub(bare.message));
    const identity = [finding.rule, finding.unit ?? "", finding.address ?? "", this.#secrets.scrub(variant)];
    const plain = fingerprintOf(identity);
    let fingerprint = plain;
    const twin = this.#wordings.get(fingerprint);
    if (twin !== undefined && twin !== wording) fingerprint = fingerprintOf([...identity, wording]);
    if (!this.#wordings.has(fingerprint)) this.#wordings.set(fingerprint, wording);
    const { rule, check, severity, message, ...rest } = finding;
    const detail = fingerprint === plain ? rest.detail : { frames: [], ...rest.detail, besides: plain };
    if (!this.#findings.has(fingerprint))
      this.#findings.set(
        fingerprint,
        withoutUndefined({ rule, check, severity, message, fingerprint, ...rest, detail }),
      );
    return fingerprint;
  }

  noteUnchecked(code: UncheckedCode, subject: Subject | undefined, reason: string): void {
    const unit = subject && this.#describer.unitOf(subject)?.name;
    this.addUnchecked({ code, address: subject?.address || undefined, unit, reason }, subject);
  }

  addUnchecked(entry: Unchecked, subject?: Subject): void {
    const { unit, address, code, reason } = entry;
    const key = `${unit} ${address} ${code} ${reason}`;
    if (this.#unchecked.has(key)) return;
    const said = this.#isHarmless(reason)
      ? entry
      : { ...entry, reason: this.#redactor(originsOf({ subject })).text(reason) };
    this.#unchecked.set(key, withoutUndefined(said));
  }

  redacted(text: string): string {
    return this.#redactor([]).text(text);
  }

  result(): Pick<Report, "verdict" | "findings" | "unchecked"> {
    const findings = [...this.#findings.values()].sort(
      (a, b) =>
        compareText(a.severity, b.severity) ||
        comparePlaces(a, b) ||
        compareText(a.rule, b.rule) ||
        compareText(a.message, b.message),
    );
    return {
      verdict: verdictOf(findings),
      findings,
      unchecked: [...this.#unchecked.values()].sort((a, b) => comparePlaces(a, b) || compareText(a.code, b.code)),
    };
  }

  /** A rule that is a single fact is its own check. */
  #asItsOwnCheck(finding: BareFinding): BareFinding {
    return { ...finding, check: finding.rule, source: this.manuals.find(({ id }) => id === finding.rule)?.sources[0] };
  }

  #redactor(origins: readonly QuotedObject[]): Redactor {
    return new Redactor(this.#secrets, this.#provenance, origins);
  }
}

export function verdictOf(findings: readonly Finding[]): Report["verdict"] {
  if (findings.some(({ severity }) => severity === "error")) return "fails";
  return findings.length > 0 ? "at-risk" : "no-failure-found";
}

function comparePlaces(a: Finding | Unchecked, b: Finding | Unchecked): number {
  return compareText(a.unit ?? "", b.unit ?? "") || compareText(a.address ?? "", b.address ?? "");
}

/** Keeps the library's result the same as its JSON. */
function withoutUndefined<Shape extends object>(object: Shape): Shape {
  const kept: Partial<Shape> = {};
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept as Shape;
}
