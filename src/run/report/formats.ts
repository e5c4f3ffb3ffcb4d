import type { ReportResult, RunReport } from "../../../generated/typescript/current/report.ts";
import { format, validateReportResult } from "../../../generated/typescript/current/report.ts";
import { MAX_DEPTH, MAX_REPORT_BYTES } from "../../../generated/typescript/limits.ts";
import type { Format } from "../../record/format.ts";

/** A result is one level down in a record and three in a report, and may itself nest as deep in either. */
export const reportFormat: Format<RunReport> = { ...format, maxDepth: MAX_DEPTH + 2, maxBytes: MAX_REPORT_BYTES };
export const reportResultFormat: Format<ReportResult> = {
  validate: validateReportResult,
  maxDepth: MAX_DEPTH - 1,
  maxBytes: MAX_REPORT_BYTES,
};
