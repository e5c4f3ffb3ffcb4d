import { defer } from "./defer.ts";
import { input, sourceOf } from "./input.ts";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;

/** Moves past a string that is valid UTF-8 and has no lone surrogate. */
export const scanString = (start: number): number => {
  if (input.view.getUint8(start) !== QUOTE) defer();
  let at = start + 1;
  for (;;) {
    at = skipPlain(at);
    const byte = input.view.getUint8(at);
    if (byte === QUOTE) return at + 1;
    at = byte === BACKSLASH ? scanEscape(at) : scanMultibyte(at);
  }
};

/** The position of the next byte that `specialBytes` flags. The loop is unrolled, since most of a record passes through it. */
const skipPlain = (start: number): number => {
  let special = 0;
  let at = (start - 4) | 0;
  do {
    at = (at + 4) | 0;
    special = specialBytes(input.view.getInt32(at, true));
    if (special !== 0) break;
    at = (at + 4) | 0;
    special = specialBytes(input.view.getInt32(at, true));
    if (special !== 0) break;
    at = (at + 4) | 0;
    special = specialBytes(input.view.getInt32(at, true));
    if (special !== 0) break;
    at = (at + 4) | 0;
    special = specialBytes(input.view.getInt32(at, true));
  } while (special === 0);
  return at + firstByte(special);
};

/**
 * Sets the top bit of the first of four bytes that is a control character, a quote, a backslash or not ASCII, and of
 * no byte before it. Flipping bit 1 puts the quote right after the control characters, so one subtraction finds both.
 */
export const specialBytes = (word: number): number =>
  (((word ^ 0x02020202) - 0x21212121) | ((word ^ 0x5c5c5c5c) - 0x01010101)) & 0x80808080;

const firstByte = (bits: number): number => (31 - Math.clz32(bits & -bits)) >> 3;

const scanEscape = (at: number): number => {
  const letter = input.view.getUint8(at + 1);
  if (letter !== LETTER_U) return isShortEscape(letter) ? at + 2 : defer();
  const unit = codeUnit(at + 2);
  if (unit < 0xd800 || unit > 0xdfff) return at + 6;
  if (unit > 0xdbff || input.view.getUint8(at + 6) !== BACKSLASH || input.view.getUint8(at + 7) !== LETTER_U) defer();
  return (codeUnit(at + 8) & 0xfc00) === 0xdc00 ? at + 12 : defer();
};

/** One of `n " \ t r / b f`. */
const isShortEscape = (letter: number): boolean => {
  if (letter === 0x6e || letter === QUOTE || letter === BACKSLASH) return true;
  return letter === 0x74 || letter === 0x72 || letter === 0x2f || letter === 0x62 || letter === 0x66;
};

const HEX_VALUES = /* @__PURE__ */ Int8Array.from({ length: 256 }, (_, byte) =>
  "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase()),
);

const codeUnit = (start: number): number => {
  let unit = 0;
  for (let at = start; at < start + 4; at++) unit = (unit << 4) | (HEX_VALUES[input.view.getUint8(at)] as number);
  return unit < 0 ? defer() : unit;
};

/** Moves past a run of characters beyond ASCII. It defers on an overlong form, a surrogate or a control character. */
const scanMultibyte = (start: number): number => {
  let at = start;
  do {
    const word = input.view.getInt32(at);
    const pair = word >>> 16;
    if ((pair & 0xe0c0) === 0xc080 && pair >= 0xc280) at += 2;
    else if (((word >>> 8) & 0xf0c0c0) === 0xe08080 && pair >= 0xe0a0 && (pair & 0xffe0) !== 0xeda0) at += 3;
    else if ((word & 0xc0c0c0) === 0x808080 && pair >= 0xf090 && pair <= 0xf48f) at += 4;
    else defer();
  } while (input.view.getUint8(at) >= 0x80);
  return at;
};

/** The value of a string that has been scanned. */
export const stringValue = (start: number, end: number): string => JSON.parse(sourceOf(start, end));

/** The keys that make the scan under way defer wherever they are not declared. */
export const unwanted: { keys: readonly string[] } = { keys: [] };

/** Moves past a key that is spelled as no declared one. It defers if escapes make it a declared key after all. */
export const scanUnknownKey = (start: number, declared: readonly string[]): number => {
  const end = scanString(start);
  let at = start;
  while (at < end && input.view.getUint8(at) !== BACKSLASH) at++;
  if (at === end && unwanted.keys.length === 0) return end;
  const key = stringValue(start, end);
  return declared.includes(key) || unwanted.keys.includes(key) ? defer() : end;
};
