import { isDeepStrictEqual } from "node:util";
import type { ClosedLog } from "../../../generated/typescript/current/metadata.ts";
import type { SafetyStatus } from "../../../generated/typescript/current/trace.ts";
import type { Origin } from "../../../generated/typescript/current/xdist.ts";
import { plural } from "../../record/plural.ts";
import { printable } from "../../record/printable.ts";
import { compareCodePoints } from "../code-point-order.ts";
import { type Source, shortName } from "./source.ts";

/** What has arrived of one log, in any form. */
interface LogTally {
  /** The input that first had any of it. */
  source: Source;
  /** By position, with a hole for each result that has not arrived. */
  statuses: SafetyStatus[];
  count: number;
  lastPosition: number;
  tests: Set<string>;
  end?: ClosedLog;
  /** An input that says otherwise than an earlier one. */
  dissenter?: Source;
}

/** Matches the results that arrive with the logs that first held them. */
export class Arrivals {
  readonly #logs = new Map<string, LogTally>();

  /** Whether the result is new. One that contradicts an earlier copy counts as new, so that neither is lost. */
  add({ log, position }: Origin, status: SafetyStatus, test: string, source: Source): boolean {
    const tally = this.#tallyOf(log, source);
    const earlier = tally.statuses[position];
    if (earlier === status) return false;
    if (earlier === undefined) {
      tally.statuses[position] = status;
      tally.count++;
      tally.lastPosition = Math.max(tally.lastPosition, position);
      tally.tests.add(test);
    } else tally.dissenter = source;
    return true;
  }

  close(end: ClosedLog, source: Source): void {
    const tally = this.#tallyOf(end.account.log, source);
    tally.end ??= end;
    // A copy under another name has another worker.
    if (!isDeepStrictEqual({ ...tally.end, worker: "" }, { ...end, worker: "" })) tally.dissenter = source;
  }

  closedLogs(): ClosedLog[] {
    const ends = [...this.#logs.values()].flatMap(({ end }) => end ?? []);
    return ends.sort((a, b) => compareCodePoints(a.account.log, b.account.log));
  }

  /** The tests that a log has results of. */
  testsOf({ account }: ClosedLog): Iterable<string> {
    return this.#logs.get(account.log)?.tests ?? [];
  }

  /** A loss in an input that is damaged is left to the reason that says so. */
  findLosses(): string[] {
    return [...this.#logs.values()].flatMap(({ source, count, lastPosition, end, dissenter }) => {
      const name = shortName(source);
      if (dissenter) return `${shortName(dissenter)} contradicts what ${name} says of the same results`;
      if (source.faultCount > 0) return [];
      if (!end)
        return `${name} has results of a run whose end is missing: it was cut short, or holds lines of another run`;
      const log = end.worker === undefined ? name : `worker ${printable(end.worker, 80)}`;
      if (lastPosition >= end.results) return `${log} has more than its ${plural(end.results, "result")}`;
      return count < end.results ? `${log} had ${plural(end.results, "result")}, but ${count} arrived` : [];
    });
  }

  #tallyOf(id: string, source: Source): LogTally {
    source.hasAccount = true;
    const known = this.#logs.get(id);
    if (known) return known;
    const tally = { source, statuses: [], count: 0, lastPosition: -1, tests: new Set<string>() };
    this.#logs.set(id, tally);
    return tally;
  }
}
