import { format } from "../../generated/typescript/current/trace.ts";
import type { ResultRecord } from "../../generated/typescript/current.ts";
import { versions } from "../../generated/typescript/versions/trace.ts";
import { checkDocument } from "./document.ts";
import { valueOrThrow } from "./issue.ts";
import type { MigrateOptions } from "./migrate-steps.ts";
import { upgrade, versionOf } from "./upgrade.ts";

/**
 * Converts a record of an earlier major to the current one, and invents nothing. The argument is left as it is, though
 * the result shares its unchanged parts. A current record is validated and returned.
 *
 * @throws `SchemaError` when the record is invalid in its own major, or cannot be converted without inventing data.
 */
export function migrateRecord(record: unknown, options: MigrateOptions = {}): ResultRecord {
  const version = versionOf(versions, record);
  if (version) valueOrThrow(checkDocument(version.format, record));
  const upgraded = version ? valueOrThrow(upgrade(versions, version, "document", record, options)) : record;
  return valueOrThrow(checkDocument(format, upgraded));
}
