import { entryOf } from "../../base/collections.js";
import { meantBy } from "../../base/suggest.js";
import type { CheckRecord } from "../../catalog/checks/record.js";
import { retiredArguments } from "../../catalog/newer.js";
import { type BlockSchema, dataSchema, resourceSchema, typesLike } from "../../catalog/schema.js";
import { PROBED_VERSIONS } from "../../catalog/validators/table.js";
import { wasSampled } from "../../catalog/versions.js";
import type { Body, Expression } from "../../hcl/ast.js";
import type { Rehearsal } from "../../rehearsal/model.js";
import { type Draft, doubted, type Rule, type Sink } from "../../rehearsal/rule.js";
import { spanIn } from "../../terraform/config/locate.js";
import type { ResourceDeclaration } from "../../terraform/config/model.js";
import { argumentOf, firstBlock, isWritten, META_ARGUMENTS, madeType, within } from "../../terraform/config/syntax.js";
import type { Plan, ProviderConfig } from "../../terraform/model.js";
import { isWithin } from "../../terraform/provider-version.js";
import { CYCLE, cyclesIn } from "./cycles.js";
import { INVALID_COUNT, INVALID_FOR_EACH, refusedRepetitions } from "./repetition.js";
import { UNDECLARED, undeclaredIn } from "./undeclared.js";
import { doubtAbout, refusedByProvider } from "./validators/late-validation.js";

const SCHEMA = `probe:${PROBED_VERSIONS[0]}` as const;
const UNKNOWN_TYPE: CheckRecord = {
  id: "source/unknown-type",
  title: "a resource or a data source must be of a type that the provider has",
  error: "Invalid resource type",
  evidence: SCHEMA,
};
const UNKNOWN_ARGUMENT: CheckRecord = {
  id: "source/unknown-argument",
  title: "an argument or a block must be one that its type takes",
  error: "Unsupported argument",
  evidence: SCHEMA,
};
const MISSING_ARGUMENT: CheckRecord = {
  id: "source/missing-argument",
  title: "a required argument must be set",
  error: "Missing required argument",
  evidence: SCHEMA,
};

const FAILED_VALIDATION: CheckRecord = {
  id: "source/failed-validation",
  title: "a variable's value must pass its validation blocks",
  error: "Invalid value for variable",
  evidence:
    "page:https://github.com/hashicorp/terraform/blob/v1.10.5/website/docs/language/expressions/custom-conditions.mdx",
};

export const invalidArgument: Rule = {
  id: "invalid-argument",
  title: "Terraform or the provider will refuse the configuration itself",
  problem:
    "A misspelt type or argument, a required argument that is missing, a dependency cycle, a `count` or `for_each` of the wrong kind, or a value that the provider's validators or a variable's `validation` block refuse stops `terraform plan`. With --source there is no plan to say so first. What the provider refuses is an error for the version of the provider that willapply's tables were made from, if the lock file or a constraint pins it, and a warning for others.",
  errors: ["Unsupported argument", "Unsupported block type", "Missing required argument", "Invalid resource type"],
  fix: "Correct the name or the value that the message gives, add the argument, or take a reference out of the cycle.",
  sources: ["https://registry.terraform.io/providers/hashicorp/aws/latest/docs"],
  checks: [
    UNKNOWN_TYPE,
    UNKNOWN_ARGUMENT,
    MISSING_ARGUMENT,
    FAILED_VALIDATION,
    UNDECLARED,
    CYCLE,
    INVALID_COUNT,
    INVALID_FOR_EACH,
  ],
  run(rehearsal: Rehearsal, out: Sink): void {
    const plans = rehearsal.units.flatMap(({ plan }) => (plan.fromSource ? [plan] : []));
    if (plans.length === 0) return;
    for (const plan of plans)
      for (const draft of [
        ...cyclesIn(plan),
        ...refusedRepetitions(plan),
        ...refusedVariables(plan),
        ...draftsIn(plan),
      ])
        out.report(draft);
    // Terragrunt often generates declarations, even for folders that no unit is seen to use.
    const mayBeGenerated = rehearsal.units.some(({ terragrunt }) => terragrunt !== undefined);
    for (const plan of mayBeGenerated ? [] : plans) for (const draft of undeclaredIn(plan)) out.report(draft);
    for (const draft of refusedByProvider(rehearsal, rehearsal.steps)) out.report(draft);
  },
};

function* refusedVariables(plan: Plan): Iterable<Draft> {
  for (const { address, name, index, span, says, doubt } of plan.fromSource?.refused ?? []) {
    const draft: Draft = {
      check: FAILED_VALIDATION,
      severity: "error",
      subject: { plan, address, span },
      message: `${name} fails its validation`,
      notes: says === undefined ? [] : [`its author says: ${says.trim().replace(/\s+/g, " ")}`],
      fix: `give ${name} a value that meets the condition`,
      variant: String(index),
    };
    yield doubt ? doubted(draft, doubt) : draft;
  }
}

