import type { ChangeKind, ReportBaseline, ReportChange } from "../../../generated/typescript/current/report.ts";
import { runPhrase, UNNAMED } from "./phrases.ts";

// The wording of a comparison with a baseline. It holds the records' own text, which each format must escape.

export const BASELINE_HEADING = "Since the baseline";
const MAX_REASONS = 3;
const LABELS: Record<ChangeKind, string> = {
  vanished: "vanished",
  newly_failing: "newly fails",
  weakened: "weakened",
  fixed: "fixed",
  new: "new",
};

/** Which run the baseline is, whether it is whole, and how many changes there are of each kind, a line each. */
export function baselineLines({ runs, incomplete_reasons: reasons, changes }: ReportBaseline): string[] {
  const counts = Object.entries(LABELS).flatMap(([kind, label]) => {
    const { length } = changes.filter((change) => change.kind === kind);
    return length === 0 ? [] : `${length} ${length > 1 ? label.replace("fails", "fail") : label}`;
  });
  return [
    ...runs.slice(0, 1).map((run) => `Baseline: ${runPhrase(run)}`),
    ...(reasons.length > 0 ? ["The baseline is incomplete, so a test may have vanished or weakened unseen:"] : []),
    ...reasons.slice(0, MAX_REASONS),
    changes.length > 0 ? `Tests: ${counts.join(", ")}.` : "No test has changed.",
  ];
}

/** Whether a change goes with a failure of the run: its own, or that of its test. */
export function isFailure({ fails, kind }: ReportChange): boolean {
  return fails || kind === "newly_failing";
}

export function changeWords(change: ReportChange): { label: string; name: string; detail: string } {
  return { label: LABELS[change.kind], name: change.test || UNNAMED, detail: detailOf(change) };
}

function detailOf({ kind, fails, p_value: p = 1, ...counts }: ReportChange): string {
  const before = `${counts.safe_before} of ${counts.total_before} safe`;
  const now = `${counts.safe_now} of ${counts.total_now} safe`;
  if (kind === "new") return now;
  if (kind === "vanished")
    return `was ${before}, now no results; ${fails ? "if intended, give --allow-removed" : "allowed"}`;
  if (kind !== "weakened") return `was ${before}, now ${now}`;
  const chance = p < 0.001 ? "p < 0.001" : `p = ${Number(p.toPrecision(3))}`;
  return `was ${before}, now ${now}: ${fails ? "more than chance explains" : "within chance"} (${chance})`;
}
