import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../../src/compat/diff/compare.ts";
import { sourceInMemory } from "../../../src/compat/diff/diff-schemas.ts";
import { diffSchemas } from "../../../src/compat/diff/index.ts";
import { readSchema } from "../../../src/compat/diff/schema/places.ts";

const range = (length: number) => Array.from({ length }, (_, index) => index);
const ref = (name) => ({ $ref: `#/$defs/D${name}` });
const definitions = (count: number, make) =>
  Object.fromEntries(range(count).map((index) => [`D${index}`, make(index)]));
const struct = (properties, keywords = {}) => ({
  type: "object",
  properties: { value: { type: "string" }, ...properties },
  ...keywords,
});

const SIZE = 150;
const LARGE = {
  chain: {
    ...ref(0),
    $defs: definitions(SIZE, (i) => struct(i + 1 < SIZE ? { left: ref(i + 1), right: ref(i + 1) } : {})),
  },
  web: { ...ref(0), $defs: definitions(SIZE, (i) => struct({ a: ref((i + 1) % SIZE), b: ref((i * 7 + 3) % SIZE) })) },
  "syntax tree": {
    oneOf: range(SIZE).map(ref),
    $defs: definitions(SIZE, (i) => struct({ kind: { const: i }, child: { $ref: "#" } }, { required: ["kind"] })),
  },
};

test.each(Object.entries(LARGE))("a %s of 150 definitions is decided", (_, schema) => {
  const edited = structuredClone(schema);
  edited.$defs.D149.properties.value.minLength = 1;
  edited.$defs.D75.properties.note = { type: "string" };
  expect(diffSchemas(schema, edited)).toMatchObject({
    oldReaders: "compatible",
    findings: [{ code: "break", schemaPath: "#/$defs/D149/properties/value/minLength" }],
  });
  expect(diffSchemas(schema, JSON.parse(JSON.stringify(schema).replace(/D(?=\d)/g, "Node"))).findings).toEqual([]);
});

test("a witness takes a short way through a recursive schema", () => {
  const edited = structuredClone(LARGE.web);
  edited.$defs.D149.required = ["value"];
  expect(JSON.stringify(diffSchemas(LARGE.web, edited).findings[0].witness).length).toBeLessThan(100);
});

test("a hard question ends as unknown when the steps run out", () => {
  const sits = (pigeon: number, hole: number) => `${pigeon} in ${hole}`;
  const housed = range(11).map((pigeon) => ({ anyOf: range(10).map((hole) => ({ required: [sits(pigeon, hole)] })) }));
  const alone = range(10).flatMap((hole) =>
    range(11).flatMap((a) => range(a).map((b) => ({ not: { required: [sits(a, hole), sits(b, hole)] } }))),
  );
  const diff = diffSchemas({ type: "object", allOf: [...housed, ...alone] }, false, { maxSteps: 300_000 });
  expect(diff.oldRecords).toBe("unknown");
  expect(diff.findings[0]).toMatchObject({ code: "undecided", message: expect.stringContaining("step budget") });
});

test("each doubt has its own pointer, and hides no break", () => {
  const doubled = (pattern: string) => ({ type: "string", pattern });
  const before = struct({ a: doubled("^(.+)\\1$"), b: doubled("^(.+)\\1$"), same: doubled("(?<=a)b") });
  const after = struct({ ...before.properties, a: doubled("^(..*)\\1$"), b: doubled("^(..*)\\1$"), value: false });
  const { oldRecords, oldReaders, findings } = diffSchemas(before, after);
  expect([oldRecords, oldReaders]).toEqual(["breaking", "unknown"]);
  expect(
    findings.filter(({ kind }) => kind === "old-records").map(({ code, schemaPath }) => [code, schemaPath]),
  ).toEqual([
    ["undecided", "#/properties/a"],
    ["undecided", "#/properties/b"],
    ["break", "#/properties/value"],
  ]);
});

