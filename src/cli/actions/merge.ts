import { mergeToRecords } from "../../run/merge-records.ts";
import { plural } from "../../run/render/phrases.ts";
import { writeWholeFile } from "../../run/whole-file.ts";
import { remark } from "../terminal.ts";
import { withInputs } from "../with-inputs.ts";

interface Options {
  out: string;
  workers?: number;
  maxBytes: number;
}

export async function merge(paths: string[], { out, workers, maxBytes }: Options): Promise<void> {
  const { lines, count, reasons } = await withInputs(paths, out, (inputs, { onBytes }) =>
    mergeToRecords(inputs, { workers, maxBytes, onBytes }),
  );
  await writeWholeFile(out, lines);
  remark(`Wrote ${plural(count, "record")} to ${out}.`);
  if (reasons.length === 0) return;
  process.exitCode = 1;
  remark("The run is incomplete, so the file ends with an error record:");
  for (const reason of reasons) remark(`  - ${reason}`);
}
