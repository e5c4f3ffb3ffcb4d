// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

import type { Version } from "../../../src/record/upgrade.ts";
import { format as traceV1 } from "../trace.v1/format.ts";
import { validateResult as traceV1Result } from "../trace.v1/validators.js";
import { format as traceV2 } from "../trace.v2/format.ts";
import { validateResult as traceV2Result } from "../trace.v2/validators.js";

export const versions: [Version, ...Version[]] = [
  {
    stamp: { key: "version", value: "rampart.trace.v1" },
    format: traceV1,
    validateResult: traceV1Result,
  },
  {
    stamp: { key: "version", value: "rampart.trace.v2" },
    format: traceV2,
    validateResult: traceV2Result,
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
