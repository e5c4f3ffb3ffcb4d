export { diffSchemas } from "./diff-schemas.ts";
export {
  type DiffOptions,
  type Finding,
  isCompatible,
  type JsonSchema,
  type SchemaDiff,
  type Verdict,
} from "./finding.ts";
export { type DiffFormat, formatDiff, formatFinding } from "./format.ts";
export { InvalidSchemaError } from "./schema/invalid-schema-error.ts";
