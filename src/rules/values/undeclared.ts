// References to what a module does not declare, which Terraform refuses even where they are never evaluated.
import { meantBy } from "../../base/suggest.js";
import type { CheckRecord } from "../../catalog/checks/record.js";
import type { Block } from "../../hcl/ast.js";
import { type HclReference, referencesIn } from "../../hcl/references.js";
import type { Draft } from "../../rehearsal/rule.js";
import { spanIn } from "../../terraform/config/locate.js";
import { mentionsIn } from "../../terraform/config/mentions.js";
import type { ModuleConfig } from "../../terraform/config/model.js";
import { expressionsIn, within } from "../../terraform/config/syntax.js";
import type { Plan } from "../../terraform/model.js";

export const UNDECLARED: CheckRecord = {
  id: "source/undeclared",
  title: "a reference must name something that its module declares",
  error: "Reference to undeclared",
  evidence:
    "page:https://github.com/hashicorp/terraform/blob/377a907acc/website/docs/language/expressions/references.mdx",
  doubt: "a file that is generated before the plan may declare it",
};

const EVALUATED = new Set(["resource", "data", "locals", "output", "module", "provider"]);

export function* undeclaredIn(plan: Plan): Iterable<Draft> {
  const seen = new Set<string>();
  for (const { address, config, dir } of plan.modules) {
    if (seen.has(dir)) continue;
    seen.add(dir);
    const declared = namesIn(config);
    const reported = new Set<string>();
    for (const file of config.files.filter(({ path }) => !path.endsWith(".json"))) {
      for (const reference of file.body.blocks.filter(({ type }) => EVALUATED.has(type)).flatMap(referencesOf)) {
        const name = nameOf(reference);
        if (name === undefined || declared.has(name) || reported.has(name)) continue;
        reported.add(name);
        const kind = name.slice(0, name.lastIndexOf(".") + 1);
        const peers = [...declared].filter((each) => each.startsWith(kind)).map((each) => each.slice(kind.length));
        const meant = meantBy(name.slice(kind.length), peers);
        yield {
          check: UNDECLARED,
          severity: "error",
          subject: { plan, address: within(address, name), span: spanIn(file, reference) },
          message: `${name} is not declared`,
          fix: meant === undefined ? `declare ${name}` : `write ${kind}${meant}, or declare ${name}`,
        };
      }
    }
  }
}

function namesIn({ variables, locals, calls, resources }: ModuleConfig): Set<string> {
  return new Set([
    ...Array.from(variables.keys(), (name) => `var.${name}`),
    ...Array.from(locals.keys(), (name) => `local.${name}`),
    ...Array.from(calls.keys(), (name) => `module.${name}`),
    ...resources.keys(),
  ]);
}

function referencesOf({ type, body }: Block): readonly HclReference[] {
  return type === "locals" ? expressionsIn(body).flatMap(referencesIn) : mentionsIn(body);
}

/** A resource's type has an underscore, unlike `each`. */
function nameOf({ root, path }: HclReference): string | undefined {
  const length = root === "data" ? 2 : /^(var|local|module)$|_/.test(root) ? 1 : 0;
  return length > 0 && path.length >= length ? [root, ...path.slice(0, length)].join(".") : undefined;
}
