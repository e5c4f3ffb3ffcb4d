import { MAX_INTEGER_DIGITS, MAX_INTEGER_FIELD } from "../../../generated/typescript/limits.ts";
import { defer } from "./defer.ts";
import { markBigInteger } from "./marks.ts";
import { sourceOf } from "./strings.ts";

const PLUS = 0x2b;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
/** A double holds every integer of this many digits. */
const EXACT_DIGITS = 15;
/** A number of this many characters can overflow only by its exponent. */
const FINITE_DIGITS = 308;

const isDigit = (byte: number): boolean => byte >= ZERO && byte <= 0x39;

const isExponent = (byte: number): boolean => (byte | 0x20) === 0x65;

const scanDigits = (view: DataView, start: number): number => {
  let at = start;
  while (isDigit(view.getUint8(at))) at++;
  return at > start ? at : defer();
};

const scanWholePart = (view: DataView, start: number): number => {
  const at = view.getUint8(start) === MINUS ? start + 1 : start;
  return view.getUint8(at) === ZERO ? at + 1 : scanDigits(view, at);
};

/** Moves past the value of an integer field. A fraction or an exponent is left over, and so makes the caller defer. */
export const scanInteger = (view: DataView, start: number): number => {
  const end = scanWholePart(view, start);
  return Math.abs(numberValue(view, start, end)) <= MAX_INTEGER_FIELD ? end : defer();
};

/** Moves past a number that a double can hold. */
export const scanNumber = (view: DataView, start: number): number => {
  let at = scanWholePart(view, start);
  let mayOverflow = at - start > FINITE_DIGITS;
  if (view.getUint8(at) === POINT) at = scanDigits(view, at + 1);
  if (isExponent(view.getUint8(at))) {
    const sign = view.getUint8(at + 1);
    mayOverflow ||= sign !== MINUS;
    at = scanDigits(view, sign === MINUS || sign === PLUS ? at + 2 : at + 1);
  }
  return mayOverflow && !Number.isFinite(numberValue(view, start, at)) ? defer() : at;
};

/** Moves past a number that no schema describes, where an integer is exact however large it is. */
export const scanFreeNumber = (view: DataView, start: number): number => {
  const end = scanWholePart(view, start);
  const next = view.getUint8(end);
  if (next === POINT || isExponent(next)) return scanNumber(view, start);
  if (end - start > MAX_INTEGER_DIGITS) defer();
  if (end - start > EXACT_DIGITS) markBigInteger(start, end);
  return end;
};

/** The value of a number that has been scanned. Dividing two exact doubles rounds as parsing the decimal does. */
export const numberValue = (view: DataView, start: number, end: number): number => {
  let digits = 0;
  let scale = 0;
  for (let at = start; at < end; at++) {
    const byte = view.getUint8(at);
    if (byte === POINT) scale = 1;
    else if (isDigit(byte) && at - start < EXACT_DIGITS) {
      digits = digits * 10 + (byte - ZERO);
      scale *= 10;
    } else return Number(sourceOf(view, start, end));
  }
  return scale === 0 ? digits : digits / scale;
};

/** Whether one scanned number is less than another. It holds if either is null, or absent and so at position 0. */
export const isLess = (view: DataView, left: number, right: number): boolean => {
  if (!isNumber(view, left) || !isNumber(view, right)) return true;
  return numberValue(view, left, scanNumber(view, left)) < numberValue(view, right, scanNumber(view, right));
};

export const isNumber = (view: DataView, at: number): boolean => {
  const byte = view.getUint8(at);
  return byte === MINUS || isDigit(byte);
};
