// From a step's needs to what a policy must say for them.
import { actionInfo } from "../../iam/actions.js";
import type { Permission } from "../../iam/documents.js";
import type { Thing } from "../thing.js";
import { dataSourceNeeds } from "./data-sources.js";
import type { Directory, Need, StepKind, Way } from "./model.js";
import { needsOf, withPossibleNeeds } from "./needs.js";
import { needsOnBehalf } from "./on-behalf.js";
import { furtherResources, patternFor, underBalancer } from "./resources.js";

/** What a policy says for one call on one object. It holds all the spellings, since AWS may ask for any one. */
export interface Grant extends Pick<Need, "attribute" | "may" | "only"> {
  readonly actions: readonly string[];
  readonly resources: readonly string[];
  /** The request's condition keys. Left out if none is known. */
  readonly request?: Pick<Way, "context">;
}

/** What a step needs, and all that a service may ask of the caller on the way. `usual` is what `needsOf` gives. */
export function everyNeedOf(thing: Thing, kind: StepKind, directory: Directory, usual?: readonly Need[]): Need[] {
  if (thing.resource.mode === "data") return dataSourceNeeds(thing);
  const own = withPossibleNeeds(usual ?? needsOf(thing, kind, directory), thing, kind, directory);
  // A handler's list names no role and no key, so it must not undo what the arguments tell.
  const onBehalf = needsOnBehalf(thing, kind, directory);
  const told = new Set([...own, ...onBehalf].filter(({ isWhole }) => isWhole).map(({ action }) => action));
  return [...own.filter(({ action, may, isWhole }) => isWhole || !may || !told.has(action)), ...onBehalf];
}

export function grantsFor(thing: Thing, needs: readonly Need[]): Grant[] {
  const stated = needs.map((need) => {
    const ways = need.ways();
    return { need, request: ways[0], resources: patternsOf(thing, ways) };
  });
  const widened = new Set<string>();
  const touched: string[] = [];
  const isTag = ({ need }: (typeof stated)[number]): boolean => need.action.includes("Tag");
  const tagsLast = [...stated.filter((each) => !isTag(each)), ...stated.filter(isTag)];
  return tagsLast.flatMap(({ need, request, resources }): Grant[] => {
    const { action, attribute, may, only, isWhole } = need;
    const on = (resources: readonly string[]): Grant => ({
      actions: need.actions,
      attribute,
      may,
      only,
      request,
      resources,
    });
    if (isWhole) return [on(resources.length > 0 ? resources : ["*"])];
    const own = resources.length > 0 ? [on(resources)] : [];
    if (widened.has(action) && own.length > 0) return own;
    widened.add(action);
    const known =
      own.length > 0 ? stated.filter((each) => each.need.action === action).flatMap((each) => each.resources) : [];
    const further = furtherResources(thing, action, known, touched);
    touched.push(...resources, ...further);
    return [...own, ...further.map((resource) => on([resource]))];
  });
}

/** Those of the resources that a policy can name. */
export function patternsOf(thing: Thing, ways: readonly Way[]): string[] {
  const patterns: string[] = [];
  for (const { resource } of ways) {
    const pattern = patternFor(resource);
    const named = resource === "*" || pattern.startsWith("arn:") ? underBalancer(thing, pattern) : undefined;
    if (named !== undefined && !patterns.includes(named)) patterns.push(named);
  }
  return patterns;
}

/** An action that IAM's reference lacks is left out, since a policy that names it allows nothing. */
export function permissionsOf({ actions, resources, only }: Grant): Permission[] {
  return actions.flatMap((each) => {
    const action = actionInfo(each)?.name;
    return action === undefined ? [] : resources.map((resource) => ({ action, resource, only }));
  });
}
