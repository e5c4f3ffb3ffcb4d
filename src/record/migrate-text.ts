import { applyEdits, modify } from "jsonc-parser";
import { currentFormat, traceFormats } from "../../generated/typescript/traces.ts";
import { decodeText, findIssues, maxBytesOf, type ReadOptions, readDocument, writeDocument } from "./document.ts";
import type { Format } from "./format.ts";
import type { Checked } from "./issue.ts";
import { isObject } from "./json-object.ts";
import { upgrade } from "./migrate-record.ts";
import type { MigrateOptions, OldRecord } from "./migrate-steps.ts";
import { stringifyExact } from "./stringify-exact.ts";

/** Converts the text of a record of any major to one line in the current major. `line` is where it starts. */
export function migrateText(bytes: Uint8Array, options: MigrateOptions & ReadOptions, line: number): Checked<string> {
  const text = decodeText(bytes, maxBytesOf(currentFormat, options));
  if (text.issues) return text;
  const old = readAnyMajor(text.value, bytes, options, line);
  if (old.issues) return old;
  const { value: record, issues } = upgrade(old.value, options);
  if (issues) return { issues };

  // The changes are made in the text, so that keys keep their order and `1.0` stays a float for Python.
  // A line break is never inside a string.
  const oneLine = text.value.includes("\n") ? text.value.replace(/[\r\n]\s*/g, "") : text.value;
  if (record.result === old.value.result) {
    // The new text is valid only if the string that was replaced is the version.
    const restamped = oneLine.replace(`"${old.value.version}"`, `"${record.version}"`);
    if (!findIssues(currentFormat, restamped, options)) return { value: restamped };
  }
  const edited = changes(old.value, record, []).reduce(
    (json, [path, value]) => applyEdits(json, modify(json, path, value, {})),
    oneLine,
  );
  const reread = readDocument(currentFormat, edited, options);
  // An edit misses where a key is repeated.
  const isSame = !reread.issues && stringifyExact(reread.value) === stringifyExact(record);
  return isSame ? { value: edited } : writeDocument(currentFormat as Format, record, options);
}

/** The path and new value of each part that differs. A migration shares the parts that it leaves alone. */
function changes(before: unknown, after: unknown, path: string[]): [string[], unknown][] {
  if (before === after) return [];
  if (!isObject(before) || !isObject(after)) return [[path, after]];
  return Object.keys({ ...before, ...after }).flatMap((key) => changes(before[key], after[key], [...path, key]));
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
