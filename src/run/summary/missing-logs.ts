import type { Shard } from "../../../generated/typescript/xdist.v2/types.ts";
import { printable } from "../../record/printable.ts";

/** A worker log that was read to its end. */
export interface SeenLog {
  worker: string;
  /** Empty if it was not a file. */
  file: string;
  shard?: Shard;
}

/** What the logs expect of the run, beyond what each says itself. */
export interface Expectations {
  /** How many worker logs the run must have at the least, for logs that do not say. */
  workers?: number;
  /** The logs are those of one shard, which is judged without the others. */
  loneShard?: boolean;
}

/** The reasons to think that a whole log or shard is missing. */
export function findMissingLogs(logs: SeenLog[], { workers = 0, loneShard }: Expectations): string[] {
  if (!Number.isInteger(workers)) throw new RangeError(`workers must be a whole number, not ${workers}`);
  // A copy beside a log, such as gw0.jsonl.gz or gw0.jsonl.bak, is no other worker's.
  const arrived = new Set(
    logs.map(({ worker, file }) => file.replace(/\.(?:jsonl?|ndjson|gz)(?:\.[^/\\]*)?$/i, "") || worker),
  ).size;
  const reasons = arrived < workers ? [`only ${arrived} of ${workers} worker logs arrived`] : [];
  // One execution of a shard is told by all that it claims, so logs that disagree each find the others missing.
  const executions = new Map<string, { shard: Shard; workers: string[] }>();
  for (const { worker, shard } of logs) {
    if (!shard) continue;
    const key = JSON.stringify([shard.id, shard.index, shard.count, shard.logs]);
    const execution = executions.get(key) ?? { shard, workers: [] };
    executions.set(key, execution);
    execution.workers.push(worker);
  }
  for (const { shard, workers } of executions.values()) {
    const distinct = new Set(workers).size;
    const name = `shard ${shard.index + 1}/${shard.count} (with worker ${printable(workers.sort()[0] ?? "", 80)})`;
    if (distinct !== shard.logs) reasons.push(`${name} wrote ${shard.logs} logs, but ${distinct} arrived`);
    else if (workers.length > distinct) reasons.push(`${name} has a log that was given twice`);
  }
  return loneShard ? reasons : [...reasons, ...findMissingShards([...executions.values()].map(({ shard }) => shard))];
}

/** Several runs may be reported together, so every index must arrive as often as any other of its count. */
function findMissingShards(shards: Shard[]): string[] {
  return [...new Set(shards.map(({ count }) => count))].flatMap((count) => {
    const arrivals = new Map<number, number>();
    for (const { index } of shards.filter((shard) => shard.count === count))
      arrivals.set(index, (arrivals.get(index) ?? 0) + 1);
    const most = Math.max(...new Set(arrivals.values()));
    let index = 0;
    while (arrivals.get(index) === most) index++;
    if (index === count) return [];
    const name = `shard ${index + 1}/${count}`;
    return arrivals.has(index)
      ? `${name} arrived less often than another; are logs of an earlier run mixed in?`
      : `${name} is missing`;
  });
}
