import type { Run, Shard } from "../../../generated/typescript/current/xdist.ts";
import { type Group, groupsOf } from "../../common/maps.ts";
import { printable, quote } from "../../record/printable.ts";
import type { Expectations } from "./standing.ts";
import { type SeenLog, withoutCopies } from "./workers.ts";

type ShardLog = SeenLog & { shard: Shard };

/** Shards that have no run id to go by are taken for one run only if they started this close together. */
const MAX_HOURS_APART = 12;

/** What the shards of one run have in common. */
export function splitKey({ account, shard }: Pick<SeenLog, "account" | "shard">): unknown[] {
  return [account?.run?.id, account?.run?.commit, account?.run?.suite, shard?.count];
}

/** The reasons to think that a whole log or shard is missing. */
export function findMissingShards(logs: SeenLog[], { loneShard }: Expectations): string[] {
  const sharded = logs.filter((log): log is ShardLog => log.shard !== undefined);
  const splits = groupsOf(sharded, splitKey);
  return splits.flatMap((split) => {
    // One execution of a shard is told by all that it claims, so logs that disagree each find the others missing.
    const executions = groupsOf(split, ({ shard }) => [shard.id, shard.index, shard.logs]);
    const firsts = executions.map(([first]) => first);
    const gaps = loneShard ? [] : [...findGap(firsts, split[0], splits.length > 1), ...findStale(firsts)];
    return [...executions.flatMap(findMissingLogs), ...gaps];
  });
}

function findMissingLogs(logs: Group<ShardLog>): string[] {
  const { index, count, logs: written } = logs[0].shard;
  const distinct = new Set(withoutCopies(logs).map(({ account, worker }) => account?.log ?? worker)).size;
  const [worker = ""] = logs.map((log) => log.worker).sort();
  const name = `shard ${index + 1}/${count} (with worker ${printable(worker, 80)})`;
  if (distinct !== written) return [`${name} wrote ${written} logs, but ${distinct} arrived`];
  return logs.length > distinct ? [`${name} has a log that was given twice`] : [];
}

/** One split may be run several times, as in a matrix, so every index must arrive as often as any other. */
function findGap(executions: ShardLog[], { shard: { count }, account }: ShardLog, hasOthers: boolean): string[] {
  const arrivals = new Map(
    groupsOf(executions, ({ shard }) => [shard.index]).map((all) => [all[0].shard.index, all.length]),
  );
  const most = Math.max(...new Set(arrivals.values()));
  let index = 0;
  while (arrivals.get(index) === most) index++;
  if (index === count) return [];
  const name = `shard ${index + 1}/${count}`;
  if (arrivals.has(index)) return [`${name} arrived less often than another; are logs of an earlier run mixed in?`];
  return [
    `${name} is missing${hasOthers ? ` from ${describeRun(account?.run)}; the other shards are of another` : ""}`,
  ];
}

function findStale(executions: ShardLog[]): string[] {
  const runs = executions.flatMap(({ account, shard }) => (shard.count > 1 && account?.run) || []);
  const times = runs.flatMap(({ id, started_at }) => (id ? [] : Date.parse(started_at))).sort((a, b) => a - b);
  const hours = ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 3_600_000;
  if (hours <= MAX_HOURS_APART) return [];
  return [`shards with no run id started over ${MAX_HOURS_APART} hours apart; if they are one run, set RAMPART_RUN_ID`];
}

function describeRun(run: Run | undefined): string {
  const facts = [
    run?.id && `id ${quote(run.id)}`,
    run?.commit && `commit ${run.commit.slice(0, 12)}`,
    run?.suite && `suite ${run.suite.slice(0, 8)}`,
  ].filter(Boolean);
  return `the run with ${facts.join(", ") || "no id, commit or suite"}`;
}
