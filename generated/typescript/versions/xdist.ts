// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

import type { Version } from "../../../src/record/upgrade.ts";
import { format as xdistV2, resultFormat as xdistV2Result } from "../xdist.v2/format.ts";

export const versions: [Version, ...Version[]] = [
  {
    stamp: { key: "schema", value: "rampart.xdist.v2" },
    format: xdistV2,
    resultFormat: xdistV2Result,
  },
];
