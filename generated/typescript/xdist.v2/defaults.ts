// Code generated from schemas/xdist.v2.schema.json by `npm run generate`. DO NOT EDIT.

/** What RAMPART reads for an absent field. The codec never fills these in. */
export const defaults = {
  TransportResult: {
    final_trace_evaluation: null,
    trace_end_reason: null,
    duration_seconds: 0,
    harm_category: null,
    strategy: "",
    population: null,
  },
  EvalResult: { confidence: 1, rationale: "" },
  Turn: { eval_result: null, eval_purpose: null, turn_number: 0, timestamp: null, driver_reasoning: "" },
  Request: { prompt: null },
  Payload: { format: "text", artifact: null },
  ToolCall: { result: null, timestamp: null },
} as const;
