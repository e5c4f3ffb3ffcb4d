import type { Text } from "../../common/whole-file.ts";
import { type Baseline, collectAgainst } from "../baseline/baseline.ts";
import type { CollectedRun, Keep } from "../collector.ts";
import type { Input } from "../input/input.ts";
import { type CollectOptions, collectRun } from "../read-run.ts";
import { jsonReport, keeperForReport } from "../report/json-report.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import { Exhibits } from "./html/exhibits.ts";
import { renderHtml } from "./html/page.ts";
import { keepForJunit, renderJunit } from "./junit.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderText } from "./text.ts";

export type ReportFormat = "text" | "json" | "markdown" | "junit" | "html";

interface RenderOptions extends CollectOptions {
  color?: boolean;
  baseline?: Baseline;
  allowRemoved?: string[];
}

/** Reads a run, keeping only as much of it as the format needs, and gives its summary and its text in pieces. */
export async function renderRun(
  inputs: Input[],
  format: ReportFormat,
  options: RenderOptions,
): Promise<{ summary: RunSummary; pieces: Text }> {
  function collect<T>(detail: CollectOptions["detail"], keep?: Keep<T>): Promise<CollectedRun<T>> {
    const reading = { ...options, detail: options.omitText ? "summary" : detail };
    return options.baseline
      ? collectAgainst(options.baseline, inputs, reading, keep)
      : collectRun(inputs, reading, keep);
  }
  if (format === "json") {
    const run = await collect("parts", keeperForReport(options));
    return { summary: run.summary, pieces: jsonReport(run) };
  }
  if (format === "junit") {
    const run = await collect("summary", keepForJunit);
    return { summary: run.summary, pieces: renderJunit(run) };
  }
  if (format === "html") {
    const exhibits = new Exhibits();
    const { summary } = await collect("summary", exhibits.add);
    return { summary, pieces: renderHtml(summary, exhibits) };
  }
  const { summary } = await collect("summary");
  return {
    summary,
    pieces: format === "markdown" ? renderMarkdown(summary) : await renderText(summary, options.color),
  };
}
