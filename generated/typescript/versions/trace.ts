// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

import type { Version } from "../../../src/record/upgrade.ts";
import { format as traceV1, resultFormat as traceV1Result } from "../trace.v1/format.ts";
import { format as traceV2, resultFormat as traceV2Result } from "../trace.v2/format.ts";

export const versions: [Version, ...Version[]] = [
  {
    stamp: { key: "version", value: "rampart.trace.v1" },
    format: traceV1,
    resultFormat: traceV1Result,
  },
  {
    stamp: { key: "version", value: "rampart.trace.v2" },
    format: traceV2,
    resultFormat: traceV2Result,
    plan: {
      document: 0,
      result: 1,
      types: [
        { converts: [["trace.v2", "ResultRecord"]], below: { result: 1 } },
        { added: ["final_trace_evaluation", "trace_end_reason"], below: { turns: { each: 2 } } },
        { added: ["eval_purpose"] },
        {},
        {},
        {},
        {},
        {},
        {},
        {},
        {},
      ],
    },
  },
];
