import { basename, createHash, join } from "../run/builtins.ts";

/** What the reporter tells every worker, through Vitest's `provide`. */
export interface Channel {
  folder: string;
  /** The start of this shard's file names. */
  prefix: string;
  /** Differs each time that a shard is run. */
  executionId: string;
  maxResultBytes: number;
}

/**
 * What workers tell the reporter, through `task.meta`. Vitest sends that late and loses it when a worker dies,
 * so workers never send results in it.
 */
export interface Notes {
  /** On a file: how many results it recorded. */
  rampartResults?: number;
  /** On a file: why some of them could not be written. */
  rampartFaults?: string[];
  /** On one file of a blob report: its shard's logs by name, gzipped and in base 64. */
  rampartLogs?: Record<string, string>;
  /** On a test: it recorded a result. */
  rampartRecorded?: boolean;
  /** On a test or suite: it recorded a verdict that fails the run, which explains its own failure. */
  rampartFailed?: boolean;
}

export const CHANNEL_KEY = "rampart-trace";
const HASH_LENGTH = 12;

/** The execution's id is an extension, so it keeps runs apart without becoming part of the worker's id. */
export function logPath({ folder, prefix, executionId }: Channel, worker: string): string {
  return join(folder, `${prefix}${worker}.${executionId}.jsonl`);
}

/** The id that a worker's envelopes and the shutdown message that the reporter adds have in common. */
export function logId({ executionId }: Channel, worker: string): string {
  return `${executionId}-${worker.slice(-HASH_LENGTH)}`;
}

/** Each test file has a log of its own, since Vitest runs it in one worker from start to end. */
export function workerName(filepath: string, project = ""): string {
  const hash = createHash("sha256").update(`${project}\0${filepath}`).digest("hex").slice(0, HASH_LENGTH);
  return `${basename(filepath).slice(0, 60).replace(/\W+/g, "-")}-${hash}`;
}

/** A test's node id, in pytest's style: the file, each suite and the test, and the project if it has a name. */
export function nodeIdOf(names: string[], project?: string): string {
  return (names.join("::") + (project ? ` [${project}]` : "")).toWellFormed();
}
