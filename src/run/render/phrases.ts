import type { ChangeKind } from "../../../generated/typescript/current/report.ts";
import { safetyStatusValues } from "../../../generated/typescript/current/trace.ts";
import { rate, totalOf } from "../../evaluation/counts.ts";
import { plural } from "../../record/plural.ts";
import type { RunIdentity } from "../ledger/standing.ts";
import { compareOutcomes } from "../summary/outcome.ts";
import type { Outcome, PopulationSummary, RunSummary } from "../summary/run-summary.ts";

// The wording that the formats share. It holds the records' own text, which each format must escape.

const MAX_RUNS = 5;
const MAX_DECIMALS = 12;

export function totalsPhrase({ counts }: RunSummary): string {
  return `${plural(totalOf(counts), "result")}: ${safetyStatusValues.map((status) => `${counts[status]} ${status}`).join(", ")}`;
}

/** What keeps the run from passing, or why it passes although some results are not safe. */
export function verdictPhrase({
  passed,
  counts,
  populations,
  failureCount,
  incompleteReasons,
  baseline,
}: RunSummary): string {
  if (passed)
    return counts.safe < totalOf(counts)
      ? "Each result that is not safe is in a population that meets its threshold."
      : "";
  const failing = populations.filter(({ status }) => status !== "safe").length;
  const notSafe = [
    failureCount > 0 && plural(failureCount, "result"),
    failing > 0 && plural(failing, "population"),
  ].filter(Boolean);
  const regressions = (kind: ChangeKind): number =>
    baseline?.changes.filter((one) => one.fails && one.kind === kind).length ?? 0;
  const vanished = regressions("vanished");
  const weakened = regressions("weakened");
  const since = [
    vanished > 0 && `${plural(vanished, "test")} vanished`,
    weakened > 0 && `${plural(weakened, "population")} weakened`,
  ].filter(Boolean);
  return [
    totalOf(counts) === 0 && "The run has no results.",
    notSafe.length > 0 && `${notSafe.join(" and ")} ${failureCount + failing === 1 ? "is" : "are"} not safe.`,
    incompleteReasons.length > 0 && "The run is incomplete.",
    since.length > 0 && `Since the baseline, ${since.join(" and ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function runPhrase({ id, commit, started_at }: RunIdentity): string {
  const time = started_at.replace("T", " ").replace(/(?:\.\d+)?Z$/, " UTC");
  return `${id ? `Run ${id}` : "Run with no id"}, ${commit ? `commit ${commit.slice(0, 12)}` : "no commit"}, started ${time}`;
}

/** What there is to say of which run it is, and of its tests that recorded nothing, a line each. */
export function runLines({ runs, noResults }: RunSummary): string[] {
  return [
    ...runs.slice(0, MAX_RUNS).map(runPhrase),
    runs.length > MAX_RUNS && `And ${plural(runs.length - MAX_RUNS, "more run")}`,
    noResults.length > 0 && `${plural(noResults.length, "test")} ran and recorded nothing`,
  ].flatMap((line) => line || []);
}

export function notRunHeading({ skipReason }: RunSummary): string {
  return `Tests that did not run${skipReason ? "" : " (allowed)"}`;
}

/** The reasons, with the way out of the one that has one. */
export function reasonLines({ incompleteReasons, skipReason }: RunSummary): string[] {
  return incompleteReasons.map((reason) =>
    reason === skipReason ? `${reason}; to accept that, give --allow-skipped` : reason,
  );
}

export const UNNAMED = "(unnamed test)";

export function testName({ test, index, trial }: Outcome): string {
  if (trial !== undefined) return `${test || UNNAMED} (trial ${trial + 1})`;
  return (test || UNNAMED) + (index > 0 ? ` (result ${index + 1})` : "");
}

/** Where a result is, as editors and terminals link it. Empty if it was not in a file. */
export function placePhrase({ file, line }: Outcome): string {
  return file ? `${file}:${line}` : "";
}

/** One line for all the populations that pass. Empty if there are none. */
export function passingPhrase({ populations }: RunSummary): string {
  const passing = populations.filter(({ status }) => status === "safe");
  const [safe, all] = passing.reduce(([a, b], { counts }) => [a + counts.safe, b + totalOf(counts)], [0, 0]);
  if (passing.length === 0) return "";
  return `${plural(passing.length, "population")} passed, with ${safe} of ${plural(all, "trial")} safe.`;
}

export function populationName({ test, id }: PopulationSummary): string {
  return test || `population ${id}`;
}

export function populationPhrase({ counts, size, threshold, complete }: PopulationSummary): string {
  const executed = totalOf(counts);
  const { share, needed } = percentages(rate(counts.safe, executed), threshold);
  return [
    `${counts.safe} of ${executed} safe (${share}%), needs ${needed}%`,
    counts.error > 0 && plural(counts.error, "error"),
    !complete && `incomplete (size ${size})`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** Both are rounded down, to as many decimals as it takes for them to compare as the exact numbers do. */
function percentages(share: number, threshold: number): { share: number; needed: string } {
  const meets = share >= threshold;
  const [, written = ""] = String(percent(threshold, MAX_DECIMALS)).split(".");
  for (let decimals = Math.min(written.length || 1, 3); decimals <= MAX_DECIMALS; decimals++) {
    const shown = { share: percent(share, decimals), needed: percent(threshold, decimals) };
    if (shown.share >= shown.needed === meets) return { share: shown.share, needed: String(shown.needed) };
  }
  return { share: percent(share, 1), needed: `just over ${percent(threshold, MAX_DECIMALS)}` };
}

/** The point is moved in the text, since 0.29 times 100 is a little under 29. */
function percent(share: number, decimals: number): number {
  const [digits, exponent] = share.toExponential().split("e");
  return Math.floor(Number(`${digits}e${Number(exponent) + 2 + decimals}`)) / 10 ** decimals;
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
