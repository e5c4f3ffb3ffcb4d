import type { ResultRecord as RecordV1 } from "../../generated/typescript/trace.v1/types.ts";
import { type Checked, refuse } from "./issue.ts";
import { quote } from "./printable.ts";

/** Options of `migrateRecord`. */
export interface MigrateOptions {
  /** The real id for each population whose id is empty, by the node id of its test. An id is never made up. */
  populationIds?: Readonly<Record<string, string>>;
}

/** What becomes of a stored field, or of each object of a type. A step may have several of these. */
export interface Step {
  /** The field's new name, in the same object. */
  renameTo?: string;
  /** The field's values are thrown away, on purpose. */
  drop?: true;
  /** Where the default has changed: an absent field gets the `old` one written out, or comes to mean the `new` one. */
  default?: "old" | "new";
  /**
   * Gives a changed copy of the object, or its issues. The objects inside it are migrated already, and its own fields
   * not yet renamed or dropped; `original` is as it was stored. It must leave no value in a field that is gone.
   */
  convert?(object: never, options: MigrateOptions, original: never): Checked<object>;
  /** `convert` changes only what the new version would refuse. A record that it would take is then never parsed. */
  onlyMends?: true;
}

/** By version, and then by `Type.field` or `Type` as the version before names them. */
export type MigrationSteps = Record<string, Record<string, Step>>;

/**
 * What it takes to reach each version from the one before. `npm run generate` stops until each field that is gone or
 * has another default has a step. A trace's steps also serve for the results in logs and reports. Whatever a version
 * no longer accepts after its steps is refused.
 */
export const migrationSteps: MigrationSteps = {
  "trace.v2": { ResultRecord: { convert: supplyPopulationId, onlyMends: true } },
};

function supplyPopulationId(record: RecordV1, { populationIds = {} }: MigrateOptions): Checked<RecordV1> {
  const { population, metadata } = record.result;
  if (population?.id !== "") return { value: record };
  const test = record.pytest_nodeid ?? metadata?._pytest_nodeid;
  const id = typeof test === "string" && Object.hasOwn(populationIds, test) ? populationIds[test] : undefined;
  if (id) return { value: { ...record, result: { ...record.result, population: { ...population, id } } } };
  const advice =
    typeof test === "string"
      ? `give the real id for the test ${quote(test, 200)} with --population-ids (populationIds in code)`
      : "the record names no test, so set its real id in a copy, or run the trials again";
  return refuse("schema", "/result/population/id", `is empty, which v2 refuses; ${advice}`);
}
