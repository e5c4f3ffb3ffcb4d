// Every command that reads a run, at two sizes, so that time and memory can be seen to grow no faster than the input.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { duration, median, printTable } from "./compare.ts";
import { command, type Job, peakMemory, run, withScratch } from "./processes.ts";
import { pythonJson, recordSource, writeLines, writeRecords } from "./records.ts";

const SIZES_MB = [30, 300];
const ROUNDS = 3;
const WORKERS = 4;

function writeLogs(folder: string, bytes: number): void {
  mkdirSync(folder);
  const [record, schema] = [recordSource(), "rampart.xdist.v2"];
  let position = 0;
  for (let worker = 0; worker < WORKERS; worker++) {
    const path = `${folder}/gw${worker}.jsonl`;
    const log = `7f3a9c04d1e2b8a${worker}`;
    const count = writeLines(path, bytes / WORKERS, (sent) => {
      const { result, pytest_nodeid: nodeid } = record(position++);
      return pythonJson({
        schema,
        nodeid,
        origin: { log, position: sent },
        results: [{ safe: result.status === "safe", ...result }],
      });
    });
    appendFileSync(path, `${pythonJson({ schema, streamed_result_count: count, account: { log } })}\n`);
  }
}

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
  writeRecords(records, bytes);
  writeRecords(old, bytes, { major: 1 });
  writeLogs(logs, bytes);
  run(command(["merge", logs, "--out", merged]));
  // A report lacks some of a record, and RAMPART indents it. Together that comes to about the same size.
  run(command(["report", records, "--format", "json", "--out", report]));
  writeFileSync(report, JSON.stringify(JSON.parse(readFileSync(report, "utf8")), null, 2));
  const reportAs = (format: string) => command(["report", records, "--format", format, "--out", out]);
  return {
    "`validate`, records": command(["validate", records]),
    "`validate`, worker logs": command(["validate", logs]),
    "`validate`, a run report": command(["validate", report]),
    "`report`, records": reportAs("text"),
    "`report`, worker logs": command(["report", logs]),
    "`report`, merged records": command(["report", merged]),
    "`report`, a run report": command(["report", report]),
    "`report --format markdown`": reportAs("markdown"),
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
