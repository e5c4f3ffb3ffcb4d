import type { ResultRecord } from "../../../generated/typescript/trace.v2/types.ts";
import { type ReadOptions, readDocument } from "../../record/document.ts";
import type { Format } from "../../record/format.ts";
import type { DocumentReader } from "./input-event.ts";

/** Reads trace records of one major. A result takes its record's test into its metadata, where reports keep it. */
export function recordReader(format: Format, options: ReadOptions): DocumentReader {
  return {
    read(document, line) {
      const { value: record, issues } = readDocument(format as Format<ResultRecord>, document, options, line);
      if (issues) return [{ type: "invalid", line, issues }];
      const { result, pytest_nodeid: nodeid, result_index: index } = record;
      result.metadata ??= {};
      if (nodeid) result.metadata._pytest_nodeid = nodeid;
      if (typeof index === "number") result.metadata._rampart_result_index = index;
      return [{ type: "record", result }];
    },
  };
}