test.each([
  ["runaway backtracking", { const: `${"a".repeat(60)}!` }, { pattern: "^(a+)+$" }, "too long to match"],
  ["a huge witness", { type: "string" }, { maxLength: 2 ** 31 }, "too large"],
])("%s gives unknown", (_, before, after, reason) => {
  const { oldRecords, findings } = diffSchemas(before, after);
  expect([oldRecords, findings[0].message]).toEqual(["unknown", expect.stringContaining(reason)]);
});

test("a witness that the judge does not confirm is not shown", () => {
  const [before, after] = ["number", "integer"].map((type) => readSchema(sourceInMemory(type, { type })));
  const { oldRecords, findings } = compare(before, after, {}, () => false);
  expect([oldRecords, findings.map((finding) => "witness" in finding)]).toEqual(["unknown", [false]]);
});

test("a witness may have many properties, up to a limit", () => {
  const capped = (maxProperties) => diffSchemas({ type: "object" }, { type: "object", maxProperties });
  expect(Object.keys(capped(10_000).findings[0].witness)).toHaveLength(10_001);
  expect(capped(1e9).findings).toMatchObject([{ code: "undecided", message: expect.stringContaining("too large") }]);
});

test.each(["oneOf", "anyOf"])("a flat %s of thousands of constants is decided", (keyword) => {
  const union = (size) => ({ [keyword]: range(size).map((index) => ({ const: `v${index}` })) });
  expect(diffSchemas(union(3000), union(2999))).toMatchObject({
    oldReaders: "compatible",
    findings: [{ witness: "v2999" }],
  });
});

const fields = (count: number, make, keywords = {}) => ({
  type: "object",
  properties: Object.fromEntries(range(count).map((index) => [`p${index}`, make(index)])),
  ...keywords,
});
const names = (count: number) => range(count).map((index) => `p${index}`);
const text = (keywords = {}) => ({ type: "string", ...keywords });
const MANY_EDITS = {
  narrowed: (n) => [4, 3].map((more) => fields(n, (index) => text({ maxLength: index + more }))),
  required: (n) => [fields(n, () => text()), fields(n, () => text(), { required: names(n) })],
  "narrowed while required": (n) =>
    [0, 1].map((minLength) => fields(n, () => text({ minLength }), { required: names(n) })),
  "removed from a closed object": (n) =>
    [n + 1, 1].map((count) => fields(count, () => text(), { additionalProperties: false })),
  "added to a map": (n) => [{ type: "object" }, fields(n, () => text())],
  "retyped within a list": (n) =>
    ["string", "integer"].map((type) => ({ type: "array", items: fields(n, () => ({ type })) })),
};

test.each(Object.entries(MANY_EDITS))("each of 500 fields that are %s has its own finding", (_, make) => {
  const [before, after] = make(500);
  const breaks = diffSchemas(before, after, { maxSteps: 5_000_000 }).findings.filter(
    ({ kind }) => kind === "old-records",
  );
  expect(breaks.map(({ code }) => code)).toEqual(new Array(500).fill("break"));
  expect(new Set(breaks.map(({ message }) => /p\d+/.exec(message)[0])).size).toBe(500);
});

test("a wide object gives the findings that its edits give one at a time", () => {
  const field = fc.constantFrom(
    undefined,
    text(),
    text({ minLength: 1 }),
    { type: ["string", "null"] },
    fields(1, () => text()),
    fields(1, () => ({})),
  );
  const edits = fc.array(fc.tuple(field, field), { minLength: 40, maxLength: 40 });
  const sideOf = (pairs, side: number) => ({
    type: "object",
    properties: {
      kept: {},
      ...Object.fromEntries(pairs.flatMap((pair, index) => (pair?.[side] ? [[`p${index}`, pair[side]]] : []))),
    },
  });
  fc.assert(
    fc.property(edits, fc.constantFrom("declared", "any"), (pairs, writers) => {
      const found = (some) =>
        diffSchemas(sideOf(some, 0), sideOf(some, 1), { writers }).findings.map(
          ({ kind, code, schemaPath }) => `${kind} ${code} ${schemaPath}`,
        );
      const singly = pairs.flatMap((_, only) => found(pairs.map((pair, index) => (index === only ? pair : undefined))));
      expect(found(pairs).sort()).toEqual(singly.sort());
    }),
    { numRuns: 6 },
  );
});
