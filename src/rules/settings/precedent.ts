// A large plan repeats itself. A check that read only some arguments of one new object, and found nothing, will find
// nothing on another of the type that has the same there.
import { addTo, entryOf } from "../../base/collections.js";
import { listOf, type Problems } from "../../catalog/checks/record.js";
import type { Thing } from "../../catalog/thing.js";
import { isChosenFor } from "../../rehearsal/things/fields.js";
import { WatchedThing } from "../../rehearsal/things/watched.js";
import { AFTER_APPLY, isList, isObject, type Value } from "../../value/value.js";

interface Finder {
  find(thing: Thing): Problems;
}

/** One argument of the model, and the checks that read it. */
interface Argument<Check> {
  readonly name: string;
  readonly value: Value;
  /** It is not set, and nothing predicts what the provider will choose. */
  readonly isChosen: boolean;
  readonly readers: readonly Check[];
}

/** What the checks of a type read of one new object. */
export class Precedent<Check extends Finder> {
  /** Those that must run on every object. */
  readonly #always = new Set<Check>();
  /** By the names of the arguments that differ. */
  readonly #open = new Map<string, readonly Check[]>();
  readonly #arguments: readonly Argument<Check>[];

  constructor(
    private readonly model: Thing,
    private readonly checks: readonly Check[],
  ) {
    const readers = new Map<string, Check[]>();
    for (const check of checks) {
      const watched = new WatchedThing(model);
      if (!findsNothing(check, watched) || watched.wentFurther) this.#always.add(check);
      else for (const name of watched.read) addTo(readers, name, check);
    }
    const { predict = {}, name: naming } = model.row ?? {};
    this.#arguments = Array.from(readers, ([name, own]) => {
      const value = model.get(name);
      const isChosen = isChosenFor(value, model.address) && !(name in predict) && name !== naming?.attribute;
      return { name, value, isChosen, readers: own };
    });
  }

  /** The checks that may find something on this new object. */
  checksFor(thing: Thing): readonly Check[] {
    const { resource } = thing;
    const planned = resource.planned ?? {};
    const differing = this.#arguments.filter(({ name, value, isChosen }) => {
      // The plan alone settles most of them, with nothing evaluated.
      const given = planned[name];
      if (given === AFTER_APPLY ? isChosen && resource.written(name) === null : given === value) return false;
      return !this.#isAlike(value, thing.get(name), thing);
    });
    return entryOf(this.#open, differing.map(({ name }) => name).join(), () =>
      this.checks.filter(
        (check) => this.#always.has(check) || differing.some(({ readers }) => readers.includes(check)),
      ),
    );
  }

  #isAlike(known: Value | undefined, value: Value | undefined, thing: Thing): boolean {
    if (typeof known !== "object" || known === null || value === undefined) return known === value;
    if (isList(known) && isList(value))
      return known.length === value.length && known.every((item, at) => this.#isAlike(item, value[at], thing));
    const isChosen = isChosenFor(known, this.model.address);
    if (isChosen || isChosenFor(value, thing.address)) return isChosen && isChosenFor(value, thing.address);
    if (!isObject(known) || !isObject(value)) return known === value;
    const keys = Object.keys(known);
    return (
      keys.length === Object.keys(value).length && keys.every((key) => this.#isAlike(known[key], value[key], thing))
    );
  }
}

function findsNothing(check: Finder, thing: Thing): boolean {
  try {
    return listOf(check.find(thing)).length === 0;
  } catch {
    // It breaks down again when it runs for real, and is reported then.
    return false;
  }
}
