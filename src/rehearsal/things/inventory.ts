import { addTo, entryOf, groupBy, unique } from "../../base/collections.js";
import type { Catalog } from "../../catalog/catalog.js";
import { placeKeysOf } from "../../catalog/claims.js";
import type { Place, Thing } from "../../catalog/thing.js";
import type { Resource } from "../../terraform/model.js";
import { keyOf } from "../../value/equality.js";
import { isVague } from "../../value/paths.js";
import { foldCase, knownPrefix, partsOf } from "../../value/text.js";
import { Symbolic, type Value } from "../../value/value.js";
import type { Unit } from "../model.js";
import { PlannedThing, type Surroundings } from "./planned-thing.js";

interface ReferrerIndex {
  readonly byTarget: Map<string, PlannedThing[]>;
  /** Units in which some value could name any object. */
  readonly vagueIn: Set<Unit>;
}

/** Ids such as `sg-0a1b2c3d`, which are unique across accounts and regions. */
const RANDOM_ID = /^[a-z-]+-[0-9a-f]{8,}$/;

/** Every version of every object in the plans, and the indexes that find one by a value that names it. */
export class Inventory {
  readonly standing: PlannedThing[] = [];
  readonly existing: PlannedThing[] = [];
  readonly #olds = new Map<Resource, PlannedThing>();
  readonly #news = new Map<Resource, PlannedThing>();
  readonly #byType = new Map<string, PlannedThing[]>();
  readonly #standingByType = new Map<string, PlannedThing[]>();
  readonly #existingByType = new Map<string, PlannedThing[]>();
  readonly #standingByUnit = new Map<string, Map<Unit, PlannedThing[]>>();
  readonly #handles = new Map<string, Map<string, PlannedThing[]>>();
  readonly #referrers = new Map<string, ReferrerIndex>();

  constructor(
    private readonly world: Surroundings,
    private readonly catalog: Catalog,
    units: readonly Unit[],
  ) {
    for (const unit of units) for (const resource of unit.plan.resources) this.#add(unit, resource);
  }

  oldVersion(resource: Resource): PlannedThing | undefined {
    return this.#olds.get(resource);
  }

  newVersion(resource: Resource): PlannedThing | undefined {
    return this.#news.get(resource);
  }

  standingOf(type: string): readonly PlannedThing[] {
    return this.#standingByType.get(type) ?? [];
  }

  existingOf(type: string): readonly PlannedThing[] {
    return this.#existingByType.get(type) ?? [];
  }

