// Writes data/schema: the attributes and blocks of every type in the pinned AWS provider (MPL-2.0).
import { entryOf, groupBy, unique } from "../../src/base/collections.js";
import { type AttributeSchema, type SchemaType, type StoredBlock, serviceWord } from "../../src/catalog/schema.js";
import { PINNED_PROVIDERS } from "../toolchain/install.js";
import { awsProviderSchema, type ShownAttribute, type ShownBlock } from "../toolchain/provider-schema.js";
import { entryPerLine, writeTables } from "../toolchain/tables.js";

const provider = await awsProviderSchema(PINNED_PROVIDERS.aws);
const allTypes = unique([...Object.keys(provider.resource_schemas), ...Object.keys(provider.data_source_schemas)]);
writeTables(
  "schema",
  [...groupBy(allTypes, serviceWord)].map(([word, types]) => [`${word}.json.gz`, tableOf(types)]),
);

function tableOf(types: readonly string[]): string {
  const indexes = new Map<string, number>();
  const store = (block: ShownBlock): number => {
    const text = JSON.stringify({
      attributes: mapValues(block.attributes, attributeOf),
      blocks: mapValues(block.block_types, (nested) => ({
        nesting: nested.nesting_mode,
        maxItems: nested.max_items,
        block: store(nested.block),
      })),
    });
    return entryOf(indexes, text, () => indexes.size);
  };
  const storeAll = (schemas: Readonly<Record<string, { block: ShownBlock }>>): Record<string, number> =>
    Object.fromEntries(types.flatMap((type) => (schemas[type] ? [[type, store(schemas[type].block)]] : [])));
  const resources = storeAll(provider.resource_schemas);
  const data = storeAll(provider.data_source_schemas);
  const blocks = Array.from(indexes, ([text, index]): [string, StoredBlock] => [String(index), JSON.parse(text)]);
  return entryPerLine([["resources", resources], ["data", data], ...blocks]);
}

function attributeOf(shown: ShownAttribute): AttributeSchema {
  return {
    type: typeOf(shown),
    required: shown.required || undefined,
    optional: shown.optional || undefined,
    computed: shown.computed || undefined,
    sensitive: shown.sensitive || undefined,
    writeOnly: shown.write_only || undefined,
  };
}

function typeOf({ type, nested_type: nested }: ShownAttribute): SchemaType {
  if (!nested) return type ?? "dynamic";
  const object: SchemaType = ["object", mapValues(nested.attributes, typeOf)];
  return nested.nesting_mode === "single" ? object : [nested.nesting_mode as "list" | "set" | "map", object];
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>> | undefined,
  convert: (from: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([key, from]) => [key, convert(from)]));
}
