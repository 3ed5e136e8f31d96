import { type Activity, watchActivity } from "../base/activity.js";
import type { Terminal } from "./terminal.js";

const CLEAR_LINE = "\r\u001b[K";
const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;

/**
 * Shows what the run is busy with, in one line that rewrites itself: on a terminal only, and once the run has taken a
 * second. Returns the way to stop, which leaves the line empty.
 */
export function showProgress({ err, env, milliseconds }: Pick<Terminal, "err" | "env" | "milliseconds">): () => void {
  if (!err.isTerminal || env.TERM === "dumb") return () => {};
  let latest: Activity | undefined;
  let shown: string | undefined;
  let due = QUIET_MILLISECONDS;
  const draw = (): void => {
    const now = milliseconds();
    if (!latest || now < due) return;
    const { what, done = 0, total = 0 } = latest;
    const text = total > 1 ? `${what}: ${done} of ${total}` : what;
    if (text === shown) return;
    err.write(CLEAR_LINE + text);
    shown = text;
    due = now + REDRAW_MILLISECONDS;
  };
  // For the times when the run only waits, as for `terraform plan`.
  const timer = setInterval(draw, REDRAW_MILLISECONDS).unref();
  const stopWatching = watchActivity((activity) => {
    latest = activity;
    draw();
  });
  return () => {
    stopWatching();
    clearInterval(timer);
    if (shown !== undefined) err.write(CLEAR_LINE);
    shown = undefined;
  };
}
