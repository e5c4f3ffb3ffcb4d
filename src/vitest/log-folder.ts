import { createReadStream, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Channel } from "./channel.ts";

const OUR_LOG = /^vitest-(\d+)of(\d+)-.*\.jsonl$/;

export function prefixOf({ index, count }: { index: number; count: number }): string {
  return `vitest-${index}of${count}-`;
}

/**
 * Removes the logs of an earlier run, and no other file. Shards of one run may share the folder, so their logs stay,
 * unless this shard has run before: then a new run is starting, and old shards must not stand in for its own.
 */
export function clearEarlierRun(folder: string, shard: { index: number; count: number }): void {
  mkdirSync(folder, { recursive: true });
  const logs = readdirSync(folder).filter((name) => OUR_LOG.test(name));
  const ranBefore = logs.some((name) => name.startsWith(prefixOf(shard)));
  for (const name of logs) {
    if (ranBefore || Number(OUR_LOG.exec(name)?.[2]) !== shard.count) rmSync(join(folder, name), { force: true });
  }
}

/** The logs that this run has written so far. */
export function logsOf({ folder, runId }: Channel): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(`.${runId}.jsonl`))
    .map((name) => join(folder, name));
}

export async function countLines(path: string): Promise<number> {
  let lines = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) lines++;
  }
  return lines;
}
