import limits from "../../../schemas/limits.json" with { type: "json" };
import { defer } from "./defer.ts";
import { input, sourceOf } from "./input.ts";
import { markNumber, marks } from "./marks.ts";

// The generator loads this module, so it cannot take the limits from what the generator writes.
const { max_integer_digits: MAX_INTEGER_DIGITS, max_integer_field: MAX_INTEGER_FIELD } = limits;

const PLUS = 0x2b;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
/** A double holds every integer of this many digits. */
const EXACT_DIGITS = 15;
/** A number of this many characters can overflow only by its exponent. */
const FINITE_DIGITS = 308;

export const isDigit = (byte: number): boolean => byte >= ZERO && byte <= 0x39;

const isExponent = (byte: number): boolean => (byte | 0x20) === 0x65;

const scanDigits = (start: number): number => {
  let at = start;
  while (isDigit(input.view.getUint8(at))) at++;
  return at > start ? at : defer();
};

const scanWholePart = (start: number): number => {
  const at = input.view.getUint8(start) === MINUS ? start + 1 : start;
  return input.view.getUint8(at) === ZERO ? at + 1 : scanDigits(at);
};

/** Moves past the value of an integer field. A fraction or an exponent is left over, and so makes the caller defer. */
export const scanInteger = (start: number): number => {
  const end = scanWholePart(start);
  return Math.abs(numberValue(start, end)) <= MAX_INTEGER_FIELD ? end : defer();
};

/** Moves past a number that a double can hold. */
export const scanNumber = (start: number): number => {
  let at = scanWholePart(start);
  let mayOverflow = at - start > FINITE_DIGITS;
  if (input.view.getUint8(at) === POINT) at = scanDigits(at + 1);
  if (isExponent(input.view.getUint8(at))) {
    const sign = input.view.getUint8(at + 1);
    mayOverflow ||= sign !== MINUS;
    at = scanDigits(sign === MINUS || sign === PLUS ? at + 2 : at + 1);
  }
  return mayOverflow && !Number.isFinite(numberValue(start, at)) ? defer() : at;
};

/** Moves past a number that no schema describes, where an integer is exact however large it is. */
export const scanFreeNumber = (start: number): number => {
  const end = scanWholePart(start);
  const next = input.view.getUint8(end);
  if (next === POINT || isExponent(next)) return scanFreeFloat(start);
  if (end - start > MAX_INTEGER_DIGITS + Number(input.view.getUint8(start) === MINUS)) defer();
  if (end - start > EXACT_DIGITS) markNumber(start, end);
  return end;
};

const scanFreeFloat = (start: number): number => {
  const end = scanNumber(start);
  if (marks.wanted === "whole-floats-too" && Number.isInteger(numberValue(start, end))) markNumber(start, end);
  return end;
};

/** The value of a number that has been scanned. Dividing two exact doubles rounds as parsing the decimal does. */
export const numberValue = (start: number, end: number): number => {
  let digits = 0;
  let scale = 0;
  for (let at = start; at < end; at++) {
    const byte = input.view.getUint8(at);
    if (byte === POINT) scale = 1;
    else if (isDigit(byte) && at - start < EXACT_DIGITS) {
      digits = digits * 10 + (byte - ZERO);
      scale *= 10;
    } else return Number(sourceOf(start, end));
  }
  return scale === 0 ? digits : digits / scale;
};

/** Whether one scanned number is less than another. It holds if either is null, or absent and so at position 0. */
export const isLess = (left: number, right: number): boolean => {
  if (!isNumber(left) || !isNumber(right)) return true;
  return numberValue(left, scanNumber(left)) < numberValue(right, scanNumber(right));
};

export const isNumber = (at: number): boolean => {
  const byte = input.view.getUint8(at);
  return byte === MINUS || isDigit(byte);
};
