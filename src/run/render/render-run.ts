import type { Input } from "../input/input.ts";
import type { InputOptions } from "../input/read-input.ts";
import type { Expectations } from "../ledger/standing.ts";
import { collectRun } from "../read-run.ts";
import { jsonReport, keepForReport } from "../report/json-report.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import type { Text } from "../whole-file.ts";
import { keepForJunit, renderJunit } from "./junit.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderText } from "./text.ts";

export type ReportFormat = "text" | "json" | "markdown" | "junit";

/** Reads a run, keeping only as much of it as the format needs, and gives its summary and its text in pieces. */
export async function renderRun(
  inputs: Input[],
  format: ReportFormat,
  options: InputOptions & Expectations & { color?: boolean },
): Promise<{ summary: RunSummary; pieces: Text }> {
  if (format === "json") {
    const run = await collectRun(inputs, options, keepForReport);
    return { summary: run.summary, pieces: jsonReport(run) };
  }
  if (format === "junit") {
    const run = await collectRun(inputs, { ...options, detail: "summary" }, keepForJunit);
    return { summary: run.summary, pieces: renderJunit(run) };
  }
  const { summary } = await collectRun(inputs, { ...options, detail: "summary" });
  return {
    summary,
    pieces: format === "markdown" ? renderMarkdown(summary) : await renderText(summary, options.color),
  };
}
