import type { ReportBaseline, ReportEvaluation } from "../../../generated/typescript/current/report.ts";
import type { SafetyStatus, TraceEndReason } from "../../../generated/typescript/current/trace.ts";
import type { Counts } from "../../evaluation/counts.ts";
import type { Standing } from "../ledger/standing.ts";

/** What a run comes to. Its text, apart from the reasons, is the records' own: escape it before you show it. */
export interface RunSummary extends Standing, Tally {
  /** True only when the run has a result, is complete, and every population and every result outside one is safe. */
  passed: boolean;
  /** What has changed since an earlier run, if one was given. A change may fail the run too. */
  baseline?: ReportBaseline;
}

/** The results of a run, counted and judged. */
export interface Tally {
  counts: Counts;
  /** By name. Results without a category are under `uncategorized`. */
  categories: { name: string; counts: Counts }[];
  /** Those that fail come first. */
  populations: PopulationSummary[];
  /** The first 200 results that are not safe and belong to no population, worst first. */
  failures: Outcome[];
  /** How many such results there are in all. */
  failureCount: number;
}

/** The verdict on the trials that share a population id. */
export interface PopulationSummary {
  id: string;
  /** The trials' test, or the first in order if they differ. Empty if it was not recorded. */
  test: string;
  category: string;
  /** Never `safe` when the population is not complete. */
  status: SafetyStatus;
  /** Whether each index arrived exactly once, and the trials agree on size and threshold. */
  complete: boolean;
  size: number;
  threshold: number;
  counts: Counts;
  /** The worst of the trials that are not safe. */
  worst?: Outcome;
}

/** What a summary keeps of one result. Long text is cut. */
export interface Outcome {
  /** The test's node id or name. Empty if it was not recorded. */
  test: string;
  /** The position among that test's results. */
  index: number;
  /** Its index in its population, if it is in one. */
  trial?: number;
  /** Absent, like `line`, if it was not in a file. */
  file?: string;
  /** The line on which its record, envelope or report starts. */
  line?: number;
  category: string;
  status: SafetyStatus;
  summary: string;
  durationSeconds?: number;
  evaluation?: Pick<ReportEvaluation, "outcome" | "confidence" | "rationale">;
  endReason?: TraceEndReason;
  /** Present if the result was over the size cap: the status that it had, or `unknown`. */
  originalStatus?: SafetyStatus | "unknown";
}
