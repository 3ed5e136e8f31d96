import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { kindOfFile, readPlan, readState } from "../../../src/terraform/read/index.js";
import { bytesOf, CHANGES, refusal, repacked, saved, shown, textOf } from "./fixtures.js";

const json = textOf(`${CHANGES}.json.gz`).trim();
const pretty = JSON.stringify(JSON.parse(json), null, 2);
const zip = bytesOf(`${CHANGES}.tfplan`);
const state = textOf("plans/terraform-1.15.5/state.tfstate.gz");
const bytes = (content: string | Uint8Array) => (typeof content === "string" ? Buffer.from(content) : content);
const appended = (...extra: number[]) => repacked(CHANGES, "tfplan", (plan) => Uint8Array.from([...plan, ...extra]));

describe("plan JSON reads the same", () => {
  test.each<[string, string | Uint8Array]>([
    ["with a byte order mark", `\ufeff${json}`],
    ["in UTF-16 with CRLF", Buffer.from(`\ufeff${pretty.replaceAll("\n", "\r\n")}\r\n`, "utf16le")],
    ["in big-endian UTF-16", Buffer.from(`\ufeff${json}`, "utf16le").swap16()],
    ["in gzipped UTF-16", gzipSync(Buffer.from(`\ufeff${json}`, "utf16le"))],
    [
      "in GitHub's wrapper",
      `[command]/bin/terraform show -json x\n${json}\n::debug::stdout: ${json}%0A\n::debug::exitcode: 0\n`,
    ],
    ["pretty-printed between lines with braces", `{ not JSON\n{"level":"info"}\n${pretty}\nDone }\n`],
    ["after a prefix", `12:00:00.000 \u001b[0mSTDOUT terraform: ${json}\n`],
    ["when printed twice", `${json}\n${json}\n`],
    ["after the messages of `plan -json`", `${bytesOf("plans/not-plans/stream.jsonl")}${json}`],
  ])("%s", (_, content) => {
    expect(readPlan(bytes(content), "plan")).toEqual(shown(CHANGES));
    expect(kindOfFile(bytes(content))).toBe("plan");
  });
});

test("a saved plan reads the same when gzipped, or packed again by another program", () => {
  expect(readPlan(gzipSync(zip), "plan").changes).toEqual(saved(CHANGES).changes);
  expect(readPlan(appended(), "plan").changes).toEqual(saved(CHANGES).changes);
});

