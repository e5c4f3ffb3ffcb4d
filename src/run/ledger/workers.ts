import { basename, dirname } from "node:path";
import type { Account, Shard } from "../../../generated/typescript/current/xdist.ts";
import { groupsOf } from "../../common/maps.ts";
import type { Expectations } from "./standing.ts";

/** A worker log that has arrived. One with an account is listed once; one without, once for each file. */
export interface SeenLog {
  worker: string;
  shard?: Shard;
  account?: Account;
  file?: string;
  size?: number;
}

/** What follows the name that a log was written under: its extensions, and the marks that tools add to a backup. */
const ENDING = /(?:\.(?:jsonl?|ndjson|gz|bak|orig|old)(?:\W.*|_.*)?|[~#]+|\.~\d+~)$/is;

/** Logs of different runs do not make up each other's number. */
export function findMissingWorkers(logs: SeenLog[], { workers = 0 }: Expectations): string[] {
  if (!Number.isInteger(workers)) throw new RangeError(`workers must be a whole number, not ${workers}`);
  if (workers <= 0) return [];
  const named = logs.flatMap(({ account }) => account ?? []);
  const runs = groupsOf(named, ({ run }) => [run?.id, run?.commit]);
  const largest = runs.reduce((most, { length }) => Math.max(most, length), 0);
  const arrived = largest + withoutCopies(logs).length - named.length;
  return arrived < workers
    ? [`only ${arrived} of ${workers} worker logs arrived${runs.length > 1 ? " from any one run" : ""}`]
    : [];
}

/**
 * A log with no account has only its file to be known by. It is a copy of one in its folder if their names differ only
 * in the ending, as `gw0.jsonl~`, or if it has that one's size and its name with words added, as `gw0 (1).jsonl`.
 */
export function withoutCopies(logs: SeenLog[]): SeenLog[] {
  const stemOf = ({ file = "" }: SeenLog): string => basename(file).replace(ENDING, "");
  const wordsOf = (log: SeenLog): string => ` ${stemOf(log).replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const files = logs.filter(({ file }) => file);
  const byName = groupsOf(files, (log) => [dirname(log.file ?? ""), stemOf(log)]).map(([first]) => first);
  const originals = groupsOf(byName, ({ file = "", size }) => [dirname(file), size]).flatMap((alike) => {
    const names = alike.map(wordsOf);
    return alike.filter((_, index) => !names.some((name) => name !== names[index] && names[index]?.includes(name)));
  });
  return [...logs.filter(({ file }) => !file), ...originals];
}
