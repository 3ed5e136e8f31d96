import { fstatSync, writeSync } from "node:fs";
import { InputError, messageOf } from "../base/errors.js";
import { readStream } from "../base/read-input.js";

/** Standard output or standard error. */
export interface Channel {
  readonly isTerminal: boolean;
  write(text: string): void;
}

/** All that the command line takes from its process. */
export interface Terminal {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly out: Channel;
  readonly err: Channel;
  readonly inputIsTerminal: () => boolean;
  readonly readInput: () => Promise<Uint8Array>;
  /** Since the process started. */
  readonly milliseconds: () => number;
}

export function processTerminal(): Terminal {
  return {
    cwd: process.cwd(),
    env: process.env,
    out: channel(1, () => process.stdout),
    err: channel(2, () => process.stderr),
    inputIsTerminal: () => isDevice(0) && process.stdin.isTTY === true,
    readInput: () => readStream(process.stdin, "standard input"),
    milliseconds: () => process.uptime() * 1000,
  };
}

/** Node's streams are slow to load and can lose the end of the text at exit, so only a terminal gets one. */
function channel(descriptor: number, stream: () => NodeJS.WriteStream): Channel {
  const isTerminal = isDevice(descriptor) && stream().isTTY === true;
  return { isTerminal, write: (text) => (isTerminal ? stream().write(text) : writeAll(descriptor, text)) };
}

function isDevice(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice();
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader that has seen enough, such as head, is no failure. Nor is there anywhere to report a broken stderr.
      if (code === "EPIPE" || code === "EOF" || (descriptor === 2 && code !== "EAGAIN")) return;
      if (code !== "EAGAIN") throw new InputError(`cannot write to standard output: ${messageOf(error)}`);
      waitForReader();
    }
  }
}

function waitForReader(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}
