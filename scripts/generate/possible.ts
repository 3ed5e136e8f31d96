// Writes data/possible: every call that the AWS provider's code may make for each type and data source, read from its
// binary, and what the handlers of CloudFormation show that the service needs besides.
import { compareText, groupBy, unique } from "../../src/base/collections.js";
import { actionsFor, isTagging, isUntagging, serviceOf } from "../../src/catalog/calls/actions.js";
import type { StepKind } from "../../src/catalog/calls/model.js";
import { isRead } from "../../src/catalog/calls/operations.js";
import { ONLY_WITH, type Possible } from "../../src/catalog/calls/possible.js";
import { dataSchema, resourceSchema, serviceWord } from "../../src/catalog/schema.js";
import { installProvider, PINNED_PROVIDERS } from "../toolchain/install.js";
import { awsProviderSchema } from "../toolchain/provider-schema.js";
import { entryPerLine, writeTables } from "../toolchain/tables.js";
import { plain } from "./limits/models.js";
import { handlerActions } from "./possible/handlers.js";
import { operationNamed } from "./possible/operations.js";
import type { Routine } from "./possible/program.js";
import { type Reached, type Registered, readProvider } from "./possible/provider.js";

/** By the kind of step and the operation: the arguments without which it is never made. */
const OTHER_WAYS: readonly (readonly [call: RegExp, chooser: RegExp])[] = [
  [/:Restore\w+FromS3|:ImportTable/, /^(s3_import|import_table)$/],
  [/:Restore\w+Snapshot/, /^snapshot_(identifier|arn)$/],
  [/:Restore(DB|Table)/, /^restore_(to|source|backup)/],
  [/:(Create\w+|Promote)ReadReplica$/, /^replicate_source_db$/],
  [/BlueGreen|^update RDS:DeleteDBInstance$/, /^blue_green_update$/],
];

const shown = await awsProviderSchema(PINNED_PROVIDERS.aws);
const provider = readProvider(installProvider("aws", PINNED_PROVIDERS.aws), {
  Resources: Object.keys(shown.resource_schemas),
  DataSources: Object.keys(shown.data_source_schemas),
});

/** Where a service has calls for the tags of each kind of object, those of this type. */
function tagCalls({ type }: Registered, routine: Routine | undefined): string[] {
  const all = [...provider.reach(routine ? [routine] : []).keys()];
  const nounOf = (call: string): string =>
    plain(call.replace(/^\w+:(List|Get|Put|Delete)?|Untag|Tagging|Tags?(For)?|Resource/g, ""));
  if (/^aws_s3_.*object/.test(type)) return all.filter((call) => nounOf(call) === "object");
  return /^aws_(iam|s3)_/.test(type) ? all.filter((call) => plain(type).endsWith(nounOf(call))) : all;
}

function callsOf(registered: Registered): Partial<Record<StepKind, Reached>> {
  const { type, isData, entries } = registered;
  const schema = isData ? dataSchema(type) : resourceSchema(type);
  const settable = Object.entries(schema?.attributes ?? {}).filter(([, each]) => each.required || each.optional);
  const names = [...settable.map(([name]) => name), ...Object.keys(schema?.blocks ?? {})].filter(
    (name) => !/^(id|region|tags_all|timeouts)$/.test(name),
  );
  const reach = (from: readonly Routine[] = []): Reached => provider.reach(from, registered, names);
  const hasTags = schema?.attributes[isData ? "tags" : "tags_all"] !== undefined;
  // The provider asks for the tags itself unless the type's read has handed them over.
  const asksForTags = hasTags && !provider.leadsTo(entries.read ?? [], "setTagsOut");
  const listing = (asksForTags ? tagCalls(registered, registered.listTags) : []).map((call) => [call, []] as const);
  const read = new Map([...reach(entries.read), ...listing]);
  if (isData) return { read };
  const retagging = hasTags ? tagCalls(registered, registered.updateTags) : [];
  const tagging = retagging.filter((call) => !isUntagging(call));
  const onTags = (calls: readonly string[]): [string, string[]][] => calls.map((call) => [call, ["tags"]]);
  return {
    create: new Map([
      ...[...reach(entries.create)].filter(([call]) => !isUntagging(call) || type.startsWith("aws_default_")),
      ...onTags(tagging.filter(isTagging)),
      ...listing,
    ]),
    read: new Map([...read, ...[...reach(entries.plan)].filter(([call]) => isRead(call))]),
    update: new Map([...reach(entries.update), ...onTags(retagging), ...listing]),
    delete: reach(entries.delete),
  };
}

