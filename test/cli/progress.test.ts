import { expect, onTestFinished, test, vi } from "vitest";
import { announce } from "../../src/base/activity.js";
import { showProgress } from "../../src/cli/progress.js";
import { EXAMPLE, willapply } from "../support/cli.js";

const CLEAR = "\r\u001b[K";

/** A clock on which so much time passes between any two looks. */
function ticking(step: number) {
  let now = 0;
  return () => (now += step);
}

function watched() {
  vi.useFakeTimers({ now: 0 });
  const lines: string[] = [];
  const err = { isTerminal: true, write: (text: string) => void lines.push(text.replace(CLEAR, "")) };
  const stop = showProgress({ err, env: {}, milliseconds: () => Date.now() });
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
  });
  return { lines, stop };
}

test("work that never yields is shown after a second, ten times a second, and then cleared", () => {
  const { lines, stop } = watched();
  for (let done = 0; done < 50; done++) {
    vi.setSystemTime(done * 25);
    announce("Reading plans", done, 50);
  }
  stop();
  announce("Too late");
  expect(lines).toEqual(["Reading plans: 40 of 50", "Reading plans: 44 of 50", "Reading plans: 48 of 50", ""]);
});

test("a long wait is shown once, though nothing more is announced", () => {
  const { lines } = watched();
  announce("Waiting for the plan");
  vi.advanceTimersByTime(999);
  expect(lines).toEqual([]);
  vi.advanceTimersByTime(5000);
  expect(lines).toEqual(["Waiting for the plan"]);
});

test.each([
  [["check", EXAMPLE], /Reading plans.*Running rules: 1 of \d+.*Writing findings/s],
  [["policy", EXAMPLE], /Listing calls: 1 of \d+/],
  [["roles", "test/fixtures/stacks/attempt-2-no-root-role"], /Reading units: 1 of 2.*Judging units: 1 of 2/s],
])("a slow %s says what it does, and prints the same after it", async (args, stages) => {
  const quick = await willapply(args, { onTerminal: true });
  const slow = await willapply(args, { onTerminal: true, milliseconds: ticking(1000) });
  expect(quick.err).not.toContain(CLEAR);
  expect(slow.err).toMatch(stages);
  expect({ ...slow, err: slow.err.split(CLEAR).at(-1) }).toEqual(quick);
});

test("the line is cleared before an error", async () => {
  const { code, err } = await willapply(["check", "package.json"], { onTerminal: true, milliseconds: ticking(1000) });
  expect([code, err.split(CLEAR).slice(1, -1)]).toEqual([2, ["Reading plans"]]);
  expect(err.split(CLEAR).at(-1)).toMatch(/^willapply: /);
});

test.each([{ onTerminal: false }, { onTerminal: true, env: { TERM: "dumb" } }])("%o gets none", async (where) => {
  expect((await willapply(["check", EXAMPLE], { ...where, milliseconds: ticking(1000) })).err).toBe("");
});
