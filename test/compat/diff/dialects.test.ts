import { expect, test } from "vitest";
import { parseKeepingDigits } from "../../../src/compat/diff/exact-json.ts";
import { diffSchemas } from "../../../src/compat/diff/index.ts";

const draft = (number: string, schema) => ({ $schema: `http://json-schema.org/draft-${number}/schema#`, ...schema });
const verdicts = ({ oldRecords, oldReaders }) => `${oldRecords} ${oldReaders}`;
const codes = ({ findings }) => findings.map(({ code }) => code);

test("in draft-04 a flag makes a bound exclusive", () => {
  const bound = (exclusiveMinimum) => draft("04", { type: "integer", minimum: 0, exclusiveMinimum });
  expect(diffSchemas(bound(false), bound(true)).findings).toMatchObject([
    { witness: 0, schemaPath: "#/exclusiveMinimum" },
  ]);
  expect(diffSchemas(bound(true), { type: "integer", minimum: 1 }).findings).toEqual([]);
});

test("in draft-04 `id` names a schema, and its metaschema can be referred to", () => {
  const user = draft("04", {
    properties: { a: { $ref: "http://example.com/size#small" }, b: { $ref: draft("04", {}).$schema } },
  });
  const sizes = (maximum) => ({
    "s.json": { id: "http://example.com/size", definitions: { s: { id: "#small", maximum } } },
  });
  expect(verdicts(diffSchemas(user, user, { beforeRefs: sizes(5), afterRefs: sizes(4) }))).toBe("breaking compatible");
});

test.each([
  ["04", { const: 1 }],
  ["06", { if: true, then: false }],
])("draft-%s ignores %j, and says so", (number, keywords) => {
  const diff = diffSchemas(draft(number, { type: "number" }), draft(number, { type: "number", ...keywords }));
  expect(new Set(codes(diff))).toEqual(new Set(["ignored-keyword"]));
});

test.each([
  [{ $schema: "http://registry.example/meta/1#" }, "2020-12"],
  [{ items: [{ type: "string" }] }, "draft-07"],
  [{ minimum: 0, exclusiveMinimum: true }, "draft-04"],
  [{ $schema: "http://registry.example/meta/1#", id: "http://registry.example/a" }, "draft-04"],
])("%j is read as %s, with a notice, and no keyword is lost by the guess", (keywords, name) => {
  const schema = (value) => ({
    ...keywords,
    properties: { a: { $ref: "#/definitions/a", const: value } },
    definitions: { a: {} },
  });
  const diff = diffSchemas(schema(1), schema(2));
  expect(codes(diff)).toEqual(["break", "break", "dialect-assumed"]);
  expect(diff.findings[2].message).toContain(`read as ${name}`);
});

test.each(["^(?P<d>[0-9]+)$", "(?i)abc", "\\Aabc\\z", "^[[:alpha:]]+$", "^a++$"])(
  "the pattern %s is opaque",
  (pattern) => {
    const schema = (keywords, required = []) => ({
      properties: { a: { type: "string", pattern, ...keywords } },
      required,
    });
    expect(verdicts(diffSchemas(schema({}), schema({}, ["n"])))).toBe("breaking compatible");
    expect(verdicts(diffSchemas(schema({}), schema({ pattern: `${pattern}x` })))).toBe("unknown unknown");
    expect(verdicts(diffSchemas(schema({}), schema({ pattern: undefined })))).toBe("compatible unknown");
  },
);

test("a needless escape is the character itself", () => {
  const pattern = (text) => ({ type: "string", pattern: text });
  expect(diffSchemas(pattern("^a\\-\\_[\\:b]\\\\-$"), pattern("^a-_[b:]\\\\-$")).findings).toEqual([]);
});

test.each([
  ['"enum": [9007199254741001]', '"enum": [9007199254741000]', "unknown unknown"],
  ['"const": {"a": [0.10000000000000001]}', '"const": {"a": [0.1]}', "unknown unknown"],
  ['"maximum": 9223372036854775807', '"maximum": 9223372036854775808', "unknown unknown"],
  [
    '"type": "integer", "exclusiveMaximum": 9007199254740993',
    '"type": "integer", "maximum": 9007199254740991',
    "unknown unknown",
  ],
  ['"multipleOf": 1.00000000000000000001', '"multipleOf": 1', "unknown unknown"],
  ['"minimum": 1e-400', '"minimum": 0', "unknown unknown"],
  ['"maximum": 9223372036854775807', '"maximum": 92233720368547758070e-1', "compatible compatible"],
  ['"maximum": 9223372036854775807', '"maximum": 2147483647', "breaking compatible"],
  ['"minimum": -9223372036854775807', '"minimum": -9223372036854775807, "type": "number"', "breaking compatible"],
  ['"enum": [1, 9007199254741001]', '"enum": [9007199254741001]', "breaking compatible"],
])("from %s to %s no digit is lost: %s", (before, after, expected) => {
  expect(verdicts(diffSchemas(parseKeepingDigits(`{${before}}`), parseKeepingDigits(`{${after}}`)))).toBe(expected);
});

test("a default that changes beyond a double's precision has changed", () => {
  const [before, after] = [1, 0].map((digit) => parseKeepingDigits(`{"default": 900719925474100${digit}}`));
  expect(codes(diffSchemas(before, after))).toEqual(["default-changed"]);
});
