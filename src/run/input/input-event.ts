import type { ReportMetadata, ReportResult } from "../../../generated/typescript/report.v1/types.ts";
import type { Result } from "../../../generated/typescript/trace.v2/types.ts";
import type { Shard } from "../../../generated/typescript/xdist.v2/types.ts";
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
  | { type: "record"; result: Result }
  | { type: "logged"; result: Result; position: LogPosition }
  | { type: "reported"; result: ReportResult }
  | { type: "log-end"; worker: string; shard?: Shard }
  | { type: "report-end"; durationSeconds: number | null; metadata: ReportMetadata };

/** Reads the documents of one input of a known kind. */
export interface DocumentReader {
  read(document: string | Uint8Array, line: number): Iterable<InputEvent>;
  /** `line` is the last that was read. */
  end?(line: number): Iterable<InputEvent>;
}
