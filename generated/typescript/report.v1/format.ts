// Code generated from schemas/report.v1.schema.json by `npm run generate`. DO NOT EDIT.

import type { Format } from "../../../src/record/format.ts";
import { scan, scanResult } from "./scanner.ts";
import type { RunReport, ReportResult } from "./types.ts";
import { validateRunReport, validateReportResult } from "./validators.js";

export const format = { validate: validateRunReport, scan } as Format<RunReport>;

/** One result of a document, which may nest as deep as that of a record. */
export const resultFormat = { validate: validateReportResult, scan: scanResult, maxDepth: 99 } as Format<ReportResult>;
