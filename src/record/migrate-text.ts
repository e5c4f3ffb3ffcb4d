import { applyEdits, modify } from "jsonc-parser";
import { format as currentFormat, VERSION } from "../../generated/typescript/current/trace.ts";
import { versions } from "../../generated/typescript/versions/trace.ts";
import { decodeText, findIssues, maxBytesOf, type ReadOptions, readDocument, writeDocument } from "./document.ts";
import type { Checked, Issue } from "./issue.ts";
import { isObject } from "./json-object.ts";
import type { MigrateOptions } from "./migrate-steps.ts";
import { stringifyExact } from "./stringify-exact.ts";
import { upgrade, type Version } from "./upgrade.ts";

/** Converts the text of a record of any major to one line in the current major. `line` is where it starts. */
export function migrateText(bytes: Uint8Array, options: MigrateOptions & ReadOptions, line: number): Checked<string> {
  const text = decodeText(bytes, maxBytesOf(currentFormat, options));
  if (text.issues) return text;
  const old = readAnyMajor(text.value, bytes, options, line);
  if (old.issues) return old;
  const { version, record: stored } = old.value;
  const { value: record, issues } = upgrade(versions, version, "document", stored, options);
  if (issues) return { issues };

  // Changes to strings are made in the text, so that keys keep their order and `1.0` stays a float for Python.
  // A line break is never inside a string.
  const oneLine = text.value.includes("\n") ? text.value.replace(/[\r\n]\s*/g, "") : text.value;
  const edits = changes(stored, record, []);
  if (edits.length <= 1) {
    // The new text is valid only if the string that was replaced is the version.
    const restamped = oneLine.replace(`"${version.stamp.value}"`, `"${VERSION}"`);
    if (!findIssues(currentFormat, restamped, options)) return { value: restamped };
  }
  if (edits.every(([, value]) => value === undefined || typeof value === "string")) {
    const edited = edits.reduce((json, [path, value]) => applyEdits(json, modify(json, path, value, {})), oneLine);
    const reread = readDocument(currentFormat, edited, options);
    // An edit misses where a key is repeated.
    if (!reread.issues && stringifyExact(reread.value) === stringifyExact(record)) return { value: edited };
  }
  return writeDocument<unknown>(currentFormat, record, options);
}

/** The path and new value of each part that differs. A migration shares the parts that it leaves alone. */
function changes(before: unknown, after: unknown, path: string[]): [string[], unknown][] {
  if (before === after) return [];
  if (!isObject(before) || !isObject(after)) return [[path, after]];
  return Object.keys({ ...before, ...after }).flatMap((key) => changes(before[key], after[key], [...path, key]));
}

/** Tries the major that the text seems to name, then the others. One that none takes gets the current one's issue. */
function readAnyMajor(
  text: string,
  bytes: Uint8Array,
  options: ReadOptions,
  line: number,
): Checked<{ version: Version; record: unknown }> {
  const likely = versions.find(({ stamp }) => text.includes(`"${stamp.value}"`));
  let issues: Issue[] = [];
  for (const version of likely ? [likely, ...versions] : versions) {
    const read = readDocument(version.format, bytes, options, line);
    if (!read.issues) return { value: { version, record: read.value } };
    issues = read.issues;
    if (issues[0]?.code !== "unsupported-version") break;
  }
  return { issues };
}
