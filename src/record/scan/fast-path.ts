import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import type { Format } from "../format.ts";
import type { JsonObject } from "../json-object.ts";
import { attempt } from "./defer.ts";
import { type Mark, startMarking } from "./marks.ts";
import { type Padded, pad } from "./padded.ts";
import { skipSpace } from "./punctuation.ts";
import { sourceOf } from "./strings.ts";

/** A big integer passes through `JSON.parse` as a string that starts with this lone surrogate, as no valid one does. */
const BIG_INTEGER = 0xdc00;

/** True only if the exact path would find no issue. False says nothing. */
export function isCertainlyValid(format: Format, input: string | Uint8Array, maxBytes: number): boolean {
  startMarking(undefined);
  return scanWhole(format, input, maxBytes) !== undefined;
}

/** The value that the exact path would give, but for the fields that are left out, or nothing if the scanner defers. */
export function readIfCertain<T>(
  format: Format<T>,
  input: string | Uint8Array,
  maxBytes: number,
  leaveOut: readonly string[],
): T | undefined {
  const marks = startMarking(leaveOut);
  const padded = scanWhole(format, input, maxBytes);
  if (!padded) return undefined;
  if (marks.length === 0 && typeof input === "string") return JSON.parse(input);
  const value = JSON.parse(textWithout(padded, marks));
  if (marks.some(({ standIn }) => standIn === undefined)) restoreBigIntegers(value);
  return value;
}

function scanWhole({ scan, maxDepth }: Format, input: string | Uint8Array, maxBytes: number): Padded | undefined {
  const isBytes = input instanceof Uint8Array;
  if (!scan || !(isBytes || typeof input === "string") || input.length > maxBytes) return undefined;
  if (!isBytes && !input.isWellFormed()) return undefined;
  const padded = pad(input);
  const { view, length } = padded;
  const end = attempt(scan, view, skipSpace(view, 0), maxDepth ?? MAX_DEPTH);
  return end !== undefined && skipSpace(view, end) === length && length <= maxBytes ? padded : undefined;
}

function textWithout({ view, length }: Padded, marks: Mark[]): string {
  let text = "";
  let at = 0;
  for (const { start, end, standIn } of marks) {
    text += sourceOf(view, at, start) + (standIn ?? `"\\u${BIG_INTEGER.toString(16)}${sourceOf(view, start, end)}"`);
    at = end;
  }
  return text + sourceOf(view, at, length);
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
