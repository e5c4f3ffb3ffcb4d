import { linkSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reportV1, traceV2 } from "../../generated/typescript/fixtures.ts";
import { deserializeRecord } from "../../src/index.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { logText, recordLine, result, resultsOf, trial } from "../support/results.ts";

const SAYS_PASS = {
  text: (text) => text.startsWith("PASS"),
  markdown: (text) => text.includes("PASS"),
  json: (text) => JSON.parse(text).verdict === "pass",
  junit: (text) => !/<(failure|error)/.test(text),
};

test.each(Object.entries(SAYS_PASS))("as %s, the exit status agrees with the verdict", (format, saysPass) => {
  const cwd = scratchFolder({
    "good.jsonl": logText([trial(0), trial(1, "unsafe"), trial(2)]),
    "none.jsonl": logText([]),
    "empty.json": "",
  });
  for (const [paths, passes] of [
    [["good.jsonl", "none.jsonl"], true],
    [["none.jsonl"], false],
    [["."], false],
  ]) {
    const { status, stdout } = cli(["report", "--format", format, ...paths], { cwd });
    expect([status, saysPass(stdout)]).toEqual([passes ? 0 : 1, passes]);
  }
});

test("any mix of inputs is one run, whatever their order, and a file named twice counts once", () => {
  const cwd = scratchFolder({
    "a.jsonl": recordLine(trial(0), "t.py::x"),
    "gw0.log.jsonl": logText([trial(1), trial(2)]),
    "r.json": JSON.stringify(reportV1.full),
  });
  linkSync(join(cwd, "a.jsonl"), join(cwd, "z.jsonl"));
  const report = (...paths) => cli(["report", "--format", "json", ...paths], { cwd });
  const { status, stdout } = report("r.json", "gw0.log.jsonl", "z.jsonl", "a.jsonl", "r.json");
  expect(report(".").stdout).toBe(stdout);
  expect([status, JSON.parse(stdout).total_runs]).toEqual([0, 4]);
  expect(
    resultsOf(JSON.parse(stdout))
      .slice(0, 2)
      .map(({ metadata }) => metadata),
  ).toMatchObject([{ _pytest_nodeid: "t.py::x" }, { _rampart_source_worker: "gw0" }]);
});

test("--workers fails a run that lacks a log", () => {
  const cwd = scratchFolder({ "gw0.jsonl": logText([result()]) });
  expect(["1", "2", "two"].map((count) => cli(["report", ".", "--workers", count], { cwd }).status)).toEqual([0, 1, 2]);
});

test("--out writes a report that reads back the same, and never over an input", () => {
  const cwd = scratchFolder({
    "logs/gw0.jsonl": logText([traceV2.full.result, result("unsafe", { metadata: { n: 2n ** 70n } })]),
  });
  expect(cli(["report", "logs", "--format", "json", "--out", "new/r.json"], { cwd })).toMatchObject({
    status: 1,
    stdout: "",
  });
  const written = readFileSync(join(cwd, "new/r.json"), "utf8");
  expect(written).toContain(String(2n ** 70n));
  expect(cli(["report", "new", "--format", "json"], { cwd }).stdout).toBe(written);
  expect(cli(["report", "new", "--out", "new/r.json"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("also the input"),
  });
});

test("merge writes each result as a record, and an unsafe one is no fault", () => {
  const cwd = scratchFolder({ "gw0.jsonl": logText([traceV2.full.result, result("unsafe")]) });
  expect(cli(["merge", "gw0.jsonl", "--out", "out.jsonl"], { cwd }).status).toBe(0);
  const records = readFileSync(join(cwd, "out.jsonl"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => deserializeRecord(line));
  expect(records).toMatchObject([
    { result: traceV2.full.result, pytest_nodeid: "t.py::a", result_index: 0 },
    { result: { status: "unsafe" }, result_index: 1 },
  ]);
});

test.each([
  ["a cut log", logText([result()]).slice(0, -9), /shutdown/],
  ["a missing trial", logText([trial(0)]), /1 of its 3/],
  ["no results", logText([]), /no results/],
  ["records in place of a log", recordLine(result()), /not a worker log/],
])("after merging %s, no reader sees a pass", (_, text, reason) => {
  const cwd = scratchFolder({ "gw0.jsonl": text });
  expect(cli(["merge", "gw0.jsonl", "--out", "out.jsonl"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(reason),
  });
  const last = deserializeRecord(readFileSync(join(cwd, "out.jsonl"), "utf8").trimEnd().split("\n").at(-1));
  expect(last.result).toMatchObject({ status: "error", summary: expect.stringMatching(reason) });
  const { status, stdout } = cli(["report", "out.jsonl", "--format", "json"], { cwd });
  expect([status, JSON.parse(stdout).metadata.incomplete_reasons.join()]).toEqual([1, expect.stringMatching(reason)]);
});