  standingIn(unit: Unit, type: string): readonly PlannedThing[] {
    const byUnit = entryOf(this.#standingByUnit, type, () => groupBy(this.standingOf(type), (version) => version.unit));
    return byUnit.get(unit) ?? [];
  }

  /** Every version of this type that `value` certainly names, data sources included. */
  named(value: Value, type: string, place: Place): readonly PlannedThing[] {
    if (!this.#byType.has(type)) return [];
    const key = this.#handleKey(value, type, place);
    return (key !== undefined && this.#handleIndex(type).get(key)) || [];
  }

  /** An old version sees the objects from before the apply; any other sees those after it. */
  find(value: Value, type: string, from: PlannedThing): Thing | undefined {
    const side = from.status === "removed" ? this.#olds : this.#news;
    let found = this.named(value, type, from.place).filter((version) => side.get(version.resource) === version);
    const managed = found.filter(({ resource }) => resource.mode === "managed");
    if (managed.length === 0) return found[0] && ((side === this.#news && this.#readBy(found[0])) || found[0]);
    found = managed.length > 1 ? managed.filter(({ unit }) => unit === from.unit) : managed;
    return found.length === 1 ? found[0] : undefined;
  }

  referrers(target: PlannedThing, type: string, pattern: string): readonly Thing[] {
    const { byTarget } = this.#referrerIndex(target.type, type, pattern);
    return byTarget.size === 0 ? [] : unique(this.#keysOf(target).flatMap((key) => byTarget.get(key) ?? []));
  }

  hasVagueReferrers(target: PlannedThing, type: string, pattern: string): boolean {
    return this.#referrerIndex(target.type, type, pattern).vagueIn.has(target.unit);
  }

  /** The managed object that a read during the apply looks up, if it names one that is in place by then. */
  #readBy(source: PlannedThing): PlannedThing | undefined {
    if (source.resource.action !== "read") return undefined;
    const index = this.#handleIndex(source.type);
    const [only, ...others] = unique(this.#keysOf(source).flatMap((key) => index.get(key) ?? [])).filter(
      (version) => version.resource.mode === "managed" && this.#news.get(version.resource) === version,
    );
    return only && others.length === 0 && (only.status !== "created" || source.follows(only)) ? only : undefined;
  }

  #add(unit: Unit, resource: Resource): void {
    const { action, mode } = resource;
    const isAws = resource.provider.type === "aws";
    const row = isAws ? this.catalog.row(resource.type) : undefined;
    const make = (status: Thing["status"], previous?: PlannedThing): PlannedThing => {
      const version = new PlannedThing(this.world, unit, resource, row, status, previous);
      if (isAws) addTo(this.#byType, version.type, version);
      return version;
    };
    // A read makes nothing, even if it waits for the apply.
    const stays = action === "no-op" || action === "read" || action === "forget" || action === "unrecognised";
    const old = stays ? make("unchanged") : resource.before ? make("removed") : undefined;
    let next = stays && action !== "forget" ? old : undefined;
    if (!stays && action !== "delete") next = make(action === "update" ? "updated" : "created", old);
    if (old) this.#olds.set(resource, old);
    if (next) this.#news.set(resource, next);
    if (!isAws || mode !== "managed") return;
    if (old) this.#list(old, this.existing, this.#existingByType);
    if (next) this.#list(next, this.standing, this.#standingByType);
  }

  #list(version: PlannedThing, all: PlannedThing[], byType: Map<string, PlannedThing[]>): void {
    all.push(version);
    addTo(byType, version.type, version);
  }

  #handleIndex(type: string): Map<string, PlannedThing[]> {
    const started = this.#handles.get(type);
    if (started) return started;
    // Stored before it is filled: predicting one object's ARN may look for another of its type.
    const index = new Map<string, PlannedThing[]>();
    this.#handles.set(type, index);
    try {
      for (const version of this.#byType.get(type) ?? [])
        for (const key of this.#keysOf(version)) addTo(index, key, version);
    } catch (unwinding) {
      // A long chain of values is evaluated by unwinding the stack and starting again.
      this.#handles.delete(type);
      throw unwinding;
    }
    return index;
  }

  #keysOf(version: PlannedThing): string[] {
    const { row, type, place } = version;
    // A name that is only a label, or is unique only under a parent, does not say which object is meant.
    const name = row?.name && row.uniqueName && !row.uniqueName.within ? [row.name.attribute] : [];
    const handles = ["id", "arn", ...name, ...(row?.handles ?? [])];
    const keys = handles.map((path) => this.#handleKey(version.get(path), type, place));
    return keys.filter((key, at): key is string => key !== undefined && keys.indexOf(key) === at);
  }

  /** A plain name means something only in one account and region; an ARN or a random id does anywhere. */
  #handleKey(value: Value, type: string, place: Place): string | undefined {
    if (value === null || value === "") return undefined;
    const row = this.catalog.row(type);
    const key = keyOf(row?.uniqueName?.ignoreCase ? foldCase(value) : value);
    if (key === undefined || row?.uniqueName?.scope === "partition" || isAbsolute(value)) return key;
    return `${placeKeysOf(place)[row?.global ? "account" : "region"]} ${key}`;
  }

  #referrerIndex(targetType: string, type: string, pattern: string): ReferrerIndex {
    return entryOf(this.#referrers, `${targetType} ${type} ${pattern}`, () => {
      const index: ReferrerIndex = { byTarget: new Map(), vagueIn: new Set() };
      for (const user of this.standingOf(type)) {
        const { found, incomplete } = user.expand(pattern);
        if (incomplete) index.vagueIn.add(user.unit);
        for (const { value } of found) {
          const key = this.#handleKey(value, targetType, user.place);
          if (key !== undefined) addTo(index.byTarget, key, user);
          if (!isVague(value)) continue;
          const named = this.named(value, targetType, user.place);
          if (named.some(({ resource }) => resource.action !== "read")) continue;
          // A read that is put off may turn out to find any object.
          const read = named[0] && this.#readBy(named[0]);
          if (read) for (const handle of this.#keysOf(read)) addTo(index.byTarget, handle, user);
          else index.vagueIn.add(user.unit);
        }
      }
      return index;
    });
  }
}

function isAbsolute(value: Value): boolean {
  if (typeof value === "string")
    return value.startsWith("arn:") || value.startsWith("https://") || RANDOM_ID.test(value);
  return (
    knownPrefix(value).startsWith("arn:") ||
    partsOf(value).some((part) => part instanceof Symbolic && part.nature !== "ambient")
  );
}
