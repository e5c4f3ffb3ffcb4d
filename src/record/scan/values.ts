import { attempt, defer, type Scanner } from "./defer.ts";
import { dropMarksFrom } from "./marks.ts";
import { scanFreeNumber } from "./numbers.ts";
import { afterColon, firstItem, firstKey, nextItem, nextKey } from "./punctuation.ts";
import { scanString } from "./strings.ts";

// Four letters each, read as one little-endian word.
const NULL = 0x6c6c756e;
const TRUE = 0x65757274;
const FALS = 0x736c6166;

export const isNull = (view: DataView, at: number): boolean => view.getInt32(at, true) === NULL;

export const scanBoolean = (view: DataView, at: number): number => {
  const word = view.getInt32(at, true);
  if (word === TRUE) return at + 4;
  return word === FALS && view.getUint8(at + 4) === 0x65 ? at + 5 : defer();
};

/** Moves past a value that no schema describes. */
export const scanAny = (view: DataView, at: number, room: number): number => {
  switch (view.getUint8(at)) {
    case 0x22: // "
      return scanString(view, at);
    case 0x7b: // {
      return scanAnyObject(view, at, room);
    case 0x5b: // [
      return scanAnyArray(view, at, room);
    case 0x74: // t
    case 0x66: // f
      return scanBoolean(view, at);
    default:
      return isNull(view, at) ? at + 4 : scanFreeNumber(view, at);
  }
};

export const scanAnyObject = (view: DataView, start: number, room: number): number => {
  let at = firstKey(view, start, room);
  while (at > 0) at = nextKey(view, scanAny(view, afterColon(view, scanString(view, at)), room - 1));
  return -at;
};

const scanAnyArray = (view: DataView, start: number, room: number): number => {
  let at = firstItem(view, start, room);
  while (at > 0) at = nextItem(view, scanAny(view, at, room - 1));
  return -at;
};

/** Whether a value that has been scanned is an array of at least `count` items. */
export const hasItems = (view: DataView, start: number, room: number, count: number): boolean => {
  if (view.getUint8(start) !== 0x5b) return false;
  let at = firstItem(view, start, room);
  for (let seen = 1; seen < count && at > 0; seen++) at = nextItem(view, scanAny(view, at, room - 1));
  return count === 0 || at > 0;
};

export const scanEither = (view: DataView, at: number, room: number, first: Scanner, second: Scanner): number => {
  const end = attempt(first, view, at, room);
  if (end !== undefined) return end;
  dropMarksFrom(at);
  return second(view, at, room);
};
