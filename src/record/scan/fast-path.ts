import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import type { Format } from "../format.ts";
import type { JsonObject } from "../json-object.ts";
import { attempt } from "./defer.ts";
import { load, sourceOf, unload } from "./input.ts";
import { type Mark, startMarking } from "./marks.ts";
import { skipSpace } from "./punctuation.ts";

/** A big integer passes through `JSON.parse` as a string that starts with this lone surrogate, as no valid one does. */
const BIG_INTEGER = 0xdc00;

/** True only if the exact path would find no issue. False says nothing. */
export function isCertainlyValid(format: Format, document: string | Uint8Array, maxBytes: number): boolean {
  startMarking(undefined);
  const length = scanWhole(format, document, maxBytes);
  unload();
  return length !== undefined;
}

/** The value that the exact path would give, but for the fields that are left out, or nothing if the scanner defers. */
export function readIfCertain<T>(
  format: Format<T>,
  document: string | Uint8Array,
  maxBytes: number,
  leaveOut: readonly string[],
): T | undefined {
  const marks = startMarking(leaveOut);
  const length = scanWhole(format, document, maxBytes);
  const text = length && (marks.length === 0 && typeof document === "string" ? document : textWithout(marks, length));
  unload();
  if (!text) return undefined;
  const value = JSON.parse(text);
  if (marks.some(({ standIn }) => standIn === undefined)) restoreBigIntegers(value);
  return value;
}

/** Gives the length in bytes of a document that is certainly valid, and leaves it loaded. */
function scanWhole({ scan, maxDepth }: Format, document: string | Uint8Array, maxBytes: number): number | undefined {
  const isBytes = document instanceof Uint8Array;
  if (!scan || !(isBytes || typeof document === "string") || document.length > maxBytes) return undefined;
  if (!isBytes && !document.isWellFormed()) return undefined;
  const length = load(document);
  const end = attempt(scan, skipSpace(0), maxDepth ?? MAX_DEPTH);
  return end !== undefined && skipSpace(end) === length && length <= maxBytes ? length : undefined;
}

function textWithout(marks: Mark[], length: number): string {
  let text = "";
  let at = 0;
  for (const { start, end, standIn } of marks) {
    text += sourceOf(at, start) + (standIn ?? `"\\u${BIG_INTEGER.toString(16)}${sourceOf(start, end)}"`);
    at = end;
  }
  return text + sourceOf(at, length);
}

function restoreBigIntegers(container: JsonObject): void {
  for (const key of Object.keys(container)) {
    const value = container[key];
    if (typeof value === "object" && value !== null) restoreBigIntegers(value as JsonObject);
    else if (typeof value === "string" && value.charCodeAt(0) === BIG_INTEGER) {
      const digits = value.slice(1);
      container[key] = Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
    }
  }
}
