import type { ClosedLog } from "../../../generated/typescript/current/metadata.ts";
import type { Run, TestNotRun } from "../../../generated/typescript/current/xdist.ts";

/** What a run must meet, beyond what its inputs say themselves. */
export interface RunOptions {
  /** How many worker logs the run must have at the least, for logs that do not say. */
  workers?: number;
  /** Tests that did not run are shown, and do not fail the run. */
  allowSkipped?: boolean;
  /** The commit that every input must name, whole or by its first 7 characters or more. */
  commit?: string;
}

export interface Expectations extends RunOptions {
  /** The logs are those of one shard, which is judged without the others. */
  loneShard?: boolean;
  /** The run is only compared with, so it does not matter that a report of it says that it failed. */
  isBaseline?: boolean;
}

export type RunIdentity = Pick<Run, "id" | "commit" | "started_at">;

/** Which run it is, and whether it is whole. */
export interface Standing {
  /** Why results may be missing. It is empty for a complete run, and bounded. */
  incompleteReasons: string[];
  /** The one of those reasons that says that tests did not run, and that `allowSkipped` would lift. */
  skipReason?: string;
  /** The runs that the inputs name, usually one. */
  runs: RunIdentity[];
  /** The tests that no part of the run has run, by node id. */
  notRun: TestNotRun[];
  /** The node ids of the tests that ran and recorded nothing. */
  noResults: string[];
  /** The end of each log that has an account, which other forms of the run carry on. */
  logs: ClosedLog[];
}
