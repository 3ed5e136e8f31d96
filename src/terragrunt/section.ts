import { lazy, unique } from "../base/collections.js";
import type { Block, Body, Expression, Span } from "../hcl/ast.js";
import { evaluate } from "../hcl/evaluate.js";
import { iterate } from "../hcl/iterate.js";
import { type Scope, withVariables } from "../hcl/scope.js";
import type { SourceSpan } from "../terraform/model.js";
import { isList, isObject, isUnknown, member, Opaque, type Value } from "../value/value.js";

/** A group of settings, whether it is written as a block, as an object or as any expression that gives one. */
export interface Section {
  readonly span: SourceSpan;
  /** Undefined if its entries are computed, so that none can be added or removed by editing lines. */
  readonly form: "block" | "object" | undefined;
  /** Undefined if not set or null. Unknown, if the section itself is. */
  value(name: string): Value | undefined;
  /** The entry or first nested block of this name, where it is written out. */
  spanOf(name: string): SourceSpan | undefined;
  /** The nested blocks of this type, or the objects that this attribute holds. */
  parts(name: string): Section[];
  /** The nested blocks of this type by label, or the entries of this attribute by key. */
  labelled(name: string): Map<string, Section>;
  names(): string[];
}

/** The text that a body was parsed from. A generated file maps its spans back to the block that generates it. */
export interface Origin {
  spanOf(span: Span): SourceSpan;
  /** Puts back the unknown values that had to be left out of the text. */
  restore?(value: Value): Value;
}

export function originOf(file: string, text: string): Origin {
  return { spanOf: ({ start, end }) => ({ file, text, start, end }) };
}

export function blockSection(body: Body, whole: Span, scope: Scope, origin: Origin): Section {
  return new BlockSection(body, origin.spanOf(whole), scope, origin);
}

class BlockSection implements Section {
  readonly form = "block";
  #values: Map<string, Value> | undefined;

  constructor(
    private readonly body: Body,
    readonly span: SourceSpan,
    private readonly scope: Scope,
    private readonly origin: Origin,
  ) {}

  value(name: string): Value | undefined {
    const attribute = this.body.attributes.get(name);
    if (!attribute) return undefined;
    this.#values ??= new Map();
    if (!this.#values.has(name)) {
      const evaluated = evaluate(attribute.value, this.scope);
      this.#values.set(name, this.origin.restore?.(evaluated) ?? evaluated);
    }
    return this.#values.get(name) ?? undefined;
  }

  spanOf(name: string): SourceSpan | undefined {
    const written = this.body.attributes.get(name) ?? this.body.blocks.find((block) => block.type === name);
    return written && this.origin.spanOf(written);
  }

  parts(name: string): Section[] {
    const parts = this.#fromAttribute(name);
    for (const block of this.body.blocks) {
      if (block.type === name) parts.push(this.#nested(block));
      else if (block.type === "dynamic" && block.labels[0] === name)
        parts.push(...expand(block, this.scope, this.origin));
    }
    return parts;
  }

  labelled(name: string): Map<string, Section> {
    const found = new Map(this.#fromAttribute(name).flatMap(entriesOf));
    for (const block of this.body.blocks)
      if (block.type === name) found.set(block.labels[0] ?? "", this.#nested(block));
    return found;
  }

  names(): string[] {
    return [...this.body.attributes.keys()];
  }

  #fromAttribute(name: string): Section[] {
    const attribute = this.body.attributes.get(name);
    if (!attribute) return [];
    return valueSections(this.value(name), attribute.value, this.origin.spanOf(attribute), this.origin);
  }

  #nested(block: Block): Section {
    return blockSection(block.body, block, this.scope, this.origin);
  }
}

function expand(dynamic: Block, scope: Scope, origin: Origin): Section[] {
  const content = dynamic.body.blocks.find((block) => block.type === "content");
  const forEach = dynamic.body.attributes.get("for_each")?.value;
  const items = forEach && iterate(evaluate(forEach, scope));
  if (!content || !items) {
    return valueSections(new Opaque("a dynamic block"), undefined, origin.spanOf(dynamic), origin);
  }
  const named = dynamic.body.attributes.get("iterator")?.value;
  const iterator = named?.kind === "variable" ? named.name : (dynamic.labels[0] ?? "");
  return items.map(([key, value]) =>
    blockSection(content.body, dynamic, withVariables(scope, { [iterator]: { key, value } }), origin),
  );
}

export function valueSections(
  whole: Value | undefined,
  expression: Expression | undefined,
  span: SourceSpan,
  origin: Origin,
): Section[] {
  if (isList(whole)) return whole.flatMap((item) => valueSections(item, undefined, span, origin));
  if (!isObject(whole) && !isUnknown(whole)) return [];
  const entries = expression?.kind === "object" ? expression.entries : undefined;
  const entry = (name: string): { key: Expression; value: Expression } | undefined =>
    entries?.findLast(({ key }) => key.kind === "literal" && key.value === name);
  const spanOf = (name: string): SourceSpan | undefined => {
    const written = entry(name);
    return written && origin.spanOf({ start: written.key.start, end: written.value.end });
  };
  const value = (name: string): Value | undefined => (isObject(whole) ? (member(whole, name) ?? undefined) : whole);
  const parts = (name: string): Section[] =>
    valueSections(value(name), entry(name)?.value, spanOf(name) ?? span, origin);
  return [
    {
      span,
      form: entries && "object",
      value,
      spanOf,
      parts,
      labelled: (name) => new Map(parts(name).flatMap(entriesOf)),
      names: () => (isObject(whole) ? Object.keys(whole) : []),
    },
  ];
}

function entriesOf(section: Section): [string, Section][] {
  return section.names().flatMap((name) => section.parts(name).map((part): [string, Section] => [name, part]));
}

/** `over` laid on `under`, entry by entry. */
export function layered(under: Section | undefined, over: Section): Section {
  if (!under) return over;
  const holder = (name: string): Section =>
    over.value(name) !== undefined || over.parts(name).length > 0 ? over : under;
  return {
    span: over.span,
    form: over.form,
    value: (name) => holder(name).value(name),
    spanOf: (name) => holder(name).spanOf(name),
    parts: (name) => holder(name).parts(name),
    labelled: (name) => new Map([...under.labelled(name), ...over.labelled(name)]),
    names: lazy(() => unique([...under.names(), ...over.names()])),
  };
}

/** A setting that counts as not set when it is empty. */
export function filled(section: Section | undefined, name: string): Value | undefined {
  const value = section?.value(name);
  return value === "" ? undefined : value;
}

export function isTrue(value: Value | undefined): boolean {
  return value === true || value === "true";
}

export function isFalse(value: Value | undefined): boolean {
  return value === false || value === "false";
}

/** Where a setting is written, or else the section that computes it. */
export function placeOf(section: Section, name: string): SourceSpan {
  return section.spanOf(name) ?? section.span;
}

/** The attributes of a section, as one object. */
export function valuesOf(section: Section): Record<string, Value> {
  return Object.fromEntries(section.names().map((name) => [name, section.value(name) ?? null]));
}
