import { entryOf, NONE } from "../../base/collections.js";
import type { Value } from "../../value/value.js";
import type { Action, Plan } from "../model.js";
import { instanceName, isEphemeral, parseProvider } from "./address.js";
import { objectOf } from "./fields.js";
import { Malformed } from "./malformed.js";
import { ValueReader } from "./msgpack.js";
import { pathOf } from "./paths.js";
import type { AttributePath, ProviderAddress, RawChange, RawOutput } from "./raw.js";
import type { Templates } from "./template.js";
import type { Message } from "./wire.js";

// Field numbers are those of OpenTofu's planfile.proto. Terraform's own were seen in plans that it saved.
const RESOURCE = { deposed: 7, provider: 8, change: 9, replace: 11, reason: 12, address: 13, previous: 14 } as const;
const CHANGE = { action: 1, value: 2, beforeSensitive: 3, plannedSensitive: 4, importing: 5 } as const;
const OUTPUT = { name: 1, change: 2, sensitive: 3 } as const;
const STEP_ATTRIBUTE = 1;
/** The one field of a value's wrapper, of a path, and the id of an import. */
const CONTENT = 1;

const SHARED_ACTIONS: Readonly<Record<number, Action>> = {
  0: "no-op",
  1: "create",
  2: "read",
  3: "update",
  5: "delete",
  6: "delete-then-create",
  7: "create-then-delete",
  8: "forget",
};
/** Forgetting makes no call, so it does not matter that OpenTofu does it first. */
const CREATE_AND_FORGET: Readonly<Record<Plan["tool"], number>> = { terraform: 9, opentofu: 10 };

/** By number, from 1. The forks give later numbers different meanings. */
const REASONS = [
  "replace_because_tainted",
  "replace_by_request",
  "replace_because_cannot_update",
  "delete_because_no_resource_config",
  "delete_because_wrong_repetition",
  "delete_because_count_index",
  "delete_because_each_key",
  "delete_because_no_module",
  "replace_by_triggers",
  "read_because_config_unknown",
  "read_because_dependency_pending",
  "delete_because_no_move_target",
  "read_because_check_nested",
];

interface Change {
  action: number;
  values: Value[];
  beforeSensitive: readonly AttributePath[];
  plannedSensitive: readonly AttributePath[];
  importId: string | undefined;
}

/** Decodes the changes and values of one saved plan. */
export class ChangeReader {
  private readonly values: ValueReader;
  private readonly providers = new Map<string, ProviderAddress>();

  constructor(
    bytes: Buffer,
    private readonly tool: Plan["tool"],
    templates?: Templates,
  ) {
    this.values = new ValueReader(bytes, templates);
  }

  /** The value in a `DynamicValue` message. */
  value(wrapper: Message, kind?: string): Value {
    return wrapper.seek(CONTENT) ? this.values.read(wrapper.start, wrapper.end, kind) : null;
  }

  /** Undefined for an ephemeral resource, which OpenTofu lists but which changes nothing. */
  resource(message: Message): RawChange | undefined {
    let address = "";
    let previous = "";
    let providerText = "";
    let deposed: string | undefined;
    let reason: string | undefined;
    let unread: Message | undefined;
    let replacePaths: readonly string[] = NONE;
    while (message.next()) {
      const { field } = message;
      if (field === RESOURCE.address) address = message.text();
      else if (field === RESOURCE.previous) previous = message.text();
      else if (field === RESOURCE.provider) providerText = message.text();
      else if (field === RESOURCE.change) unread = message.nested();
      else if (field === RESOURCE.deposed) deposed = message.text();
      else if (field === RESOURCE.reason) reason = REASONS[message.number - 1];
      else if (field === RESOURCE.replace) replacePaths = appended(replacePaths, this.path(message.nested()).join("."));
    }
    if (isEphemeral(address)) return undefined;
    if (!unread) throw new Malformed("a resource has no change");
    const { blockAddress, module, mode, type, name, key } = instanceName(address);
    const change = this.change(unread, mode === "data" ? blockAddress : type);
    const action = this.action(change.action);
    const [first, second] = change.values;
    const planned = action === "create" || action === "no-op" ? first : second;
    return {
      address,
      blockAddress,
      module,
      mode,
      type,
      name,
      key,
      deposed,
      provider: entryOf(this.providers, providerText, () => parseProvider(providerText)),
      action,
      reason,
      replacePaths,
      movedFrom: previous === "" || previous === address ? undefined : previous,
      importId: change.importId,
      before: action === "create" ? null : objectOf(first, "a resource's value"),
      planned: objectOf(planned, "a resource's value"),
      beforeSensitive: change.beforeSensitive,
      plannedSensitive: change.plannedSensitive,
    };
  }

  /** `before` is for its secrets. */
  output(message: Message): RawOutput & { readonly before: Value } {
    const output = { name: "", sensitive: false, before: null as Value, planned: null as Value };
    while (message.next()) {
      if (message.field === OUTPUT.name) output.name = message.text();
      else if (message.field === OUTPUT.sensitive) output.sensitive = message.number !== 0;
      else if (message.field === OUTPUT.change) {
        const { action, values } = this.change(message.nested());
        output.before = values[0] ?? null;
        output.planned = this.action(action) === "delete" ? null : (values.at(-1) ?? null);
      }
    }
    return output;
  }

  private action(code: number): Action {
    return SHARED_ACTIONS[code] ?? (code === CREATE_AND_FORGET[this.tool] ? "create-then-forget" : "unrecognised");
  }

  private change(message: Message, kind?: string): Change {
    const change: Change = {
      action: 0,
      values: [],
      beforeSensitive: NONE,
      plannedSensitive: NONE,
      importId: undefined,
    };
    while (message.next()) {
      const { field } = message;
      if (field === CHANGE.action) change.action = message.number;
      else if (field === CHANGE.value) change.values.push(this.value(message.nested(), kind));
      else if (field === CHANGE.beforeSensitive) {
        change.beforeSensitive = appended(change.beforeSensitive, this.path(message.nested()));
      } else if (field === CHANGE.plannedSensitive) {
        change.plannedSensitive = appended(change.plannedSensitive, this.path(message.nested()));
      } else if (field === CHANGE.importing) {
        const importing = message.nested();
        change.importId = importing.seek(CONTENT) ? importing.text() : "";
      }
    }
    return change;
  }

  private path(message: Message): AttributePath {
    const steps: Value[] = [];
    while (message.seek(CONTENT)) {
      const step = message.nested();
      if (step.next()) steps.push(step.field === STEP_ATTRIBUTE ? step.text() : this.value(step.nested()));
    }
    return pathOf(steps);
  }
}

/** Makes a list only for the few changes that need one. */
function appended<Item>(items: readonly Item[], item: Item): readonly Item[] {
  if (items === NONE) return [item];
  (items as Item[]).push(item);
  return items;
}
