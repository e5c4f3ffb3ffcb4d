// What the pytest plugin costs for each result, beside RAMPART's own JSON sink. It needs Python.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installRampart } from "../languages/pytest/install.ts";
import { duration, interleaved, median, printTable } from "./compare.ts";
import { withScratch } from "./processes.ts";
import { recordLines } from "./records.ts";

const bin = installRampart();

for (const [size, count] of [["typical", 2000] as const, ["large", 200] as const]) {
  withScratch((file) => {
    const lines = recordLines(count, { size });
    writeFileSync(file("records.jsonl"), lines.join("\n"));
    cpSync(join(import.meta.dirname, "pytest"), file("."), { recursive: true });
    const jobs = { Neither: [], "This plugin": ["--rampart-logs=out"], "RAMPART's `JsonFileReportSink`": ["--sink"] };
    const times = interleaved(jobs, 5, (flags) => {
      rmSync(file("out"), { recursive: true, force: true });
      const output = execFileSync(join(bin, "pytest"), ["-q", ...flags], {
        cwd: file("."),
        stdio: "pipe",
        maxBuffer: 2 ** 28,
      });
      return Number(/^milliseconds: (.*)/m.exec(String(output))[1]) / count;
    });
    const [bare] = [...times.values()].map(median);
    printTable([
      [`A test with a result of ${Math.round(lines.join("").length / count / 1000)} KB`, "Time", "Added"],
      ...[...times].map(([name, all]) => [name, duration(median(all)), duration(median(all) - bare)]),
    ]);
  });
}
