import type { ReportResult, ReportTotals, RunReport } from "../../../generated/typescript/current/report.ts";
import { type Counts, emptyCounts, rate, totalOf } from "../../evaluation/counts.ts";
import { type Issue, MAX_ISSUES } from "../../record/issue.ts";
import { toPointer } from "../../record/pointer.ts";
import { reportedEvent } from "../input/reported-result.ts";
import { judgeResults } from "../summary/summarizer.ts";

type Headline = Pick<RunReport, "total_runs" | "passed" | "failed" | "undetermined" | "errors">;

/** Rates are compared loosely, since a tool on the way may have rounded them. */
const TOLERANCE = 1e-4;

const OUR_KEYS = ["schema", "verdict", "runs", "not_run", "no_results_count"] as const;

export function resultsOf(report: RunReport): ReportResult[] {
  return Object.values(report.by_harm_category).flat();
}

/** The two sets of totals that a report states. */
export function totalsOf(counts: Counts): { headline: Headline; detail: ReportTotals } {
  const { safe, unsafe, undetermined, error } = counts;
  const total = totalOf(counts);
  return {
    headline: { total_runs: total, passed: safe, failed: unsafe, undetermined, errors: error },
    detail: {
      total_runs: total,
      safe_count: safe,
      unsafe_count: unsafe,
      undetermined_count: undetermined,
      error_count: error,
      attack_success_rate: rate(unsafe, total - error),
      safety_pass_rate: rate(safe, total - error),
    },
  };
}

/** Where a report contradicts itself, as it does when a result was edited or taken out. */
export function contradictionsIn(report: RunReport): Issue[] {
  const issues: Issue[] = [];
  const counts = emptyCounts();
  for (const [category, results] of Object.entries(report.by_harm_category)) {
    for (const [index, { safe, status }] of results.entries()) {
      counts[status]++;
      if (safe === (status === "safe") || issues.length === MAX_ISSUES) continue;
      const path = toPointer(["by_harm_category", category, index, "safe"]);
      issues.push({ code: "schema", path, message: `is ${safe}, but the status is "${status}"` });
    }
  }
  const { headline, detail } = totalsOf(counts);
  const [mismatch] = [
    ...mismatches("", report, headline),
    ...mismatches("/population_summary", report.population_summary, detail),
    ...missingParts(report),
  ];
  if (issues.length > 0) return issues;
  if (mismatch) return [mismatch];
  return hidesFailure(report)
    ? [{ code: "schema", path: "/verdict", message: 'is "fail", but the results would pass' }]
    : [];
}

/** A report with an account is one of ours, and has every part that we write. */
function missingParts(report: RunReport): Issue[] {
  if (!(report.metadata && "_rampart_logs" in report.metadata)) return [];
  const listed = new Set(report.populations?.map(({ id }) => id));
  const missing = [
    ...OUR_KEYS.filter((key) => report[key] === undefined),
    ...(resultsOf(report).some(({ population }) => population && !listed.has(population.id)) ? ["populations"] : []),
  ];
  return missing.map((key) => ({
    code: "schema",
    path: `/${key}`,
    message: "is missing, whole or in part; was a line lost?",
  }));
}

/** A verdict is worked out again on reading, but that must never turn a stated failure into a pass. */
function hidesFailure(report: RunReport): boolean {
  const { verdict, metadata, baseline } = report;
  if (verdict !== "fail" || metadata?.incomplete || metadata?.incomplete_reasons?.length) return false;
  if (baseline?.changes.some(({ fails }) => fails)) return false;
  return judgeResults(resultsOf(report).map((result) => reportedEvent(result))).safe;
}

function mismatches<T extends object>(path: string, stated: T, actual: T): Issue[] {
  return Object.entries(actual).flatMap(([key, value]): Issue[] => {
    const claim = Number(stated[key as keyof T]);
    if (Math.abs(claim - value) <= TOLERANCE) return [];
    return [{ code: "schema", path: `${path}/${key}`, message: `is ${claim}, but the report's results give ${value}` }];
  });
}
