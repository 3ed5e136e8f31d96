import { entryOf, lazy, remembered, unique } from "../../base/collections.js";
import type { Fix } from "../../base/outcome.js";
import { escapeControls, hclString } from "../../base/quote.js";
import type { Terms } from "../../catalog/checks/record.js";
import { withoutCredentials } from "../../value/credentials.js";
import { abridged, isDocument, OMITTED } from "../../value/neighbours.js";
import { HIDDEN, type Secrets, type Spare } from "../../value/secrets.js";
import type { Finding, Frame } from "../report.js";
import { scrubSource } from "./frames.js";
import { type Provenance, type QuotedObject, textsIn } from "./provenance.js";
import { isBrief, withoutNeighbours } from "./source-line.js";

export type BareFinding = Omit<Finding, "fingerprint">;

const KEPT_AT_EACH_END = 500;
/** A value as `show` quotes it. */
const QUOTED = /(?<![\w"])"(.*?)"(?![^\s,.;:)\]}])/g;
/** JSON within a quoted value or a name. Its own quotes would end the value early, so it goes up to its last brace. */
const INNER_JSON = /(?<=["/:.])\[?\{"[^"]{0,100}":(?:.*\}\]?|.*)/;
const MAY_CARRY = /[[<=\n]|(?<!\$)\{|:\/\/|#!|\\n/;
/** A map as `show` writes it, and a value in one. */
const MAP = /\{ \S+ = .* \}/;
const ENTRY = /(?<= = )(\[.*?\]|".*?")(?=, \S+ = | \})/g;

/** Thousands of findings may mention one object. */
const carriers = new WeakMap<QuotedObject["resource"], readonly string[]>();
/** And they may share one long fix. */
const codeWithoutCredentials = remembered(withoutCredentials);

/** Takes the secrets out of what is said about some objects, and whatever stands beside the value at fault. */
export class Redactor {
  readonly #secrets: Secrets;
  readonly #spare: Spare;
  readonly #carriers: () => readonly string[];

  constructor(secrets: Secrets, provenance: Provenance, origins: readonly QuotedObject[]) {
    this.#secrets = secrets;
    this.#spare = provenance.spareIn(origins);
    this.#carriers = lazy(() =>
      origins
        .flatMap((origin) => entryOf(carriers, origin.resource, () => carriersOf(origin)))
        .sort((a, b) => b.length - a.length),
    );
  }

  /** Addresses cannot hold a secret: Terraform refuses such keys. */
  finding(finding: BareFinding): BareFinding {
    const { message, notes, awsError, denied, fix, detail } = finding;
    const statement = (text: string): string =>
      shorten(this.text(text).replace(MAP, (map) => map.replace(ENTRY, OMITTED)));
    const said = { message: statement(message), notes: notes?.map(statement) };
    const told = [said.message, ...(said.notes ?? [])].join("\n");
    return {
      ...finding,
      ...said,
      awsError: awsError?.replace(QUOTED, (value) => this.text(value)),
      denied: denied && { ...denied, from: this.text(denied.from), resource: this.text(denied.resource) },
      fix: fix && this.#fix(fix),
      detail: detail && { ...detail, frames: detail.frames.map((frame) => this.#frame(frame, told)) },
    };
  }

  /** A sentence. Known secrets go before a value is cut, since half a secret is not found. */
  text(text: string): string {
    if (!mayQuote(text)) return this.#scrub(text);
    const cut = (value: string): string => (isDocument(value) ? OMITTED : abridged(value));
    const rest = this.#carriersIn(text).reduce(
      (left, value) => left.replaceAll(value, () => cut(isDocument(value) ? value : this.#scrub(value))),
      text,
    );
    return withoutCredentials(this.#scrub(rest))
      .replace(INNER_JSON, OMITTED)
      .replace(QUOTED, (_, value: string) => `"${cut(value)}"`);
  }

  #carriersIn(text: string): readonly string[] {
    return MAY_CARRY.test(text) ? this.#carriers().filter((value) => text.includes(value)) : [];
  }

  #scrub(text: string): string {
    return this.#secrets.scrub(text, this.#spare);
  }

  /** Code with a part left out would do harm if it were used, so it goes whole. */
  #fix({ summary, hcl, commands }: Fix): Fix {
    const isSafe = (code: string): boolean => this.#carriersIn(code).length === 0;
    const scrub = (code: string): string => codeWithoutCredentials(this.#scrub(code));
    return {
      summary: this.text(summary),
      hcl: hcl !== undefined && isSafe(hcl) ? scrub(hcl) : undefined,
      commands: commands?.every(isSafe) ? commands.map(scrub) : undefined,
    };
  }

  #frame({ location, title, source, label }: Frame, told: string): Frame {
    const isNamed = (value: string): boolean => told.includes(`"${value}"`);
    const value = label?.replace(/^"|"$/g, "") ?? "";
    const shown = label && (isBrief(value) || isNamed(value)) ? this.text(label) : undefined;
    const frame = { location, title: this.#scrub(title), label: shown };
    if (!source) return frame;
    // A word that is written into a longer literal is no secret's value.
    const spare: Spare = (found) => !found.text.startsWith(`"${found.word}"`, found.start - 1) || this.#spare(found);
    const scrubbed = scrubSource(source, (text) => withoutCredentials(this.#secrets.scrub(text, spare)));
    return { ...frame, source: withoutNeighbours(scrubbed, (text) => isNamed(text) || shown === `"${text}"`) };
  }
}

/** False for a sentence that can hold no value but a known secret. */
export function mayQuote(text: string): boolean {
  return MAY_CARRY.test(text) || text.includes('"');
}

/** The values of an object that hold others, in each way that they are quoted. */
function carriersOf({ resource }: QuotedObject): string[] {
  const values = [resource.before, ...Object.keys(resource.planned ?? {}).map((name) => resource.after(name))];
  return Array.from(textsIn(values), ([, text]) => text)
    .filter((text) => isDocument(text) || abridged(text) !== text)
    .flatMap((text) => unique([text, escapeControls(text), hclString(text).slice(1, -1)]));
}

/** A value can be very long. It is cut only after scrubbing, since half a secret is not found. */
export function shorten(text: string): string {
  return text.length <= 2 * KEPT_AT_EACH_END
    ? text
    : `${text.slice(0, KEPT_AT_EACH_END)}…${text.slice(-KEPT_AT_EACH_END)}`;
}

/**
 * For a finding on an attribute that is itself sensitive. A rule may quote any piece of it, such as one statement of a
 * policy, and a piece is not found by looking for the whole; so all that is quoted goes, and all code. Where the
 * value holds quotes of its own, there is no telling where a piece ends, and what lies between two pieces goes too.
 * The check's own title and fix hold no user's value, and stay.
 */
export function withholdValues(finding: BareFinding, holdsQuotes: boolean, check?: Terms): BareFinding {
  const mask = (text: string): string => {
    const fixed = [check?.title, check?.fix].find((own) => own && text.startsWith(own)) ?? "";
    return fixed + text.slice(fixed.length).replace(holdsQuotes ? /".*"/g : /"[^"]*"/g, HIDDEN);
  };
  const { message, notes, fix, detail } = finding;
  return {
    ...finding,
    message: mask(message),
    notes: notes?.map(mask),
    fix: fix && { summary: mask(fix.summary) },
    detail: detail && { ...detail, frames: detail.frames.map(({ location, title }) => ({ location, title })) },
  };
}
