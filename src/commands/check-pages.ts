import { groupBy, unique } from "../base/collections.js";
import { loadCatalog, summaryOf } from "../catalog/catalog.js";
import { typesByCheck } from "../catalog/check-ids.js";
import { IMPLIED_ID } from "../catalog/checks/implied.js";
import { checksOf } from "../catalog/checks/listing.js";
import type { CheckRecord } from "../catalog/checks/record.js";
import { titleOf } from "../catalog/checks/titles.js";
import { describeGrounds, doubtAbout, type EvidenceKind, kindOf, sourceOf } from "../catalog/evidence.js";
import { type Twin, twinOf } from "../catalog/examples/marks.js";
import { exampleOf } from "../catalog/examples/stored.js";
import type { Row } from "../catalog/row.js";
import { validatorChecks } from "../catalog/validators/checks.js";
import { MANUALS } from "../rules/index.js";

/** The manual of one check. `willapply rules`, the reference pages and SARIF are made from it. */
export interface CheckPage {
  readonly id: string;
  readonly title: string;
  readonly rule: string;
  /** The resource types that it looks at. None for a check of every policy, say. */
  readonly types: readonly string[];
  readonly evidence: EvidenceKind;
  /** How the fact is known, in words. */
  readonly grounds: string;
  readonly source?: string;
  readonly errors: readonly string[];
  /** Why it only warns. */
  readonly warns?: string;
  readonly fix?: string;
  readonly example?: { readonly fails: Twin; readonly passes: Twin };
}

function pageOf(check: CheckRecord, rule: string, row: Row | undefined, type?: string): CheckPage {
  const { id, error, says, fix, succeeds, doubt } = check;
  const isSilent = succeeds || rule === "silent-overwrite";
  return {
    id,
    title: check.title ?? (row ? titleOf(check as Row["checks"][number], row) : id),
    rule,
    types: type === undefined ? [] : [type],
    evidence: kindOf(check),
    grounds: describeGrounds(check),
    source: sourceOf(check.evidence),
    errors: error === undefined ? [] : [says === undefined ? error : `${error}: … ${says} …`],
    warns: isSilent ? "the apply succeeds, and leaves something wrong" : (doubt ?? doubtAbout(check)),
    fix,
  };
}

export function pagesOfType(type: string, row: Row | undefined): CheckPage[] {
  const probed = validatorChecks(type).map((check) => ({ check, rule: "late-validation" }));
  return [...checksOf(type, row), ...probed].map(({ check, rule }) => pageOf(check, rule, row, type));
}

/** The checks that rules make themselves, such as those of the policy language. */
export function pagesOfRules(): CheckPage[] {
  return MANUALS.flatMap(({ id, checks = [] }) => checks.map((check) => pageOf(check, id, undefined)));
}

/** A check that several types share has one page. */
export function merged(pages: readonly CheckPage[]): CheckPage[] {
  return [...groupBy(pages, ({ id }) => id).values()].map((alike) => ({
    ...(alike[0] as CheckPage),
    types: alike.flatMap(({ types }) => types),
    errors: unique(alike.flatMap(({ errors }) => errors)),
  }));
}

/** All that is checked of a resource type, or of the data source of its name. */
export async function typePages(given: string): Promise<CheckPage[]> {
  const type = summaryOf(given)?.type ?? given;
  const catalog = await loadCatalog([type, `data.${type}`]);
  return [type, `data.${type}`].flatMap((each) => pagesOfType(each, catalog.row(each)));
}

export async function checkPage(id: string): Promise<CheckPage | undefined> {
  const implied = IMPLIED_ID.exec(id)?.[1];
  const types = implied === undefined ? (typesByCheck().get(id) ?? []) : [implied];
  const pages = [...pagesOfRules(), ...(await Promise.all(unique(types).map(typePages))).flat()];
  return merged(pages.filter((page) => page.id === id))[0];
}

export function withExample(page: CheckPage): CheckPage {
  const text = exampleOf(page.id);
  return text === undefined
    ? page
    : { ...page, example: { fails: twinOf(text, "fails"), passes: twinOf(text, "passes") } };
}
