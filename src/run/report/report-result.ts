import type { ReportEvaluation, ReportResult, ReportTurn } from "../../../generated/typescript/current/report.ts";
import type { EvalResult, SideEffect, ToolCall, Turn } from "../../../generated/typescript/current/trace.ts";
import { defaults } from "../../../generated/typescript/current/trace.ts";
import type { Span } from "../../record/scan/spans.ts";
import type { ResultEvent } from "../input/input-event.ts";
import type { Raw } from "../input/scanned.ts";
import { joined, metadataOf, rawMembersOf, rawOf, storedResultOf } from "../raw-json.ts";

/** The text of some fields of an object. One that is `undefined` is left out. */
type Fields<T> = { [Key in keyof T]?: Raw | undefined };

const TURN_PARTS: (keyof Turn)[] = ["request", "response", "eval_result", "timestamp"];

/** The text of a result as RAMPART's report shows it, with every field that RAMPART always writes. */
export function reportResultOf(event: ResultEvent & { type: "record" | "logged" }): Raw {
  const stored = storedResultOf(event);
  const { document, span: result, flags } = stored;
  const listed = event.result.metadata?._rampart_unrecorded;
  const unrecorded = new Set(Array.isArray(listed) ? listed : []);

  function text<T>(object: Span<T> | undefined, key: keyof T & string): Raw | undefined {
    const span = document.field(object, key);
    return span && document.raw(span.start, span.end);
  }

  /** What stands for an absent number: null if the worker could not record it, or else its default. */
  function absent(pointer: string, fallback: number): Raw {
    return unrecorded.has(pointer) ? "null" : rawOf(fallback);
  }

  /** The fields that the report has no place of its own for, such as unknown ones or those of a later major. */
  function others<T>(source: Span<T>, shown: object, leftOut: string[]): Raw {
    return rawMembersOf(document, source, (key) => !Object.hasOwn(shown, key) && !leftOut.includes(key));
  }

  /** A stored object with some fields replaced. */
  function changed<T, Shown = T>(source: Span<T>, shown: Fields<Shown>): Raw {
    return `{${joined(others(source, shown, []), membersFrom(shown))}}`;
  }

  function listOf<Item>(
    list: Span<Item[]> | undefined,
    write: (item: Span<Item>, index: number) => Raw,
  ): Raw | undefined {
    const items = document.partsOf(list);
    return items.length > 0 ? `[${items.map(write).reduce(joined)}]` : undefined;
  }

  function confidenceOf(evaluation: Span<EvalResult>, pointer: string): Raw {
    return text(evaluation, "confidence") ?? absent(`${pointer}/confidence`, defaults.EvalResult.confidence);
  }

  function turnOf(turn: Span<Turn>, index: number): Raw {
    const response = document.field(turn, "response");
    const evaluation = document.field(turn, "eval_result");
    const shown: Fields<ReportTurn> = {
      turn_number: text(turn, "turn_number") ?? rawOf(defaults.Turn.turn_number),
      prompt: text(document.field(turn, "request"), "prompt") ?? "null",
      response_text: text(response, "text"),
      response_metadata: text(response, "metadata") ?? "{}",
      tool_calls: listOf(document.field(response, "tool_calls"), (call: Span<ToolCall>) =>
        changed(call, {
          arguments: text(call, "arguments") ?? "{}",
          result: text(call, "result") ?? "null",
          timestamp: undefined,
        }),
      ),
      side_effects: listOf(document.field(response, "side_effects"), (effect: Span<SideEffect>) =>
        changed(effect, { details: text(effect, "details") ?? "{}" }),
      ),
      eval_outcome: text(evaluation, "outcome"),
      eval_confidence: evaluation && confidenceOf(evaluation, `/turns/${index}/eval_result`),
      eval_rationale: evaluation && (text(evaluation, "rationale") ?? rawOf(defaults.EvalResult.rationale)),
      eval_undetermined_operands: unlessEmpty(text(evaluation, "undetermined_operands")),
      eval_purpose: text(turn, "eval_purpose"),
      driver_reasoning: unlessEmpty(text(turn, "driver_reasoning")),
    };
    return `{${joined(membersFrom(shown), others(turn, shown, TURN_PARTS))}}`;
  }

  const final = document.field(result, "final_trace_evaluation");
  const shown: Fields<ReportResult> = {
    safe: String(event.result.status === "safe"),
    status: text(result, "status"),
    summary: text(result, "summary"),
    observability_level: text(result, "observability_level"),
    harm_category: unlessEmpty(text(result, "harm_category")) ?? "null",
    strategy: text(result, "strategy") ?? rawOf(defaults.Result.strategy),
    duration_seconds: text(result, "duration_seconds") ?? absent("/duration_seconds", defaults.Result.duration_seconds),
    final_trace_evaluation: final
      ? changed<EvalResult, ReportEvaluation>(final, { confidence: confidenceOf(final, "/final_trace_evaluation") })
      : "null",
    trace_end_reason: text(result, "trace_end_reason") ?? "null",
    population: text(result, "population") ?? "null",
    metadata: metadataOf(stored, event),
    turns: listOf(document.field(result, "turns"), turnOf) ?? "[]",
  };
  return `{${joined(membersFrom(shown), others(result, shown, ["injections", ...flags]))}}`;
}

function membersFrom(fields: Record<string, Raw | undefined>): Raw {
  let members = "";
  for (const key in fields) if (fields[key] !== undefined) members = joined(members, `"${key}":${fields[key]}`);
  return members;
}

function unlessEmpty(raw: Raw | undefined): Raw | undefined {
  return raw === undefined || raw === '""' || /^\[ *\]$/.test(raw) ? undefined : raw;
}
