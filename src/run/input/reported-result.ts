import { type ReportResult, type ReportTurn, resultFormat } from "../../../generated/typescript/current/report.ts";
import { type Turn, resultFormat as traceResultFormat } from "../../../generated/typescript/current/trace.ts";
import { type AnyResult, placeOf, type ResultEvent } from "./input-event.ts";
import type { StoredResult } from "./scanned.ts";

/** A report's result in the shape of a trace's. A number that was not finite is left absent. */
export function reportedEvent(
  reported: ReportResult,
  file?: string,
  line?: number,
  stored?: StoredResult<ReportResult>,
): ResultEvent & { type: "reported" } {
  const { status, summary, observability_level, harm_category, strategy, trace_end_reason, population, metadata } =
    reported;
  const { duration_seconds: seconds, final_trace_evaluation: final, turns } = reported;
  const result: AnyResult = {
    status,
    summary,
    observability_level,
    harm_category,
    strategy,
    trace_end_reason,
    population,
    metadata,
    duration_seconds: seconds ?? undefined,
    final_trace_evaluation: final && { ...final, confidence: final.confidence ?? undefined },
    turns: turns?.map(toTurn),
  };
  return { type: "reported", ...placeOf(reported.metadata, file, line), result, reported, stored };
}

/** All of a result, of which the event may have only the outline. */
export function wholeResultOf(event: ResultEvent): AnyResult {
  if (event.type !== "reported")
    return event.stored?.document.build(event.stored.span, traceResultFormat) ?? event.result;
  return event.stored
    ? reportedEvent(event.stored.document.build(event.stored.span, resultFormat)).result
    : event.result;
}

function toTurn(turn: ReportTurn): Turn {
  const { turn_number, prompt, tool_calls, side_effects, eval_outcome: outcome, eval_purpose, driver_reasoning } = turn;
  return {
    request: { prompt },
    response: { text: turn.response_text, tool_calls, side_effects, metadata: turn.response_metadata },
    eval_result: outcome && {
      outcome,
      confidence: turn.eval_confidence ?? undefined,
      rationale: turn.eval_rationale,
      undetermined_operands: turn.eval_undetermined_operands,
    },
    eval_purpose,
    turn_number,
    driver_reasoning,
  };
}
