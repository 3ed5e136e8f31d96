// Finds each `count` and `for_each` that Terraform would refuse.
import type { Expression } from "../hcl/ast.js";
import { parseType } from "../hcl/constraint.js";
import { evaluate, evaluateLazily } from "../hcl/evaluate.js";
import { Failed, orOpaque } from "../hcl/failure.js";
import { isSequence } from "../hcl/operand.js";
import { toInteger } from "../hcl/primitives.js";
import { asReference } from "../hcl/references.js";
import { locate } from "../terraform/config/locate.js";
import type { Declaration, ModuleConfig, ModuleNode } from "../terraform/config/model.js";
import { argumentOf, repetitionOf, within } from "../terraform/config/syntax.js";
import type { RefusedRepetition } from "../terraform/model.js";
import type { ModuleScope } from "../terraform/scope/module-scope.js";
import { isKnown, isList } from "../value/value.js";
import type { Planner } from "./planner.js";

type Fault = RefusedRepetition["fault"];

const LIST_FUNCTIONS = [
  "compact",
  "concat",
  "distinct",
  "flatten",
  "keys",
  "range",
  "sort",
  "split",
  "tolist",
  "values",
];

export function refusedRepetitions(planner: Planner, nodes: readonly ModuleNode[]): RefusedRepetition[] {
  const found: RefusedRepetition[] = [];
  const judge = (node: ModuleNode, address: string, declaration: Declaration): void => {
    const argument = repetitionOf(declaration.body);
    if (!argument) return;
    const faults = planner.scopesOf(node).map((scope) => faultOf(declaration, scope));
    const [fault, span] = [faults.find(Boolean), locate(declaration, argument)];
    const doubt = planner.doubtAbout(node.address);
    if (fault && span) found.push({ address: within(node.address, address), argument, fault, span, doubt });
  };
  for (const node of nodes) {
    for (const resource of node.config.resources.values()) judge(node, resource.address, resource);
    for (const call of node.config.calls.values()) judge(node, `module.${call.name}`, call);
  }
  return found;
}

function faultOf({ body }: Declaration, scope: ModuleScope): Fault | undefined {
  const [count, forEach] = [argumentOf(body, "count"), argumentOf(body, "for_each")];
  if (count && forEach) return "both";
  return count ? faultOfCount(count, scope) : forEach && faultOfForEach(forEach, scope);
}

function faultOfCount(count: Expression, scope: ModuleScope): Fault | undefined {
  const value = evaluate(count, scope);
  if (value === null) return "null";
  const number = orOpaque(() => toInteger(value));
  if (number instanceof Failed) return "not-whole";
  return typeof number === "number" && number < 0 ? "negative" : undefined;
}

/** A list is told by how it is written. Its value does not show that a null or an unknown beside it has made it a set. */
function faultOfForEach(forEach: Expression, scope: ModuleScope): Fault | undefined {
  const { config } = scope.node;
  const written = behindLocals(forEach, config);
  if (isWrittenAsList(written, config)) return "list";
  const value = evaluateLazily(forEach, scope);
  if (value === null) return "null";
  if (typeof value !== "object") return "single";
  if (!isSequence(value) || written.kind !== "call" || written.name !== "toset") return undefined;
  const members = evaluate(forEach, scope);
  return isList(members) && isKnown(members) && members.some((each) => typeof each !== "string")
    ? "members"
    : undefined;
}

function behindLocals(expression: Expression, { locals }: ModuleConfig): Expression {
  const passed = new Set([expression]);
  for (const each of passed) {
    const local = locals.get(nameUnder("local", each) ?? "");
    if (!local) return each;
    passed.add(local);
  }
  return expression;
}

function isWrittenAsList(expression: Expression, { variables }: ModuleConfig): boolean {
  if (expression.kind === "for") return expression.key === undefined;
  if (expression.kind === "call") return LIST_FUNCTIONS.includes(expression.name);
  if (expression.kind === "tuple") return true;
  const constraint = argumentOf(variables.get(nameUnder("var", expression) ?? "")?.body, "type");
  const kind = constraint && parseType(constraint)?.kind;
  return kind === "list" || kind === "tuple";
}

/** `a` if the expression is just `ROOT.a`. */
function nameUnder(root: string, expression: Expression): string | undefined {
  const reference = asReference(expression);
  return reference?.root === root && reference.path.length === 1 ? String(reference.path[0]) : undefined;
}
