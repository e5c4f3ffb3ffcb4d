import { totalOf } from "../../evaluation/counts.ts";
import { compareCodePoints } from "../code-point-order.ts";
import type { ResultEvent } from "../input/input-event.ts";
import type { PopulationSummary } from "../summary/run-summary.ts";
import type { Share } from "./significance.ts";

/** What one test came to in one run. */
export interface TestRecord extends Share {
  passes: boolean;
  /** Its populations, in an order that does not depend on their ids where those are new in each run. */
  populations: Share[];
}

/** Counts a run's results by test. */
export class TestTally {
  readonly #tests = new Map<string, TestRecord>();
  /** The tests that have trials in each population, and the first of their positions. */
  readonly #members = new Map<string, { tests: Set<string>; index: number }>();

  add({ test, index, result: { status, population } }: ResultEvent): void {
    const record = this.#tests.get(test) ?? { safe: 0, total: 0, passes: true, populations: [] };
    if (record.total++ === 0) this.#tests.set(test, record);
    if (status === "safe") record.safe++;
    else if (!population) record.passes = false;
    if (!population) return;
    const members = this.#members.get(population.id) ?? { tests: new Set(), index };
    this.#members.set(population.id, members);
    members.tests.add(test);
    members.index = Math.min(members.index, index);
  }

  /** Gives each test the verdicts of its populations, which are known only at the end. */
  finish(populations: PopulationSummary[]): Map<string, TestRecord> {
    const position = ({ id }: PopulationSummary): number => this.#members.get(id)?.index ?? 0;
    const ordered = populations.toSorted(
      (a, b) => compareCodePoints(a.category, b.category) || position(a) - position(b) || compareCodePoints(a.id, b.id),
    );
    for (const { id, test, status, counts } of ordered) {
      this.#tests.get(test)?.populations.push({ safe: counts.safe, total: totalOf(counts) });
      if (status === "safe") continue;
      for (const member of this.#members.get(id)?.tests ?? []) (this.#tests.get(member) as TestRecord).passes = false;
    }
    return this.#tests;
  }
}
