import { additions } from "../../generated/typescript/additions.ts";
import type { ResultRecord } from "../../generated/typescript/current.ts";
import { currentFormat, traceFormats } from "../../generated/typescript/traces.ts";
import { checkDocument } from "./document.ts";
import type { Format } from "./format.ts";
import { type Checked, type Issue, MAX_ISSUES, valueOrThrow } from "./issue.ts";
import { isObject } from "./json-object.ts";
import { type MigrateOptions, migrationSteps, type OldRecord } from "./migrate-steps.ts";
import { toPointer } from "./pointer.ts";

const majors = /* @__PURE__ */ Object.entries<Format>(traceFormats);

/**
 * Converts a record of an earlier major to the current one. It changes only the version, and an empty population id for
 * which you supply the real one. The argument is left as it is, though the result shares its unchanged parts.
 * A current record is validated and returned.
 *
 * @throws `SchemaError` when the record is invalid in its own major, or cannot be converted without inventing data.
 */
export function migrateRecord(record: unknown, options: MigrateOptions = {}): ResultRecord {
  const old = valueOrThrow(checkDocument(formatOf(record), record));
  return valueOrThrow(checkDocument(currentFormat, valueOrThrow(upgrade(old, options))));
}

/** The format that a value says it has. For an unknown version it is the current one, which will refuse it. */
function formatOf(record: unknown): Format<OldRecord> {
  const named = majors.find(([, { stamp }]) => isObject(record) && record.version === stamp?.value);
  return (named?.[1] ?? currentFormat) as Format<OldRecord>;
}

/** Takes a valid record through each later major. The caller validates what comes out. */
export function upgrade(old: OldRecord, options: MigrateOptions): Checked<OldRecord> {
  let record = old;
  const issues: Issue[] = [];
  for (const [major, { stamp }] of majors.slice(majors.findIndex(([, format]) => format === formatOf(old)) + 1)) {
    const message = `has no meaning in ${record.version} and would gain one in ${stamp?.value}; rename or remove it first`;
    const taken = (additions[Number(major)] ?? []).flatMap((path) => occupied(record, path, []));
    issues.push(...taken.slice(0, MAX_ISSUES).map((path): Issue => ({ code: "schema", path, message })));
    const step = migrationSteps[Number(major)]?.(record, options) ?? { value: record };
    issues.push(...(step.issues ?? []));
    record = { ...(step.value ?? record), version: String(stamp?.value) };
  }
  return issues.length > 0 ? { issues: issues.slice(0, MAX_ISSUES) } : { value: record };
}

/** The pointers along a path at which there is a value other than null. */
function occupied(value: unknown, [key, ...rest]: (string | null)[], above: string[]): string[] {
  if (value === undefined || value === null) return [];
  if (key === undefined) return [toPointer(above)];
  const members = value as Record<string, unknown>;
  return (key === null ? Object.keys(members) : [key]).flatMap((one) => occupied(members[one], rest, [...above, one]));
}
