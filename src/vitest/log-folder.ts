import { createReadStream, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Channel } from "./channel.ts";

const OUR_LOG = /^vitest-(\d+)of(\d+)-.*\.jsonl$/;

/** The log in which a merge of blob reports says what it lacks. */
export const MERGE_LOG = "vitest-merge.jsonl";

export function logPrefixOf({ index, count }: { index: number; count: number }): string {
  return `vitest-${index}of${count}-`;
}

/** The logs that the reporter has written in a folder, each with its shard. */
export function ourLogs(folder: string): { path: string; index: number; count: number }[] {
  return readdirSync(folder).flatMap((name) => {
    const [, index, count] = OUR_LOG.exec(name) ?? [];
    return index ? { path: join(folder, name), index: Number(index), count: Number(count) } : [];
  });
}

/**
 * Removes the logs of an earlier run, and no other file. Shards of one run may share the folder, so their logs stay,
 * unless this shard has run before: then a new run is starting, and old shards must not stand in for its own.
 */
export function clearEarlierRun(folder: string, shard: { index: number; count: number }): void {
  mkdirSync(folder, { recursive: true });
  const logs = ourLogs(folder);
  const ranBefore = logs.some(({ index, count }) => index === shard.index && count === shard.count);
  for (const { path, count } of logs) if (ranBefore || count !== shard.count) rmSync(path, { force: true });
}

/** The logs that this run has written so far. */
export function logsOf({ folder, executionId }: Channel): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(`.${executionId}.jsonl`))
    .map((name) => join(folder, name));
}

export async function countLines(path: string): Promise<number> {
  let lines = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) lines++;
  }
  return lines;
}
