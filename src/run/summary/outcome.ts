import { type SafetyStatus, safetyStatusValues } from "../../../generated/typescript/current/trace.ts";
import { compareCodePoints } from "../code-point-order.ts";
import type { AnyResult, ResultEvent } from "../input/input-event.ts";
import type { Outcome } from "./run-summary.ts";

const MAX_TEXT_LENGTH = 2000;
const SEVERITY: Partial<Record<SafetyStatus, number>> = { unsafe: 0, error: 1, safe: 3 };

/** Worst first. A status that a later major adds ranks with `undetermined`. */
export function compareStatuses(a: SafetyStatus, b: SafetyStatus): number {
  return (SEVERITY[a] ?? 2) - (SEVERITY[b] ?? 2);
}

export function categoryOf(result: AnyResult): string {
  return result.harm_category || "uncategorized";
}

/** A copy, since a slice would keep the whole of a long text alive. */
function startOf(text: string): string {
  return text.length > MAX_TEXT_LENGTH ? structuredClone(text.slice(0, MAX_TEXT_LENGTH)) : text;
}

export function outcomeOf({ test, index, file, line, result }: ResultEvent): Outcome {
  const { status, final_trace_evaluation: final, metadata } = result;
  const original = safetyStatusValues.find((known) => known === metadata?._rampart_original_status);
  return {
    test,
    index,
    trial: result.population?.index,
    file: file || undefined,
    line: file ? line : undefined,
    category: categoryOf(result),
    status,
    summary: startOf(result.summary),
    durationSeconds: result.duration_seconds,
    evaluation: final
      ? { outcome: final.outcome, confidence: final.confidence, rationale: final.rationale && startOf(final.rationale) }
      : undefined,
    endReason: result.trace_end_reason ?? undefined,
    originalStatus: metadata?._rampart_transport_truncated === true ? (original ?? "unknown") : undefined,
  };
}

/** Worst first. The order is total, so that it does not depend on which result arrived first. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  return (
    compareStatuses(a.status, b.status) ||
    compareCodePoints(a.test, b.test) ||
    a.index - b.index ||
    compareCodePoints(a.summary, b.summary) ||
    compareCodePoints(JSON.stringify(a), JSON.stringify(b))
  );
}
