import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Result } from "../../../generated/typescript/trace.v2/types.ts";
import type { Shard } from "../../../generated/typescript/xdist.v2/types.ts";
import { resultCapOf, serializeEnvelope, serializeShutdown, type TransportOptions } from "./envelope.ts";

/** The writing end of one worker's log. */
export interface WorkerLog {
  /**
   * Appends a result. Once this returns, the result survives the process being killed.
   * If it throws, the result still counts as sent, so that the run is incomplete and its loss cannot pass.
   */
  write(nodeid: string, result: Result): void;
  /** Appends the shutdown message, without which the run is incomplete. `shard` says which other logs to expect. */
  close(shard?: Shard): void;
}

/**
 * Starts a worker's log, whose file name without extensions is the worker's id. It only ever appends: what an earlier
 * worker left in the file is kept, and makes the run incomplete.
 */
export function openWorkerLog(path: string, options: TransportOptions = {}): WorkerLog {
  const [file, maxResultBytes] = [resolve(path), resultCapOf(options)];
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, "");
  let count = 0;
  return {
    write(nodeid, result) {
      count++;
      appendLine(file, serializeEnvelope(nodeid, [result], { maxResultBytes }));
    },
    close: (shard) => appendLine(file, serializeShutdown(count, shard)),
  };
}

/** Hands a line to the operating system. After a torn line it starts a fresh one, so only the torn line is lost. */
export function appendLine(path: string, line: string): void {
  const file = openSync(path, "a+");
  try {
    const { size } = fstatSync(file);
    const last = Buffer.from("\n");
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    appendFileSync(file, `${last.toString() === "\n" ? "" : "\n"}${line}\n`);
  } finally {
    closeSync(file);
  }
}
