import { format, type ResultRecord, resultFormat } from "../../../generated/typescript/current/trace.ts";
import { findIssues, maxBytesOf, readDocument, readUncertain } from "../../record/document.ts";
import type { Checked } from "../../record/issue.ts";
import { locateIfCertain } from "../../record/scan/fast-path.ts";
import { type DocumentReader, type InputEvent, type ReaderOptions, recordEvent } from "./input-event.ts";
import { levelsFor, outlineOf } from "./outline.ts";
import { Scanned, type StoredResult } from "./scanned.ts";

/** Reads trace records. A result takes its record's test into its metadata, where reports keep it. */
export function recordReader(options: ReaderOptions, file: string): DocumentReader {
  const { detail = "whole", recordFormat = format } = options;
  const maxBytes = maxBytesOf(format, options);

  function eventOf(
    { value: record, issues }: Checked<Omit<ResultRecord, "version">>,
    line: number,
    stored?: StoredResult,
  ): InputEvent {
    if (issues) return { type: "invalid", line, issues };
    const { result, pytest_nodeid: nodeid, result_index: index } = record;
    result.metadata ??= {};
    if (nodeid) result.metadata._pytest_nodeid = nodeid;
    if (typeof index === "number") result.metadata._rampart_result_index = index;
    return recordEvent(result, file, line, stored);
  }

  function read(bytes: Uint8Array, line: number): InputEvent {
    if (detail === "verdict") {
      const issues = findIssues(recordFormat, bytes, options, line);
      return issues ? { type: "invalid", line, issues } : { type: "valid" };
    }
    if (detail === "whole") return eventOf(readDocument(format, bytes, options, line), line);
    const record = locateIfCertain(format, bytes, maxBytes, levelsFor(options, 2));
    if (!record) return eventOf(readUncertain(format, bytes, options, line), line);
    const document = new Scanned(bytes);
    const stored = { document, span: document.field(record, "result") } as StoredResult;
    const value = {
      result: outlineOf(stored, resultFormat, options),
      pytest_nodeid: document.scalar(record, "pytest_nodeid"),
      result_index: document.scalar(record, "result_index"),
    };
    return eventOf({ value }, line, stored);
  }
  return { read: (bytes, line) => [read(bytes, line)] };
}
