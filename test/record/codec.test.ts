import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fullRecord, minimalRecord, traceV1 } from "../../generated/typescript/fixtures.ts";
import * as v1 from "../../generated/typescript/trace.v1/entry.ts";
import {
  deserializeRecord,
  recordSchema,
  SchemaError,
  serializeRecord,
  UnsupportedSchemaVersionError,
  validateRecord,
} from "../../src/index.ts";
import { stringifyExact } from "../../src/record/stringify-exact.ts";
import { arbitraryRecord } from "../support/arbitrary-record.ts";
import { contract, stockValidator } from "../support/contract.ts";
import { damaged } from "../support/damage.ts";

const withResult = (fields) => ({ ...minimalRecord, result: { ...minimalRecord.result, ...fields } });
const withValue = (k) => withResult({ metadata: { k } });
const withToken = (token) => JSON.stringify(withValue("@")).replace('"@"', () => token);

function issuesOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(SchemaError);
    return error.issues;
  }
  return [];
}

describe("properties", () => {
  test("a record that was written comes back the same, and the writer leaves it alone", () => {
    fc.assert(
      fc.property(arbitraryRecord, (record) => {
        const before = stringifyExact(record);
        const text = serializeRecord(record);
        expect(stringifyExact(record)).toBe(before);
        expect(text).not.toContain("\n");
        expect(deserializeRecord(text)).toEqual(record);
        expect(deserializeRecord(Buffer.from(text))).toEqual(record);
      }),
      { numRuns: 300 },
    );
  });

  test("damaged text is a syntax error exactly when JSON.parse says so, and is never taken against the schema", () => {
    const schemaAccepts = stockValidator(contract.current.id);
    fc.assert(
      fc.property(damaged(arbitraryRecord.map((record) => serializeRecord(record))), (text) => {
        const codes = issuesOf(() => deserializeRecord(text)).map(({ code }) => code);
        let parsed: unknown;
        try {
          parsed = JSON.parse(text);
        } catch {
          expect(codes).toEqual(["syntax"]);
          return;
        }
        expect(codes).not.toContain("syntax");
        if (schemaAccepts(parsed)) expect(codes).not.toContain("schema");
        else expect(codes).not.toEqual([]);
      }),
      { numRuns: 1500 },
    );
  });
});

describe("reading", () => {
  test("gives a bigint only for an integer that a number cannot hold, outside the declared fields", () => {
    const text = withToken("[9007199254740991,9007199254740993,9007199254740993.0,1e21]");
    const { result } = deserializeRecord(text.replace('"status"', '"duration_seconds":36893488147419103232,"status"'));
    expect(result.metadata.k).toEqual([2 ** 53 - 1, 9007199254740993n, 2 ** 53, 1e21]);
    expect(result.duration_seconds).toBe(2 ** 65);
  });

  test("judges only the last of repeated keys", () => {
    const text = (members) => `${JSON.stringify(minimalRecord).slice(0, -1)},${members}}`;
    expect(deserializeRecord(text('"result_index":1.0,"result_index":2')).result_index).toBe(2);
    expect(issuesOf(() => deserializeRecord(text('"result_index":2,"result_index":1.0')))).toMatchObject([
      { code: "integer-notation" },
    ]);
  });

  test("refuses v1 with its own error, which points to the migration", () => {
    const text = JSON.stringify(traceV1.full);
    expect(() => deserializeRecord(text)).toThrow(UnsupportedSchemaVersionError);
    expect(() => deserializeRecord(text)).toThrow("rampart-trace migrate");
    expect(v1.deserializeRecord(text)).toEqual(traceV1.full);
  });

  test.each([
    ["NaN", withToken("NaN"), /bare NaN/],
    ["-Infinity", withToken("-Infinity"), /bare -Infinity/],
    ["a trailing comma", withToken("[1, ]"), /trailing comma/],
    ["CR line ends", `${withToken("1")}\r${withToken("1")}`, /CR alone/],
    ["a Python repr", withToken("None"), /json\.dumps/],
    ["a cut", withToken("1").slice(0, 70), /cut short/],
    ["a cut inside a character", Buffer.from('{"a":"語').subarray(0, -1), /cut short/],
    ["Latin-1", Buffer.from(withToken('"é"'), "latin1"), /not UTF-8/],
    ["UTF-16", Buffer.from(withToken("1"), "utf16le"), /not UTF-8/],
    ["the wrong case", JSON.stringify(withResult({ status: "Safe" })), /"unsafe".*write "safe"/],
    ["a quoted number", JSON.stringify(withResult({ duration_seconds: "1,5" })), /without quotes/],
  ])("names the cause of %s", (_, input, message) => {
    expect(() => deserializeRecord(input)).toThrow(message);
  });

  test("quotes only a short, escaped piece of the input", () => {
    const hostile = `\u001b[2J\u202e\n${"x".repeat(10_000)}`;
    for (const text of [
      JSON.stringify(withResult({ status: hostile })),
      JSON.stringify({ version: hostile }),
      hostile,
    ]) {
      expect(issuesOf(() => deserializeRecord(text))[0].message).toMatch(/^[ -~]{1,200}$/);
    }
  });

  test("gives at most 100 issues for a flood of defects", () => {
    const flood = withResult({ turns: new Array(200_000).fill({}) });
    expect(issuesOf(() => deserializeRecord(JSON.stringify(flood)))).toHaveLength(100);
  });

  test("refuses a million levels", () => {
    expect(issuesOf(() => deserializeRecord(withToken("[".repeat(1e6))))).toMatchObject([{ code: "limit" }]);
  });

  test("measures the size limit in UTF-8 bytes, when reading and when writing", () => {
    const record = withValue("語".repeat(100));
    const text = serializeRecord(record);
    const size = Buffer.byteLength(text);
    for (const action of [
      (maxBytes) => deserializeRecord(text, { maxBytes }),
      (maxBytes) => deserializeRecord(Buffer.from(text), { maxBytes }),
      (maxBytes) => serializeRecord(record, { maxBytes }),
    ]) {
      expect(issuesOf(() => action(size))).toEqual([]);
      expect(issuesOf(() => action(size - 1))).toMatchObject([{ code: "limit", path: "" }]);
      expect(() => action(Number.NaN)).toThrow(RangeError);
    }
  });
});

