import type { ReservedMetadata } from "../../../generated/typescript/current/metadata.ts";
import type { ReportPopulation, RunReport } from "../../../generated/typescript/current/report.ts";
import { VERSION } from "../../../generated/typescript/current/report.ts";
import { resultFormat } from "../../../generated/typescript/current/trace.ts";
import { MAX_RECORD_VALUES } from "../../../generated/typescript/limits.ts";
import { groupBy } from "../../common/maps.ts";
import { UsageError } from "../../common/usage-error.ts";
import { rate, totalOf } from "../../evaluation/counts.ts";
import { checkDocument, findIssues, type ReadOptions } from "../../record/document.ts";
import { summarizeIssues, valueOrThrow } from "../../record/issue.ts";
import { inert, quote } from "../../record/printable.ts";
import { stringifyExact } from "../../record/stringify-exact.ts";
import { withoutRunFacts } from "../carried-facts.ts";
import { type CollectedRun, Collector, type Keep } from "../collector.ts";
import { recordEvent } from "../input/input-event.ts";
import type { MergedRun } from "../merger.ts";
import { rawOf, Slabs } from "../raw-json.ts";
import { categoryOf } from "../summary/outcome.ts";
import type { PopulationSummary } from "../summary/run-summary.ts";
import { reportResultFormat } from "./formats.ts";
import { inertBytes } from "./inert-bytes.ts";
import { reportResultOf } from "./report-result.ts";
import { totalsOf } from "./totals.ts";

/** A result that is already written, which takes far less memory than its objects, and none of the heap. */
export interface ReportEntry {
  category: string;
  pieces: Buffer[];
  /** What it adds to the run's duration. */
  seconds: number;
}

/**
 * Writes a run as a JSON report in RAMPART's shape, with the run's verdict and each population's added.
 *
 * @throws when a result is invalid.
 */
export function serializeReport({ results, summary }: MergedRun): string {
  // The summary has counted a result that arrived in two forms once, so the report must hold it once.
  const collector = new Collector(keeperForReport({}));
  const add = collector.open();
  for (const result of results) add(recordEvent(valueOrThrow(checkDocument(resultFormat, result))));
  const { kept } = collector.finish();
  return jsonReport({ summary, kept, reports: [] }).join("");
}

export function keeperForReport(options: ReadOptions): Keep<ReportEntry> {
  const slabs = new Slabs();
  const format = reportResultFormat(options);
  return (event) => {
    const raw = event.type === "reported" ? rawOf(withoutRunFacts(event.reported)) : reportResultOf(event);
    const pieces = inertBytes(raw, slabs);
    // With the defaults filled in, a very long result may have more values than a reader takes.
    const issues = raw.length > MAX_RECORD_VALUES && findIssues(format, Buffer.from(raw, "latin1"));
    if (issues)
      throw new UsageError(`a result of ${quote(event.test, 80)} fits no report: it ${summarizeIssues(issues)}`);
    const isTimedElsewhere = event.type === "reported" && !event.result.metadata?._rampart_origin;
    return {
      category: categoryOf(event.result),
      pieces,
      seconds: isTimedElsewhere ? 0 : (event.result.duration_seconds ?? 0),
    };
  };
}

/** The report's text in pieces. The totals are indented, and each population and result has a line of its own. */
export function jsonReport(run: CollectedRun<ReportEntry>): (string | Buffer)[] {
  const categories = groupBy(run.kept, ({ category }) => category);
  const json = (value: unknown): string => inert(stringifyExact(value));
  const populations = run.summary.populations.map((population) => `\n    ${json(toReportPopulation(population))}`);
  return [
    "{\n",
    Object.entries(headOf(run)).map(([key, value]) => `  "${key}": ${json(value)},\n`),
    `  "populations": [${populations.join(",")}\n  ],\n  "by_harm_category": {`,
    [...categories].flatMap(([name, entries], index) => [
      `${index > 0 ? "," : ""}\n    ${json(name)}: [`,
      ...entries.flatMap(({ pieces }, position) => [position > 0 ? ",\n      " : "\n      ", ...pieces]),
      "\n    ]",
    ]),
    "\n  }\n}\n",
  ].flat();
}

function headOf(run: CollectedRun<ReportEntry>): Omit<RunReport, "by_harm_category"> {
  const {
    passed,
    counts,
    incompleteReasons: reasons,
    skipReason,
    runs,
    notRun,
    noResults,
    logs,
    baseline,
  } = run.summary;
  const { headline, detail } = totalsOf(counts);
  const {
    incomplete: _,
    incomplete_reasons: __,
    ...given
  } = (run.reports.length === 1 && run.reports[0]?.metadata) || {};
  const facts: ReservedMetadata = {
    _rampart_skip_reason: skipReason,
    _rampart_logs: logs.length > 0 ? logs : undefined,
  };
  return {
    schema: VERSION,
    verdict: passed ? "pass" : "fail",
    ...headline,
    duration_seconds: durationOf(run),
    ...(logs.length > 0 && { runs, not_run: notRun, no_results_count: noResults.length }),
    ...(baseline && { baseline }),
    metadata: { ...given, ...(reasons.length > 0 && { incomplete: true, incomplete_reasons: reasons }), ...facts },
    population_summary: detail,
  };
}

/** A report with no account has timed its own run, which its results' durations need not add up to. */
function durationOf({ kept, reports }: CollectedRun<ReportEntry>): number | null {
  const timed = reports.filter(({ metadata }) => !(metadata && "_rampart_logs" in metadata));
  const parts = [
    ...timed.map(({ duration_seconds }) => duration_seconds ?? Number.NaN),
    ...kept.map(({ seconds }) => seconds),
  ];
  const seconds = parts.reduce((sum, part) => sum + part, 0);
  return Number.isFinite(seconds) ? seconds : null;
}

function toReportPopulation({
  id,
  test,
  status,
  complete,
  size,
  threshold,
  counts,
}: PopulationSummary): ReportPopulation {
  const executed = totalOf(counts);
  const tally = { executed_count: executed, safe_count: counts.safe, pass_rate: rate(counts.safe, executed) };
  return { id, test: test || undefined, status, complete, size, threshold, ...tally };
}
