import { type Counts, emptyCounts, totalOf } from "../../evaluation/counts.ts";
import { compareCodePoints } from "../code-point-order.ts";
import type { ResultEvent } from "../input/input-event.ts";
import { categoryOf, compareOutcomes, compareStatuses, outcomeOf } from "./outcome.ts";
import { addTrial, judgeTally, type PopulationTally, startTally } from "./population-tally.ts";
import type { Outcome, Tally } from "./run-summary.ts";
import { Shortlist } from "./shortlist.ts";

const MAX_FAILURES = 200;

/** What results come to by themselves, before the ledger says whether they are all there. */
export interface Judgement extends Tally {
  /** Whether there is a result, and every population and every result outside one is safe. */
  safe: boolean;
  /** What is wrong with each population that is not complete. */
  gaps: string[];
}

/** Counts and judges a result at a time. It keeps only counts, populations and bounded lists, whatever the order. */
export class Summarizer {
  readonly #counts = emptyCounts();
  readonly #categories = new Map<string, Counts>();
  readonly #populations = new Map<string, PopulationTally>();
  readonly #failures = new Shortlist<Outcome>(MAX_FAILURES, compareOutcomes);

  add(event: ResultEvent): void {
    const { status, population } = event.result;
    const category = categoryOf(event.result);
    const counts = this.#categories.get(category) ?? emptyCounts();
    this.#categories.set(category, counts);
    counts[status]++;
    this.#counts[status]++;

    if (population) {
      const tally = this.#populations.get(population.id) ?? startTally(event, population);
      this.#populations.set(population.id, tally);
      addTrial(tally, event, population);
    } else if (status !== "safe") this.#failures.add(outcomeOf(event));
  }

  finish(): Judgement {
    const judged = [...this.#populations.values()].map(judgeTally);
    const populations = judged
      .map(({ population }) => population)
      .sort(
        (a, b) =>
          compareStatuses(a.status, b.status) || compareCodePoints(a.test, b.test) || compareCodePoints(a.id, b.id),
      );
    return {
      safe:
        totalOf(this.#counts) > 0 && this.#failures.count === 0 && populations.every(({ status }) => status === "safe"),
      gaps: judged.flatMap(({ reason }) => reason ?? []),
      counts: this.#counts,
      categories: [...this.#categories]
        .map(([name, counts]) => ({ name, counts }))
        .sort((a, b) => compareCodePoints(a.name, b.name)),
      populations,
      failures: this.#failures.first(),
      failureCount: this.#failures.count,
    };
  }
}

export function judgeResults(events: Iterable<ResultEvent>): Judgement {
  const summarizer = new Summarizer();
  for (const event of events) summarizer.add(event);
  return summarizer.finish();
}
