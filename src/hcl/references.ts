import type { Expression, Span, TraversalStep } from "./ast.js";

export interface HclReference extends Span {
  readonly root: string;
  /** The attributes and literal keys that follow the root, up to the first computed key or splat. */
  readonly path: readonly (string | number)[];
  /** The steps from there on, with undefined for each computed key or splat. */
  readonly rest: readonly (string | number | undefined)[];
}

const NO_REFERENCES: readonly HclReference[] = [];
/** The planner, the order of steps and several rules each ask, and many calls may share one module's source. */
const collected = new WeakMap<Expression, HclReference[]>();

/** Every reference to a name that the expression does not bind itself, in source order, untaken branches included. */
export function referencesIn(expression: Expression): readonly HclReference[] {
  if (expression.kind === "literal") return NO_REFERENCES;
  let found = collected.get(expression);
  if (!found) {
    found = [];
    collect(expression, [], found);
    collected.set(expression, found);
  }
  return found;
}

/** The expression as a reference, if it is nothing but a name with attributes and literal keys. */
export function asReference(expression: Expression): HclReference | undefined {
  const reference = leadingReference(expression);
  return reference?.rest.length === 0 ? reference : undefined;
}

/** The expressions directly inside this one. */
export function subexpressions(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "literal":
    case "variable":
      return [];
    case "template":
      return expression.parts;
    case "template-loop":
      return [expression.loop];
    case "tuple":
      return expression.items;
    case "object": {
      const inner: Expression[] = [];
      for (const { key, value } of expression.entries) inner.push(key, value);
      return inner;
    }
    case "traversal":
      return [expression.source, ...keysIn(expression.steps)];
    case "call":
      return expression.args;
    case "unary":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "for": {
      const { collection, key, value, condition } = expression;
      return [collection, key, value, condition].filter((inner) => inner !== undefined);
    }
  }
}

function collect(expression: Expression, bound: readonly (string | undefined)[], found: HclReference[]): void {
  if (expression.kind === "literal") return;
  const reference = leadingReference(expression);
  if (reference) {
    if (!bound.includes(reference.root)) found.push(reference);
    if (expression.kind === "traversal" && reference.rest.length > 0)
      for (const key of keysIn(expression.steps)) collect(key, bound, found);
  } else if (expression.kind === "object") {
    for (const { key, value } of expression.entries) {
      collect(key, bound, found);
      collect(value, bound, found);
    }
  } else if (expression.kind === "for") {
    const inLoop = [...bound, expression.keyName, expression.valueName];
    for (const inner of subexpressions(expression))
      collect(inner, inner === expression.collection ? bound : inLoop, found);
  } else for (const inner of subexpressions(expression)) collect(inner, bound, found);
}

function leadingReference(expression: Expression): HclReference | undefined {
  const { start, end } = expression;
  if (expression.kind === "variable") return { root: expression.name, path: [], rest: [], start, end };
  if (expression.kind !== "traversal" || expression.source.kind !== "variable") return undefined;
  const path: (string | number)[] = [];
  const rest: (string | number | undefined)[] = [];
  addSteps(expression.steps, path, rest);
  return { root: expression.source.name, path, rest, start, end };
}

function addSteps(
  steps: readonly TraversalStep[],
  path: (string | number)[],
  rest: (string | number | undefined)[],
): void {
  for (const step of steps) {
    const key = keyOf(step);
    if (key === undefined || rest.length > 0) rest.push(key);
    else path.push(key);
    if (step.kind === "splat") addSteps(step.each, path, rest);
  }
}

function keyOf(step: TraversalStep): string | number | undefined {
  if (step.kind === "attribute") return step.name;
  const key = step.kind === "index" && step.key.kind === "literal" ? step.key.value : undefined;
  return typeof key === "string" || typeof key === "number" ? key : undefined;
}

function keysIn(steps: readonly TraversalStep[]): Expression[] {
  return steps.flatMap((step) => (step.kind === "index" ? [step.key] : step.kind === "splat" ? keysIn(step.each) : []));
}
