import { posix } from "node:path";
import { entryOf, lazy, unique } from "../base/collections.js";
import { hclString } from "../base/quote.js";
import { parseIamArn } from "../iam/arn.js";
import type { Policy } from "../iam/policy.js";
import { type Edit, removal } from "../rules/hops/edits.js";
import type { Hop } from "../rules/hops/hop.js";
import { accessFor, appended, editInPlace, overrideProvider, ownBackend, type SignIn } from "../rules/hops/sign-in.js";
import { type Chain, outputChains, ownChains, providerChain } from "../terragrunt/chains.js";
import type { Backend, Provider, Role, RoleLine, TerragruntUnit } from "../terragrunt/model.js";
import type { RunSettings } from "../terragrunt/run-settings.js";
import { plainText } from "../value/text.js";
import type { Value } from "../value/value.js";
import type { Judge } from "./judge.js";

/** A role that the unit might have, or none, and the edits to its own files that give it that. */
interface RoleChoice {
  readonly role: Role | undefined;
  readonly edits: readonly Edit[];
}

/** What is changed for all the units that share it. */
export interface SharedChange {
  /** The `iam_role` lines of included files are removed. */
  readonly dropsInheritedRole: boolean;
  /** How the backend signs in from now on. Left out if that stays as it is. */
  readonly backend?: SignIn;
}

/** A bucket or a role that admits very many principals would otherwise make the search slow. */
const MOST_CANDIDATES = 8;

/** Searches one unit's arrangements of unit role, backend role and provider roles. */
export class Arranger {
  /** A unit's role also says who the unit is meant to work as, even if no provider that was read uses it. */
  readonly #unit: TerragruntUnit;
  /** A hop that cannot be judged today may stay. No new one may be added, since nothing would show that it works. */
  readonly #tolerated: ReadonlySet<string>;
  /** The search comes to the same few pairs of backend and unit role again and again. */
  readonly #backends = new Map<string | undefined, Backend>();
  readonly #completions = new Map<Backend | undefined, Map<Value | undefined, readonly Edit[] | null>>();
  readonly #providersByRole = new Map<Value | undefined, readonly Edit[] | null>();
  readonly #rolesByDrop = new Map<boolean, readonly RoleChoice[]>();

  constructor(
    unit: TerragruntUnit,
    private readonly judge: Judge,
    private readonly run: RunSettings,
    /** Another unit reads its outputs. */
    private readonly isRead: boolean,
  ) {
    const idle: Provider = { address: "aws", access: accessFor({}, ""), used: "yes" };
    this.#unit = unit.providers.length === 0 && unit.config ? { ...unit, providers: [idle] } : unit;
    const hops = this.#chains(this.#unit).flatMap((chain) => [...judge.hopsOf(chain)]);
    this.#tolerated = new Set(hops.filter((hop) => !blocks(hop) && hop.verdict.outcome !== "allowed").map(hopKey));
  }

  /** The ways in which the backend might sign in, other than today's. */
  readonly backendChoices: () => SignIn[] = lazy(() => {
    const { backend } = this.#unit;
    return backend ? this.#waysInto(backend) : [];
  });

