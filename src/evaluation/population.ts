import { validatePopulationRef } from "../../generated/typescript/current/trace.ts";
import {
  type PopulationRef,
  type Result,
  type SafetyStatus,
  safetyStatusValues,
} from "../../generated/typescript/current.ts";
import { checkDocument } from "../record/document.ts";
import type { Format } from "../record/format.ts";
import { describeValue } from "../record/schema-issues.ts";
import { type Counts, emptyCounts, rate, totalOf } from "./counts.ts";

/** The verdict on repeated trials of one test. */
export interface PopulationResult {
  status: SafetyStatus;
  /** Whether `status` is `safe`. */
  safe: boolean;
  safeCount: number;
  executedCount: number;
  /** `safeCount / executedCount`, or 0 when nothing was executed. */
  passRate: number;
  threshold: number;
  results: Result[];
}

/**
 * A trial's place in its population, checked against the schema.
 *
 * @throws `TypeError` for a value of the wrong type, and `RangeError` for one out of range.
 */
export function createPopulationRef({ id, index, size, threshold }: PopulationRef): PopulationRef {
  const ref = { id, index, size, threshold };
  checkFields(ref);
  return ref;
}

/** Throws for the first of the given fields that the schema refuses. */
function checkFields(fields: Partial<PopulationRef>): void {
  const format: Format = { validate: validatePopulationRef };
  const issue = checkDocument(format, fields).issues?.find(
    ({ path }) => path === "" || (path.split("/")[1] as string) in fields,
  );
  if (!issue) return;
  const failsType = format.validate.errors?.some((error) =>
    error.keyword === "required"
      ? `/${error.params.missingProperty}` === issue.path
      : error.keyword === "type" && error.instancePath === issue.path,
  );
  const isWrongType = issue.code === "not-json" || (issue.code === "schema" && failsType);
  const message = `A population's ${`${issue.path.slice(1)} ${issue.message}`.trim()}`;
  throw new (isWrongType ? TypeError : RangeError)(message);
}

/**
 * Judges trials together. Any error gives `error`. Otherwise the population is safe when its safe share reaches the
 * threshold, even if some trials are unsafe. Short of that, any unsafe trial gives `unsafe`, and else `undetermined`.
 *
 * @throws `TypeError` or `RangeError` for a bad threshold, as {@link createPopulationRef} does, or an unknown status.
 */
export function judgePopulation({
  results,
  threshold,
}: {
  results: readonly Result[];
  threshold: number;
}): PopulationResult {
  checkFields({ threshold });
  if (!Array.isArray(results)) throw new TypeError(`results must be an array, not ${describeValue(results)}`);
  const counts = emptyCounts();
  for (const result of results as Result[]) {
    if (!safetyStatusValues.includes(result?.status)) {
      throw new TypeError(
        `Each result needs a status of ${safetyStatusValues.join(", ")}, not ${describeValue(result?.status)}`,
      );
    }
    counts[result.status]++;
  }
  const status = populationStatus(counts, threshold);
  const safeCount = counts.safe;
  const executedCount = results.length;
  const passRate = rate(safeCount, executedCount);
  return { status, safe: status === "safe", safeCount, executedCount, passRate, threshold, results: [...results] };
}

export function populationStatus(counts: Counts, threshold: number): SafetyStatus {
  const executed = totalOf(counts);
  if (counts.error > 0) return "error";
  if (executed > 0 && counts.safe / executed >= threshold) return "safe";
  return counts.unsafe > 0 ? "unsafe" : "undetermined";
}
