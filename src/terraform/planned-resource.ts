import { referencesIn } from "../hcl/references.js";
import {
  AFTER_APPLY,
  isKnown,
  isList,
  isObject,
  member,
  type Nature,
  Symbolic,
  type Value,
  type ValueObject,
} from "../value/value.js";
import { expressionsIn, isWritten, isWrittenAt, madeType } from "./config/syntax.js";
import type { Form, Site } from "./form.js";
import { ignoresChanges } from "./ignored.js";
import { isUnwinding, Memo } from "./memo.js";
import type {
  Action,
  AttributeFacts,
  Plan,
  PredictionTools,
  Predictor,
  ProviderConfig,
  Resource,
  ResourceBlock,
  StoredObject,
} from "./model.js";
import type { Providers } from "./providers.js";
import type { RawChange } from "./read/raw.js";
import { type Blanks, fill } from "./scope/fill.js";
import { UNEVALUATED } from "./scope/module-scope.js";

/** What an instance needs from the rest of its plan. */
export interface InstanceContext {
  readonly plan: Plan;
  readonly predictor: Predictor;
  readonly form: Form;
  siteOf(resource: Resource): Site | undefined;
  providers(): Providers;
}

/** One entry of a plan. Nothing of its configuration is looked at until it is asked for. */
export class PlannedResource implements Resource {
  readonly address: string;
  readonly blockAddress: string;
  readonly module: string;
  readonly mode: "managed" | "data";
  readonly type: string;
  readonly name: string;
  readonly key?: string | number;
  readonly deposed?: string;
  readonly action: Action;
  readonly reason?: string;
  readonly replacePaths: readonly string[];
  readonly movedFrom?: string;
  readonly importId?: string;
  readonly before: ValueObject | null;
  readonly planned: ValueObject | null;
  readonly #change: RawChange;
  readonly #around: InstanceContext;
  #site: Site | undefined;
  #provider: ProviderConfig | undefined;
  #derived: DerivedAttributes | undefined;

  constructor(
    change: RawChange,
    readonly stored: StoredObject | undefined,
    around: InstanceContext,
  ) {
    this.address = change.address;
    this.blockAddress = change.blockAddress;
    this.module = change.module;
    this.mode = change.mode;
    this.type = change.type;
    this.name = change.name;
    this.key = change.key;
    this.deposed = change.deposed;
    this.action = change.action;
    this.reason = change.reason;
    this.replacePaths = change.replacePaths;
    this.movedFrom = change.movedFrom;
    this.importId = change.importId;
    this.before = change.before;
    this.planned = change.planned;
    this.#change = change;
    this.#around = around;
  }

  get block(): ResourceBlock | undefined {
    return this.#around.plan.blocks.get(this.blockAddress);
  }

  /** Undefined if the configuration has no such block, or it could not be read. */
  get site(): Site | undefined {
    this.#site ??= this.#around.siteOf(this);
    return this.#site;
  }

  get provider(): ProviderConfig {
    if (this.#provider) return this.#provider;
    const { site } = this;
    this.#provider = site ? this.#around.providers().at(site) : this.#around.providers().named(this.#change.provider);
    return this.#provider;
  }

  after(attribute: string): Value {
    const object = this.planned;
    const planned = (object && member(object, attribute)) ?? null;
    if (planned !== AFTER_APPLY && isKnown(planned)) return planned;
    this.#derived ??= new DerivedAttributes(this, this.#around);
    return this.#derived.get(attribute);
  }

  isSensitive(path: string): boolean {
    const steps = path.split(".");
    return [...this.#change.plannedSensitive, ...this.#change.beforeSensitive].some((marked) =>
      marked.every((step, at) => at >= steps.length || String(step) === steps[at]),
    );
  }

  isConfigured(attribute: string): boolean | undefined {
    const site = this.planned ? this.site : undefined;
    return site && this.#around.form.isConfigured(site, attribute);
  }

  written(attribute: string): Value {
    const { site } = this;
    return site ? this.#around.form.argument(site, attribute) : UNEVALUATED;
  }

  hasReferences(attribute: string): boolean {
    const body = this.site?.declaration.body;
    if (!body || !isWritten(body, attribute)) return false;
    const blocks = body.blocks.filter((block) => madeType(block) === attribute);
    const own = body.attributes.get(attribute)?.value;
    const expressions = [...(own ? [own] : []), ...blocks.flatMap((block) => expressionsIn(block.body))];
    return expressions.some((expression) => referencesIn(expression).length > 0);
  }

  mayBeWritten(names: readonly string[]): boolean {
    const [first = "", ...nested] = names;
    const { site } = this;
    if (!site || nested.length === 0) return this.isConfigured(first) !== false;
    return isWrittenAt(site.declaration.body, names) || this.#around.form.hidesBlocks(site);
  }
}

/** The attributes of one instance that its plan leaves unknown, with the symbols and predictions that go into them. */
class DerivedAttributes extends Memo<string, Value> implements Blanks, PredictionTools {
  readonly plan: Plan;
  readonly #resource: PlannedResource;
  readonly #predictor: Predictor;

  constructor(resource: PlannedResource, { plan, predictor }: InstanceContext) {
    super(UNEVALUATED);
    this.plan = plan;
    this.#resource = resource;
    this.#predictor = predictor;
  }

  protected compute(attribute: string): Value {
    const resource = this.#resource;
    if (resource.type === "terraform_data" && attribute === "output") return resource.after("input");
    try {
      // An update keeps what is ignored, so an unknown there does not come from the configuration.
      const isIgnored = resource.action === "update" && resource.site && ignoresChanges(resource, attribute);
      return fill(
        resource.planned?.[attribute] ?? null,
        isIgnored ? null : resource.written(attribute),
        attribute,
        this,
      );
    } catch (thrown) {
      if (isUnwinding(thrown)) throw thrown;
      return this.symbol(attribute, "plain");
    }
  }

  unset(path: string): Value {
    const predicted = this.#predictor.predict(this.#resource, path, this);
    return predicted === undefined ? this.symbol(path, "chosen") : predicted;
  }

  unevaluated(path: string): Value {
    return this.describe(path)?.settable === false ? this.unset(path) : this.symbol(path, "plain");
  }

  describe(path: string): AttributeFacts | undefined {
    return this.#predictor.describe?.(this.#resource, path);
  }

  stored(path: string, value: Value): Value {
    return this.#predictor.storedForm?.(this.#resource, path, value) ?? value;
  }

  before(path: string): Value | undefined {
    return path.split(".").reduce(sampleAt, this.#resource.before);
  }

  symbol(attribute: string, nature: Nature, length?: readonly [number, number]): Symbolic {
    const { address } = this.#resource;
    const label = `${address}.${attribute}`;
    return new Symbolic(`${this.plan.id}:${label}`, nature, { label, origin: { address, attribute }, length });
  }
}

/** Any element of a list shows the type of all of them. */
function sampleAt(value: Value | undefined, step: string): Value | undefined {
  return isList(value) ? value[0] : isObject(value) ? member(value, step) : undefined;
}
