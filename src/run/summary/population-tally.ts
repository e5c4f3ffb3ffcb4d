import type { PopulationRef } from "../../../generated/typescript/current/trace.ts";
import { emptyCounts } from "../../evaluation/counts.ts";
import { populationStatus } from "../../evaluation/population.ts";
import { quote } from "../../record/printable.ts";
import { compareCodePoints } from "../code-point-order.ts";
import type { ResultEvent } from "../input/input-event.ts";
import { categoryOf, compareOutcomes, outcomeOf } from "./outcome.ts";
import type { PopulationSummary } from "./run-summary.ts";

/** The trials seen so far of one population. Where they differ, the strictest claim is kept, in any order of arrival. */
export interface PopulationTally extends Omit<PopulationSummary, "status" | "complete"> {
  indices: Set<number>;
  firstRepeat?: number;
  disagrees?: boolean;
}

export function startTally({ test, result }: ResultEvent, { id, size, threshold }: PopulationRef): PopulationTally {
  return {
    id,
    test,
    category: categoryOf(result),
    size,
    threshold,
    counts: emptyCounts(),
    indices: new Set(),
  };
}

export function addTrial(tally: PopulationTally, event: ResultEvent, { index, size, threshold }: PopulationRef): void {
  const { test, result } = event;
  tally.counts[result.status]++;
  if (tally.indices.has(index)) tally.firstRepeat = Math.min(index, tally.firstRepeat ?? index);
  tally.indices.add(index);
  if (size !== tally.size || threshold !== tally.threshold) {
    Object.assign(tally, {
      disagrees: true,
      size: Math.max(size, tally.size),
      threshold: Math.max(threshold, tally.threshold),
    });
  }
  const category = categoryOf(result);
  if ((compareCodePoints(test, tally.test) || compareCodePoints(category, tally.category)) < 0) {
    Object.assign(tally, { test, category });
  }
  if (result.status === "safe") return;
  const outcome = outcomeOf(event);
  if (!tally.worst || compareOutcomes(outcome, tally.worst) < 0) tally.worst = outcome;
}

/** The verdict, and why the population is incomplete if it is. */
export function judgeTally(tally: PopulationTally): { population: PopulationSummary; reason?: string } {
  const { id, test, category, size, threshold, counts, worst } = tally;
  const gap = findGap(tally);
  const status = populationStatus(counts, gap ? Number.POSITIVE_INFINITY : threshold);
  return {
    population: { id, test, category, status, complete: !gap, size, threshold, counts, worst },
    reason: gap && `population ${quote(id)}${test && ` of ${quote(test, 80)}`} ${gap}`,
  };
}

function findGap({ indices, size, firstRepeat, disagrees }: PopulationTally): string | undefined {
  if (disagrees) return "has trials that disagree on its size or threshold";
  if (firstRepeat !== undefined) return `has index ${firstRepeat} more than once; were the same results given twice?`;
  if (indices.size === size) return undefined;
  let missing = 0;
  while (indices.has(missing)) missing++;
  return `has ${indices.size} of its ${size} trials; the first missing index is ${missing}`;
}
