import type { RunOptions } from "../../run/ledger/standing.ts";
import { wantsColor } from "../../run/render/color.ts";
import { totalsPhrase, verdictPhrase } from "../../run/render/phrases.ts";
import { type ReportFormat, renderRun } from "../../run/render/render-run.ts";
import { batches, writeWholeFile } from "../../run/whole-file.ts";
import { print, remark } from "../terminal.ts";
import { withInputs } from "../with-inputs.ts";

interface Options extends RunOptions {
  format: ReportFormat;
  out?: string;
  maxBytes: number;
}

export async function report(paths: string[], { format, out, ...options }: Options): Promise<void> {
  const color = out === undefined && wantsColor();
  const { summary, pieces } = await withInputs(paths, out, (inputs, { onBytes }) =>
    renderRun(inputs, format, { ...options, onBytes, color }),
  );
  process.exitCode = summary.passed ? 0 : 1;
  if (out === undefined) for await (const batch of batches(pieces)) await print(batch);
  else {
    await writeWholeFile(out, pieces);
    remark(`${summary.passed ? "PASS" : "FAIL"}  ${totalsPhrase(summary)}. ${verdictPhrase(summary)}`.trimEnd());
  }
}
