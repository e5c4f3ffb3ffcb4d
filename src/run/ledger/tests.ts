import type { ClosedLog } from "../../../generated/typescript/current/metadata.ts";
import type { TestNotRun } from "../../../generated/typescript/current/xdist.ts";
import { type Group, groupsOf } from "../../common/maps.ts";
import { compareCodePoints } from "../code-point-order.ts";
import { splitKey } from "./shards.ts";
import type { Expectations, Standing } from "./standing.ts";

type TestsOf = (log: ClosedLog) => Iterable<string>;

/** One execution of a shard, or a log that belongs to none. */
interface Part {
  first: ClosedLog;
  /** Two tests may share a node id, so one that is also listed as not run is not among these. */
  ran: Set<string>;
  notRun: TestNotRun[];
  leftToShards: string[];
}

/** Which tests no part of their run has run, and which recorded nothing. */
export function accountForTests(
  logs: ClosedLog[],
  testsOf: TestsOf,
  { loneShard }: Expectations,
): Pick<Standing, "notRun" | "noResults"> {
  const noResults = [...new Set(logs.flatMap(({ account }) => account.no_results ?? []))].sort(compareCodePoints);
  if (!logs.some(({ account }) => account.not_run?.length || account.left_to_shards?.length))
    return { notRun: [], noResults };

  const executions = groupsOf(logs, (log) =>
    log.shard ? [...splitKey(log), log.shard.id, log.shard.index] : [log.account.log],
  );
  const parts = executions.map((execution) => toPart(execution, testsOf));
  if (!loneShard) groupsOf(parts, ({ first }) => splitKey(first)).forEach(addUnclaimed);

  // Without an id nothing says that two parts are of one run, and yesterday's part could stand in for today's.
  const runs = groupsOf(parts, ({ first: { account } }) => [
    account.run?.id ?? [account.log],
    account.run?.commit,
    account.run?.root,
  ]);
  const notRun = runs.flatMap((run) => {
    const ran = new Set(run.flatMap((part) => [...part.ran]));
    return run.flatMap((part) => part.notRun).filter(({ nodeid }) => !ran.has(nodeid));
  });
  notRun.sort((a, b) => compareCodePoints(a.nodeid, b.nodeid) || compareCodePoints(a.reason, b.reason));
  return { notRun: groupsOf(notRun, ({ nodeid }) => [nodeid]).map(([first]) => first), noResults };
}

function toPart(logs: Group<ClosedLog>, testsOf: TestsOf): Part {
  const notRun = logs.flatMap(({ account }) => account.not_run ?? []);
  const ran = new Set(
    logs.flatMap((log) => [...testsOf(log), ...(log.account.no_results ?? []), ...(log.account.also_covered ?? [])]),
  );
  for (const { nodeid } of notRun) ran.delete(nodeid);
  return { first: logs[0], ran, notRun, leftToShards: logs.flatMap(({ account }) => account.left_to_shards ?? []) };
}

/** What one shard left to the others, and none of them took, did not run. */
function addUnclaimed(shards: Part[]): void {
  const claimed = new Set(shards.flatMap(({ ran, notRun }) => [...ran, ...notRun.map(({ nodeid }) => nodeid)]));
  for (const { leftToShards, notRun } of shards) {
    for (const nodeid of leftToShards) if (!claimed.has(nodeid)) notRun.push({ nodeid, reason: "no shard ran it" });
  }
}
