// The references that a block's text makes, whether or not they are ever evaluated.
import { entryOf } from "../../base/collections.js";
import type { Body } from "../../hcl/ast.js";
import { asReference, type HclReference, referencesIn } from "../../hcl/references.js";
import { argumentOf, expressionsIn, madeType } from "./syntax.js";

const found = new WeakMap<Body, readonly HclReference[]>();

/** Without those to the iterators of its `dynamic` blocks, and to providers. Not for a `locals` block. */
export function mentionsIn(body: Body): readonly HclReference[] {
  return entryOf(found, body, () => {
    const iterators = iteratorsIn(body);
    return expressionsIn(body, ["provider", "providers"])
      .flatMap(referencesIn)
      .filter(({ root }) => !iterators.includes(root));
  });
}

function iteratorsIn({ blocks }: Body): string[] {
  return blocks.flatMap((block) => {
    const { body } = block;
    const named = argumentOf(body, "iterator");
    const own = block.type === "dynamic" ? [(named && asReference(named)?.root) ?? madeType(block)] : [];
    return [...own, ...iteratorsIn(body)];
  });
}
