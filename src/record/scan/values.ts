import { attempt, defer, type Scanner } from "./defer.ts";
import { input } from "./input.ts";
import { dropMarksFrom } from "./marks.ts";
import { scanFreeNumber } from "./numbers.ts";
import { afterColon, firstItem, firstKey, nextItem, nextKey } from "./punctuation.ts";
import { dropSpansFrom } from "./spans.ts";
import { scanString } from "./strings.ts";

// Four letters each, read as one little-endian word.
const NULL = 0x6c6c756e;
const TRUE = 0x65757274;
const FALS = 0x736c6166;

export const isNull = (at: number): boolean => input.view.getInt32(at, true) === NULL;

export const scanBoolean = (at: number): number => {
  const word = input.view.getInt32(at, true);
  if (word === TRUE) return at + 4;
  return word === FALS && input.view.getUint8(at + 4) === 0x65 ? at + 5 : defer();
};

/** Moves past a value that no schema describes. */
export const scanAny = (at: number, room: number): number => {
  switch (input.view.getUint8(at)) {
    case 0x22: // "
      return scanString(at);
    case 0x7b: // {
      return scanAnyObject(at, room);
    case 0x5b: // [
      return scanAnyArray(at, room);
    case 0x74: // t
    case 0x66: // f
      return scanBoolean(at);
    default:
      return isNull(at) ? at + 4 : scanFreeNumber(at);
  }
};

export const scanAnyObject = (start: number, room: number): number => {
  let at = firstKey(start, room);
  while (at > 0) at = nextKey(scanAny(afterColon(scanString(at)), room - 1));
  return -at;
};

const scanAnyArray = (start: number, room: number): number => {
  let at = firstItem(start, room);
  while (at > 0) at = nextItem(scanAny(at, room - 1));
  return -at;
};

/** Whether a value that has been scanned is an array of at least `count` items. */
export const hasItems = (start: number, room: number, count: number): boolean => {
  if (input.view.getUint8(start) !== 0x5b) return false;
  let at = firstItem(start, room);
  for (let seen = 1; seen < count && at > 0; seen++) at = nextItem(scanAny(at, room - 1));
  return count === 0 || at > 0;
};

export const scanEither = (at: number, room: number, first: Scanner, second: Scanner): number => {
  const end = attempt(first, at, room);
  if (end !== undefined) return end;
  dropMarksFrom(at);
  dropSpansFrom(at + 1);
  return second(at, room);
};
