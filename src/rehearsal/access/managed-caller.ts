import type { ProviderConfig } from "../../terraform/model.js";
import type { Rehearsal } from "../model.js";
import { holdingsIn, type PolicyHolder } from "./holdings.js";
import { holderVersions } from "./identity-policies.js";

/** The role or user that makes a provider's calls. */
export function callerAsHolder(rehearsal: Rehearsal, provider: ProviderConfig): PolicyHolder | undefined {
  const caller = rehearsal.callerOf(provider);
  if (caller?.kind !== "role" && caller?.kind !== "user") return undefined;
  return {
    kind: caller.kind,
    account: caller.account,
    name: caller.name,
    partition: rehearsal.placeOf(provider).partition,
  };
}

/** Whether the plans hold that role or user, or give it a policy. */
export function managesCaller(rehearsal: Rehearsal, provider: ProviderConfig): boolean {
  const holder = callerAsHolder(rehearsal, provider);
  return holder !== undefined && holderVersions(rehearsal, holder).length + holdingsIn(rehearsal).of(holder).length > 0;
}
