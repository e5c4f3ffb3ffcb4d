// Code generated from schemas/trace.v1.schema.json by `npm run generate`. DO NOT EDIT.

/** What RAMPART reads for an absent field. The codec never fills these in. */
export const defaults = {
  Result: { duration_seconds: 0, harm_category: null, strategy: "", population: null },
  Turn: { eval_result: null, turn_number: 0, timestamp: null, driver_reasoning: "" },
  Request: { prompt: null },
  Payload: { format: "text", artifact: null },
  ToolCall: { result: null, timestamp: null },
  EvalResult: { confidence: 1, rationale: "" },
} as const;
