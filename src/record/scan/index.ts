// What a generated scanner is made of. These functions are constants, because V8 checks at every call that a declared
// function has not been replaced, which costs a scan a tenth of its time.

export { codePointLength } from "../text-length.ts";
export { automaton, scanMatch } from "./automaton.ts";
export { defer } from "./defer.ts";
export { markField } from "./marks.ts";
export { isLess, isNumber, numberValue, scanInteger, scanNumber } from "./numbers.ts";
export { afterColon, firstItem, firstKey, nextItem, nextKey } from "./punctuation.ts";
export { scanString, scanUnknownKey, stringValue } from "./strings.ts";
export { hasItems, isNull, scanAny, scanAnyObject, scanBoolean, scanEither } from "./values.ts";
