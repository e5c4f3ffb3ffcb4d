// Every command that reads a run, at two sizes, so that time and memory can be seen to grow no faster than the input.
import { readFileSync, writeFileSync } from "node:fs";
import { duration, median, printTable } from "./compare.ts";
import { command, type Job, peakMemory, run, withScratch } from "./processes.ts";
import { writeLogs, writeRecords } from "./records.ts";

const SIZES_MB = [30, 300];
const ROUNDS = 3;

/** Writes the inputs, and gives the jobs. */
function jobsAt(bytes: number, file: (name: string) => string): Record<string, Job> {
  const [records, old, logs, merged, report, out] = [
    "new.jsonl",
    "old.jsonl",
    "logs",
    "merged.jsonl",
    "report.json",
    "out",
  ].map(file);
  writeRecords(records, bytes, { size: "dense" });
  writeRecords(old, bytes, { size: "dense", major: 1 });
  writeLogs(logs, bytes, { size: "dense" });
  run(command(["merge", logs, "--out", merged]));
  // A report lacks some of a record, and RAMPART indents it. Together that comes to about the same size.
  run(command(["report", records, "--format", "json", "--out", report]));
  writeFileSync(report, JSON.stringify(JSON.parse(readFileSync(report, "utf8")), null, 2));
  const reportAs = (format: string) => command(["report", records, "--format", format, "--out", out]);
  return {
    "`validate`, records": command(["validate", records]),
    "`validate`, worker logs": command(["validate", logs]),
    "`report`, records": reportAs("text"),
    "`report`, worker logs": command(["report", logs]),
    "`report`, a run report": command(["report", report]),
    "`report --format junit`": reportAs("junit"),
    "`report --format json`": reportAs("json"),
    "`report --format html`": reportAs("html"),
    "`report --baseline`, twice the input": command(["report", records, "--baseline", merged]),
    "`show`": command(["show", records]),
    "`merge`": command(["merge", logs, "--out", out]),
    "`migrate`": command(["migrate", old, "--force", "--out", out]),
  };
}

const rows = new Map<string, string[]>();
for (const megabytes of SIZES_MB) {
  withScratch((file) => {
    for (const [name, job] of Object.entries(jobsAt(megabytes * 1e6, file))) {
      const peak = peakMemory(job);
      const time = median(Array.from({ length: ROUNDS }, () => run(job).ms));
      rows.set(name, [...(rows.get(name) ?? [name]), duration(time), peak]);
    }
  });
}
printTable([["Command and input", ...SIZES_MB.flatMap((size) => [`${size} MB`, "Peak memory"])], ...rows.values()]);
