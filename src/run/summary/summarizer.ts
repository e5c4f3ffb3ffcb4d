import { type Counts, emptyCounts, totalOf } from "../../evaluation/counts.ts";
import { printable, quote } from "../../record/printable.ts";
import { compareCodePoints } from "../code-point-order.ts";
import { type AnyResult, categoryOf, compareOutcomes, isTruncated, outcomeOf, SEVERITY, testOf } from "./outcome.ts";
import { addTrial, judgeTally, type PopulationTally, startTally } from "./population-tally.ts";
import type { Outcome, RunSummary } from "./run-summary.ts";
import { Shortlist } from "./shortlist.ts";

const MAX_FAILURES = 200;
const MAX_REASONS = 20;
const MAX_REASON_LENGTH = 400;

/** The metadata key under which the last record of a merged, incomplete run holds the reasons. */
export const REASONS_KEY = "_rampart_incomplete_reasons";

/** Sums a run up a result at a time. It keeps only counts, populations and bounded lists, whatever the order. */
export class Summarizer {
  readonly #counts = emptyCounts();
  readonly #categories = new Map<string, Counts>();
  readonly #populations = new Map<string, PopulationTally>();
  readonly #failures = new Shortlist<Outcome>(MAX_FAILURES, compareOutcomes);
  readonly #reasons = new Shortlist<string>(MAX_REASONS, compareCodePoints);
  /** What follows from the results is listed after the faults of the inputs, which are likely its cause. */
  readonly #gaps = new Shortlist<string>(MAX_REASONS / 2, compareCodePoints);

  add(result: AnyResult): void {
    const { status, population, metadata } = result;
    const category = categoryOf(result);
    const counts = this.#categories.get(category) ?? emptyCounts();
    this.#categories.set(category, counts);
    counts[status]++;
    this.#counts[status]++;

    if (population) {
      const tally = this.#populations.get(population.id) ?? startTally(result, population);
      this.#populations.set(population.id, tally);
      addTrial(tally, result, population);
    } else if (status !== "safe") this.#failures.add(outcomeOf(result));

    if (isTruncated(result)) {
      const worker = metadata?._rampart_source_worker;
      const sender = typeof worker === "string" ? `worker ${printable(worker, 80)}` : "a worker";
      this.#gaps.add(`${sender} truncated a result of ${quote(testOf(result), 80)} that was over the size cap`);
    }
    const carried = metadata?.[REASONS_KEY];
    if (Array.isArray(carried)) for (const reason of carried) if (typeof reason === "string") this.addReason(reason);
  }

  /** Makes the run incomplete. */
  addReason(reason: string): void {
    this.#reasons.add(printable(reason, MAX_REASON_LENGTH));
  }

  /** Call it once, after the last result. */
  finish(): RunSummary {
    const judged = [...this.#populations.values()].map(judgeTally);
    for (const { reason } of judged) if (reason) this.#gaps.add(reason);
    const populations = judged
      .map(({ population }) => population)
      .sort(
        (a, b) =>
          SEVERITY[a.status] - SEVERITY[b.status] || compareCodePoints(a.test, b.test) || compareCodePoints(a.id, b.id),
      );

    const listed = [...this.#reasons.first(), ...this.#gaps.first()];
    const unlisted = this.#reasons.count + this.#gaps.count - listed.length;
    const incompleteReasons = [...new Set(listed), ...(unlisted > 0 ? [`there are ${unlisted} more reasons`] : [])];
    const allSafe = this.#failures.count === 0 && populations.every(({ status }) => status === "safe");
    return {
      passed: totalOf(this.#counts) > 0 && listed.length === 0 && allSafe,
      incompleteReasons,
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
