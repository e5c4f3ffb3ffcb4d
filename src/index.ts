export * from "../generated/typescript/current.ts";
export type { ReadOptions } from "./record/document.ts";
export {
  type Checked,
  type Issue,
  type IssueCode,
  SchemaError,
  UnsupportedSchemaVersionError,
} from "./record/issue.ts";
export { type ByteStream, type RecordEntry, readRecords } from "./record/read-records.ts";
export { recordSchema } from "./record/record-schema.ts";
export { serializeRecord } from "./record/serialize-record.ts";
