import type { ReportTurn, RunReport } from "../../../generated/typescript/current/report.ts";
import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import { versions } from "../../../generated/typescript/versions/report.ts";
import { checkParsed, decodeText, maxBytesOf } from "../../record/document.ts";
import { type Checked, issuesUnder, SchemaError, valueOrThrow } from "../../record/issue.ts";
import { isObject } from "../../record/json-object.ts";
import { type ParsedJson, parseJson } from "../../record/parse-json.ts";
import { toPointer } from "../../record/pointer.ts";
import { readIfCertain } from "../../record/scan/fast-path.ts";
import { leftOutSpans } from "../../record/scan/marks.ts";
import { toCurrent, type Version, versionOf } from "../../record/upgrade.ts";
import { reportFormat, reportResultFormat } from "../report/formats.ts";
import { contradictionsIn, resultsOf } from "../report/totals.ts";
import { type DocumentReader, fieldsToLeaveOut, type InputEvent, type ReaderOptions } from "./input-event.ts";
import { reportedEvent, toTurn } from "./reported-result.ts";
import { withNullForNonFinite } from "./tokens.ts";

/**
 * Reads a run report, ours or RAMPART's and of any version, from JSON text or its UTF-8 bytes. A bare `NaN` or `Infinity` is read as null.
 *
 * @throws `SchemaError` when it is invalid, or its totals disagree with its results.
 */
export function deserializeReport(input: string | Uint8Array): RunReport {
  const reading = valueOrThrow(readReport(input, [], 1));
  const report = valueOrThrow(wholeReport(reading));
  const issues = contradictionsIn(report);
  if (issues.length > 0) throw new SchemaError(issues);
  return report;
}

export function reportReader(options: ReaderOptions, file = ""): DocumentReader {
  return {
    *read(document, line) {
      const { value: reading, issues } = readReport(document, fieldsToLeaveOut(options), line);
      if (issues) return yield { type: "invalid", line, issues };
      const { value: report } = wholeReport(reading);
      if (!report) return yield* salvage(reading, file, line);
      const turns = options.detail === "some-turns" && reading.leftOut?.();
      if (!turns) return yield* eventsOf(report, file, line);
      // The turns are matched with the results by their order, which an object does not keep for a key such as "7".
      const isInOrder = !Object.keys(report.by_harm_category).some((name) => /^\d+$/.test(name));
      if (isInOrder && turns.length === resultsOf(report).length) yield* eventsOf(report, file, line, turns);
      else yield* reportReader({ ...options, detail: "whole" }, file).read(document, line);
    },
  };
}

/** A report as it was stored. */
interface Reading extends ParsedJson {
  version: Version;
  isCertainlyValid?: boolean;
  /** The bytes of each field that was left out, if any were. */
  leftOut?: () => Uint8Array[];
}

/** A bare `NaN` makes the scanner defer, so it has a second try once those are replaced. */
function readReport(input: string | Uint8Array, leaveOut: string[], line: number): Checked<Reading> {
  const maxBytes = maxBytesOf(reportFormat);
  let certain = readCertainly(input, leaveOut);
  const mended = certain || !(input.length <= maxBytes) ? input : withNullForNonFinite(input);
  if (mended !== input) certain = readCertainly(mended, leaveOut);
  if (certain) return { value: certain };
  const text = decodeText(mended, maxBytes);
  const { value, issues } = text.issues ? text : parseJson(text.value, reportFormat.maxDepth ?? MAX_DEPTH, line);
  return issues ? { issues } : { value: { ...value, version: versionOf(versions, value.json) ?? versions[0] } };
}

/**
 * A report that names no version is of the first, whose scanner soon defers on any other. Whether a result can be
 * migrated may rest on its turns, so an earlier version is read whole.
 */
function readCertainly(input: string | Uint8Array, leaveOut: string[]): Reading | undefined {
  for (const version of versions) {
    const format = { ...reportFormat, ...version.format };
    const isCurrent = version === versions.at(-1);
    const json = readIfCertain(format, input, maxBytesOf(format), isCurrent ? leaveOut : []);
    if (!json || (versionOf(versions, json) ?? versions[0]) !== version) continue;
    const spans = leftOutSpans();
    const leftOut = () => {
      const bytes = typeof input === "string" ? Buffer.from(input) : input;
      return spans.map(({ start, end }) => bytes.subarray(start, end));
    };
    return { json, floats: new Map(), version, isCertainlyValid: true, ...(spans.length > 0 && { leftOut }) };
  }
  return undefined;
}

function wholeReport(reading: Reading): Checked<RunReport> {
  const { json, version, isCertainlyValid } = reading;
  const stored = isCertainlyValid ? { value: json } : checkParsed({ ...reportFormat, ...version.format }, reading);
  return toCurrent(reportFormat, versions, version, "document", stored);
}

function* eventsOf(report: RunReport, file: string, line: number, turns?: Uint8Array[]): Generator<InputEvent, void> {
  for (const [index, result] of resultsOf(report).entries()) {
    const event = reportedEvent(result, file, line);
    if (turns) {
      event.readTurns = () => {
        const { json } = valueOrThrow(parseJson(new TextDecoder().decode(turns[index]), Number.POSITIVE_INFINITY));
        return (json as ReportTurn[]).map(toTurn);
      };
    }
    yield event;
  }
  const issues = contradictionsIn(report);
  if (issues.length > 0) yield { type: "damaged", line, issues };
  const { verdict, total_runs, duration_seconds, metadata } = report;
  yield { type: "report-end", head: { verdict, total_runs, duration_seconds, metadata } };
}

/** Takes the results out of an invalid report and judges them one by one, and then what is left. */
function* salvage({ json, floats, version }: Reading, file: string, line: number): Generator<InputEvent, void> {
  const categories = isObject(json) && isObject(json.by_harm_category) ? json.by_harm_category : {};
  for (const [category, results] of Object.entries(categories)) {
    for (const [index, candidate] of (Array.isArray(results) ? results.splice(0) : []).entries()) {
      const stored = checkParsed(
        { ...reportResultFormat, validate: version.validateResult },
        { json: candidate, floats },
      );
      const { value: result, issues } = toCurrent(reportResultFormat, versions, version, "result", stored);
      if (!issues) yield reportedEvent(result, file, line);
      else
        yield { type: "invalid", line, issues: issuesUnder(toPointer(["by_harm_category", category, index]), issues) };
    }
  }
  const { issues } = wholeReport({ json, floats, version });
  if (issues) yield { type: "damaged", line, issues };
}
