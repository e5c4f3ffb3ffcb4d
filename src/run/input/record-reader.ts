import { format } from "../../../generated/typescript/current/trace.ts";
import { findIssues, readDocument, readOutline } from "../../record/document.ts";
import { type DocumentReader, fieldsToLeaveOut, type ReaderOptions, recordEvent } from "./input-event.ts";

/** Reads trace records. A result takes its record's test into its metadata, where reports keep it. */
export function recordReader(options: ReaderOptions, file: string): DocumentReader {
  if (options.detail === "verdict") {
    return {
      read(document, line) {
        const issues = findIssues(options.recordFormat ?? format, document, options, line);
        return [issues ? { type: "invalid", line, issues } : { type: "valid" }];
      },
    };
  }
  const leaveOut = fieldsToLeaveOut(options);
  return {
    read(document, line) {
      const { value: record, issues } = readOutline(format, document, leaveOut, options, line);
      if (issues) return [{ type: "invalid", line, issues }];
      const { result, pytest_nodeid: nodeid, result_index: index } = record;
      result.metadata ??= {};
      if (nodeid) result.metadata._pytest_nodeid = nodeid;
      if (typeof index === "number") result.metadata._rampart_result_index = index;
      const event = recordEvent(result, file, line);
      if (options.detail === "some-turns")
        event.readTurns = () => readDocument(format, document, options).value?.result.turns;
      return [event];
    },
  };
}
