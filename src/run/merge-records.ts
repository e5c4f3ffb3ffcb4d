import { traceVersion } from "../../generated/typescript/current.ts";
import { format as transportedFormat } from "../../generated/typescript/trace.v2/format.ts";
import { currentFormat } from "../../generated/typescript/traces.ts";
import { totalOf } from "../evaluation/counts.ts";
import { errorResult } from "../evaluation/error-result.ts";
import { writeDocument } from "../record/document.ts";
import type { Format } from "../record/format.ts";
import { summarizeIssues } from "../record/issue.ts";
import { upgrade } from "../record/migrate-record.ts";
import { quote } from "../record/printable.ts";
import { serializeRecord } from "../record/serialize-record.ts";
import { Collector } from "./collector.ts";
import type { Input } from "./input/input-files.ts";
import type { InputOptions } from "./input/read-input.ts";
import { readInto } from "./read-run.ts";
import type { Expectations } from "./summary/missing-logs.ts";
import { REASONS_KEY } from "./summary/summarizer.ts";

/**
 * Turns worker logs into lines of trace records, in merge order. If the run is incomplete or empty, there are
 * `reasons`, and the last line is an `error` record that holds them, so that no later reader sees a pass.
 */
export async function mergeToRecords(
  inputs: Input[],
  options: InputOptions & Expectations,
): Promise<{ lines: Buffer[]; count: number; reasons: string[] }> {
  const strangers = new Set<string>();
  const collector: Collector<Buffer> = new Collector((event, file) => {
    if (event.type !== "logged") return void strangers.add(file);
    const { nodeid, index, worker } = event.position;
    const record = {
      version: String(transportedFormat.stamp?.value),
      result: event.result,
      pytest_nodeid: nodeid,
      result_index: index,
    };
    // The transport stays on its trace major when a later one is cut.
    const current = upgrade(record, {});
    const { value: text, issues } = current.issues
      ? current
      : writeDocument(currentFormat as Format, current.value, options);
    if (!issues) return Buffer.from(`${text}\n`);
    collector.summarizer.addReason(
      `worker ${worker}: a result of ${quote(nodeid, 80)} is no valid record: ${summarizeIssues(issues)}`,
    );
    return undefined;
  });
  await readInto(collector, inputs, options);
  for (const name of strangers)
    collector.summarizer.addReason(`${name} is not a worker log, so its results are left out`);

  const { summary, kept: lines } = collector.finish(options);
  const reasons = [
    ...summary.incompleteReasons,
    ...(totalOf(summary.counts) === 0 ? ["the logs hold no results"] : []),
  ];
  const count = lines.length;
  if (reasons.length > 0) {
    const result = errorResult(`The run is incomplete: ${reasons.join("; ")}`, { [REASONS_KEY]: reasons });
    lines.push(Buffer.from(`${serializeRecord({ version: traceVersion, result })}\n`));
  }
  return { lines, count, reasons };
}
