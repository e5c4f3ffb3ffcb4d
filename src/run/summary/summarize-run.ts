import type { Result } from "../../../generated/typescript/trace.v2/types.ts";
import { checkDocument } from "../../record/document.ts";
import { summarizeIssues } from "../../record/issue.ts";
import { resultFormat } from "../transport/formats.ts";
import type { RunSummary } from "./run-summary.ts";
import { Summarizer } from "./summarizer.ts";

/**
 * Judges results that are already in memory as one run. An invalid one makes it incomplete, as does each of
 * `incompleteReasons`, by which you tell of losses that only you know of.
 */
export function summarizeRun(results: Iterable<Result>, incompleteReasons: readonly string[] = []): RunSummary {
  const summarizer = new Summarizer();
  let position = 0;
  for (const result of results) {
    const { issues } = checkDocument(resultFormat, result);
    if (issues) summarizer.addReason(`result ${position}: ${summarizeIssues(issues)}`);
    else summarizer.add(result);
    position++;
  }
  for (const reason of incompleteReasons) summarizer.addReason(reason);
  return summarizer.finish();
}
