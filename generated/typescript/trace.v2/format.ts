// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

import type { Format } from "../../../src/record/format.ts";
import { scan } from "./scanner.ts";
import type { ResultRecord } from "./types.ts";
import { validateResultRecord } from "./validators.js";

export const format = {
  stamp: { key: "version", value: "rampart.trace.v2" },
  validate: validateResultRecord,
  scan,
} as Format<ResultRecord>;
