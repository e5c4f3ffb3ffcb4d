import { format as currentFormat } from "../../generated/typescript/current/trace.ts";
import type { ResultRecord } from "../../generated/typescript/current.ts";
import { type ReadOptions, writeDocument } from "./document.ts";
import { valueOrThrow } from "./issue.ts";

/**
 * Writes a record as one line of JSON, with no line break. It checks every rule that a reader does, keeps unknown
 * fields, and leaves its argument as it is.
 *
 * @throws `SchemaError` with the issues, or its subclass `UnsupportedSchemaVersionError` for another version.
 */
export function serializeRecord(record: ResultRecord, options?: ReadOptions): string {
  return valueOrThrow(writeDocument(currentFormat, record, options));
}
