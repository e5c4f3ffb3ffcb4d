import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import { Floats } from "../floats.ts";
import type { Format } from "../format.ts";
import { COLON, COMMA, OPEN_BRACE, OPEN_BRACKET, QUOTE } from "../json-bytes.ts";
import type { JsonObject } from "../json-object.ts";
import { maxValuesOf } from "../json-rules.ts";
import type { ParsedJson } from "../parse-json.ts";
import { attempt } from "./defer.ts";
import { decode, draftOf, input, load, sourceOf, unload } from "./input.ts";
import { type Marking, marks } from "./marks.ts";
import { afterColon, firstItem, firstKey, nextItem, nextKey, skipSpace } from "./punctuation.ts";
import { addSpan, notes, type Span } from "./spans.ts";
import { scanString, unwanted } from "./strings.ts";
import { scanAny } from "./values.ts";

type Scannable = Pick<Format, "scan" | "maxDepth" | "maxValues">;

/** A marked number passes through `JSON.parse` as a string that starts with this lone surrogate, as no valid one does. */
const MARK = 0xdc00;
const MARK_OPENING = /* @__PURE__ */ new TextEncoder().encode('"\\udc00');

/** True only if the exact path would find no issue. False says nothing. */
export function isCertainlyValid(format: Scannable, document: string | Uint8Array, maxBytes: number): boolean {
  const length = scanWhole(format, document, maxBytes, "nothing");
  unload();
  return length !== undefined;
}

/** The value that the exact path would give, or nothing if the scanner defers. */
export function readIfCertain<T>(
  format: Scannable & Pick<Format<T>, "document">,
  document: string | Uint8Array,
  maxBytes: number,
): T | undefined {
  const length = scanWhole(format, document, maxBytes, "big-integers");
  return parseScanned(document, length) as T | undefined;
}

/** What `parseJson` would give for a document that breaks no rule of all JSON, whatever its schema says. */
export function parseIfCertain(
  format: Scannable,
  document: string | Uint8Array,
  maxBytes: number,
): ParsedJson | undefined {
  const length = scanWhole({ ...format, scan: scanAny }, document, maxBytes, "whole-floats-too");
  const floats = new Floats();
  const json = parseScanned(document, length, floats);
  return json === undefined ? undefined : { json, floats, isInspected: true };
}

/** Where the parts of a valid document lie, down to so many `levels`, or nothing if the scanner defers, as it does on an unknown field with one of the `unwantedKeys`. */
export function locateIfCertain<T>(
  format: Format<T> & { unwantedKeys?: string[] },
  document: Uint8Array,
  maxBytes: number,
  levels: number,
): Span<T> | undefined {
  const idle = notes.leastRoom;
  const none = unwanted.keys;
  unwanted.keys = format.unwantedKeys ?? none;
  notes.leastRoom = (format.maxDepth ?? MAX_DEPTH) + 1 - levels;
  const length = scanWhole(format, document, maxBytes, "nothing");
  const start = length && skipSpace(0);
  const root = start === undefined ? undefined : addSpan("", start, start, length as number);
  notes.leastRoom = idle;
  unwanted.keys = none;
  notes.last = undefined;
  unload();
  return root as Span<T> | undefined;
}

/** The last of the spans in a valid array, or with `keyAt` in a valid object, that lies at `offset` in its document. */
export function membersIn(
  container: Uint8Array,
  offset: number,
  keyAt?: (start: number, end: number) => string,
): Span | undefined {
  load(container);
  let previous: Span | undefined;
  for (let at = keyAt ? firstKey(0, 1) : firstItem(0, 1); at > 0; ) {
    const keyEnd = keyAt ? scanString(at) : at;
    const start = keyAt ? afterColon(keyEnd) : at;
    const end = scanAny(start, -1);
    const key = keyAt?.(offset + at, offset + keyEnd) ?? "";
    previous = { key, keyStart: offset + at, start: offset + start, end: offset + end, last: undefined, previous };
    at = keyAt ? nextKey(end) : nextItem(end);
  }
  unload();
  return previous;
}

/** Gives the length in bytes of a document that is certainly valid, and leaves it loaded. */
function scanWhole(
  format: Scannable,
  document: string | Uint8Array,
  maxBytes: number,
  wanted: Marking,
): number | undefined {
  const isBytes = document instanceof Uint8Array;
  if (!format.scan || !(isBytes || typeof document === "string") || document.length > maxBytes) return undefined;
  if (!isBytes && !document.isWellFormed()) return undefined;
  const length = load(document);
  if (length > maxBytes || mayExceed(maxValuesOf(format, maxBytes), length)) return undefined;
  marks.wanted = wanted;
  const end = attempt(format.scan, skipSpace(0), format.maxDepth ?? MAX_DEPTH);
  marks.wanted = "nothing";
  return end !== undefined && skipSpace(end) === length ? length : undefined;
}

/** Every key and value but the first follows one of `, : [ {`, and takes at least one byte more. A closing bracket is two past its opening one. */
function mayExceed(maxValues: number, length: number): boolean {
  if (length < 2 * maxValues) return false;
  let count = 1;
  for (let at = 0; at < length; at++) {
    const byte = input.view.getUint8(at);
    const opensNonEmpty = (byte === OPEN_BRACKET || byte === OPEN_BRACE) && input.view.getUint8(at + 1) !== byte + 2;
    if (opensNonEmpty || byte === COMMA || byte === COLON) count++;
  }
  return count > maxValues;
}

function parseScanned(document: string | Uint8Array, length: number | undefined, floats?: Floats): unknown {
  const hasMarks = marks.bounds.length > 0;
  const text = length && (hasMarks ? withMarks(length) : typeof document === "string" ? document : sourceOf(0, length));
  if (hasMarks) marks.bounds = [];
  unload();
  if (!text) return undefined;
  const holder = [JSON.parse(text)];
  if (hasMarks) restoreNumbers(holder, floats);
  return holder[0];
}

/** Builds bytes, since millions of small strings would exhaust the heap. */
function withMarks(length: number): string {
  const { bounds } = marks;
  const added = MARK_OPENING.length + 1;
  const bytes = draftOf(length, (bounds.length / 2) * added);
  let copiedFrom = length;
  for (let index = bounds.length - 2; index >= 0; index -= 2) {
    const start = bounds[index] as number;
    const end = bounds[index + 1] as number;
    const shift = (index / 2) * added;
    bytes.copyWithin(end + shift + added, end, copiedFrom);
    bytes.copyWithin(start + shift + added - 1, start, end);
    bytes.set(MARK_OPENING, start + shift);
    bytes[end + shift + added - 1] = QUOTE;
    copiedFrom = start;
  }
  return decode(bytes);
}

function restoreNumbers(container: JsonObject | unknown[], floats: Floats | undefined): void {
  const restore = (key: string | number): void => {
    const value = (container as JsonObject)[key];
    if (typeof value === "object" && value !== null) restoreNumbers(value as JsonObject, floats);
    if (typeof value !== "string" || value.charCodeAt(0) !== MARK) return;
    const token = value.slice(1);
    const isFloat = floats !== undefined && /[.eE]/.test(token);
    if (isFloat) floats.add(container, key);
    (container as JsonObject)[key] = isFloat || Number.isSafeInteger(Number(token)) ? Number(token) : BigInt(token);
  };
  if (Array.isArray(container)) for (let index = 0; index < container.length; index++) restore(index);
  else for (const key of Object.keys(container)) restore(key);
}
