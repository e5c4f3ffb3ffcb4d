import { join } from "node:path";
import { expect, test } from "vitest";
import { readRun } from "../../src/run/index.ts";

// Version 0.1.0 wrote the files in released/, and gave them these verdicts and counts. Never rewrite them.
test.each([
  [["shard-1", "shard-2"], true, { safe: 2, unsafe: 1, error: 0 }],
  [["merged.jsonl"], true, { safe: 2, unsafe: 1, error: 0 }],
  [["report.json"], true, { safe: 2, unsafe: 1, error: 0 }],
  [["shard-1"], false, { safe: 1, unsafe: 0, error: 0 }],
  [["merged-incomplete.jsonl"], false, { safe: 1, unsafe: 0, error: 1 }],
  [["report-incomplete.json"], false, { safe: 1, unsafe: 0, error: 0 }],
  [["gw0.jsonl"], false, { safe: 0, unsafe: 0, error: 1 }],
])("%j of the first release opens with the same verdict", async (names, passed, counts) => {
  const summary = await readRun(names.map((name) => join(import.meta.dirname, "released", name)));
  expect(summary).toMatchObject({ passed, counts, runs: [], notRun: [] });
  expect(summary.incompleteReasons.length === 0).toBe(passed);
});
