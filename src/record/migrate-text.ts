import { MAX_DEPTH } from "../../generated/typescript/limits.ts";
import { currentFormat } from "../../generated/typescript/traces.ts";
import { checkParsed, decodeText, maxBytesOf, type ReadOptions, readDocument, writeDocument } from "./document.ts";
import type { Format } from "./format.ts";
import type { Checked } from "./issue.ts";
import { formatOf, upgrade } from "./migrate-record.ts";
import type { MigrateOptions } from "./migrate-steps.ts";
import { parseJson } from "./parse-json.ts";

/** Converts the text of a record of any major to one line in the current major. `line` is where it starts. */
export function migrateText(bytes: Uint8Array, options: MigrateOptions & ReadOptions, line: number): Checked<string> {
  const text = decodeText(bytes, maxBytesOf(currentFormat, options));
  if (text.issues) return text;
  const parsed = parseJson(text.value, MAX_DEPTH, line);
  if (parsed.issues) return parsed;
  const old = checkParsed(formatOf(parsed.value.json), parsed.value);
  if (old.issues) return old;
  const { value: record, issues } = upgrade(old.value, options);
  if (issues) return { issues };

  // Where only the version changes, it is changed in the text, so that `1.0` stays a float for Python. Reading the
  // new text proves that the right string was replaced. A line break is never inside a string.
  if (record.result === old.value.result) {
    const restamped = text.value.replace(`"${old.value.version}"`, `"${record.version}"`).replace(/[\r\n]\s*/g, "");
    if (!readDocument(currentFormat, restamped, options).issues) return { value: restamped };
  }
  return writeDocument(currentFormat as Format, record, options);
}
