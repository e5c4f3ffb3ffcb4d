// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

import { checkDocument, type ReadOptions, readDocument } from "../../../src/record/document.ts";
import { type Checked, valueOrThrow } from "../../../src/record/issue.ts";
import { format } from "./format.ts";
import type { ResultRecord } from "./types.ts";

export * from "./types.ts";

/** The `version` of every record of this major. */
export const traceVersion = "rampart.trace.v2";

/**
 * Reads one `rampart.trace.v2` record from JSON text or its UTF-8 bytes. Nothing is dropped and no default is filled in.
 *
 * @throws `SchemaError` with the issues, or its subclass `UnsupportedSchemaVersionError` for another version.
 */
export function deserializeRecord(input: string | Uint8Array, options?: ReadOptions): ResultRecord {
  return valueOrThrow(readDocument(format, input, options));
}

/** Checks that a value in memory is a `rampart.trace.v2` record. Gives the same value, now typed, or the issues. */
export function validateRecord(value: unknown): Checked<ResultRecord> {
  return checkDocument(format, value);
}
