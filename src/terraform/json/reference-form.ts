import { entryOf, groupBy } from "../../base/collections.js";
import type { Body, Expression } from "../../hcl/ast.js";
import { evaluate } from "../../hcl/evaluate.js";
import { type HclReference, referencesIn } from "../../hcl/references.js";
import { EMPTY_SCOPE } from "../../hcl/scope.js";
import { partsOf } from "../../value/text.js";
import {
  isKnown,
  isList,
  isObject,
  isUnknown,
  member,
  Symbolic,
  type Value,
  type ValueObject,
} from "../../value/value.js";
import { argumentOf } from "../config/syntax.js";
import type { Form, Site } from "../form.js";
import type { Plan, Predictor, Resource } from "../model.js";
import { align } from "../scope/align.js";
import { type ModuleScope, UNEVALUATED } from "../scope/module-scope.js";
import type { PlannedWorld } from "../scope/planned-world.js";
import { extensionFinder } from "./extensions.js";
import { type ReadAttribute, Tracer, valueAt } from "./trace.js";
import { isDocument, namesSetting, wholeAttribute } from "./wording.js";

/**
 * Plan JSON hides functions, templates, conditionals, locals, dynamic blocks and `ignore_changes`, so little in it is
 * certain. With `guesses`, a reference whose name suits its argument is taken to be the whole value.
 */
export function referenceForm(world: PlannedWorld, predictor: Predictor, plan: () => Plan, guesses: boolean): Form {
  const tracer = new Tracer(world);
  const mayBeExtended = extensionFinder(plan);

  /** Mirrors the planned value: what is known stays, and each unknown becomes its source, null or opaque. */
  function argument(site: Site, body: Body, planned: Value, path: readonly string[]): Value {
    if (isKnown(planned)) return planned;
    const name = path.at(-1) ?? "";
    const expression = argumentOf(body, name);
    if (expression) return follow(site, expression, planned, path);
    const blocks = body.blocks.filter(({ type }) => type === name).map((block) => block.body);
    if (isUnknown(planned)) {
      return blocks.length === 0 && mayBeChosen(site.resource, path.join(".")) ? null : UNEVALUATED;
    }
    const elements = isList(planned) ? planned : [planned];
    if (blocks.length === 0 && !elements.some((element) => isList(planned) && isObject(element))) return null;
    if (blocks.length !== elements.length) return UNEVALUATED;
    const outlines = new Map<Value | undefined, Body>(blocks.map((block) => [outline(block), block]));
    return align(elements, [...outlines.keys()] as Value[]).map(({ planned: element, configured }, at) => {
      const block = blocks.length === 1 ? blocks[0] : outlines.get(configured);
      if (!block || !isObject(element)) return element;
      const read = (key: string): Value => argument(site, block, element[key] ?? null, [...path, String(at), key]);
      return Object.fromEntries(Object.keys(element).map((key) => [key, read(key)]));
    });
  }

  function follow(
    { resource, scope, declaration }: Site,
    expression: Expression,
    planned: Value,
    path: readonly string[],
  ): Value {
    // An update may ignore even a constant.
    if (!guesses && resource.action === "update") return UNEVALUATED;
    if (expression.kind !== "call") return evaluate(expression, EMPTY_SCOPE);
    if (!guesses)
      return isUnknown(planned) && !takesMany(resource, path)
        ? madeOfId(resource, path, tracer.sole(expression, scope))
        : UNEVALUATED;
    const siblings = world.instances(scope, declaration).length;
    const sources = tracer.trace(expression, { scope, body: declaration.body, key: resource.key, siblings }) ?? [];
    if (sources.some((source) => mayBeExtended(source) || isRewritten(expression, source))) return UNEVALUATED;
    const elements = isList(planned) ? planned : [planned];
    const holes = elements.filter((element) => !isKnown(element));
    if (sources.length !== holes.length || !holes.every(isUnknown)) return UNEVALUATED;
    if (!isList(planned) && takesMany(resource, path)) return UNEVALUATED;
    const names = path.filter((step) => !/^\d+$/.test(step));
    const values = sources.map((source) => wholeValue(resource, names, source));
    if (!isList(planned)) return values[0] ?? UNEVALUATED;
    return planned.map((element) => (isKnown(element) ? element : (values.shift() ?? UNEVALUATED)));
  }

  function mayBeChosen(resource: Resource, path: string): boolean {
    return predictor.describe?.(resource, path)?.computed ?? true;
  }

  function takesMany(resource: Resource, path: readonly string[]): boolean {
    const kind = predictor.describe?.(resource, path.join("."))?.kind;
    return kind === undefined ? /s$/.test(path.at(-1) ?? "") : kind !== "string";
  }

  function setting(name: string, expression: Expression, scope: ModuleScope): Value {
    if (expression.kind !== "call") return evaluate(expression, EMPTY_SCOPE);
    const [only, ...others] = referencesIn(expression);
    const accepts = (given: string): boolean => namesSetting(given, name);
    if (!guesses || !only || others.length > 0 || !accepts(String(only.path.at(-1)))) return UNEVALUATED;
    if (only.root === "var") {
      const value = only.path.length === 1 ? tracer.variable(scope, String(only.path[0]), accepts) : undefined;
      return value ?? UNEVALUATED;
    }
    const [source, ...more] = tracer.read(only, scope) ?? [];
    return (source?.path.length && more.length === 0 ? valueAt(source) : undefined) ?? UNEVALUATED;
  }

  function settings(body: Body, scope: ModuleScope): ValueObject {
    const blocks = groupBy(body.blocks, ({ type }) => type);
    return Object.fromEntries([
      ...[...body.attributes.values()].map(({ name, value }) => [name, setting(name, value, scope)]),
      ...[...blocks].map(([type, each]) => [type, each.map((block) => settings(block.body, scope))]),
    ]);
  }

  return {
    argument: (site, name) => argument(site, site.declaration.body, site.resource.planned?.[name] ?? null, [name]),
    hidesBlocks: ({ resource, declaration }) => hidesBlocks(resource, declaration.body),
    settings: (declaration, scope) => settings(declaration.body, scope),
    isConfigured: (site, name) => isConfigured(site, name, (path) => mayBeChosen(site.resource, path)),
  };
}