/** The arguments of which one must be set, or changed, for the call to be made. None if that cannot be told. */
function guardOf(phase: StepKind, operation: string, names: readonly string[], type: string): readonly string[] {
  if (isRead(operation)) return [];
  const { attributes = {}, blocks = {} } = resourceSchema(type) ?? {};
  // Each other way to make an object looks at most of its arguments, long after the one that chose it.
  const [, chooser] = OTHER_WAYS.find(([way]) => way.test(`${phase} ${operation}`)) ?? [];
  const choosers = Object.keys({ ...attributes, ...blocks }).filter((name) => chooser?.test(name));
  if (choosers.length > 0) return [ONLY_WITH, ...choosers];
  const namesTheObject = (name: string): boolean =>
    name === "name" || (attributes[name]?.required === true && /(_(name|id|arn|identifier)|^bucket)$/.test(name));
  return names.every(namesTheObject) ? [] : names;
}

/** Timestream's SDK asks for an endpoint before each call, as the recordings show. */
function discoveryFor(reached: Reached): [string, string[]][] {
  const [service] = [...reached.keys()].flatMap((call) => /^timestream(?:write|query):/.exec(call) ?? []);
  return service ? [[`${service}DescribeEndpoints`, []]] : [];
}

function entryOf(registered: Registered): Possible {
  const phases = Object.entries(callsOf(registered)) as [StepKind, Reached][];
  const all = unique(phases.flatMap(([, reached]) => [...reached.keys()]));
  const own = new Set(all.flatMap((call) => actionsFor(operationNamed(call) ?? "sts:")).map(serviceOf));
  const lists = phases.map(([phase, reached]) => {
    const calls = [...reached, ...discoveryFor(reached)].flatMap(([call, names]) => {
      const operation = operationNamed(call);
      return operation ? [[operation, ...guardOf(phase, operation, names, registered.type)].join(" ")] : [];
    });
    return [phase, calls];
  });
  const behalf = phases.flatMap(([phase]) => {
    const actions = registered.isData || phase === "read" ? [] : handlerActions(registered.type, phase, own);
    return actions.length > 0 ? [[phase, unique(actions)]] : [];
  });
  const unnamed = all.filter((call) => !operationNamed(call));
  return {
    ...Object.fromEntries(lists),
    handlers: behalf.length > 0 ? Object.fromEntries(behalf) : undefined,
    unnamed: unnamed.length > 0 ? unnamed : undefined,
  };
}

const unread = provider.types.filter(({ entries }) => !entries.read && !entries.create);
if (unread.length > 0) console.error(`No functions were found for ${unread.map(({ type }) => type).join(", ")}.`);
const entries = provider.types
  .filter((each) => !unread.includes(each))
  .map((each) => ({ word: serviceWord(each.type), key: `${each.isData ? "data." : ""}${each.type}`, each }))
  .sort((a, b) => compareText(a.key, b.key));
writeTables(
  "possible",
  [...groupBy(entries, ({ word }) => word)].map(([word, own]) => [
    `${word}.json.gz`,
    `${entryPerLine(own.map(({ key, each }) => [key, entryOf(each)]))}\n`,
  ]),
);
const total = Object.keys(shown.resource_schemas).length + Object.keys(shown.data_source_schemas).length;
console.error(`Found the calls of ${unique(entries.map(({ key }) => key)).length} of ${total} types and data sources.`);
