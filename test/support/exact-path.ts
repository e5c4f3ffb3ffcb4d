import { checkParsed, maxBytesOf, parseExactly } from "../../src/record/document.ts";

/** Reads a document with no shortcut at all. */
export function readExactly(format, input) {
  const { value, issues } = parseExactly(format, input, maxBytesOf(format));
  return issues ? { issues } : checkParsed(format, value);
}
