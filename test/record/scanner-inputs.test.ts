// The readers of logs, reports and files give the same on the fast path as on the exact one.
import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringifyExact } from "../../src/record/stringify-exact.ts";
import { createMerger, readRun } from "../../src/run/index.ts";
import { LogReader } from "../../src/run/input/log-reader.ts";
import { reportReader } from "../../src/run/input/report-reader.ts";
import { serializeReport } from "../../src/run/report/json-report.ts";
import { summarizeRun } from "../../src/run/summarize-run.ts";
import { recordLines } from "../bench/records.ts";
import { arbitraryOf } from "../support/arbitrary-record.ts";
import { scratchFolder } from "../support/cli.ts";
import { contract } from "../support/contract.ts";
import { rawEnvelope, result } from "../support/results.ts";

test.each([
  ["xdist.v2", "schema", () => new LogReader("gw0")],
  ["report.v1", "passed", () => reportReader({})],
])("a document of %s gives the same events on either path", (id, key, startReader) => {
  const { root } = contract.formats.find((format) => format.id === id);
  const eventsOf = (text: string) => [...startReader().read(Buffer.from(text), 1)];
  // The scanner defers on a declared key that is written with an escape.
  const escapedKey = `"\\u00${key.charCodeAt(0).toString(16)}${key.slice(1)}"`;
  fc.assert(
    fc.property(arbitraryOf(root).map(stringifyExact), (text) => {
      deepStrictEqual(eventsOf(text), eventsOf(text.replaceAll(`"${key}":`, `${escapedKey}:`)));
    }),
    { numRuns: 30 },
  );
});

test("a result may nest as deep in a log as in a record, and no deeper", () => {
  const counts = [0, 1].map((extra) => {
    const levels = contract.limits.max_depth - 3 + extra;
    const deep = JSON.parse("[".repeat(levels) + "]".repeat(levels));
    const merger = createMerger();
    merger.push("gw0", rawEnvelope([result("safe", { metadata: { deep } })]));
    return merger.finish().results.length;
  });
  expect(counts).toEqual([1, 0]);
});

test("a summary of files of many chunks, read without their turns, is that of the whole results", async () => {
  const lines = recordLines(1200);
  const results = lines.map((line) => {
    const { result, pytest_nodeid, result_index } = JSON.parse(line);
    return { ...result, metadata: { _pytest_nodeid: pytest_nodeid, _rampart_result_index: result_index } };
  });
  const summary = summarizeRun(results);
  const report = JSON.stringify(JSON.parse(serializeReport({ results, summary })), null, 2);
  const files = {
    "records.jsonl": lines.join("\n"),
    "stored.jsonl.gz": gzipSync(lines.join("\n"), { level: 0 }),
    "report.json": `${report}\n`.replaceAll("\n", "\r\n"),
  };
  expect(Math.min(...Object.values(files).map(({ length }) => length))).toBeGreaterThan(2 ** 22);
  const folder = scratchFolder(files);
  const placeless = (run) =>
    JSON.stringify(run, (key, value) => (key === "file" || key === "line" ? undefined : value));
  for (const name of Object.keys(files))
    expect(placeless(await readRun([join(folder, name)])), name).toBe(placeless({ ...summary, skipped: [] }));
});
