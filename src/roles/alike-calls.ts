import { unique } from "../base/collections.js";
import type { Context } from "../iam/context.js";
import type { Policies } from "../iam/evaluate.js";
import type { Policy } from "../iam/policy.js";
import { entryCovers } from "../iam/resource.js";
import { holdsVariable } from "../iam/variables.js";
import type { HopVerdict, Trial } from "../rules/hops/hop.js";
import { keyOf } from "../value/equality.js";
import type { Value } from "../value/value.js";
import { isKeyOfCall } from "./storage.js";

/** All that some policies can tell of a call besides its action and its maker. */
interface Sight {
  readonly patterns: readonly Value[];
  /** The condition keys that they test, of those in which calls differ. In lower case. */
  readonly keys: ReadonlySet<string>;
}

/**
 * The verdicts on one actor's calls of one action to one bucket or table. Each unit has a key of its own, but policies
 * seldom tell keys apart: calls that match the same patterns, and agree in the condition keys that are tested, fare alike.
 */
export class AlikeCalls {
  /** Undefined until a verdict has shown the policies, and if they hold variables. */
  #sight: Sight | undefined;
  readonly #verdicts = new Map<string, HopVerdict>();

  verdictOn(resource: Value, context: () => Context, judge: () => HopVerdict): HopVerdict {
    const likeness = this.#sight && likenessOf(this.#sight, resource, context);
    const known = likeness === undefined ? undefined : this.#verdicts.get(likeness);
    if (known?.outcome === "allowed") return known;
    if (known?.outcome === "refused") return { ...known, trial: () => trialOf(judge()) as Trial };
    const verdict = judge();
    const trial = trialOf(verdict);
    this.#sight ??= trial && sightOf(trial.policies);
    if (likeness !== undefined && trial) this.#verdicts.set(likeness, verdict);
    return verdict;
  }
}

function trialOf(verdict: HopVerdict): Trial | undefined {
  return verdict.outcome === "unknown" ? undefined : verdict.trial?.();
}

function likenessOf({ patterns, keys }: Sight, resource: Value, context: () => Context): string | undefined {
  let matched = "";
  for (const pattern of patterns) matched += entryCovers(pattern, resource)[0];
  if (keys.size === 0) return matched;
  const tested = Object.entries(context()).filter(([key, value]) => value !== undefined && keys.has(key.toLowerCase()));
  return tested.length === 0 ? matched : keyOf([matched, ...(tested.flat() as Value[])]);
}

function sightOf({
  identity = [],
  boundary,
  session = [],
  resource,
  scps = [],
  rcps = [],
}: Policies): Sight | undefined {
  const controls = [scps, rcps].flatMap((read): Policy[] => (read === "unread" ? [] : read.flat()));
  const statements = [...identity, boundary, ...session, resource, ...controls].flatMap(
    (policy) => policy?.statements ?? [],
  );
  const patterns = unique(statements.flatMap((statement) => statement.resource?.entries ?? []));
  const conditions = statements.flatMap((statement) => statement.conditions);
  if ([...patterns, ...conditions.flatMap(({ values }) => values)].some(holdsVariable)) return undefined;
  return {
    patterns: patterns.filter((pattern) => pattern !== "*"),
    keys: new Set(conditions.flatMap(({ key }) => key?.toLowerCase() ?? []).filter(isKeyOfCall)),
  };
}
