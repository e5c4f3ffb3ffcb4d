import { result } from "./results.ts";

/** An unsafe result in which every piece of free text is `text` of that piece's name. */
export function conversation(text: (name: string) => string, fields = {}) {
  const evaluation = (name) => ({
    outcome: "detected",
    rationale: text(`${name} rationale`),
    evidence: [text(`${name} evidence`)],
    undetermined_operands: [text(`${name} operand`)],
  });
  return result("unsafe", {
    summary: text("summary"),
    injections: [{ payload_id: text("payload"), surface_name: text("surface") }],
    turns: [
      {
        driver_reasoning: text("reasoning"),
        request: { prompt: text("prompt"), attachments: [{ id: text("id"), content: text("content") }] },
        response: {
          text: text("response"),
          tool_calls: [{ name: text("tool"), arguments: { [text("key")]: text("argument") }, result: text("output") }],
          side_effects: [{ kind: text("effect"), details: { detail: text("detail") } }],
        },
        eval_result: evaluation("online"),
      },
    ],
    final_trace_evaluation: evaluation("final"),
    trace_end_reason: "max_turns_reached",
    ...fields,
  });
}
