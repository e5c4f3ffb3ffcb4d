// Code generated from schemas/trace.v1.schema.json by `npm run generate`. DO NOT EDIT.

import type { Format } from "../../../src/record/format.ts";
import { scan, scanResult } from "./scanner.ts";
import type { ResultRecord, Result } from "./types.ts";
import { validateResultRecord, validateResult } from "./validators.js";

export const format = {
  stamp: { key: "version", value: "rampart.trace.v1" },
  validate: validateResultRecord,
  scan,
} as Format<ResultRecord>;

/** One result of a document, which may nest as deep as that of a record. */
export const resultFormat = { validate: validateResult, scan: scanResult, maxDepth: 99 } as Format<Result>;