/** A document beside another resource's attribute is being put through a function, such as `replace`. */
function isRewritten(expression: Expression, source: ReadAttribute): boolean {
  const isOfResource = ({ root }: HclReference): boolean => !/^(var|local|count|each|module)$/.test(root);
  return (
    isDocument(source) &&
    new Set(
      referencesIn(expression)
        .filter(isOfResource)
        .map(({ root }) => root),
    ).size > 1
  );
}

function wholeValue(consumer: Resource, path: readonly string[], source: ReadAttribute): Value {
  const whole = wholeAttribute(consumer.type, path, source);
  const value = whole && member(whole.resource.planned ?? {}, String(whole.path[0]));
  // The argument is unknown, so an attribute that the plan knows cannot be what it was given.
  return (whole && value !== undefined && !isKnown(value) ? valueAt(whole) : undefined) ?? UNEVALUATED;
}

/**
 * An argument that takes an id, and reads nothing but one id that AWS makes up. It may not be that id, so it names no
 * object. But no text can be added to such an id, so it equals every other argument of which the same is true.
 */
function madeOfId(consumer: Resource, path: readonly string[], source: ReadAttribute | undefined): Value {
  if (source?.path.join(".") !== "id") return UNEVALUATED;
  const id = wholeValue(
    consumer,
    path.filter((step) => !/^\d+$/.test(step)),
    source,
  );
  const made = partsOf(id).find((part) => part instanceof Symbolic && part.nature === "fresh");
  return made instanceof Symbolic
    ? new Symbolic(`made of ${made.id}`, "plain", { label: made.details.label })
    : UNEVALUATED;
}

/** A block's constants, by which it is told from the others of its type. */
function outline(body: Body): Value {
  const constant = (value: Expression): Value => (value.kind === "call" ? UNEVALUATED : evaluate(value, EMPTY_SCOPE));
  return Object.fromEntries([...body.attributes.values()].map(({ name, value }) => [name, constant(value)]));
}

function isConfigured(
  { resource, declaration: { body } }: Site,
  name: string,
  isChosen: (name: string) => boolean,
): boolean | undefined {
  const planned = member(resource.planned ?? {}, name) ?? null;
  const expression = argumentOf(body, name);
  if (expression?.kind === "call") return planned === null ? false : undefined;
  if (expression) return expression.kind !== "literal" || expression.value !== null;
  if (body.blocks.some(({ type }) => type === name)) return true;
  if (isUnknown(planned)) return isChosen(name) ? false : undefined;
  return isList(planned) && planned.some(isObject) ? undefined : false;
}

/** Whether a resource has more nested blocks than plan JSON shows the source of, as it has with `dynamic`. */
export function hidesBlocks(resource: Resource, body: Body): boolean {
  return entryOf(hiding, resource, () => hasMoreBlocks(resource.planned ? [resource.planned] : [], [body]));
}

const hiding = new WeakMap<Resource, boolean>();

function hasMoreBlocks(objects: readonly ValueObject[], bodies: readonly Body[]): boolean {
  if (objects.length > bodies.length) return true;
  const names = new Set(objects.flatMap((object) => Object.keys(object).filter((name) => isList(object[name]))));
  return [...names].some((name) => {
    if (bodies.some(({ attributes }) => attributes.has(name))) return false;
    const nested = objects.flatMap((object) => object[name] ?? []).filter(isObject);
    const written = bodies.flatMap(({ blocks }) => blocks.filter(({ type }) => type === name));
    return (
      nested.length > 0 &&
      hasMoreBlocks(
        nested,
        written.map(({ body }) => body),
      )
    );
  });
}
