// Who signs the calls of each provider configuration and backend, and the roles on the way there.
import { entryOf } from "../base/collections.js";
import type { Grant } from "../catalog/calls/grants.js";
import { patternFor } from "../catalog/calls/resources.js";
import type { Caller } from "../catalog/thing.js";
import { callerFromArn, type NamedCallers } from "../rehearsal/identity/caller.js";
import { isSet } from "../rehearsal/identity/unit-role.js";
import type { Rehearsal, Unit } from "../rehearsal/model.js";
import { rolesOf } from "../rules/permissions/provider-roles.js";
import type { ProviderConfig } from "../terraform/model.js";
import type { Role } from "../terragrunt/model.js";
import { plainText, show } from "../value/text.js";
import { isObject, type Value } from "../value/value.js";
import type { Demand, Signer } from "./demand.js";

const STARTER = "the identity that starts the run";

export class Signers {
  /** The `sts:AssumeRole` of every hop so far. */
  readonly hops: Demand[] = [];
  readonly #byName = new Map<string, Signer>();
  readonly #byProvider = new Map<ProviderConfig, Signer>();

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly callers: NamedCallers,
  ) {}

  get all(): Signer[] {
    return [...this.#byName.values()];
  }

  ofProvider(provider: ProviderConfig, unit: Unit): Signer {
    return entryOf(this.#byProvider, provider, () => {
      const purpose = `provider ${provider.address}`;
      const roles = [...this.rehearsal.rolesBefore(provider), ...rolesOf(provider)];
      const named = this.callers.byProvider.get(provider.address);
      if (named && roles.length === 0) return this.after(this.#known(named), [], purpose, unit);
      const last = roles.at(-1);
      const path = named && last && typeof last.arn !== "string" ? roles.with(-1, { ...last, arn: named.arn }) : roles;
      return this.after(() => this.starter(unit, profileOf(provider)), path, purpose, unit);
    });
  }

  /** Whoever has the credentials of the environment or of a profile, before any role. */
  starter(unit: Unit, profile?: string): Signer {
    const { rehearsal, callers } = this;
    const providers = unit.plan.providers.filter(({ type }) => type === "aws");
    const peers = providers.filter((each) => profileOf(each) === profile && rehearsal.rolesBefore(each).length === 0);
    const caller = peers[0] ? rehearsal.starterOf(peers[0]) : profile === undefined ? callers.starter : undefined;
    if (caller) return this.#known(caller)();
    const direct = peers.find((each) => rolesOf(each).length === 0 && !callers.byProvider.has(each.address));
    const found = direct && rehearsal.placeOf(direct).account;
    const account = typeof found === "string" ? found : undefined;
    const name = profile ?? STARTER;
    return entryOf(this.#byName, `${name} ${account}`, () => ({ name, account, usedBy: new Set() }));
  }

  /** Who `start` has become after these roles. Each identity on the way is granted the next. */
  after(start: () => Signer, roles: readonly Role[], purpose: string, unit: Unit): Signer {
    let signer: Signer | undefined;
    for (const role of roles) {
      // A token is not signed, so only the role's trust policy decides.
      if (!role.webIdentity)
        this.hops.push(...hopTo(role).map((grant) => ({ signer: signer ?? start(), grant, unit, by: purpose })));
      const caller = typeof role.arn === "string" ? callerFromArn(role.arn, true) : undefined;
      const name = patternFor(role.arn) === "*" ? `the role of ${purpose}` : plainText(role.arn);
      signer = caller ? this.#known(caller)() : entryOf(this.#byName, name, () => ({ name, usedBy: new Set() }));
    }
    signer ??= start();
    signer.usedBy.add(purpose);
    return signer;
  }

  #known(caller: Caller): () => Signer {
    const { arn: name, account } = caller;
    return () => entryOf(this.#byName, name, () => ({ name, account, caller, usedBy: new Set() }));
  }
}

/** The name of the credentials that these settings bring along, if they do. */
export function ownCredentials(profile: Value | undefined, key: Value | undefined, owner: string): string | undefined {
  if (isSet(key)) return `the keys of ${owner}`;
  return profile !== undefined && isSet(profile) ? `the profile ${show(profile)}` : undefined;
}

function profileOf(provider: ProviderConfig): string | undefined {
  const { profile, access_key: key } = provider.settings();
  return ownCredentials(profile, key, "the provider");
}

function hopTo({ arn, tags, sourceIdentity }: Role): Grant[] {
  const pattern = patternFor(arn);
  const hasTags = isSet(tags) && !(isObject(tags) && Object.keys(tags).length === 0);
  const actions = [
    "sts:AssumeRole",
    ...(hasTags ? ["sts:TagSession"] : []),
    ...(isSet(sourceIdentity) ? ["sts:SetSourceIdentity"] : []),
  ];
  const resources = [pattern.startsWith("arn:") ? pattern : "arn:*:iam::*:role/*"];
  return actions.map((action) => ({ actions: [action], resources }));
}
