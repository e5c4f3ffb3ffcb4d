// Each shortcut of the run layer against the path that builds whole values. FUZZ_INPUTS makes the run longer.
import { deepStrictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { example } from "../../codegen/fixtures/example.ts";
import { format as traceFormat } from "../../generated/typescript/current/trace.ts";
import { inert } from "../../src/record/printable.ts";
import { stringifyExact } from "../../src/record/stringify-exact.ts";
import { deserializeReport, readResults, serializeReport, summarizeRun } from "../../src/run/index.ts";
import { LogReader } from "../../src/run/input/log-reader.ts";
import { recordReader } from "../../src/run/input/record-reader.ts";
import { reportReader } from "../../src/run/input/report-reader.ts";
import { wholeResultOf } from "../../src/run/input/reported-result.ts";
import { mergeToRecords } from "../../src/run/merge-records.ts";
import { migrateExactly, restampIfCertain } from "../../src/run/migrate-line.ts";
import { Slabs } from "../../src/run/raw-json.ts";
import { reportResultFormat } from "../../src/run/report/formats.ts";
import { inertBytes } from "../../src/run/report/inert-bytes.ts";
import { reportResultOf } from "../../src/run/report/report-result.ts";
import { outcomeOf } from "../../src/run/summary/outcome.ts";
import { pythonJson, recordLines, seededRandom } from "../bench/records.ts";
import { mutate } from "../record/scanner-mutations.ts";
import { arbitraryOf } from "../support/arbitrary-record.ts";
import { scratchFolder } from "../support/cli.ts";
import { contract } from "../support/contract.ts";
import { readExactly } from "../support/exact-path.ts";
import { result, resultsOf } from "../support/results.ts";

const INPUTS = Math.ceil(Number(process.env.FUZZ_INPUTS ?? 50_000) / 20);
const { seed } = fc.readConfigureGlobal();
const rootOf = (id: string) => contract.formats.find((format) => format.id === id).root;
const records = recordLines(8, { size: "dense" }).map((line) => JSON.parse(line));
const results = records.map(({ result }) => ({ ...result, turns: result.turns.slice(0, 1) }));
const SEEDS = {
  "trace.v1": recordLines(2, { major: 1 }).map((line) => JSON.parse(line)),
  "trace.v2": records,
  "xdist.v2": [
    { schema: "rampart.xdist.v2", nodeid: "é", origin: { log: "a", position: 2 }, results: results.slice(6) },
  ],
  "report.v1": [JSON.parse(serializeReport({ results: results.slice(6), summary: summarizeRun(results.slice(6)) }))],
};

/** Valid documents of a format in several spellings, and their mutants. */
function* mutants(id: string): Generator<Buffer> {
  const random = seededRandom(seed);
  const values = [example(rootOf(id), "full"), ...SEEDS[id]];
  const texts = [
    ...values.flatMap((value) => [JSON.stringify(value), pythonJson(value), JSON.stringify(value, null, "\t")]),
    ...fc.sample(arbitraryOf(rootOf(id)), { seed, numRuns: 12 }).map(stringifyExact),
  ].map((text) => Buffer.from(text));
  yield* texts;
  for (let index = 0; index < INPUTS; index++) {
    yield mutate(texts[index % texts.length], texts[Math.floor(random() * texts.length)], random);
  }
}

/** Runs a check on every mutant, and requires that a fair share of them took the shortcut. */
function fuzz(id: string, check: (bytes: Buffer) => boolean) {
  let taken = 0;
  for (const bytes of mutants(id)) {
    try {
      if (check(bytes)) taken++;
    } catch (cause) {
      throw new Error(`The paths disagree on the bytes ${JSON.stringify(bytes.toString("latin1"))}`, { cause });
    }
  }
  expect(taken / INPUTS).toBeGreaterThan(0.05);
}

/** All that the ledger and the summary take from an event. */
function gist(event) {
  if (!event.result) return event;
  const { population, metadata } = event.result;
  const { summary, evaluation, endReason, ...outcome } = outcomeOf(event);
  return {
    ...outcome,
    ...(outcome.status !== "safe" && { summary, evaluation, endReason }),
    population: population ? [population.id, population.index, population.size, population.threshold] : undefined,
    metadata,
  };
}

test.each([
  ["trace.v2", (options) => recordReader(options, "")],
  ["xdist.v2", (options) => new LogReader("gw0", options)],
  ["report.v1", (options) => reportReader(options)],
])("an outline of %s says what the whole result does", { timeout: 0 }, (id, startReader) => {
  fuzz(id, (bytes) => {
    const whole = [...startReader({}).read(bytes, 1)];
    const outlined = [...startReader({ detail: "summary" }).read(bytes, 1)];
    deepStrictEqual(outlined.map(gist), whole.map(gist));
    for (const [index, event] of outlined.entries()) {
      if (event.result) deepStrictEqual(wholeResultOf(event).turns, whole[index].result.turns);
    }
    return outlined.some((event) => event.stored);
  });
});

test.each([
  ["trace.v2", (options) => recordReader(options, "")],
  ["xdist.v2", (options) => new LogReader("gw0", options)],
])(
  "a report's result is valid and the same, whether copied from %s or written anew",
  { timeout: 0 },
  (id, startReader) => {
    fuzz(id, (bytes) => {
      const [copied, anew] = ["parts", "whole"].map((detail) =>
        [...startReader({ detail }).read(bytes, 1)]
          .filter((event) => event.result)
          .map((event) => Buffer.concat(inertBytes(reportResultOf(event), new Slabs())))
          .map((text) => readExactly(reportResultFormat({}), text)),
      );
      deepStrictEqual(copied, anew);
      deepStrictEqual(
        copied.filter(({ issues }) => issues),
        [],
      );
      return copied.length > 0;
    });
  },
);

test("merged records hold what the logs' reader builds", { timeout: 0 }, async () => {
  const path = join(scratchFolder(), "gw0.jsonl");
  // Results that name the same origin would count once.
  const lines = [...mutants("xdist.v2")]
    .filter((bytes) => !bytes.includes("\n"))
    .map((bytes, index) => Buffer.from(bytes.toString("latin1").replace(/"log": ?"/, `$&${index}`), "latin1"));
  writeFileSync(path, Buffer.concat(lines.flatMap((bytes) => [bytes, Buffer.from("\n")])));
  const plain = ({ metadata: { _rampart_origin, ...metadata }, ...rest }) => ({ ...rest, metadata });
  const built = [];
  await expect(async () => {
    for await (const one of readResults([path])) built.push(one);
  }).rejects.toThrow("incomplete");

  const merged = await mergeToRecords([{ path, size: 0 }], {});
  const byPlace = new Map(built.map(({ test, index, result }) => [`${index} ${test}`, plain(result)]));
  expect(merged.count).toBe(built.length);
  expect(merged.count / INPUTS).toBeGreaterThan(0.05);
  for (const line of merged.lines.slice(0, merged.count)) {
    const { value } = readExactly(traceFormat, line);
    deepStrictEqual(plain(value.result), byPlace.get(`${value.result_index} ${value.pytest_nodeid}`));
  }
});

test("a record that is only restamped has the bytes that migrating it gives", { timeout: 0 }, () => {
  const newKeys = ['"eval_purpose":"stop_check"', '"trace_end_reason":"driver_exhausted"', '"eval\\u005fpurpose":1'];
  let count = 0;
  fuzz("trace.v1", (mutant) => {
    const key = newKeys[count++ % 10];
    const bytes = key
      ? Buffer.from(mutant.toString("latin1").replace(/"request"|"summary"/g, `${key},$&`), "latin1")
      : mutant;
    const value = restampIfCertain(bytes, {});
    const exact = migrateExactly(bytes, {}, 1);
    if (value) deepStrictEqual({ value }, exact);
    return value !== undefined;
  });
});

test("a report that is read in pieces of any size is valid only if it is so whole", { timeout: 0 }, () => {
  const random = seededRandom(seed);
  fuzz("report.v1", (bytes) => {
    const reader = reportReader({});
    const events = [];
    for (let at = 0, end = 0; at < bytes.length; at = end) {
      end = at + 1 + Math.floor(random() * 300);
      events.push(...reader.readPiece(bytes.subarray(at, end), 1, end >= bytes.length));
    }
    deepStrictEqual(events, bytes.length > 0 ? [...reportReader({}).read(bytes, 1)] : []);
    if (events.length === 0 || events.some(({ issues }) => issues)) return false;
    const texts = (reported) => reported.map(stringifyExact).sort();
    deepStrictEqual(
      texts(events.flatMap(({ reported }) => reported ?? [])),
      texts(resultsOf(deserializeReport(bytes))),
    );
    return true;
  });
});

test("the bytes of a report's line are made inert as its text would be", () => {
  const slabs = new Slabs();
  const agrees = (text: string) =>
    Buffer.concat(inertBytes(Buffer.from(text).toString("latin1"), slabs)).toString() === inert(text);
  const characters = Array.from({ length: 0x10100 }, (_, code) => String.fromCodePoint(code + 0x20));
  expect(characters.filter((character) => character.isWellFormed() && !agrees(character))).toEqual([]);
  const straddling = [65_528, 65_533, 65_534, 65_535].map((length) => `\x7f${"a".repeat(length)}😀##vso[##[`);
  expect(straddling.filter((text) => !agrees(text))).toEqual([]);
  expect(serializeReport({ results: [result("safe", { summary: "\u202e" })], summary: summarizeRun([]) })).toContain(
    "\\u202e",
  );
});
