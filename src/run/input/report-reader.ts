import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import type { RunReport } from "../../../generated/typescript/report.v1/types.ts";
import { checkParsed, decodeText, maxBytesOf } from "../../record/document.ts";
import { type Checked, issuesUnder, SchemaError, valueOrThrow } from "../../record/issue.ts";
import { isObject } from "../../record/json-object.ts";
import { type ParsedJson, parseJson } from "../../record/parse-json.ts";
import { toPointer } from "../../record/pointer.ts";
import { readIfCertain } from "../../record/scan/fast-path.ts";
import { reportFormat, reportResultFormat } from "../report/formats.ts";
import { contradictionsIn } from "../report/totals.ts";
import { type DocumentReader, fieldsToLeaveOut, type InputEvent, type ReaderOptions } from "./input-event.ts";
import { reportedEvent } from "./reported-result.ts";
import { withNullForNonFinite } from "./tokens.ts";

/**
 * Reads a run report, ours or RAMPART's, from JSON text or its UTF-8 bytes. A bare `NaN` or `Infinity` is read as null.
 *
 * @throws `SchemaError` when it is invalid, or its totals disagree with its results.
 */
export function deserializeReport(input: string | Uint8Array): RunReport {
  const { certain, parsed } = readReport(input, [], 1);
  const report = certain ?? valueOrThrow(checkParsed(reportFormat, valueOrThrow(parsed)));
  const issues = contradictionsIn(report);
  if (issues.length > 0) throw new SchemaError(issues);
  return report;
}

export function reportReader(options: ReaderOptions, file = ""): DocumentReader {
  return {
    *read(document, line) {
      const { certain, parsed } = readReport(document, fieldsToLeaveOut(options), line);
      if (certain) return yield* eventsOf(certain, file, line);
      if (parsed.issues) return yield { type: "invalid", line, issues: parsed.issues };
      const { value: report } = checkParsed(reportFormat, parsed.value);
      yield* report ? eventsOf(report, file, line) : salvage(parsed.value, file, line);
    },
  };
}

type Reading = { certain: RunReport; parsed?: undefined } | { certain?: undefined; parsed: Checked<ParsedJson> };

/** A bare `NaN` makes the scanner defer, so it has a second try once those are replaced. */
function readReport(input: string | Uint8Array, leaveOut: string[], line: number): Reading {
  const maxBytes = maxBytesOf(reportFormat);
  let certain = readIfCertain(reportFormat, input, maxBytes, leaveOut);
  const mended = certain || !(input.length <= maxBytes) ? input : withNullForNonFinite(input);
  if (mended !== input) certain = readIfCertain(reportFormat, mended, maxBytes, leaveOut);
  if (certain) return { certain };
  const text = decodeText(mended, maxBytes);
  return { parsed: text.issues ? text : parseJson(text.value, reportFormat.maxDepth ?? MAX_DEPTH, line) };
}

function* eventsOf(report: RunReport, file: string, line: number): Generator<InputEvent, void> {
  for (const result of Object.values(report.by_harm_category).flat()) yield reportedEvent(result, file, line);
  const issues = contradictionsIn(report);
  if (issues.length > 0) yield { type: "damaged", line, issues };
  const { verdict, total_runs, duration_seconds, metadata } = report;
  yield { type: "report-end", head: { verdict, total_runs, duration_seconds, metadata } };
}

/** Takes the results out of an invalid report and judges them one by one, and then what is left. */
function* salvage({ json, floats }: ParsedJson, file: string, line: number): Generator<InputEvent, void> {
  const categories = isObject(json) && isObject(json.by_harm_category) ? json.by_harm_category : {};
  for (const [category, results] of Object.entries(categories)) {
    for (const [index, candidate] of (Array.isArray(results) ? results.splice(0) : []).entries()) {
      const { value: result, issues } = checkParsed(reportResultFormat, { json: candidate, floats });
      if (!issues) yield reportedEvent(result, file, line);
      else
        yield { type: "invalid", line, issues: issuesUnder(toPointer(["by_harm_category", category, index]), issues) };
    }
  }
  const { issues } = checkParsed(reportFormat, { json, floats });
  if (issues) yield { type: "damaged", line, issues };
}