interface Flaw extends Pick<Draft, "check" | "message" | "fix"> {
  /** Names from the top, dotted. */
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

/** Terraform validates each block once, even one that has no instance. */
function* draftsIn(plan: Plan): Iterable<Draft> {
  const seen = new Set<ResourceDeclaration>();
  for (const node of plan.modules) {
    for (const declaration of node.config.resources.values()) {
      const address = within(node.address, declaration.address);
      const provider = plan.blocks.get(address)?.provider;
      const [written, ...overrides] = declaration.written;
      if (provider?.source !== "hashicorp/aws" || !written || overrides.length > 0 || seen.has(declaration)) continue;
      seen.add(declaration);
      for (const { path, start, end, ...said } of flawsOf(declaration, provider)) {
        const subject = { plan, address, span: spanIn(written.file, { start, end }) };
        const draft: Draft = { ...said, severity: "error", subject, awsError: undefined, variant: path };
        const doubt = doubtAbout(provider, PROBED_VERSIONS.slice(0, 1));
        yield doubt ? doubted(draft, doubt) : draft;
      }
    }
  }
}

function flawsOf({ mode, type, body, written }: ResourceDeclaration, provider: ProviderConfig): Flaw[] {
  const { block, file } = written[0] as ResourceDeclaration["written"][number];
  const schema = mode === "data" ? dataSchema(type) : resourceSchema(type);
  const mayBeOlder = isWithin(provider, { from: "6.0.0" }) !== "yes";
  if (!schema) {
    if (mayBeOlder && (mode === "data" || wasSampled(type))) return [];
    const fix = suggestion(type, typesLike(type, mode === "data" ? "data" : "resources"), "correct the type");
    const message = `the AWS provider has no ${mode === "data" ? "data source" : "resource type"} ${type}`;
    return [{ ...block.header, check: UNKNOWN_TYPE, path: "", message, fix }];
  }
  // In the JSON syntax, a block looks like an argument.
  if (file.path.endsWith(".json")) return [];
  const retired = retiredArguments(type);
  const flaws = [...flawsIn(body, block.header, schema, "")];
  // An earlier release had arguments that are gone now, and in their place others were not yet required.
  const usesRetired = flaws.some(({ path }) => retired.includes(path));
  return mayBeOlder && (usesRetired || mode === "data")
    ? flaws.filter(({ path, check }) => mode !== "data" && check === UNKNOWN_ARGUMENT && !retired.includes(path))
    : flaws;
}

interface Taken {
  readonly known: ReadonlySet<string>;
  readonly required: readonly string[];
}

const taken = new Map<BlockSchema, Taken>();

function takenBy({ attributes, blocks }: BlockSchema): Taken {
  const settable = Object.keys(attributes).filter((name) => attributes[name]?.optional || attributes[name]?.required);
  return {
    known: new Set([...settable, ...Object.keys(blocks)]),
    required: settable.filter((name) => attributes[name]?.required),
  };
}

function* flawsIn(
  body: Body,
  header: Pick<Flaw, "start" | "end">,
  schema: BlockSchema,
  prefix: string,
): Iterable<Flaw> {
  const { attributes, blocks } = schema;
  const { known, required } = entryOf(taken, schema, () => takenBy(schema));
  const written = [
    ...Array.from(body.attributes.values(), ({ name, start }) => ({ name, start, end: start + name.length })),
    ...body.blocks.map((block) => ({ ...block.header, name: madeType(block) })),
  ];
  for (const { name, start, end } of written) {
    if (known.has(name) || (prefix === "" && META_ARGUMENTS.includes(name))) continue;
    const isResult = Object.hasOwn(attributes, name);
    if (isResult && mayBeNull(argumentOf(body, name))) continue;
    const message = isResult
      ? `${prefix}${name} is a result, and cannot be set`
      : `there is no argument ${prefix}${name}`;
    const fix = isResult
      ? `remove ${name}`
      : suggestion(name, [...known, ...(prefix === "" ? META_ARGUMENTS : [])], `remove ${name}`);
    yield { check: UNKNOWN_ARGUMENT, path: prefix + name, start, end, message, fix };
  }
  for (const name of required.filter((each) => !isWritten(body, each)))
    yield {
      ...header,
      check: MISSING_ARGUMENT,
      path: prefix + name,
      message: `${prefix}${name} is required`,
      fix: `set ${name}`,
    };
  for (const block of body.blocks) {
    const name = madeType(block);
    const content = block.type === "dynamic" ? firstBlock(block.body, "content") : block;
    const inner = Object.hasOwn(blocks, name) ? blocks[name]?.block : undefined;
    if (inner && content) yield* flawsIn(content.body, block.header, inner, `${prefix}${name}.`);
  }
}

/** Null is the same as not set, even for a result. */
function mayBeNull(value: Expression | undefined): boolean {
  if (!value || ["template", "tuple", "object"].includes(value.kind)) return false;
  return value.kind !== "literal" || value.value === null;
}

function suggestion(name: string, choices: readonly string[], otherwise: string): string {
  const meant = meantBy(name, choices);
  return meant === undefined ? otherwise : `write ${meant}`;
}
