import { groupBy, lazy, remembered } from "../../base/collections.js";
import { listed } from "../../base/wording.js";
import { type Choices, isAmong, type Offering } from "../../catalog/checks/offerings.js";
import type { CheckRecord } from "../../catalog/checks/record.js";
import { doubtAbout } from "../../catalog/evidence.js";
import { dateOf, listIn } from "../../catalog/offerings/tables.js";
import { serviceWord } from "../../catalog/schema.js";
import type { Entry, Thing } from "../../catalog/thing.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import { type Draft, doubted, type Rule, type Sink } from "../../rehearsal/rule.js";
import { topOf } from "../../value/paths.js";
import { show } from "../../value/text.js";
import { ask, noteUnanswered } from "../account/ask.js";
import { ThingWithAccount } from "../account/thing-with-account.js";

const SERVICE_IN_REGION: CheckRecord = {
  id: "region/service-not-offered",
  title: "a service must be offered in the object's region",
  error: "no such host",
  evidence: "report:https://github.com/devopsbox-io/aws-ecr-cleaner/issues/2",
  get dated(): string {
    return dateOf("services");
  },
};

export const notOffered: Rule = {
  id: "not-offered",
  title: "AWS does not offer this type, version or service here",
  problem:
    "The provider takes any instance type, engine version or parameter name. What AWS offers differs by region, zone and engine, and old versions are withdrawn. A dated table only warns, and says nothing of a value that looks newer than it. With --live the service's own list decides, and the finding is an error.",
  errors: [
    "Cannot find version",
    "RDS does not support creating a DB instance with the following combination",
    "is not supported in your requested Availability Zone",
    "unsupported Kubernetes version",
    "Addon version specified is not supported",
    "Could not find parameter with name",
  ],
  fix: "Use a value that is offered there: the finding names the nearest. If AWS has added yours since the table was made, --live will show that.",
  sources: ["https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DescribeInstanceTypeOfferings"],
  checks: [SERVICE_IN_REGION],
  run(rehearsal: Rehearsal, out: Sink): void {
    for (const thing of rehearsal.changed) {
      const checks = thing.row?.byKind.offering;
      if (!checks) continue;
      // Checks of one argument go from the wider fact to the narrower, and the first to fail says it all.
      const refused = new Set<string>();
      for (const check of checks) {
        for (const entry of newEntries(thing, check)) {
          const draft = refused.has(entry.path) ? undefined : judge(rehearsal, thing, check, entry, out);
          if (!draft) continue;
          refused.add(entry.path);
          out.report(draft);
        }
      }
    }
    for (const draft of missingServices(rehearsal)) out.report(draft);
  },
};

/** The known values that the step sends. */
function newEntries(thing: Thing, check: Offering): Entry[] {
  return check
    .entries(thing)
    .filter(({ value }) => typeof value === "string" || typeof value === "number")
    .filter((entry) => thing.status === "created" || !hasAlready(thing, check, entry));
}

function hasAlready({ previous }: Thing, check: Offering, { value }: Entry): boolean {
  return previous !== undefined && check.entries(previous).some((old) => old.value === value);
}

function judge(rehearsal: Rehearsal, thing: Thing, check: Offering, entry: Entry, out: Sink): Draft | undefined {
  const choices = check.choices(rehearsal.facts.available ? new ThingWithAccount(rehearsal, thing) : thing, entry);
  if (!choices) return undefined;
  const { listed: table, spelling } = choices;
  const value = String(entry.value);
  const [type, ...words] = choices.ask ?? [];
  const fact = type === undefined ? undefined : ask(rehearsal, thing, "offerings", type, words.join(" "));
  const isRetired = lazy(() => isAmong(value, table?.retired ?? [], spelling));
  const refusal = (offered: readonly string[]): Draft => draftOf(thing, check, entry, choices, offered, isRetired());
  if (fact?.state === "present")
    return isAmong(value, fact.content, spelling) ? undefined : { ...refusal(fact.content), confirmed: true };

  const isListed = table !== undefined && isAmong(value, table.offered, spelling);
  // What a replaced object has was offered once, whatever the table lacks. But its successor cannot take what is retired.
  const isRefused =
    table !== undefined &&
    !isListed &&
    (isRetired() || !(table.mayBeLater?.(value) || hasAlready(thing, check, entry)));
  const question = `whether ${choices.service} offers its ${topOf(entry.path)}`;
  const isOpen = !(isListed || isRefused || choices.quiet);
  if (fact?.state === "unknown" && (fact.failure !== undefined || isOpen))
    noteUnanswered(rehearsal, out, thing, fact, question);
  else if (table && isOpen)
    out.unchecked("partly-known", thing, `${question} was not checked: the value looks newer than willapply's table`);
  if (!isRefused) return undefined;
  // An error is weighed against its evidence later. A warning needs to be told here that its table is dated.
  const draft = refusal(table.offered);
  return check.succeeds ? doubted(draft, doubtAbout(check) ?? "") : draft;
}

function draftOf(
  thing: Thing,
  check: Offering,
  { path, value }: Entry,
  { service, what, within, spelling, otherwise, doubt }: Choices,
  offered: readonly string[],
  isRetired: boolean,
): Draft {
  const nearest = spelling.nearest(String(value), offered) ?? `one that ${service} offers`;
  const verb = isRetired ? "no longer offers" : "does not offer";
  const draft: Draft = {
    check,
    severity: check.succeeds ? "warning" : "error",
    message: `${service} ${verb} ${what} ${show(value)}${within ? ` ${within}` : ""}`,
    subject: thing,
    attribute: path,
    value,
    awsError: check.error,
    succeeds: check.succeeds,
    general: true,
    fix: `use ${nearest}${otherwise ? `, or ${otherwise}` : ""}`,
    variant: check.id,
  };
  const why = doubt?.(String(value), offered);
  return why === undefined ? draft : doubted(draft, why);
}

/** One finding for each service and region, unless something of that service is there already. */
function* missingServices(rehearsal: Rehearsal): Iterable<Draft> {
  const placeOf = ({ type, place }: Thing): string => `${serviceWord(type)} ${String(place.region)}`;
  const regionsWithout = remembered((type) => listIn("services", serviceWord(type) ?? "", "missing"));
  const created = rehearsal.changed.filter(
    ({ status, type, place }) => status === "created" && regionsWithout(type)?.includes(place.region as string),
  );
  const inUse = lazy(() => new Set(rehearsal.existing().map(placeOf)));
  for (const [place, [first, ...others]] of groupBy(created, placeOf)) {
    const [word = "", region = ""] = place.split(" ");
    if (!first || inUse().has(place)) continue;
    const area = region.replace(/-.*/, "-");
    const regions = listIn("services", word) ?? [];
    const near = regions.filter((each) => each.startsWith(area));
    yield {
      check: SERVICE_IN_REGION,
      severity: "error",
      message: `AWS does not offer the service behind ${first.resource.type} in ${show(region)}`,
      subject: first,
      attribute: "region",
      awsError: SERVICE_IN_REGION.error,
      related: others.slice(0, 5).map((subject) => ({ subject, role: "is of the same service" })),
      fix: `put it in a region that has the service, such as ${listed((near.length > 0 ? near : regions).slice(0, 3), 3, "or")}`,
    };
  }
}
