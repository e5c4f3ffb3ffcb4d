import { codePointLength } from "../text-length.ts";
import { automaton, scanMatch } from "./automaton.ts";
import { defer } from "./defer.ts";
import { input } from "./input.ts";
import { dropMarksFrom } from "./marks.ts";
import { isLess, isNumber, numberValue, scanInteger, scanNumber } from "./numbers.ts";
import { afterColon, firstItem, firstKey, nextItem, nextKey } from "./punctuation.ts";
import { note } from "./spans.ts";
import { scanString, scanUnknownKey, stringValue } from "./strings.ts";
import { hasItems, isNull, scanAny, scanAnyObject, scanBoolean, scanEither } from "./values.ts";

/**
 * What a generated scanner is made of. V8 looks up a declared function, an import or an export again at every call,
 * which costs a scan a sixth of its time. So these are constants, and a scanner copies them to constants of its own.
 */
export const primitives = {
  afterColon,
  automaton,
  codePointLength,
  defer,
  dropMarksFrom,
  firstItem,
  firstKey,
  hasItems,
  input,
  isLess,
  isNull,
  isNumber,
  nextItem,
  nextKey,
  note,
  numberValue,
  scanAny,
  scanAnyObject,
  scanBoolean,
  scanEither,
  scanInteger,
  scanMatch,
  scanNumber,
  scanString,
  scanUnknownKey,
  stringValue,
};
