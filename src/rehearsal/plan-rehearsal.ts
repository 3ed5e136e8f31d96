import { mapAnnouncing } from "../base/activity.js";
import { lazy } from "../base/collections.js";
import type { Catalog } from "../catalog/catalog.js";
import { createPredictor } from "../catalog/predict/predictor.js";
import type { Caller, Place, Thing } from "../catalog/thing.js";
import { assemblePlan } from "../terraform/assemble.js";
import { sharingParser } from "../terraform/config/load.js";
import type { ProviderConfig, Resource } from "../terraform/model.js";
import type { RawPlan } from "../terraform/read/raw.js";
import type { Role } from "../terragrunt/model.js";
import type { Value } from "../value/value.js";
import type { Denial, Facts, Identity } from "./facts.js";
import type { NamedCallers } from "./identity/caller.js";
import { Identities } from "./identity/identities.js";
import type { Rehearsal, Step, Unit } from "./model.js";
import { Schedule } from "./order/schedule.js";
import { Inventory } from "./things/inventory.js";
import type { PlannedThing, Surroundings } from "./things/planned-thing.js";

export interface UnitInput extends Omit<Unit, "plan"> {
  readonly id: string;
  readonly raw: RawPlan;
  /** By provider address. */
  readonly seen?: ReadonlyMap<string, Identity>;
}

export interface RehearsalOptions {
  readonly catalog: Catalog;
  readonly facts: Facts;
  readonly callers: NamedCallers;
}

/** The one implementation of `Rehearsal`. */
export class PlanRehearsal implements Rehearsal, Surroundings {
  readonly units: readonly Unit[];
  readonly catalog: Catalog;
  readonly facts: Facts;
  readonly inventory: Inventory;
  readonly schedule: Schedule;
  readonly steps: readonly Step[];
  readonly changed: readonly PlannedThing[];
  readonly #identities = new Map<ProviderConfig, Identities>();
  readonly #makingSteps = new Map<Thing, Step>();
  readonly #endingSteps = new Map<Thing, Step>();

  /** The same plans with nothing guessed. Undefined unless one of them is plan JSON. */
  readonly unguessed: (() => PlanRehearsal) | undefined;

  constructor(inputs: readonly UnitInput[], setting: RehearsalOptions, guesses = true) {
    const { catalog, facts, callers } = setting;
    const mayGuess = guesses && inputs.some(({ raw }) => raw.form === "json");
    this.unguessed = mayGuess ? lazy(() => new PlanRehearsal(inputs, setting, false)) : undefined;
    this.catalog = catalog;
    this.facts = facts.available && inputs.some(({ role }) => role) ? this.#throughUnitRoles(facts) : facts;
    const predictor = createPredictor(catalog, (resource) => this.newThing(resource));
    const parse = sharingParser();
    this.units = mapAnnouncing("Reading configurations", inputs, ({ id, raw, seen = new Map(), ...rest }) => {
      const unit: Unit = { ...rest, plan: assemblePlan(raw, { id, predictor, parse, guesses }) };
      const identities = new Identities(unit, callers, seen);
      for (const provider of unit.plan.providers) this.#identities.set(provider, identities);
      return unit;
    });
    this.inventory = new Inventory(this, catalog, this.units);
    this.schedule = new Schedule(this.units, (resource, kind) =>
      kind === "delete" ? this.oldThing(resource) : this.newThing(resource),
    );
    this.steps = this.schedule.steps;
    for (const step of this.steps) {
      if (step.kind !== "delete") this.#makingSteps.set(step.thing, step);
      const ended = step.kind === "delete" ? step.thing : step.kind === "update" ? step.thing.previous : undefined;
      if (ended) this.#endingSteps.set(ended, step);
    }
    this.changed = this.inventory.standing.filter(({ status }) => status !== "unchanged");
  }

  standing(type?: string): readonly Thing[] {
    return type === undefined ? this.inventory.standing : this.inventory.standingOf(type);
  }

  existing(type?: string): readonly Thing[] {
    return type === undefined ? this.inventory.existing : this.inventory.existingOf(type);
  }

  newThing(resource: Resource): PlannedThing | undefined {
    return this.inventory.newVersion(resource);
  }

  oldThing(resource: Resource): PlannedThing | undefined {
    return this.inventory.oldVersion(resource);
  }

  named(value: Value, type: string, place: Place): readonly Thing[] {
    return this.inventory.named(value, type, place).filter(({ resource }) => resource.mode === "managed");
  }

  makingStep(thing: Thing): Step | undefined {
    return this.#makingSteps.get(thing);
  }

  endingStep(thing: Thing): Step | undefined {
    return this.#endingSteps.get(thing);
  }

  precedes(first: Step, second: Step): boolean {
    return this.schedule.precedes(first, second);
  }

  orderIsCertain(a: Step, b: Step): boolean {
    return this.schedule.isCertain(a, b);
  }

  presence(thing: Thing, step: Step): "always" | "never" | "sometimes" {
    const [maker, ending] = [this.makingStep(thing), this.endingStep(thing)];
    if (maker && (maker === step || this.precedes(step, maker))) return "never";
    if (ending && this.precedes(ending, step)) return "never";
    const made = !maker || this.precedes(maker, step);
    return made && (!ending || ending === step || this.precedes(step, ending)) ? "always" : "sometimes";
  }

  unitOf(resource: Resource): Unit {
    const version = this.newThing(resource) ?? this.oldThing(resource);
    if (!version) throw new Error(`${resource.address} is in none of the plans`);
    return version.unit;
  }

  placeOf(provider: ProviderConfig): Place {
    return this.#identitiesOf(provider).placeOf(provider);
  }

  placeOfResource(resource: Resource): Place {
    return this.#identitiesOf(resource.provider).placeOfResource(resource);
  }

  callerOf(provider: ProviderConfig): Caller | undefined {
    return this.#identitiesOf(provider).callerOf(provider);
  }

  starterOf(provider: ProviderConfig): Caller | undefined {
    return this.#identitiesOf(provider).starterOf(provider);
  }

  rolesBefore(provider: ProviderConfig): readonly Role[] {
    return this.#identitiesOf(provider).rolesBefore(provider);
  }

  denialOf(provider: ProviderConfig): Denial | undefined {
    return this.#identitiesOf(provider).denialOf(provider);
  }

  credentialsLookAlike(a: ProviderConfig, b: ProviderConfig): boolean {
    return this.#identitiesOf(a).credentialsOf(a) === this.#identitiesOf(b).credentialsOf(b);
  }

  /** Rules name a provider to read through. Only its unit knows what comes before it. */
  #throughUnitRoles(facts: Facts): Facts {
    return {
      available: true,
      get: (question) => {
        const { through } = question;
        return facts.get(
          through && "settings" in through ? { ...question, before: this.rolesBefore(through) } : question,
        );
      },
    };
  }

  #identitiesOf(provider: ProviderConfig): Identities {
    const identities = this.#identities.get(provider);
    if (!identities) throw new Error(`provider ${provider.address} is in none of the plans`);
    return identities;
  }
}
