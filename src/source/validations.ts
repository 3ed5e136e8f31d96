// Runs the `validation` blocks of variables.
import { evaluate } from "../hcl/evaluate.js";
import { locate, spanIn } from "../terraform/config/locate.js";
import type { ModuleNode, NamedDeclaration } from "../terraform/config/model.js";
import { argumentOf, literalText, within } from "../terraform/config/syntax.js";
import type { RefusedVariable } from "../terraform/model.js";
import type { ModuleScope } from "../terraform/scope/module-scope.js";
import type { Planner } from "./planner.js";

export function failedValidations(planner: Planner, nodes: readonly ModuleNode[]): RefusedVariable[] {
  return nodes.flatMap((node) =>
    [...node.config.variables.values()]
      .filter(({ body }) => body.blocks.length > 0)
      .flatMap((variable) => planner.scopesOf(node).flatMap((scope) => failuresOf(variable, scope, planner))),
  );
}

function failuresOf(variable: NamedDeclaration, scope: ModuleScope, planner: Planner): RefusedVariable[] {
  const { name, body, written } = variable;
  const call = scope.node.caller?.call;
  return body.blocks.flatMap((block, index) => {
    const condition = block.type === "validation" ? argumentOf(block.body, "condition") : undefined;
    const file = written.find((each) => each.block.body.blocks.includes(block))?.file;
    if (!condition || !file || evaluate(condition, scope) !== false) return [];
    return {
      address: within(scope.address, `var.${name}`),
      name,
      index,
      span: (call && locate(call, name)) ?? spanIn(file, condition),
      says: literalText(argumentOf(block.body, "error_message")),
      doubt: planner.doubtAbout(scope.node.address),
    };
  });
}
