import { currentFormat, traceFormats } from "../../generated/typescript/traces.ts";
import { decodeText, findIssues, maxBytesOf, type ReadOptions, readDocument, writeDocument } from "./document.ts";
import type { Format } from "./format.ts";
import type { Checked } from "./issue.ts";
import { upgrade } from "./migrate-record.ts";
import type { MigrateOptions, OldRecord } from "./migrate-steps.ts";

/** Converts the text of a record of any major to one line in the current major. `line` is where it starts. */
export function migrateText(bytes: Uint8Array, options: MigrateOptions & ReadOptions, line: number): Checked<string> {
  const text = decodeText(bytes, maxBytesOf(currentFormat, options));
  if (text.issues) return text;
  const old = readAnyMajor(text.value, bytes, options, line);
  if (old.issues) return old;
  const { value: record, issues } = upgrade(old.value, options);
  if (issues) return { issues };

  // Where only the version changes, it is changed in the text, so that `1.0` stays a float for Python. Reading the
  // new text proves that the right string was replaced. A line break is never inside a string.
  if (record.result === old.value.result) {
    const restamped = text.value.replace(`"${old.value.version}"`, `"${record.version}"`);
    const oneLine = restamped.includes("\n") ? restamped.replace(/[\r\n]\s*/g, "") : restamped;
    if (!findIssues(currentFormat, oneLine, options)) return { value: oneLine };
  }
  return writeDocument(currentFormat as Format, record, options);
}

/** Tries the major that the text seems to name, then the others. One that none takes gets the current one's issue. */
function readAnyMajor(text: string, bytes: Uint8Array, options: ReadOptions, line: number): Checked<OldRecord> {
  const formats: Format<OldRecord>[] = Object.values(traceFormats);
  const likely = formats.find(({ stamp }) => text.includes(`"${stamp?.value}"`));
  for (const format of likely ? [likely, ...formats] : formats) {
    const read = readDocument(format, bytes, options, line);
    if (read.issues?.[0]?.code !== "unsupported-version") return read;
  }
  return readDocument(currentFormat, bytes, options, line);
}