  /** The fewest edits to its own files after which it passes, given what is changed for all. */
  best({ dropsInheritedRole: drops, backend: shared }: SharedChange): readonly Edit[] | undefined {
    const own = this.#unit.backend;
    const backend = own && shared ? this.#ownSignedIn(own, shared) : own;
    const roles = entryOf(this.#rolesByDrop, drops, () => this.#roleChoices(drops));
    let found: Edit[] | undefined;
    const consider = (
      { role, edits }: RoleChoice,
      backend: Backend | undefined,
      copy: () => Edit[] | undefined,
    ): void => {
      const rest = found && edits.length >= found.length ? undefined : this.#completion(role, backend);
      const copied = rest && copy();
      const whole = copied && [...edits, ...copied, ...rest];
      if (whole && (!found || whole.length < found.length)) found = whole;
    };
    for (const choice of roles) consider(choice, backend, () => []);
    if (found) return found;
    for (const choice of roles) for (const each of this.#ownBackends()) consider(choice, each.backend, each.edits);
    return found;
  }

  /** Whether a unit passes, and its providers end as the identities that they end as today. */
  accepts(unit: TerragruntUnit): boolean {
    const ends = new Map(this.#unit.providers.map((provider) => [provider.address, this.#endOf(this.#unit, provider)]));
    const kept = unit.providers.every(
      (each) => (ends.get(each.address) ?? this.#endOf(unit, each)) === this.#endOf(unit, each),
    );
    return kept && this.#passes(this.#chains(unit));
  }

  #ownSignedIn(backend: Backend, signIn: SignIn): Backend {
    return entryOf(this.#backends, signIn.arn, () => signedIn(backend, signIn));
  }

  #completion(role: Role | undefined, backend: Backend | undefined): readonly Edit[] | null {
    const byRole = entryOf(this.#completions, backend, () => new Map<Value | undefined, readonly Edit[] | null>());
    return entryOf(byRole, role?.arn, () => this.#otherEdits(role, backend) ?? null);
  }

  /** What the providers and remote states need, once the unit's role and backend are settled. */
  #otherEdits(role: Role | undefined, backend: Backend | undefined): Edit[] | undefined {
    const ofProviders = entryOf(this.#providersByRole, role?.arn, () =>
      this.#editsOfProviders({ ...this.#unit, role }),
    );
    if (!ofProviders) return undefined;
    const unit = { ...this.#unit, role, backend, providers: [], remoteStates: [] };
    if (!this.#passes(this.#chains(unit))) return undefined;
    const edits = [...ofProviders];
    for (const state of this.#unit.remoteStates) {
      const reads = (backend: Backend): boolean =>
        this.#passes(ownChains({ ...unit, backend: undefined, remoteStates: [{ ...state, backend }] }, this.run));
      if (reads(state.backend)) continue;
      const signIn = this.#waysInto(state.backend).find((each) => reads(signedIn(state.backend, each)));
      const more = signIn && editInPlace(state.backend.settings, signIn, "attribute");
      if (!more) return undefined;
      edits.push(...more);
    }
    return edits;
  }

  /** They depend on the unit's role, and not on its backend. Null if there are none that work. */
  #editsOfProviders(unit: TerragruntUnit): readonly Edit[] | null {
    const edits = this.#unit.providers.map((provider) => this.#providerEdits(unit, provider));
    return edits.every((each) => each !== undefined) ? edits.flat() : null;
  }

  /** What it takes for a provider to end as the identity that it ends as today. */
  #providerEdits(unit: TerragruntUnit, provider: Provider): Edit[] | undefined {
    const end = this.#endOf(this.#unit, provider);
    const works = (each: Provider): boolean =>
      this.#endOf(unit, each) === end && this.#passes([providerChain(unit, each, this.run)]);
    if (works(provider)) return [];
    for (const signIn of [{}, ...(isRoleArn(end) ? [this.#signInAs(end)] : [])]) {
      if (!works({ ...provider, access: accessFor(signIn, "provider assume_role") })) continue;
      const { settings } = provider;
      const inPlace = settings && isOwn(unit, settings.span.file) ? editInPlace(settings, signIn, "block") : undefined;
      const edits = inPlace ?? overrideProvider(unit, provider, signIn);
      if (edits) return edits;
    }
    return undefined;
  }

  #roleChoices(dropsInherited: boolean): RoleChoice[] {
    const { role, roleLines, session } = this.#unit;
    if (this.run.role || !session) return [{ role, edits: [] }];
    const own = roleLines.find((line) => !line.inherited);
    const inherited = dropsInherited ? undefined : roleLines.find((line) => line.inherited);
    const as = (arn: Value | undefined): Role | undefined =>
      arn === role?.arn ? role : arn === undefined ? undefined : { arn, setBy: "iam_role", ...session };
    const cleared = own ? roleRemoval([own]) : [];
    const others = unique([role?.arn, ...this.#steppingStones()]).filter(isRoleArn);
    return [
      ...(own ? [{ role, edits: [] }] : []),
      ...(cleared ? [{ role: as(inherited?.arn), edits: cleared }] : []),
      ...others.flatMap((arn) => {
        const added = appended(this.#unit, [`iam_role = ${hclString(arn)}`]);
        return cleared && added ? [{ role: as(arn), edits: [...cleared, ...added] }] : [];
      }),
    ];
  }

  /** A copy of the backend is written out only if it works. */
  readonly #ownBackends: () => { backend: Backend; edits: () => Edit[] | undefined }[] = lazy(() => {
    const { backend } = this.#unit;
    if (!backend) return [];
    return this.backendChoices().map((signIn) => ({
      backend: this.#ownSignedIn(backend, signIn),
      edits: lazy(() => ownBackend(this.#unit, backend, signIn)),
    }));
  });

  #waysInto(backend: Backend): SignIn[] {
    return [{}, ...this.#stateRoles(backend).map((arn) => this.#signInAs(arn))];
  }

  /** The roles that the unit names, and those that the bucket's policy does. */
  #stateRoles(backend: Backend): string[] {
    const bucket = typeof backend.bucket === "string" ? this.judge.lookup.bucket(backend.bucket) : undefined;
    const admitted = bucket?.state === "present" ? rolesAdmittedBy(bucket.content.policy) : [];
    return unique([...this.#namedRoles(), ...admitted.slice(0, MOST_CANDIDATES)]);
  }

  #namedRoles(): string[] {
    const { roleLines, backend, providers } = this.#unit;
    const roles = [...(backend?.access.roles ?? []), ...roleLines, ...providers.flatMap(({ access }) => access.roles)];
    return roles.map(({ arn }) => arn).filter(isRoleArn);
  }

  /** The roles that the unit needs, and the roles that those trust. */
  readonly #steppingStones: () => string[] = lazy(() => {
    const { backend } = this.#unit;
    const needed = backend ? this.#stateRoles(backend) : this.#namedRoles();
    const trusted = needed.flatMap((arn) => rolesAdmittedBy(this.judge.lookup.trust(arn)));
    return [...needed, ...unique(trusted).slice(0, MOST_CANDIDATES)];
  });

  #signInAs(arn: string): SignIn {
    const conditions = this.judge.lookup.trust(arn).statements.flatMap((statement) => statement.conditions);
    const [externalId] = conditions.find(({ key }) => key?.toLowerCase() === "sts:externalid")?.values ?? [];
    return { arn, externalId: typeof externalId === "string" ? externalId : undefined };
  }

  #endOf(unit: TerragruntUnit, provider: Provider): string {
    const { start, roles } = providerChain(unit, provider, this.run);
    return plainText(roles.at(-1)?.arn ?? start ?? this.run.caller ?? "");
  }

  #chains(unit: TerragruntUnit): Chain[] {
    return [...ownChains(unit, this.run), ...(this.isRead ? outputChains(unit, "", this.run) : [])];
  }

  #passes(chains: readonly Chain[]): boolean {
    for (const chain of chains) {
      for (const hop of this.judge.hopsOf(chain)) {
        if (hop.verdict.outcome !== "allowed" && !this.#tolerated.has(hopKey(hop))) return false;
      }
    }
    return true;
  }
}

/** A refusal that another arrangement is sought for. A session that is too long has a simpler fix. */
export function blocks({ verdict, call }: Hop): boolean {
  return verdict.outcome === "refused" && verdict.cause !== "duration" && !call?.applyOnly;
}

export function roleRemoval(lines: readonly RoleLine[]): Edit[] | undefined {
  const edits = lines.map(({ span }) => removal(span, "iam_role"));
  return edits.every((edit) => edit !== undefined) ? edits : undefined;
}

function rolesAdmittedBy(policy: Policy): string[] {
  return policy.statements
    .filter(({ effect, principal }) => effect === "Allow" && !principal?.negated)
    .flatMap(({ principal, conditions }) => [
      ...(principal?.entries.map(({ value }) => value) ?? []),
      ...conditions.flatMap(({ key, values }) => (key?.toLowerCase() === "aws:principalarn" ? values : [])),
    ])
    .filter(isRoleArn);
}

function isRoleArn(value: Value | undefined): value is string {
  return typeof value === "string" && !/[*?$]/.test(value) && parseIamArn(value)?.type === "role";
}

function signedIn(backend: Backend, signIn: SignIn): Backend {
  return { ...backend, access: accessFor(signIn, "backend assume_role"), accessForOutputs: undefined };
}

/** Whether a file is this unit's alone. */
function isOwn({ config }: TerragruntUnit, file: string): boolean {
  return !config || posix.dirname(file) === posix.dirname(config.file);
}

function hopKey({ from, action, resource, verdict }: Hop): string {
  const cause = verdict.outcome === "refused" ? verdict.cause : verdict.outcome;
  return `${plainText(from)} ${action} ${plainText(resource)} ${cause}`;
}
