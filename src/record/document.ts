import { MAX_DEPTH, MAX_RECORD_BYTES } from "../../generated/typescript/limits.ts";
import type { Format } from "./format.ts";
import { type Checked, type Issue, refuse } from "./issue.ts";
import { type Inspection, inspectJson, maxValuesOf, tooLarge } from "./json-rules.ts";
import { type ParsedJson, parseJson } from "./parse-json.ts";
import { isCertainlyValid, parseIfCertain, readIfCertain } from "./scan/fast-path.ts";
import { addSchemaIssues } from "./schema-issues.ts";
import { stringifyExact } from "./stringify-exact.ts";
import { CUT_SHORT, NOT_UTF8 } from "./syntax-message.ts";
import { exceedsBytes } from "./text-length.ts";
import { versionIssue } from "./version-issue.ts";

/** Options for reading and writing. */
export interface ReadOptions {
  /** The largest record, in UTF-8 bytes. The default is 64 MiB. */
  maxBytes?: number;
}

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function maxBytesOf(format: Pick<Format, "maxBytes">, options?: ReadOptions): number {
  const maxBytes = options?.maxBytes ?? format.maxBytes ?? MAX_RECORD_BYTES;
  if (!(maxBytes > 0)) throw new RangeError(`maxBytes must be a positive number, not ${maxBytes}`);
  return maxBytes;
}

/** Reads and validates one document. `firstLine` is where it starts in its file. */
export function readDocument<T>(
  format: Format<T>,
  input: string | Uint8Array,
  options?: ReadOptions,
  firstLine = 1,
): Checked<T> {
  const value = readIfCertain(format, input, maxBytesOf(format, options));
  return value === undefined ? readUncertain(format, input, options, firstLine) : { value };
}

/** The issues that `readDocument` would give, or nothing for a valid document, which is then seldom built. */
export function findIssues(
  format: Format,
  input: string | Uint8Array,
  options?: ReadOptions,
  firstLine = 1,
): Issue[] | undefined {
  if (isCertainlyValid(format, input, maxBytesOf(format, options))) return undefined;
  return readUncertain(format, input, options, firstLine).issues;
}

/** Reads a document on which the format's scanner has deferred. */
export function readUncertain<T>(
  format: Format<T>,
  input: string | Uint8Array,
  options?: ReadOptions,
  firstLine = 1,
): Checked<T> {
  const { value, issues } = parseDocument(format, input, maxBytesOf(format, options), firstLine);
  return issues ? { issues } : checkParsed(format, value);
}

/** Parses a document within the format's limits, and does not validate it. */
export function parseDocument(
  format: Format,
  input: string | Uint8Array,
  maxBytes: number,
  firstLine: number,
): Checked<ParsedJson> {
  const value = parseIfCertain(format, input, maxBytes);
  return value ? { value } : parseExactly(format, input, maxBytes, firstLine);
}

/** With `checkParsed` this is the exact path, which defines what is valid and words every issue. */
export function parseExactly(
  format: Format,
  input: string | Uint8Array,
  maxBytes: number,
  firstLine = 1,
): Checked<ParsedJson> {
  const { value: text, issues } = decodeText(input, maxBytes);
  return issues ? { issues } : parseJson(text, format.maxDepth ?? MAX_DEPTH, maxValuesOf(format, maxBytes), firstLine);
}

export function decodeText(input: string | Uint8Array, maxBytes: number): Checked<string> {
  if (typeof input === "string")
    return exceedsBytes(input, maxBytes) ? { issues: [tooLarge(maxBytes)] } : { value: input };
  if (!ArrayBuffer.isView(input))
    throw new TypeError("Give JSON text or a Uint8Array; for a parsed value, use validateRecord");
  if (input.byteLength > maxBytes) return { issues: [tooLarge(maxBytes)] };
  try {
    return { value: decoder.decode(input) };
  } catch {
    const text = new TextDecoder().decode(input);
    return refuse("syntax", "", text.indexOf("\ufffd") === text.length - 1 ? CUT_SHORT : NOT_UTF8);
  }
}

/** Validates what `parseJson` gave, or a part of it. */
export function checkParsed<T>(format: Format<T>, parsed: ParsedJson): Checked<T> {
  return verdict(parsed.json as T, examine(format, parsed.json, Number.POSITIVE_INFINITY, parsed).issues);
}

/** Validates a value in memory and leaves it as it is. */
export function checkDocument<T>(format: Format<T>, value: unknown): Checked<T> {
  return verdict(value as T, examine(format, value, maxBytesOf(format)).issues);
}

/** Writes a value as one line of JSON, but only if `readDocument` would take it back. */
export function writeDocument<T>(format: Format<T>, value: T, options?: ReadOptions): Checked<string> {
  const maxBytes = maxBytesOf(format, options);
  const { issues, needsExactWriter } = examine(format, value, maxBytes);
  if (issues.length > 0) return { issues };
  const text = needsExactWriter ? stringifyExact(value) : JSON.stringify(value);
  return exceedsBytes(text, maxBytes) ? { issues: [tooLarge(maxBytes)] } : { value: text };
}

function examine(format: Format, value: unknown, maxBytes: number, parsed?: ParsedJson): Inspection {
  const wrongVersion = versionIssue(format, value);
  if (wrongVersion) return { issues: [wrongVersion], stopped: true, needsExactWriter: false };
  const inspection: Inspection = parsed?.isInspected
    ? { issues: [], stopped: false, needsExactWriter: false }
    : inspectJson(value, format.maxDepth ?? MAX_DEPTH, maxBytes, maxValuesOf(format, maxBytes));
  if (!inspection.stopped && !format.validate.call({ floats: parsed?.floats }, value)) {
    inspection.issues = addSchemaIssues(inspection.issues, format.validate.errors ?? [], value);
  }
  return inspection;
}

function verdict<T>(value: T, issues: Issue[]): Checked<T> {
  return issues.length > 0 ? { issues } : { value };
}
