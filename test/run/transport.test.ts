import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SchemaError } from "../../src/index.ts";
import { createMerger, openWorkerLog, readRun, serializeEnvelope, serializeShutdown } from "../../src/run/index.ts";
import { arbitraryText } from "../support/arbitrary-record.ts";
import { scratchFolder } from "../support/cli.ts";
import { stockValidator } from "../support/contract.ts";
import { result, trial } from "../support/results.ts";

const bytes = (value) => Buffer.byteLength(JSON.stringify(value));

test("a marker fits any cap with any names, and keeps the verdict", () => {
  const schemaAccepts = stockValidator("xdist.v2");
  const long = fc.tuple(arbitraryText, fc.nat(600)).map(([text, times]) => `n${text.repeat(times)}`);
  fc.assert(
    fc.property(
      fc.integer({ min: 4096, max: 6000 }),
      long,
      long,
      long,
      long,
      (cap, nodeid, name, harm_category, id) => {
        const big = {
          ...trial(1, "unsafe", { id }),
          harm_category,
          summary: "x".repeat(cap),
          metadata: { _pytest_test_name: name },
        };
        const envelope = JSON.parse(serializeEnvelope(nodeid, [big], { maxResultBytes: cap }));
        const [marker] = envelope.results;
        expect(schemaAccepts(envelope)).toBe(true);
        expect(bytes(marker)).toBeLessThanOrEqual(cap);
        expect(marker).toMatchObject({
          rampart_truncated: true,
          status: "error",
          metadata: {
            _rampart_original_status: "unsafe",
            _rampart_original_size_bytes: bytes({ ...big, safe: false }),
          },
        });
        expect(marker.population).toEqual(marker.metadata._rampart_population_ref_omitted ? undefined : big.population);
        if (bytes(id) < 1000) expect(marker.population).toBeDefined();
        const { _pytest_nodeid, _pytest_test_name } = marker.metadata;
        for (const [cut, whole] of [
          [_pytest_nodeid, nodeid],
          [_pytest_test_name, name],
          [marker.harm_category, harm_category],
        ]) {
          expect(bytes(cut)).toBeLessThanOrEqual(512);
          expect(cut.isWellFormed()).toBe(true);
          expect(cut).toBe(bytes(whole) <= 512 ? whole : `${whole.slice(0, cut.length - 3)}...`);
        }
      },
    ),
    { numRuns: 300 },
  );
});

test("the cap is in UTF-8 bytes as written", () => {
  const big = result("safe", { summary: "語".repeat(2000) });
  const size = bytes({ ...big, safe: true });
  expect(serializeEnvelope("t", [big], { maxResultBytes: size })).not.toContain("rampart_truncated");
  expect(serializeEnvelope("t", [big], { maxResultBytes: size - 1 })).toContain("rampart_truncated");
  expect(() => serializeEnvelope("t", [], { maxResultBytes: 4095 })).toThrow(RangeError);
});

test("nothing invalid is sent", () => {
  expect(() => serializeEnvelope("t", result())).toThrow(TypeError);
  expect(() => serializeEnvelope("", [])).toThrow(SchemaError);
  expect(() => serializeEnvelope("t", [result(), result("fine")])).toThrow("/results/1/status");
  expect(() => serializeShutdown(1, { id: "a", index: 2, count: 2, logs: 1 })).toThrow("index-range");
});

test("a result as deep as a record allows travels whole", () => {
  const deep = JSON.parse("[".repeat(97) + "]".repeat(97));
  const merger = createMerger();
  merger.push("w", serializeEnvelope("t", [result("safe", { metadata: { deep } })]));
  merger.push("w", serializeShutdown(1));
  expect(merger.finish()).toMatchObject({ summary: { passed: true }, results: [{ metadata: { deep } }] });
  expect(() => serializeEnvelope("t", [result("safe", { metadata: { deep: [deep] } })])).toThrow("limit");
});

test("a torn line costs neither an earlier nor a later result", async () => {
  const path = join(scratchFolder(), "new", "gw0.jsonl");
  const log = openWorkerLog(path);
  log.write("t", result());
  appendFileSync(path, readFileSync(path).subarray(0, 50));
  log.write("t", result("unsafe"));
  log.close();
  expect(await readRun([path])).toMatchObject({
    counts: { safe: 1, unsafe: 1 },
    incompleteReasons: [expect.stringMatching(/gw0, line 2/)],
  });
});

test("a result that could not be written leaves the run incomplete", async () => {
  const path = join(scratchFolder(), "gw0.jsonl");
  const log = openWorkerLog(path);
  log.write("t", result());
  expect(() => log.write("t", result("unsafe", { duration_seconds: Number.NaN }))).toThrow(SchemaError);
  log.close();
  expect(await readRun([path])).toMatchObject({
    passed: false,
    incompleteReasons: [expect.stringMatching(/is 2, but 1/)],
  });
});