describe("what is not a plan is refused with its cause and a command", () => {
  const claimsGigabyte = Buffer.from(zip);
  claimsGigabyte.writeUInt32LE(2 ** 30, zip.indexOf("PK\x01\x02") + 24);
  const understatesSize = Buffer.from(zip);
  understatesSize.writeUInt32LE(100, zip.indexOf("PK\x01\x02") + 24);

  test.each<[string, string | Uint8Array, RegExp]>([
    ["nothing", "", /^x is empty \| .*terraform plan -out=tfplan/],
    ["blank lines", "\ufeff\r\n", /is empty/],
    ["a cut-off saved plan", zip.subarray(0, 2000), /cut off or damaged.*-out=tfplan/],
    ["a saved plan with a changed byte", zip.with(200, (zip[200] ?? 0) ^ 1), /damaged: tfplan cannot be unpacked/],
    ["cut-off JSON", json.slice(0, -50), /cut off or damaged/],
    ["cut-off pretty JSON", pretty.slice(0, -50), /cut off or damaged/],
    ["a whole plan and a cut-off one", `${json}\n${json.slice(0, 500)}`, /cut off or damaged/],
    ["cut-off gzip", gzipSync(json).subarray(0, 300), /gzipped, but cut off/],
    ["`plan -json`", bytesOf("plans/not-plans/stream.jsonl"), /stream of messages.*-out=tfplan/],
    ["the plan's text", bytesOf("plans/not-plans/plan.txt"), /text that `plan` prints/],
    ["an encrypted plan", bytesOf("plans/not-plans/encrypted"), /encrypted.*tofu show -json/],
    ["a state file", state, /is a state, not a plan/],
    ["`show -json` with no plan named", bytesOf("plans/terraform-1.15.5/state.shown.gz"), /is a state, not a plan/],
    ["a cloud bookmark", '{"remote_plan_format":1,"run_id":"run-1"}', /HCP Terraform.*terraform show -json/],
    ["configuration", bytesOf("plans/source/after/main.tf"), /is configuration/],
    ["a failed run's log", "Planning failed.\n\nError: No valid credential sources found\n", /willapply explain/],
    ["other JSON", '{"name":"x"}', /is JSON, but not a plan/],
    ["a JSON list", "[1]", /neither a saved plan nor plan JSON/],
    ["another archive", zipSync({ "index.js": bytes("") }), /zip archive, but not a saved plan/],
    ["a zipped artifact", zipSync({ tfplan: zip }), /with a saved plan in it \| Unpack/],
    ["two plans", `${json}\n${textOf("plans/terraform-1.15.5/destroy.json.gz")}`, /holds 2 plans/],
    ["another saved format", appended(0x08, 4), /in format 4.*terraform show -json/],
    ["another JSON format", json.replace(/"format_version":"[\d.]+"/, '"format_version":"2.0"'), /newer than 1\.x/],
    ["changes of the wrong shape", '{"format_version":"1.2","resource_changes":[1]}', /not a list of objects/],
    ["endless nesting", `{"resource_changes":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, /deeper than the limit/],
    ["an archive that unpacks to too much", claimsGigabyte, /more than the limit of 500 MB/],
    ["an archive that unpacks to more than it says", understatesSize, /cannot be unpacked/],
  ])("%s", (_, content, expected) => {
    expect(refusal(() => readPlan(bytes(content), "x"))).toMatch(expected);
  });

  test("a part that is read late is refused in the same way", () => {
    const plan = readPlan(
      repacked(CHANGES, "tfstate-prev", () => bytes("{")),
      "x",
    );
    expect(refusal(() => plan.form === "saved" && plan.previous())).toMatch(/^x is cut off or damaged: tfstate-prev/);
  });
});

describe("what is not understood is a gap", () => {
  test("a new field of a saved plan", () => {
    expect(readPlan(appended(0xc2, 0x02, 0), "x").gaps).toEqual([{ reason: expect.stringContaining("(field 40)") }]);
  });

  test("an action number means what it means in the tool that wrote it", () => {
    const address = [...bytes("a_b.c")];
    const change = [0x6a, address.length, ...address, 0x4a, 2, 0x08, 9];
    const lastAction = (stem: string) => {
      const plan = readPlan(
        repacked(stem, "tfplan", (old) => Uint8Array.from([...old, 0x1a, change.length, ...change])),
        "x",
      );
      return [plan.changes.at(-1)?.action, plan.gaps.map((gap) => gap.address)];
    };
    expect(lastAction(CHANGES)).toEqual(["create-then-forget", []]);
    expect(lastAction("plans/opentofu-1.11.5/changes")).toEqual(["unrecognised", ["a_b.c"]]);
  });

  test("new actions and deferred changes in plan JSON", () => {
    const plan = {
      resource_changes: [{ address: "a_b.c", change: { actions: ["hibernate"] } }],
      deferred_changes: [{}],
    };
    expect(readPlan(bytes(JSON.stringify(plan)), "x").gaps).toEqual([
      { reason: expect.stringContaining("defers") },
      { address: "a_b.c", reason: expect.stringContaining("action") },
    ]);
  });
});

describe("state", () => {
  test("reads the same with its keys sorted, as by `jq -S`", () => {
    const sorted = JSON.stringify(JSON.parse(state), (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    );
    expect(readState(bytes(sorted), "x")).toEqual(readState(bytes(state), "x"));
  });

  test("reads between a wrapper's lines, and may be empty", () => {
    expect(readState(bytes(`[command]terraform state pull\n${state}::debug::exitcode: 0`), "x")).toHaveLength(16);
    expect(readState(bytes('{"format_version":"1.0"}'), "x")).toEqual([]);
    expect([state, '{"version":"1.0.0"}', zipSync({})].map((file) => kindOfFile(bytes(file)))).toEqual([
      "state",
      undefined,
      undefined,
    ]);
  });

  test.each<[string | Uint8Array, RegExp]>([
    ["", /is empty/],
    [json, /is a plan, not a state/],
    [zip, /such as a saved plan/],
    [state.slice(0, 900), /cut off/],
    ['{"version":3,"terraform_version":"0.11.14","modules":[]}', /in format 3/],
    ['{"version":3,"terraform_version":"1.9.0","backend":{"type":"s3"}}', /which backend/],
    [bytesOf("plans/not-plans/encrypted"), /encrypted/],
  ])("refusal %#", (content, expected) => {
    const message = refusal(() => readState(bytes(content), "x"));
    expect(message).toMatch(expected);
    expect(message).toContain("terraform state pull");
  });
});
