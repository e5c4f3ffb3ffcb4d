import type { ResultRecord as RecordV1 } from "../../generated/typescript/trace.v1/types.ts";
import { type Checked, refuse } from "./issue.ts";
import { quote } from "./printable.ts";

/** Options of `migrateRecord`. */
export interface MigrateOptions {
  /** The real id for each population whose id is empty, by the node id of its test. An id is never made up. */
  populationIds?: Readonly<Record<string, string>>;
}

/** A valid record of any major. */
export interface OldRecord {
  version: string;
  result: object;
}

type Step = (record: OldRecord, options: MigrateOptions) => Checked<OldRecord>;

/**
 * By major, what it takes to bring a record from the one before, beyond the new version stamp. A step copies what it
 * changes. Where a major has no step, a record that it no longer accepts is refused.
 */
export const migrationSteps: Record<number, Step> = {
  2: (record, options) => supplyPopulationId(record as RecordV1, options),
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
