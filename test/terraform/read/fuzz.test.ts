import { encode } from "@msgpack/msgpack";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAddress, parseModule, printAddress, printModule } from "../../../src/terraform/read/address.js";
import { readPlan, readState } from "../../../src/terraform/read/index.js";
import { TooDeep } from "../../../src/terraform/read/malformed.js";
import { ValueReader } from "../../../src/terraform/read/msgpack.js";
import { bytesOf, CHANGES, refusal, repacked, textOf } from "./fixtures.js";

const SETTINGS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 3 });

function edited(bytes: Uint8Array, changes: [number, number][]) {
  const copy = Uint8Array.from(bytes);
  for (const [at, byte] of changes) copy[at % copy.length] = byte;
  return copy;
}

/** Whatever the bytes, they are read in full or refused with an InputError. */
function expectNoCrash(bytes: Uint8Array) {
  const outcome = refusal(() => {
    const plan = readPlan(bytes, "x");
    if (plan.form === "saved") for (const read of [plan.previous, ...plan.modules.map(({ files }) => files)]) read();
  });
  expect(outcome).toMatch(/^(accepted|x )/);
  expect(refusal(() => readState(bytes, "x"))).toMatch(/^(accepted|x )/);
}

test("a damaged archive", () => {
  const zip = bytesOf(`${CHANGES}.tfplan`);
  fc.assert(
    fc.property(edits, (changes) => expectNoCrash(edited(zip, changes))),
    SETTINGS,
  );
});

test("a damaged file in a sound archive", () => {
  const file = fc.constantFrom("tfplan", "tfplan", "tfstate", "tfconfig/modules.json");
  fc.assert(
    fc.property(file, edits, (name, changes) => expectNoCrash(repacked(CHANGES, name, (old) => edited(old, changes)))),
    SETTINGS,
  );
});

test.each([`${CHANGES}.json.gz`, "plans/terraform-1.15.5/state.tfstate.gz"])("any value anywhere in %s", (path) => {
  const document = JSON.parse(textOf(path));
  let nodes = 0;
  JSON.stringify(document, (_, value) => ++nodes && value);
  fc.assert(
    fc.property(fc.noBias(fc.nat(nodes)), fc.jsonValue({ maxDepth: 2 }), (target, replacement) => {
      let seen = 0;
      expectNoCrash(Buffer.from(JSON.stringify(document, (_, value) => (seen++ === target ? replacement : value))));
    }),
    SETTINGS,
  );
});

test("values read back as a MessagePack library wrote them, whichever keys came before", () => {
  const leaf = fc.oneof(
    fc.constant(null),
    fc.boolean(),
    fc.maxSafeInteger(),
    fc.integer(),
    fc.string({ unit: "grapheme" }),
  );
  const key = fc.constantFrom("name", "name_prefix", "names", "é", "constructor", "__proto__");
  const record = fc.dictionary(key, fc.oneof(leaf, fc.array(leaf), fc.dictionary(key, leaf)));
  fc.assert(
    fc.property(fc.array(record, { maxLength: 40, size: "max" }), (value) => {
      const bytes = Buffer.from(encode(value));
      expect(JSON.stringify(new ValueReader(bytes).read(0, bytes.length))).toBe(JSON.stringify(value));
    }),
    SETTINGS,
  );
  expect(() => new ValueReader(Buffer.alloc(100_000, 0x91)).read(0, 100_000)).toThrow(TooDeep);
});

test("objects of one kind read back whole, whichever of their fields vary and when", () => {
  const leaf = fc.constantFrom(null, null, null, "a", "ab", 1, [], ["a"], { name: "a" }, { name: "b", é: [{}] });
  const record = fc.record({ arn: leaf, ["__proto__"]: leaf, name: leaf, tags: leaf }, { requiredKeys: ["arn"] });
  fc.assert(
    fc.property(fc.array(record, { maxLength: 30, size: "max" }), (objects) => {
      const parts = objects.map((object) => encode(object));
      const reader = new ValueReader(Buffer.concat(parts));
      let end = 0;
      const read = parts.map(({ length }) => {
        end += length;
        return reader.read(end - length, end, "aws_example");
      });
      expect(JSON.stringify(read)).toBe(JSON.stringify(objects));
    }),
    SETTINGS,
  );
});

test("an address parses back into what it was printed from", () => {
  const pieces = fc.constantFrom("$", "%", "{", '"', "\\", "]", ".", "\n", "\u{e0001}", "é", "u0041", "module.a");
  const key = fc.option(fc.oneof(fc.nat(), fc.string({ unit: pieces }), fc.string({ unit: "binary" })), {
    nil: undefined,
  });
  const name = fc.constantFrom("a", "data", "module", "é-1");
  fc.assert(
    fc.property(
      fc.array(fc.record({ name, key })),
      fc.constantFrom("managed", "data"),
      name,
      key,
      (steps, mode, name, key) => {
        const parts = { module: printModule(steps), mode, type: "aws_vpc", name, key };
        expect(parseAddress(printAddress(parts))).toMatchObject(parts);
        expect(parseModule(parts.module)).toEqual(steps);
      },
    ),
    SETTINGS,
  );
});
