import { type ParseErrorCode, printParseErrorCode } from "jsonc-parser";
import { quote } from "./printable.ts";

export const CUT_SHORT = "ends in the middle of its JSON: it was cut short, perhaps by a writer that stopped";
export const NOT_UTF8 = "is not UTF-8 text (it may be UTF-16, Latin-1 or binary); save it as UTF-8";

/** What people and tools leave in JSON, by the text at the error. */
const CAUSES: [RegExp, (found: string) => string][] = [
  [
    /^-?(?:NaN|Infinity)/,
    (found) => `has a bare ${found}, which is not JSON; write a finite number or leave the field out`,
  ],
  [/^(?:```|~~~)/, () => "has a Markdown code fence, which is not JSON; remove it"],
  [/^(?:\/\/|\/\*|#)/, () => "has a comment, which is not JSON; remove it"],
  [/^\ufeff/, () => "has a byte order mark, which belongs only at the start of a file; remove it"],
  [/^['\u2018\u201c]/, () => "has a string in single or curly quotes; use straight double quotes"],
  [/^(?:True|False|None)\b/, (found) => `has Python's ${found}; write it with json.dumps`],
];

const PROBLEMS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "needs a key in double quotes",
  ValueExpected: "needs a value",
  ColonExpected: "needs a colon",
  CommaExpected: "needs a comma",
  EndOfFileExpected: "has text after its end",
  UnexpectedEndOfString: "has a string that is not closed on its line",
  UnexpectedEndOfNumber: "has an unfinished number",
  InvalidUnicode: "has a bad \\u escape in a string",
  InvalidEscapeCharacter: "has a bad escape in a string",
  InvalidCharacter: "has an unescaped control character in a string",
};

/** Names the cause of the first syntax error, which is in the token at `offset`. */
export function explainSyntaxError(
  text: string,
  error: ParseErrorCode,
  offset: number,
  length: number,
  where: string,
): string {
  if (text.trim() === "") return "is empty, where JSON is expected";
  if (text.slice(0, 2).includes("\0")) return NOT_UTF8;
  const rest = text.slice(offset, offset + 40);
  for (const [pattern, explain] of CAUSES) {
    const found = pattern.exec(rest);
    if (found) return `${explain(found[0])} (${where})`;
  }
  const name = printParseErrorCode(error);
  const before = text.slice(Math.max(0, offset - 200), offset);
  if (/^[\]}]/.test(rest) && before.trimEnd().endsWith(",")) return `has a trailing comma; remove it (${where})`;
  if (name === "EndOfFileExpected" && before.endsWith("\r"))
    return "ends its lines with CR alone; save it with LF or CRLF";
  const isLastToken = text.slice(offset + length).trim() === "";
  const isFinished = name === "EndOfFileExpected" || /^[\]}]/.test(rest);
  if (isLastToken && !isFinished && /^\s*[[{]/.test(text)) return CUT_SHORT;
  return `${PROBLEMS[name] ?? "is not JSON"} at ${quote(rest, 20)} (${where})`;
}
