import { type Result, resultFormat } from "../../../generated/typescript/current/trace.ts";
import type { Account, Origin, Shard } from "../../../generated/typescript/current/xdist.ts";
import { VERSION } from "../../../generated/typescript/current/xdist.ts";
import {
  DEFAULT_RESULT_CAP_BYTES,
  MAX_RECORD_BYTES,
  MAX_RECORD_VALUES,
  MAX_REPORT_BYTES,
  MIN_RESULT_CAP_BYTES,
} from "../../../generated/typescript/limits.ts";
import { findIssues, writeDocument } from "../../record/document.ts";
import { issuesUnder, SchemaError, valueOrThrow } from "../../record/issue.ts";
import { exceedsBytes, utf8Length } from "../../record/text-length.ts";
import { serializeMarker } from "./marker.ts";
import { messageFormat } from "./message-format.ts";

/** Options for sending results. */
export interface TransportOptions {
  /** A result of more UTF-8 bytes travels as a marker. From 4,096 bytes to 64 MiB; the default is 16 MiB. */
  maxResultBytes?: number;
}

export function resultCapOf({ maxResultBytes: cap = DEFAULT_RESULT_CAP_BYTES }: TransportOptions): number {
  if (typeof cap !== "number") throw new TypeError("maxResultBytes must be a number");
  if (Number.isInteger(cap) && cap >= MIN_RESULT_CAP_BYTES && cap <= MAX_RECORD_BYTES) return cap;
  throw new RangeError(
    `maxResultBytes must be a whole number from ${MIN_RESULT_CAP_BYTES} to ${MAX_RECORD_BYTES}, not ${cap}`,
  );
}

/**
 * Writes a test's results as one line of JSON. A result over the size cap is replaced by a marker.
 *
 * @throws `SchemaError` for an invalid result, an empty node id, or a line that a reader would refuse as too long.
 */
export function serializeEnvelope(
  nodeid: string,
  results: readonly Result[],
  options: TransportOptions & { origin?: Origin } = {},
): string {
  if (!Array.isArray(results)) throw new TypeError("Give the results as an array");
  const empty = valueOrThrow(
    writeDocument(messageFormat, { schema: VERSION, nodeid, origin: options.origin, results: [] }),
  );
  const cap = Math.min(resultCapOf(options), MAX_RECORD_BYTES - utf8Length(empty));
  const texts = Array.from(results, (result, index) => {
    const sent = { ...result, safe: result?.status === "safe", rampart_truncated: undefined };
    const { value: text, issues } = writeDocument(resultFormat, sent, { maxBytes: MAX_REPORT_BYTES });
    if (issues) throw new SchemaError(issuesUnder(`/results/${index}`, issues));
    return exceedsBytes(text, cap) ? serializeMarker(nodeid, result, utf8Length(text), cap) : text;
  });
  const line = `${empty.slice(0, -"]}".length)}${texts.join(",")}]}`;
  // Only a long line can be past a limit that each of its results is within.
  const issues = line.length > MAX_RECORD_VALUES && findIssues(messageFormat, line);
  if (issues) throw new SchemaError(issues);
  return line;
}

/** Writes a worker's last message. `count` is how many results it sent, markers included. */
export function serializeShutdown(count: number, shard?: Shard, account?: Account): string {
  return valueOrThrow(writeDocument(messageFormat, { schema: VERSION, streamed_result_count: count, shard, account }));
}
