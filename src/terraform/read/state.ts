import { entryOf, NONE } from "../../base/collections.js";
import type { Secrets } from "../../value/secrets.js";
import { isList, isObject, type Value, type ValueObject } from "../../value/value.js";
import { instanceName, parseProvider, printAddress, printKey, shortSource } from "./address.js";
import { objectOf, objectsOf, textOf, textsOf } from "./fields.js";
import { Malformed } from "./malformed.js";
import { addOutputSecrets } from "./output-secrets.js";
import { addSecrets, markedPaths, pathOf } from "./paths.js";
import type { AttributePath, ProviderAddress, RawStored } from "./raw.js";

/** The objects of a state file, in version 4 of its format. */
export function fromStateFile(state: ValueObject, secrets: Secrets): RawStored[] {
  const providers = new Map<string, ProviderAddress>();
  const objects = objectsOf(state.resources, "resources").flatMap((resource) => {
    const base = printAddress({
      module: textOf(resource.module) ?? "",
      mode: resource.mode === "data" ? "data" : "managed",
      type: textOf(resource.type) ?? "",
      name: textOf(resource.name) ?? "",
    });
    const { blockAddress, module, mode, type, name } = instanceName(base);
    return objectsOf(resource.instances, "instances").map((instance): RawStored => {
      const key = typeof instance.index_key === "number" ? instance.index_key : keyText(instance.index_key);
      const providerText = textOf(instance.provider) ?? textOf(resource.provider) ?? "";
      const provider = entryOf(providers, providerText, () => parseProvider(providerText));
      const attributes = withoutTypes(objectOf(instance.attributes ?? instance.attributes_flat, "attributes") ?? {});
      const sensitive = isList(instance.sensitive_attributes) ? instance.sensitive_attributes.map(storedPath) : NONE;
      addSecrets(secrets, attributes, sensitive);
      return {
        address: base + printKey(key),
        blockAddress,
        module,
        mode,
        type,
        name,
        key,
        deposed: textOf(instance.deposed),
        provider,
        providerSource: provider.source,
        schemaVersion: versionOf(instance.schema_version),
        attributes,
        sensitive,
        dependencies: textsOf(instance.dependencies),
        createBeforeDestroy: instance.create_before_destroy === true,
        tainted: instance.status === "tainted",
      };
    });
  });
  addStoredOutputs(secrets, state.outputs, objects);
  return objects;
}

/** The objects of a state as `show -json` prints it, alone or as a plan's `prior_state`. */
export function fromShownState(state: ValueObject | null, secrets: Secrets): RawStored[] {
  const values = objectOf(state?.values, "values");
  const objects = shownResources(objectOf(values?.root_module, "root_module") ?? {}).map((resource) => {
    const source = shortSource(textOf(resource.provider_name) ?? "");
    const attributes = objectOf(resource.values, "a resource's values") ?? {};
    const sensitive = markedPaths(resource.sensitive_values);
    addSecrets(secrets, attributes, sensitive);
    return Object.assign(instanceName(textOf(resource.address) ?? "", textOf(resource.deposed_key)), {
      provider: { source, module: "" },
      providerSource: source,
      schemaVersion: versionOf(resource.schema_version),
      attributes,
      sensitive,
      dependencies: textsOf(resource.depends_on),
      tainted: resource.tainted === true,
    });
  });
  addStoredOutputs(secrets, values?.outputs, objects);
  return objects;
}

function shownResources(module: ValueObject): ValueObject[] {
  const children = objectsOf(module.child_modules, "child_modules");
  return [...objectsOf(module.resources, "resources"), ...children.flatMap(shownResources)];
}

function addStoredOutputs(secrets: Secrets, outputs: Value | undefined, objects: readonly RawStored[]): void {
  const stored = Object.values(objectOf(outputs, "outputs") ?? {}).filter(isObject);
  addOutputSecrets(
    secrets,
    stored.map(({ sensitive, value = null }) => ({ sensitive: sensitive === true, before: value })),
    objects.map(({ attributes }) => ({ before: attributes })),
  );
}

function keyText(value: Value | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function versionOf(value: Value | undefined): number {
  return typeof value === "number" ? value : 0;
}

function storedPath(steps: Value): AttributePath {
  if (!isList(steps)) throw new Malformed("a sensitive path is not a list");
  return pathOf(objectsOf(steps, "a sensitive path").map(({ value }) => (isObject(value) ? value.value : value)));
}

/**
 * A value whose type the schema leaves open is stored as `{"value": …, "type": …}`. A map with those two keys has
 * them the other way round. Where a tool has sorted the whole file, a type that is a list still tells them apart.
 */
function withoutTypes(attributes: ValueObject): ValueObject {
  for (const name in attributes) {
    if (!isTyped(attributes[name])) continue;
    return Object.fromEntries(
      Object.entries(attributes).map(([key, value]) => [key, isTyped(value) ? (value.value ?? null) : value]),
    );
  }
  return attributes;
}

function isTyped(value: Value | undefined): value is ValueObject {
  if (!isObject(value) || value.type === undefined) return false;
  const keys = Object.keys(value).join();
  return keys === "value,type" || (keys === "type,value" && isList(value.type));
}
