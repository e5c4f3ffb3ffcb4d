// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

import type { Version } from "../../../src/record/upgrade.ts";
import { format as reportV1, resultFormat as reportV1Result } from "../report.v1/format.ts";

export const versions: [Version, ...Version[]] = [
  {
    stamp: { key: "schema", value: "rampart.report.v1" },
    format: reportV1,
    resultFormat: reportV1Result,
  },
];
