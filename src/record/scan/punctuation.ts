// `firstKey`, `nextKey`, `firstItem` and `nextItem` give the position of a member. When there is none left, they give
// the position after the closing bracket, negated.
import { defer } from "./defer.ts";
import { input } from "./input.ts";

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

export const isSpace = (byte: number): boolean => byte === SPACE || byte === 0x0a || byte === 0x0d || byte === 0x09;

export const skipSpace = (start: number): number => {
  let at = start;
  while (isSpace(input.view.getUint8(at))) at++;
  return at;
};

export const firstKey = (start: number, room: number): number => {
  if (input.view.getUint8(start) !== OPEN_BRACE || room === 0) defer();
  if (input.view.getUint8(start + 1) === QUOTE) return start + 1;
  const at = skipSpace(start + 1);
  return input.view.getUint8(at) === CLOSE_BRACE ? -(at + 1) : at;
};

/** The two usual spellings, Python's `, "` and JavaScript's `,"`, are known from one read. */
export const nextKey = (end: number): number => {
  const word = input.view.getInt32(end, true);
  if ((word & 0xffffff) === 0x22202c) return end + 2;
  return (word & 0xffff) === 0x222c ? end + 1 : nextMember(end, CLOSE_BRACE);
};

/** From the end of a key to the start of its value. */
export const afterColon = (end: number): number => {
  const word = input.view.getInt32(end, true);
  if ((word & 0xffff) === 0x203a && (word & 0xff0000) > 0x200000) return end + 2;
  return (word & 0xff) === COLON && (word & 0xff00) > 0x2000 ? end + 1 : afterSpacedColon(end);
};

const afterSpacedColon = (end: number): number => {
  const at = skipSpace(end);
  return input.view.getUint8(at) === COLON ? skipSpace(at + 1) : defer();
};

export const firstItem = (start: number, room: number): number => {
  if (input.view.getUint8(start) !== OPEN_BRACKET || room === 0) defer();
  const at = skipSpace(start + 1);
  return input.view.getUint8(at) === CLOSE_BRACKET ? -(at + 1) : at;
};

export const nextItem = (end: number): number => nextMember(end, CLOSE_BRACKET);

const nextMember = (end: number, close: number): number => {
  if (input.view.getUint8(end) === close) return -(end + 1);
  const at = skipSpace(end);
  const byte = input.view.getUint8(at);
  if (byte === COMMA) return skipSpace(at + 1);
  return byte === close ? -(at + 1) : defer();
};
