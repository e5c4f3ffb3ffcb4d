import type { ReportMetadata, ReportResult } from "../../../generated/typescript/report.v1/types.ts";
import type { Result } from "../../../generated/typescript/trace.v2/types.ts";
import type { Shard } from "../../../generated/typescript/xdist.v2/types.ts";
import type { ReadOptions } from "../../record/document.ts";
import type { Issue } from "../../record/issue.ts";

/** A result's place in a merged run. */
export interface LogPosition {
  nodeid: string;
  index: number;
  worker: string;
}

/** What reading an input finds, in order. */
export type InputEvent =
  /** A record, result or line that cannot be used. */
  | { type: "invalid"; line: number; issues: Issue[] }
  /** A fault of the file or report as a whole, such as a missing end or wrong totals. */
  | { type: "damaged"; line: number; issues: Issue[] }
  /** A valid record that was not built, since only the verdict was asked for. */
  | { type: "valid" }
  | { type: "record"; result: Result }
  | { type: "logged"; result: Result; position: LogPosition }
  | { type: "reported"; result: ReportResult }
  | { type: "log-end"; worker: string; shard?: Shard }
  | { type: "report-end"; durationSeconds: number | null; metadata: ReportMetadata };

/** Options for reading the documents of an input. */
export interface ReaderOptions extends ReadOptions {
  /**
   * How much of each result the caller needs; all of it is validated either way. For a `summary` the turns may be left
   * out, and for a `verdict` the result itself. The default is `whole`.
   */
  detail?: "whole" | "summary" | "verdict";
}

/** The keys of the fields that a reader need not build. */
export function fieldsToLeaveOut({ detail = "whole" }: ReaderOptions): string[] {
  return detail === "whole" ? [] : ["turns"];
}

/** Reads the documents of one input of a known kind. */
export interface DocumentReader {
  read(document: string | Uint8Array, line: number): Iterable<InputEvent>;
  /** `line` is the last that was read. */
  end?(line: number): Iterable<InputEvent>;
}
