import { format as currentFormat, VERSION } from "../../generated/typescript/current/trace.ts";
import { versions } from "../../generated/typescript/versions/trace.ts";
import {
  checkParsed,
  findIssues,
  maxBytesOf,
  parseDocument,
  type ReadOptions,
  writeDocument,
} from "../record/document.ts";
import type { Checked } from "../record/issue.ts";
import { isObject, type JsonObject } from "../record/json-object.ts";
import type { MigrateOptions } from "../record/migrate-steps.ts";
import { isCertainlyValid, locateIfCertain } from "../record/scan/fast-path.ts";
import type { Span } from "../record/scan/spans.ts";
import { addedKeysIfRestamp, upgrade, type Version, versionOf } from "../record/upgrade.ts";
import { Scanned } from "./input/scanned.ts";

type Options = MigrateOptions & ReadOptions;

/** A new string for the one at a span. */
interface Edit {
  span: Span;
  text: Buffer;
}

const CURRENT = versions.at(-1) as Version;
const STAMP = Buffer.from(JSON.stringify(VERSION));
const RESTAMPS = versions.flatMap((version) => {
  const unwantedKeys = addedKeysIfRestamp(versions, version);
  return unwantedKeys ? [{ ...version.format, unwantedKeys }] : [];
});

/** Converts the bytes of a record of any major to one line in the current major. `line` is where it starts. */
export function migrateLine(bytes: Uint8Array, options: Options, line: number): Checked<Buffer> {
  const value = restampIfCertain(bytes, options);
  return value ? { value } : migrateExactly(bytes, options, line);
}

/** What `migrateExactly` would give for a record that needs only the new version, without parsing it. */
export function restampIfCertain(bytes: Uint8Array, options: Options): Buffer | undefined {
  const maxBytes = maxBytesOf(currentFormat, options);
  for (const [index, format] of RESTAMPS.entries()) {
    const document = new Scanned(bytes);
    const span = document.field(locateIfCertain(format, bytes, maxBytes, 1) as Span<JsonObject>, CURRENT.stamp.key);
    if (!span) continue;
    // The next record is likely to be of the same major.
    if (index > 0) RESTAMPS.unshift(...RESTAMPS.splice(index, 1));
    const restamped = edited(document, [{ span, text: STAMP }]);
    return isCertainlyValid(currentFormat, restamped, maxBytes) ? restamped : undefined;
  }
  return undefined;
}

export function migrateExactly(bytes: Uint8Array, options: Options, line: number): Checked<Buffer> {
  const parsed = parseDocument(currentFormat, bytes, maxBytesOf(currentFormat, options), line);
  if (parsed.issues) return parsed;
  const version = versionOf(versions, parsed.value.json) ?? CURRENT;
  const stored = checkParsed(version.format, parsed.value);
  const { value: record, issues } = stored.issues
    ? stored
    : upgrade(versions, version, "document", stored.value, options);
  if (issues) return { issues };

  // Changes to strings are made in the text, so that keys keep their order and `1.0` stays a float for Python.
  const document = new Scanned(bytes);
  // A repeated key may hide a value that the scanner cannot pass, and then the record is written anew.
  const edits = parsed.value.isInspected && editsOf(document, document.whole(), stored.value, record);
  const text = edits && edited(document, edits);
  if (text && !findIssues(currentFormat, text, options)) return { value: text };
  const written = writeDocument<unknown>(currentFormat, record, options);
  return written.issues ? written : { value: Buffer.from(written.value) };
}

/** Nothing, unless only strings differ. A migration shares the parts that it leaves alone. */
function editsOf(document: Scanned, span: Span | undefined, before: unknown, after: unknown): Edit[] | undefined {
  if (before === after) return [];
  if (span && typeof after === "string") return [{ span, text: Buffer.from(JSON.stringify(after)) }];
  if (!isObject(before) || !isObject(after)) return undefined;
  const edits = Object.keys({ ...before, ...after }).map((key) =>
    before[key] === after[key]
      ? []
      : editsOf(document, document.field(span as Span<JsonObject>, key), before[key], after[key]),
  );
  return edits.includes(undefined) ? undefined : (edits.flat() as Edit[]);
}

function edited({ bytes }: Scanned, edits: Edit[]): Buffer {
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const { span, text } of edits.sort((a, b) => a.span.start - b.span.start)) {
    pieces.push(bytes.subarray(copied, span.start), text);
    copied = span.end;
  }
  const whole = Buffer.concat([...pieces, bytes.subarray(copied)]);
  // A line break is never inside a string.
  return whole.includes("\n") ? Buffer.from(whole.toString("latin1").replace(/[\r\n]\s*/g, ""), "latin1") : whole;
}
