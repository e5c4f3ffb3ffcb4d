import { UsageError } from "../../common/usage-error.ts";
import type { CollectedRun, Keep } from "../collector.ts";
import type { Input } from "../input/input.ts";
import { type CollectOptions, collectRun } from "../read-run.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import { changesSince } from "./changes.ts";
import { type TestRecord, TestTally } from "./test-tally.ts";

/** An earlier run, as far as a comparison needs it. */
export interface Baseline {
  summary: RunSummary;
  tests: Map<string, TestRecord>;
}

async function collectTests<T>(
  inputs: Input[],
  options: CollectOptions,
  keep?: Keep<T>,
): Promise<CollectedRun<T> & Baseline> {
  const tally = new TestTally();
  const run = await collectRun(inputs, options, (event) => {
    tally.add(event);
    return keep?.(event);
  });
  return { ...run, tests: tally.finish(run.summary.populations) };
}

/** Reads an earlier run. What is expected of the present one, such as its commit, is not expected of this. */
export async function readBaseline(
  inputs: Input[],
  { maxBytes, allowSkipped, omitText, onBytes }: CollectOptions,
): Promise<Baseline> {
  const baseline = await collectTests(inputs, {
    maxBytes,
    allowSkipped,
    omitText,
    onBytes,
    detail: "summary",
    isBaseline: true,
  });
  if (baseline.tests.size > 0) return baseline;
  const [cause = "give the records, logs or report of an earlier run"] = baseline.summary.incompleteReasons;
  throw new UsageError(`the baseline has no results to compare with: ${cause}`);
}

/** Like `collectRun`, and the summary says what has changed since the baseline. */
export async function collectAgainst<T>(
  baseline: Baseline,
  inputs: Input[],
  options: CollectOptions & { allowRemoved?: string[] },
  keep?: Keep<T>,
): Promise<CollectedRun<T>> {
  const { tests, summary, ...run } = await collectTests(inputs, options, keep);
  const changes = changesSince(baseline.tests, tests, options.allowRemoved);
  const { runs, incompleteReasons } = baseline.summary;
  const passed = summary.passed && !changes.some(({ fails }) => fails);
  return {
    ...run,
    summary: { ...summary, passed, baseline: { runs, incomplete_reasons: incompleteReasons, changes } },
  };
}
