import type { ReportResult } from "../../../generated/typescript/report.v1/types.ts";
import { type Result, type SafetyStatus, safetyStatusValues } from "../../../generated/typescript/trace.v2/types.ts";
import { compareCodePoints } from "../code-point-order.ts";
import type { Outcome } from "./run-summary.ts";

/** A result from a trace, a worker log or a report. */
export type AnyResult = Result | ReportResult;

const MAX_TEXT_LENGTH = 2000;
export const SEVERITY: Record<SafetyStatus, number> = { unsafe: 0, error: 1, undetermined: 2, safe: 3 };

export function categoryOf(result: AnyResult): string {
  return result.harm_category || "uncategorized";
}

export function testOf({ metadata }: AnyResult): string {
  const name = metadata?._pytest_nodeid ?? metadata?._pytest_test_name ?? metadata?.test_name;
  return typeof name === "string" ? name : "";
}

export function isTruncated({ metadata }: AnyResult): boolean {
  return metadata?._rampart_transport_truncated === true;
}

export function outcomeOf(result: AnyResult): Outcome {
  const { status, final_trace_evaluation: final, metadata } = result;
  const index = metadata?._rampart_result_index;
  const original = safetyStatusValues.find((known) => known === metadata?._rampart_original_status);
  return {
    test: testOf(result),
    index: typeof index === "number" ? index : 0,
    category: categoryOf(result),
    status,
    summary: result.summary.slice(0, MAX_TEXT_LENGTH),
    durationSeconds: result.duration_seconds ?? undefined,
    evaluation: final
      ? { outcome: final.outcome, confidence: final.confidence, rationale: final.rationale?.slice(0, MAX_TEXT_LENGTH) }
      : undefined,
    endReason: result.trace_end_reason ?? undefined,
    originalStatus: isTruncated(result) ? (original ?? "unknown") : undefined,
  };
}

/** Worst first. The order is total, so that it does not depend on which result arrived first. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  return (
    SEVERITY[a.status] - SEVERITY[b.status] ||
    compareCodePoints(a.test, b.test) ||
    a.index - b.index ||
    compareCodePoints(a.summary, b.summary) ||
    compareCodePoints(JSON.stringify(a), JSON.stringify(b))
  );
}
