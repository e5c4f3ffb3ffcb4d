import { MAX_DEPTH, MAX_RECORD_BYTES } from "../../generated/typescript/limits.ts";
import type { Floats, Format } from "./format.ts";
import { type Checked, type Issue, refuse } from "./issue.ts";
import { type Inspection, inspectJson, tooLarge } from "./json-rules.ts";
import { type ParsedJson, parseJson } from "./parse-json.ts";
import { isCertainlyValid, readIfCertain } from "./scan/fast-path.ts";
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

const NOTHING: readonly string[] = [];
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function maxBytesOf(format: Format, options?: ReadOptions): number {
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
  return readOutline(format, input, NOTHING, options, firstLine);
}

/**
 * Validates a whole document, but may leave out the declared fields with these keys, at any level. An array or a map
 * that is left out is read as empty, and an object that may be null as null.
 */
export function readOutline<T>(
  format: Format<T>,
  input: string | Uint8Array,
  leaveOut: readonly string[],
  options?: ReadOptions,
  firstLine = 1,
): Checked<T> {
  const value = readIfCertain(format, input, maxBytesOf(format, options), leaveOut);
  return value === undefined ? readExactly(format, input, options, firstLine) : { value };
}

/** The issues that `readDocument` would give, or nothing for a valid document, which is then seldom built. */
export function findIssues(
  format: Format,
  input: string | Uint8Array,
  options?: ReadOptions,
  firstLine = 1,
): Issue[] | undefined {
  if (isCertainlyValid(format, input, maxBytesOf(format, options))) return undefined;
  return readExactly(format, input, options, firstLine).issues;
}

/** The exact path, which defines what is valid and words every issue. */
export function readExactly<T>(
  format: Format<T>,
  input: string | Uint8Array,
  options?: ReadOptions,
  firstLine = 1,
): Checked<T> {
  const text = decodeText(input, maxBytesOf(format, options));
  if (text.issues) return text;
  const parsed = parseJson(text.value, format.maxDepth ?? MAX_DEPTH, firstLine);
  return parsed.issues ? parsed : checkParsed(format, parsed.value);
}

export function decodeText(input: string | Uint8Array, maxBytes: number): Checked<string> {
  if (typeof input === "string")
    return exceedsBytes(input, maxBytes) ? { issues: [tooLarge(maxBytes)] } : { value: input };
  if (!ArrayBuffer.isView(input))
    throw new TypeError("Give JSON text or a Uint8Array; for a parsed value, use validateRecord");
  if (input.length > maxBytes) return { issues: [tooLarge(maxBytes)] };
  try {
    return { value: decoder.decode(input) };
  } catch {
    const text = new TextDecoder().decode(input);
    return refuse("syntax", "", text.indexOf("\ufffd") === text.length - 1 ? CUT_SHORT : NOT_UTF8);
  }
}

/** Validates what `parseJson` gave, or a part of it. */
export function checkParsed<T>(format: Format<T>, { json, floats }: ParsedJson): Checked<T> {
  return verdict(json as T, examine(format, json, Number.POSITIVE_INFINITY, floats).issues);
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

function examine(format: Format, value: unknown, maxBytes: number, floats?: Floats): Inspection {
  const wrongVersion = versionIssue(format, value);
  if (wrongVersion) return { issues: [wrongVersion], stopped: true, needsExactWriter: false };
  const inspection = inspectJson(value, format.maxDepth ?? MAX_DEPTH, maxBytes);
  if (!inspection.stopped && !format.validate.call({ floats }, value)) {
    inspection.issues = addSchemaIssues(inspection.issues, format.validate.errors ?? [], value);
  }
  return inspection;
}

function verdict<T>(value: T, issues: Issue[]): Checked<T> {
  return issues.length > 0 ? { issues } : { value };
}
