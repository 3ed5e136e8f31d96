import type { Value, ValueObject } from "../value/value.js";
import type { Declaration, ResourceDeclaration } from "./config/model.js";
import type { Resource } from "./model.js";
import type { InstanceKey } from "./read/address.js";
import type { ModuleScope } from "./scope/module-scope.js";

/** A resource instance, with the block and the module instance that configure it. */
export interface Site {
  readonly resource: Resource;
  readonly declaration: ResourceDeclaration;
  readonly scope: ModuleScope;
  /** Its arguments, as far as they have been asked for. */
  evaluated: Map<string, Value> | undefined;
}

/** How one form of plan tells what is configured: a saved plan by its source, plan JSON by its references. */
export interface Form {
  /** The value of a top-level argument or block: null if it is not set, and opaque as far as it cannot be told. */
  argument(site: Site, name: string): Value;
  isConfigured(site: Site, name: string): boolean | undefined;
  /** Whether the resource has nested blocks whose source the form does not show. */
  hidesBlocks(site: Site): boolean;
  settings(declaration: Declaration, scope: ModuleScope, key: InstanceKey | undefined): ValueObject;
}
