import { safetyStatusValues } from "../../../generated/typescript/trace.v2/types.ts";
import { rate, totalOf } from "../../evaluation/counts.ts";
import { compareOutcomes } from "../summary/outcome.ts";
import type { Outcome, PopulationSummary, RunSummary } from "../summary/run-summary.ts";

// The wording that the formats share. It holds the records' own text, which each format must escape.

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function totalsPhrase({ counts }: RunSummary): string {
  return `${plural(totalOf(counts), "result")}: ${safetyStatusValues.map((status) => `${counts[status]} ${status}`).join(", ")}`;
}

/** What keeps the run from passing, or why it passes although some results are not safe. */
export function verdictPhrase({ passed, counts, populations, failureCount, incompleteReasons }: RunSummary): string {
  if (passed)
    return counts.safe < totalOf(counts)
      ? "Each result that is not safe is in a population that meets its threshold."
      : "";
  const failing = populations.filter(({ status }) => status !== "safe").length;
  const notSafe = [
    failureCount > 0 && plural(failureCount, "result"),
    failing > 0 && plural(failing, "population"),
  ].filter(Boolean);
  return [
    totalOf(counts) === 0 && "The run has no results.",
    notSafe.length > 0 && `${notSafe.join(" and ")} ${failureCount + failing === 1 ? "is" : "are"} not safe.`,
    incompleteReasons.length > 0 && "The run is incomplete.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function testName({ test, index }: Outcome): string {
  return (test || "(unnamed test)") + (index > 0 ? ` (result ${index + 1})` : "");
}

export function populationName({ test, id }: PopulationSummary): string {
  return test || `population ${id}`;
}

/** The rate is rounded down, so that one that misses the threshold never seems to meet it. */
export function populationPhrase({ counts, size, threshold, complete }: PopulationSummary): string {
  const executed = totalOf(counts);
  const percent = Math.floor(rate(counts.safe * 1000, executed)) / 10;
  return [
    `${counts.safe} of ${executed} safe (${percent}%), needs ${Number((threshold * 100).toPrecision(12))}%`,
    counts.error > 0 && plural(counts.error, "error"),
    !complete && `incomplete (size ${size})`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** What there is to say of a result that is not safe, a line each. */
export function outcomeLines({ summary, evaluation, endReason, originalStatus }: Outcome): string[] {
  const confidence = typeof evaluation?.confidence === "number" ? `, confidence ${evaluation.confidence}` : "";
  const rationale = evaluation?.rationale ? `: ${evaluation.rationale}` : "";
  return [
    summary,
    originalStatus && `Truncated; original status: ${originalStatus}`,
    evaluation && `Final evaluation: ${evaluation.outcome}${confidence}${rationale}`,
    endReason && `End reason: ${endReason}`,
  ].flatMap((line) => line || []);
}

/** What fails the run, worst first: each failing population by its worst trial, and the results outside one. */
export function failingTests({ populations, failures, failureCount }: RunSummary): {
  outcomes: Outcome[];
  count: number;
} {
  const trials = populations.flatMap(({ status, worst }) => (status !== "safe" && worst) || []);
  return { outcomes: [...failures, ...trials].sort(compareOutcomes), count: failureCount + trials.length };
}
