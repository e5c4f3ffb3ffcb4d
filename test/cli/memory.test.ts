// Inputs within the limits get their verdict under a small heap, and those past a limit a refusal.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_RECORD_BYTES, MAX_RECORD_VALUES } from "../../generated/typescript/limits.ts";
import { deserializeRecord, serializeRecord, traceVersion } from "../../src/index.ts";
import { serializeEnvelope } from "../../src/run/index.ts";
import { cliPath, scratchFolder } from "../support/cli.ts";
import { recordLine, result, trial } from "../support/results.ts";

function capped(megabytes: number, cwd: string, command: string) {
  const args = [`--max-old-space-size=${megabytes}`, cliPath, ...command.split(" ")];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  return [status, (stdout + stderr).slice(0, 600)];
}
const holding = (json: string, fields = {}) =>
  recordLine(result("safe", { metadata: { a: "@" }, ...fields })).replace('"@"', () => json);
const folderWith = (text: string) => scratchFolder({ "in.jsonl": text });
const says = (status: number, text: string) => [status, expect.stringContaining(text)];

describe("under a small heap", { timeout: 120_000 }, () => {
  test("a report over the size limit of a record is read whole, with a bare NaN, and cut short", () => {
    const turn = {
      request: { prompt: "p" },
      response: { text: "It rose.\n".repeat(1000), metadata: { score: 0.125 } },
    };
    const cwd = scratchFolder();
    for (let part = 0; part < 10; part++)
      appendFileSync(join(cwd, "in.jsonl"), recordLine(result("safe", { turns: [turn] })).repeat(800));
    expect(capped(64, cwd, "report in.jsonl --format json --out r.json")).toEqual(says(0, "8000 results"));
    const path = join(cwd, "r.json");
    expect(statSync(path).size).toBeGreaterThan(MAX_RECORD_BYTES);
    expect(capped(64, cwd, "report r.json")).toEqual(says(0, "8000 results"));
    writeFileSync(path, readFileSync(path, "latin1").replaceAll("0.125", "NaN"), "latin1");
    expect(capped(64, cwd, "validate r.json")).toEqual(says(0, "8000 records, 0 invalid"));
    truncateSync(path, MAX_RECORD_BYTES + 2 ** 22);
    expect(capped(64, cwd, "validate r.json")).toEqual(says(1, "cut short"));
  });

  test("a report is read back though its populations together have more values than a record may", () => {
    const line = (index: number) => recordLine(trial(0, "safe", { id: `p${index}`, size: 1 }));
    const cwd = folderWith(Array.from({ length: MAX_RECORD_VALUES / 18 }, (_, index) => line(index)).join(""));
    expect(capped(1024, cwd, "report in.jsonl --format json --out r.json")).toEqual(says(0, "PASS"));
    expect(capped(1024, cwd, "validate r.json")).toEqual(says(0, "0 invalid"));
  });

  test.each([
    ["a wrong type", holding(`"${"\\n".repeat(8e6)}"`, { strategy: 1 }), "/result/strategy"],
    ["half a pair", holding(`"${"\\n".repeat(8e6)}\\ud800"`), "lone-surrogate"],
    ["no end", holding(`"${"\\n".repeat(8e6)}"`).slice(0, -100), "cut short"],
  ])("a record of millions of escapes and %s is explained", (_, text, cause) => {
    expect(capped(128, folderWith(text), "validate in.jsonl")).toEqual(says(1, cause));
  });

  test("a record of a million big integers is read", () => {
    const cwd = folderWith(holding(`[${"1700000000000000000,".repeat(1e6)}0]`, { status: "unsafe" }));
    expect(capped(170, cwd, "report in.jsonl")).toEqual(says(1, "1 unsafe"));
  });

  test("a record of DEL characters becomes a report that can be read", () => {
    const cwd = folderWith(holding(`"${"\x7f".repeat(12e6)}"`));
    expect(capped(128, cwd, "report in.jsonl --format json --out r.json")).toEqual(says(0, "PASS"));
    expect(capped(128, cwd, "report r.json")).toEqual(says(0, "PASS"));
  });

  test("a record of too many values is refused, until the size limit is raised", () => {
    const cwd = folderWith(holding(`[${"[],".repeat(MAX_RECORD_VALUES)}0]`));
    expect(capped(512, cwd, "report in.jsonl")).toEqual(says(1, "keys and values"));
    expect(capped(512, cwd, `report in.jsonl --max-bytes ${2 * MAX_RECORD_BYTES}`)).toEqual(says(0, "PASS"));
  });
});

test("readers and writers agree on the most keys and values", { timeout: 60_000 }, () => {
  // Beside the items, the record has 7 keys and 8 values.
  const withItems = (count: number) => result("safe", { metadata: { a: new Array(count).fill(0) } });
  const [most, over] = [0, 1].map((extra) => ({
    version: traceVersion,
    result: withItems(MAX_RECORD_VALUES - 15 + extra),
  }));
  expect(deserializeRecord(serializeRecord(most)).result.metadata.a).toHaveLength(MAX_RECORD_VALUES - 15);
  expect(() => serializeRecord(over)).toThrow("keys and values");
  expect(() => deserializeRecord(JSON.stringify(over))).toThrow("keys and values");
  expect(() => serializeEnvelope("t", [over.result])).toThrow("keys and values");
});
