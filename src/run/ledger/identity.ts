import type { ClosedLog } from "../../../generated/typescript/current/metadata.ts";
import { groupsOf } from "../../common/maps.ts";
import { printable } from "../../record/printable.ts";
import { compareCodePoints } from "../code-point-order.ts";
import { type Source, shortName } from "./source.ts";
import type { Expectations, RunIdentity } from "./standing.ts";

const SHORTEST_COMMIT = 7;

/** Each run that the logs name, with the time at which its first part started, earliest first. */
export function runsOf(logs: ClosedLog[]): RunIdentity[] {
  const runs = logs.flatMap(({ account: { run } }) => (run ? { ...run, started_at: inUtc(run.started_at) } : []));
  runs.sort((a, b) => compareCodePoints(a.started_at, b.started_at));
  return groupsOf(runs, ({ id, commit }) => [id, commit]).map(([{ id, commit, started_at }]) => ({
    id,
    commit,
    started_at,
  }));
}

/** A tool on the way may have rewritten the time in its own zone. */
function inUtc(time: string): string {
  return new Date(time).toJSON() ?? time;
}

/** What does not name the commit that the caller expects. */
export function findOtherCommits(logs: ClosedLog[], sources: Source[], { commit: wanted }: Expectations): string[] {
  if (wanted === undefined) return [];
  if (typeof wanted !== "string" || wanted === "") throw new TypeError("commit must be a string that is not empty");
  const notWanted = `commit ${printable(wanted, 64)}`;
  const isWanted = (commit: string): boolean =>
    commit === wanted || (wanted.length >= SHORTEST_COMMIT && commit.toLowerCase().startsWith(wanted.toLowerCase()));
  return [
    ...sources
      .filter(({ hasAccount, hasStrays, faultCount }) => faultCount === 0 && (hasStrays || !hasAccount))
      .map((source) => `${shortName(source)} does not say that it is of ${notWanted}`),
    ...logs.flatMap(({ account: { run } }) => {
      if (!run?.commit) return `a part of the run does not say that it is of ${notWanted}`;
      return isWanted(run.commit)
        ? []
        : `a part of the run is of commit ${printable(run.commit, 64)}, not of ${notWanted}`;
    }),
  ];
}
