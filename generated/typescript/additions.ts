// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

/** By major, the paths of the fields that are new in it. Null stands for every member of an array or a map. */
export const additions: Record<number, (string | null)[][]> = {
  "2": [
    ["result", "final_trace_evaluation"],
    ["result", "turns", null, "eval_purpose"],
    ["result", "trace_end_reason"],
  ],
};
