import fc from "fast-check";
import { expect, test } from "vitest";
import { fullRecord, traceV1 } from "../../generated/typescript/fixtures.ts";
import { deserializeRecord, migrateRecord, traceVersion, UnsupportedSchemaVersionError } from "../../src/index.ts";
import { stringifyExact } from "../../src/record/stringify-exact.ts";
import { migrateLine } from "../../src/run/migrate-line.ts";
import { arbitraryOf } from "../support/arbitrary-record.ts";
import { contract } from "../support/contract.ts";

const old = (fields, top = {}) => ({ ...traceV1.full, ...top, result: { ...traceV1.full.result, ...fields } });
const unnamed = { population: { id: "", index: 0, size: 1, threshold: 1 } };

test("only the version changes, in a value and in text", () => {
  const convertible = arbitraryOf(contract.traces[0].root).filter(({ result }) => result.population?.id !== "");
  fc.assert(
    fc.property(convertible, (record) => {
      const text = stringifyExact(record);
      expect(migrateRecord(record)).toEqual({ ...record, version: traceVersion });
      expect(stringifyExact(record)).toBe(text);
      expect(deserializeRecord(migrateLine(Buffer.from(text), {}, 1).value)).toEqual({
        ...record,
        version: traceVersion,
      });
    }),
  );
});

test("the version's text elsewhere in a record is left alone", () => {
  const text = JSON.stringify({ note: "rampart.trace.v1", ...traceV1.minimal });
  expect(JSON.parse(migrateLine(Buffer.from(text), {}, 1).value)).toMatchObject({
    note: "rampart.trace.v1",
    version: traceVersion,
  });
});

test("an empty population id is filled only with the one supplied for its test", () => {
  const populationIds = { "t.py::a": "real" };
  const record = old(unnamed, { pytest_nodeid: "t.py::a" });
  expect(migrateRecord(record, { populationIds }).result.population.id).toBe("real");
  expect(record.result.population.id).toBe("");
  expect(migrateRecord(old({}, { pytest_nodeid: "t.py::a" }), { populationIds }).result.population).toEqual(
    traceV1.full.result.population,
  );
  for (const pytest_nodeid of ["t.py::b", "constructor", null]) {
    expect(() => migrateRecord(old(unnamed, { pytest_nodeid }), { populationIds })).toThrow("/result/population/id");
  }
});

test("a name that is new in v2 is refused where it has a value", () => {
  const turn = traceV1.full.result.turns[0];
  expect(() => migrateRecord(old({ trace_end_reason: "driver_exhausted" }))).toThrow("/result/trace_end_reason");
  expect(() => migrateRecord(old({ final_trace_evaluation: { outcome: "detected" } }))).toThrow(
    "/result/final_trace_evaluation",
  );
  expect(() => migrateRecord(old({ turns: [turn, { ...turn, eval_purpose: "stop_check" }] }))).toThrow(
    "/result/turns/1/eval_purpose",
  );
  expect(migrateRecord(old({ trace_end_reason: null })).result.trace_end_reason).toBeNull();
});

test("a current record passes through, and an invalid or unknown one is refused", () => {
  expect(migrateRecord(fullRecord)).toEqual(fullRecord);
  expect(() => migrateRecord(old({ status: "ok" }))).toThrow("/result/status");
  expect(() => migrateRecord({ ...fullRecord, version: "rampart.trace.v99" })).toThrow(UnsupportedSchemaVersionError);
});

test("supplying an id changes no other byte, and the right one of repeated keys", () => {
  const text = JSON.stringify(old({ ...unnamed, metadata: { x: "@" } }, { pytest_nodeid: "t" })).replace(
    '"@"',
    '1.0, "2": 1',
  );
  const migrate = (input) => migrateLine(Buffer.from(input), { populationIds: { t: "real" } }, 1).value.toString();
  expect(migrate(text)).toBe(text.replace('"id":""', '"id":"real"').replace("rampart.trace.v1", traceVersion));
  expect(deserializeRecord(migrate(text.replace('"id":""', '"id":"","id":""'))).result.population.id).toBe("real");
});

test("a record is migrated though a repeated key hides a value that would be refused", () => {
  const text = JSON.stringify(traceV1.minimal).replace("{", '{"note":1e999,"note":1,');
  expect(JSON.parse(migrateLine(Buffer.from(text), {}, 1).value.toString())).toEqual({
    ...traceV1.minimal,
    note: 1,
    version: traceVersion,
  });
});
