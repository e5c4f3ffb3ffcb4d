import type { ReportResult, ReportTurn } from "../../../generated/typescript/current/report.ts";
import type { EvalResult, Result, Turn } from "../../../generated/typescript/current/trace.ts";
import { defaults } from "../../../generated/typescript/current/trace.ts";

import { type JsonObject, setOwn } from "../../record/json-object.ts";

/** Gives a number of the result by its pointer: its value, null if the worker could not record it, or its default. */
type NumberAt = (pointer: string, value: number | undefined, fallback: number) => number | null;

/** A result as RAMPART's report shows it, with every field that RAMPART always writes. */
export function toReportResult(result: Result): ReportResult {
  const listed = result.metadata?._rampart_unrecorded;
  const unrecorded = new Set(Array.isArray(listed) ? listed : []);
  const numberAt: NumberAt = (pointer, value, fallback) => value ?? (unrecorded.has(pointer) ? null : fallback);
  const final = result.final_trace_evaluation;
  const shown: ReportResult = {
    safe: result.status === "safe",
    status: result.status,
    summary: result.summary,
    observability_level: result.observability_level,
    harm_category: result.harm_category || null,
    strategy: result.strategy ?? defaults.Result.strategy,
    duration_seconds: numberAt("/duration_seconds", result.duration_seconds, defaults.Result.duration_seconds),
    final_trace_evaluation: final
      ? { ...final, confidence: confidenceOf(final, "/final_trace_evaluation", numberAt) }
      : null,
    trace_end_reason: result.trace_end_reason ?? null,
    population: result.population ?? null,
    metadata: result.metadata ?? {},
    turns: (result.turns ?? []).map((turn, index) => toReportTurn(turn, index, numberAt)),
  };
  return withOthers(shown, result, ["injections"]);
}

function confidenceOf({ confidence }: EvalResult, pointer: string, numberAt: NumberAt): number | null {
  return numberAt(`${pointer}/confidence`, confidence, defaults.EvalResult.confidence);
}

function toReportTurn(turn: Turn, index: number, numberAt: NumberAt): ReportTurn {
  const { request, response, eval_result: evaluation } = turn;
  const shown: ReportTurn = {
    turn_number: turn.turn_number ?? defaults.Turn.turn_number,
    prompt: request.prompt ?? null,
    response_text: response.text,
    response_metadata: response.metadata ?? {},
    tool_calls: unlessEmpty(response.tool_calls)?.map((call) => ({
      ...call,
      arguments: call.arguments ?? {},
      result: call.result ?? null,
      timestamp: undefined,
    })),
    side_effects: unlessEmpty(response.side_effects)?.map((effect) => ({ ...effect, details: effect.details ?? {} })),
    eval_outcome: evaluation?.outcome,
    eval_confidence: evaluation ? confidenceOf(evaluation, `/turns/${index}/eval_result`, numberAt) : undefined,
    eval_rationale: evaluation ? (evaluation.rationale ?? defaults.EvalResult.rationale) : undefined,
    eval_undetermined_operands: unlessEmpty(evaluation?.undetermined_operands),
    eval_purpose: turn.eval_purpose ?? undefined,
    driver_reasoning: turn.driver_reasoning || undefined,
  };
  return withOthers(shown, turn, ["request", "response", "eval_result", "timestamp"]);
}

/** Adds the fields that the report has no place of its own for, such as those of a later major. */
function withOthers<Shown extends object, Source extends object>(
  shown: Shown,
  source: Source,
  leftOut: (keyof Source)[],
): Shown {
  for (const key of Object.keys(source) as (keyof Source & string)[]) {
    if (!Object.hasOwn(shown, key) && !leftOut.includes(key)) setOwn(shown as JsonObject, key, source[key]);
  }
  return shown;
}

export function unlessEmpty<T>(items: T[] | undefined): T[] | undefined {
  return items?.length ? items : undefined;
}
