import type { ReportResult, ReportTurn } from "../../../generated/typescript/current/report.ts";
import type { Turn } from "../../../generated/typescript/current/trace.ts";
import { type AnyResult, placeOf, type ResultEvent } from "./input-event.ts";

/** A report's result in the shape of a trace's. A number that was not finite is left absent. */
export function reportedEvent(reported: ReportResult, file?: string, line?: number): ResultEvent {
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
    turns: turns.map(toTurn),
  };
  return { type: "reported", ...placeOf(reported.metadata, file, line), result, reported };
}

export function toTurn(turn: ReportTurn): Turn {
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