describe("writing", () => {
  const cycle = { self: undefined };
  cycle.self = cycle;

  test.each([
    ["NaN", Number.NaN, "non-finite", ""],
    ["Infinity", Number.POSITIVE_INFINITY, "non-finite", ""],
    ["half a pair", "\ud83d", "lone-surrogate", ""],
    ["a huge bigint", 10n ** 4000n, "limit", ""],
    ["a Date", new Date(0), "not-json", ""],
    ["a Set", new Set(), "not-json", ""],
    ["bytes", Buffer.from("a"), "not-json", ""],
    ["a boxed string", Object("a"), "not-json", ""],
    ["a function", () => 1, "not-json", ""],
    ["a symbol", Symbol("a"), "not-json", ""],
    ["toJSON", { toJSON: () => 1 }, "not-json", ""],
    ["inherited fields", Object.create({ a: 1 }), "not-json", ""],
    ["a hidden field", Object.defineProperty({}, "a", { value: 1 }), "not-json", ""],
    ["a hole", new Array(1), "not-json", "/0"],
    ["a cycle", cycle, "not-json", "/self"],
  ])("refuses %s", (_, value, code, below) => {
    const expected = [{ code, path: `/result/metadata/k${below}` }];
    expect(issuesOf(() => serializeRecord(withValue(value)))).toMatchObject(expected);
    expect(validateRecord(withValue(value)).issues).toMatchObject(expected);
  });

  test("gives one issue for a Date in place of a timestamp or a struct", () => {
    const turn = { ...fullRecord.result.turns[0], timestamp: new Date(0), response: new Date(0) };
    expect(validateRecord(withResult({ turns: [turn] })).issues.map(({ code }) => code)).toEqual([
      "not-json",
      "not-json",
    ]);
  });

  test("refuses a bigint in a declared field, and does not convert it", () => {
    const record = { ...minimalRecord, result_index: 1n };
    expect(validateRecord(record).issues).toMatchObject([{ code: "schema", path: "/result_index" }]);
    expect(record.result_index).toBe(1n);
  });

  test("leaves out undefined properties, and takes shared and foreign objects", () => {
    const shared = runInNewContext("({ a: [1], b: undefined })");
    const text = serializeRecord(withValue([shared, shared, Object.create(null), 1n]));
    expect(deserializeRecord(text).result.metadata.k).toEqual([{ a: [1] }, { a: [1] }, {}, 1]);
  });

  test("stops at a small value whose shared parts would make a vast text", () => {
    const vast = Array.from({ length: 60 }).reduce((inner) => [inner, inner], "x".repeat(1000));
    expect(issuesOf(() => serializeRecord(withValue(vast)))).toMatchObject([{ code: "limit" }]);
  });
});

test("recordSchema is a Standard Schema whose paths are keys", () => {
  const { validate } = recordSchema["~standard"];
  expect(validate(fullRecord)).toEqual({ value: fullRecord });
  expect(validate(withValue({ "a/b": [0, Number.NaN] }))).toMatchObject({
    issues: [{ code: "non-finite", path: ["result", "metadata", "k", "a/b", 1] }],
  });
});

test("an object with toJSON is refused for that", () => {
  const result = { ...minimalRecord.result, metadata: { price: { toJSON: () => "1 EUR" } } };
  expect(() => serializeRecord({ ...minimalRecord, result })).toThrow("/result/metadata/price  has a toJSON method");
});
