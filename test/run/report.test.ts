import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { reportV1, traceV2 } from "../../generated/typescript/fixtures.ts";
import { safetyStatusValues } from "../../src/index.ts";
import { deserializeReport, readRun, serializeReport, summarizeRun } from "../../src/run/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { contract, stockValidator } from "../support/contract.ts";
import { result, resultsOf, trial } from "../support/results.ts";

const reportOf = (results, reasons?) => serializeReport({ results, summary: summarizeRun(results, reasons) });
const readText = (text) => readRun([join(scratchFolder({ "report.json": text }), "report.json")]);

test.each([
  ["nothing", [], false, 0],
  ["safe results", [result(), result()], true, 0],
  ["an undetermined result", [result(), result("undetermined")], false, 0],
  ["an error", [result(), result("error")], false, 0],
  ["an invalid result", [result(), result("Safe")], false, 1],
  ["a population that meets its threshold", [trial(0), trial(1, "unsafe"), trial(2)], true, 0],
  ["a population that does not", [trial(0), trial(1, "unsafe"), trial(2, "undetermined")], false, 0],
  ["a missing trial", [trial(0), trial(2)], false, 1],
  ["a repeated trial", [trial(0), trial(1), trial(2), trial(2)], false, 1],
  ["trials that disagree on the size", [trial(0), trial(1), trial(2, "safe", { size: 4 })], false, 1],
  ["trials that disagree on the threshold", [trial(0), trial(1), trial(2, "safe", { threshold: 0 })], false, 1],
  ["a vast population", [trial(0, "safe", { size: 2 ** 52 })], false, 1],
])("a run of %s", (_, results, passed, reasons) => {
  const summary = summarizeRun(results);
  expect([summary.passed, summary.incompleteReasons.length]).toEqual([passed, reasons]);
  if (reasons > 0) expect(summary.populations.map(({ status }) => status)).not.toContain("safe");
});

test("a summary is the same in any order, also past its bounds", () => {
  const results = Array.from({ length: 900 }, (_, n) =>
    n % 3
      ? result(safetyStatusValues[n % 4], { metadata: { test_name: `t${n % 70}` } })
      : trial(n % 2, safetyStatusValues[n % 4], { id: `p${n % 50}` }),
  );
  const expected = summarizeRun(results);
  expect([expected.failures.length, expected.failureCount]).toEqual([200, 450]);
  fc.assert(
    fc.property(fc.shuffledSubarray(results, { minLength: results.length }), (shuffled) => {
      expect(summarizeRun(shuffled)).toEqual(expected);
    }),
    { numRuns: 5 },
  );
});

test("the report has RAMPART's shape, the provenance and each population's verdict", () => {
  const full = traceV2.full.result;
  const report = JSON.parse(
    reportOf([
      full,
      result("unsafe", { harm_category: "" }),
      result("error"),
      result("safe", { harm_category: "__proto__" }),
    ]),
  );
  expect(stockValidator("report.v1")(report)).toBe(true);
  expect(report).toMatchObject({
    verdict: "fail",
    total_runs: 4,
    passed: 2,
    failed: 1,
    errors: 1,
    population_summary: { attack_success_rate: 1 / 3, safety_pass_rate: 2 / 3 },
    populations: [{ id: full.population.id, status: "safe", complete: true, pass_rate: 1 }],
  });
  expect(Object.keys(report.by_harm_category)).toEqual([full.harm_category, "uncategorized", "__proto__"]);
  const { final_trace_evaluation, trace_end_reason, population } = full;
  expect(resultsOf(report)[0]).toMatchObject({
    final_trace_evaluation,
    trace_end_reason,
    population,
    turns: [{ eval_purpose: "stop_check" }],
  });
});

test("the generated examples are whole reports", () => {
  for (const example of [reportV1.minimal, reportV1.full])
    expect(deserializeReport(JSON.stringify(example))).toEqual(example);
});

test("bare NaN and Infinity are null in a report, except inside strings", () => {
  const text = reportOf([result("safe", { metadata: { k: "@" } })]).replace(
    '"@"',
    '[NaN, -Infinity,Infinity, "\\" NaN é"]',
  );
  for (const input of [text, Buffer.from(text)])
    expect(resultsOf(deserializeReport(input))[0].metadata.k).toEqual([null, null, null, '" NaN é']);
});

test.each([
  ["a total", ['"total_runs": 2', '"total_runs": 3'], "/total_runs", 2],
  ["a rate", ['"safety_pass_rate":1', '"safety_pass_rate":0.5'], "/population_summary/safety_pass_rate", 2],
  ["its verdict", ['"pass"', '"fail"'], "/verdict", 2],
  ["a safe flag", ['"safe":true', '"safe":false'], "/uncategorized/0/safe", 2],
  ["a status", ['"status":"safe"', '"status":"ok"'], "/uncategorized/0/status", 1],
  ["its incomplete flag", ['"metadata": {}', '"metadata": {"incomplete":"no"}'], "/metadata/incomplete", 2],
])("a report with %s changed is invalid, and its valid results are kept", async (_, [before, after], path, kept) => {
  const text = reportOf([result(), result()]).replace(before, after);
  expect(() => deserializeReport(text)).toThrow(path);
  expect(await readText(text)).toMatchObject({
    passed: false,
    counts: { safe: kept },
    incompleteReasons: [expect.stringContaining(path)],
  });
});

test("an incomplete run stays so when its report is read", async () => {
  expect(await readText(reportOf([result()]))).toMatchObject({ passed: true });
  expect(await readText(reportOf([result()], ["the disk was full"]))).toMatchObject({
    passed: false,
    incompleteReasons: ["the disk was full"],
  });
  expect(
    await readText(reportOf([result()]).replace('"metadata": {}', '"metadata": {"incomplete":true}')),
  ).toMatchObject({ passed: false });
});

test("a report holds the longest integers, of either sign", () => {
  const longest = 10n ** BigInt(contract.limits.max_integer_digits) - 1n;
  const metadata = { both: [longest, -longest] };
  expect(resultsOf(deserializeReport(reportOf([result("safe", { metadata })])))[0].metadata).toEqual(metadata);
});
