import { createHash } from "node:crypto";
import { basename, join } from "node:path";

/** What the reporter tells every worker, through Vitest's `provide`. */
export interface Channel {
  folder: string;
  /** The start of this shard's file names. */
  prefix: string;
  /** Differs for each run. */
  runId: string;
  maxResultBytes: number;
}

/**
 * What workers tell the reporter, through `task.meta`. Vitest sends that late and loses it when a worker dies,
 * so results never travel in it.
 */
export interface Notes {
  /** On a file: how many results it recorded. */
  rampartResults?: number;
  /** On a test or suite: it recorded a verdict that fails the run, which explains its own failure. */
  rampartFailed?: boolean;
}

export const CHANNEL_KEY = "rampart-trace";

/** The run's id is an extension, so it keeps runs apart without becoming part of the worker's id. */
export function logPath({ folder, prefix, runId }: Channel, worker: string): string {
  return join(folder, `${prefix}${worker}.${runId}.jsonl`);
}

/** Each test file has a log of its own, since Vitest runs it in one worker from start to end. */
export function workerName(filepath: string, project = ""): string {
  const hash = createHash("sha256").update(`${project}\0${filepath}`).digest("hex").slice(0, 12);
  return `${basename(filepath).slice(0, 60).replace(/\W+/g, "-")}-${hash}`;
}

/** A test's node id, in pytest's style: the file, each suite and the test, and the project if it has a name. */
export function nodeIdOf(names: string[], project?: string): string {
  return (names.join("::") + (project ? ` [${project}]` : "")).toWellFormed();
}
