export * from "../generated/typescript/current.ts";
export { createPopulationRef, judgePopulation, type PopulationResult } from "./evaluation/population.ts";
export { type Execution, executeTrials, type TrialOptions } from "./evaluation/trials.ts";
export {
  resolveAttackVerdict,
  resolveProbeVerdict,
  turnEvaluations,
  turnEvaluations as evalResults,
} from "./evaluation/verdict.ts";
export type { ReadOptions } from "./record/document.ts";
export {
  type Checked,
  type Issue,
  type IssueCode,
  SchemaError,
  UnsupportedSchemaVersionError,
} from "./record/issue.ts";
export { migrateRecord } from "./record/migrate-record.ts";
export type { MigrateOptions } from "./record/migrate-steps.ts";
export { type ByteStream, type RecordEntry, readRecords } from "./record/read-records.ts";
export { recordSchema } from "./record/record-schema.ts";
export { serializeRecord } from "./record/serialize-record.ts";
