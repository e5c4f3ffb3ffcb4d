import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { diffSchemas } from "../../../src/compat/diff/index.ts";

const RELATIONS = {
  same: ["compatible", "compatible"],
  narrower: ["breaking", "compatible"],
  wider: ["compatible", "breaking"],
  different: ["breaking", "breaking"],
};
const DRAFT_07 = "http://json-schema.org/draft-07/schema#";

/** Checks both verdicts, in both orders, and puts every witness to stock Ajv. */
function expectRelation(before, relation: string, after, writers = "any") {
  const Validator = before.$schema === DRAFT_07 ? Ajv : Ajv2020;
  const accepts = (schema, value) => new Validator({ strict: false, validateSchema: false }).validate(schema, value);
  const { oldRecords, oldReaders, findings } = diffSchemas(before, after, { writers });
  expect([oldRecords, oldReaders]).toEqual(RELATIONS[relation]);
  for (const { kind, witness } of findings.filter(({ code }) => code === "break")) {
    expect([accepts(before, witness), accepts(after, witness)]).toEqual([
      kind === "old-records",
      kind === "old-readers",
    ]);
  }
  const reversed = diffSchemas(after, before, { writers });
  expect([reversed.oldReaders, reversed.oldRecords]).toEqual(RELATIONS[relation]);
}

const typed =
  (type: string) =>
  (keywords = {}) => ({ type, ...keywords });
const [integer, number, string, array, object] = ["integer", "number", "string", "array", "object"].map(typed);
const conditional = (test, then) => ({ if: test, then });
const list = (next) => object({ properties: { value: string(), next } });

test.each([
  [{ type: "boolean" }, "same", { enum: [true, false] }],
  [integer({ minimum: 1, maximum: 3 }), "same", { enum: [3, 2, 1] }],
  [integer({ exclusiveMinimum: 0.5 }), "same", integer({ minimum: 1 })],
  [number({ minimum: 0 }), "narrower", number({ exclusiveMinimum: 0 })],
  [number({ minimum: 1, maximum: 1 }), "same", { const: 1 }],
  [number({ multipleOf: 6 }), "same", integer({ allOf: [{ multipleOf: 2 }, { multipleOf: 3 }] })],
  [number({ multipleOf: 0.1 }), "wider", number({ multipleOf: 0.01 })],
  [integer({ maximum: 2 ** 63 }), "wider", integer()],
  [number({ maximum: 1e-9 }), "wider", number({ maximum: 2e-9 })],
  [string({ maxLength: 0 }), "same", { const: "" }],
  [{ const: "😀" }, "wider", string({ maxLength: 1 })],
  [string({ pattern: "^[a-z]+$" }), "wider", string({ pattern: "^\\w+$" })],
  [string({ pattern: "^\\d{3}$" }), "same", string({ pattern: "^[0-9]*$", minLength: 3, maxLength: 3 })],
  [string({ pattern: "^(get|put)$" }), "same", { enum: ["put", "get"] }],
  [string({ pattern: "^\\p{L}+$" }), "narrower", string({ pattern: "^[\\p{Lu}\\p{Ll}]+$" })],
  [string({ pattern: "^(?=.*\\d)(?=.*[A-Z]).{8,}$" }), "wider", string({ minLength: 8 })],
  [string({ pattern: "^(a|b)\\1$" }), "narrower", { const: "aa" }],
  [array({ items: string() }), "narrower", array({ items: string(), uniqueItems: true })],
  [array({ maxItems: 1 }), "same", array({ maxItems: 1, uniqueItems: true })],
  [
    array({ items: { enum: [1, 2] }, uniqueItems: true }),
    "same",
    array({ items: { enum: [1, 2] }, uniqueItems: true, maxItems: 2 }),
  ],
  [array({ prefixItems: [string()], items: false }), "same", array({ items: string(), maxItems: 1 })],
  [array({ prefixItems: [string()], unevaluatedItems: false }), "wider", array({ prefixItems: [string()] })],
  [array({ items: string(), minItems: 2 }), "same", array({ items: string(), contains: string(), minContains: 2 })],
  [array({ contains: { const: 1 } }), "narrower", array({ contains: { const: 1 }, maxContains: 1 })],
  [{ const: { a: [1] } }, "wider", object({ required: ["a"], properties: { a: array({ items: integer() }) } })],
  [
    object({ propertyNames: { enum: ["a"] } }),
    "same",
    object({ properties: { a: true }, additionalProperties: false }),
  ],
  [object({ propertyNames: { enum: ["a", "b"] }, minProperties: 2 }), "wider", object({ required: ["a", "b"] })],
  [object({ patternProperties: { "^x": string() } }), "wider", object({ patternProperties: { "^x-": string() } })],
  [object({ dependentRequired: { a: ["b"] } }), "same", object({ dependentSchemas: { a: { required: ["b"] } } })],
  [object({ dependentRequired: { a: ["b"] } }), "same", object(conditional({ required: ["a"] }, { required: ["b"] }))],
  [
    object({ allOf: [{ properties: { a: true } }], properties: { b: true }, unevaluatedProperties: false }),
    "same",
    object({ properties: { a: true, b: true }, additionalProperties: false }),
  ],
  [
    object({ anyOf: [{ properties: { a: string() } }, true], unevaluatedProperties: false }),
    "same",
    object({ properties: { a: string() }, additionalProperties: false }),
  ],
  [{ anyOf: [integer(), number()] }, "narrower", { oneOf: [integer(), number()] }],
  [{ not: { not: string() } }, "same", string()],
  [string({ nullable: true }), "same", { type: ["null", "string"] }],
  [true, "narrower", false],
  [list({ $ref: "#" }), "same", list(list({ $ref: "#" }))],
  [list({ $ref: "#" }), "narrower", list(list({ $ref: "#", maxProperties: 1 }))],
  [{ ...list({ $ref: "#" }), required: ["next"] }, "same", false],
])("%j is %s in %j", (before, relation, after) => expectRelation(before, relation, after));

describe("draft-07", () => {
  const old = (keywords) => ({ $schema: DRAFT_07, definitions: { Name: string() }, ...keywords });

  test.each([
    [array({ items: [string()] }), "narrower", array({ items: [string()], additionalItems: false })],
    [array({ items: string() }), "same", array({ items: string(), additionalItems: false })],
    [array({ items: [string(), integer()] }), "different", array({ items: [integer(), string()] })],
    [object({ dependencies: { a: ["b"] } }), "same", object({ dependencies: { a: { required: ["b"] } } })],
    [object(), "narrower", object({ dependencies: { a: ["b"] } })],
    [array({ items: { $ref: "#/definitions/Name" } }), "same", array({ items: string() })],
  ])("%j is %s in %j", (before, relation, after) => expectRelation(old(before), relation, old(after)));

  test("ignores the siblings of $ref, and says so", () => {
    const field = (siblings) => old({ properties: { a: { $ref: "#/definitions/Name", ...siblings } } });
    expect(diffSchemas(field({}), field({ type: "null" }))).toMatchObject({
      oldRecords: "compatible",
      oldReaders: "compatible",
      findings: [{ kind: "notice", code: "ignored-keyword", schemaPath: "#/properties/a/type" }],
    });
    const { $schema, ...modern } = field({ minLength: 1 });
    expect(diffSchemas(field({ minLength: 1 }), modern).oldRecords).toBe("breaking");
  });

  test("a tuple means the same once it is ported to 2020-12", () => {
    const ported = array({ prefixItems: [string()], items: integer() });
    expect(diffSchemas(old(array({ items: [string()], additionalItems: integer() })), ported).findings).toEqual([]);
  });
});

describe("declared writers", () => {
  const struct = (properties, keywords = {}) => object({ properties, ...keywords });
  const variant = (kind: string, fields = {}) => struct({ kind: { const: kind }, ...fields }, { required: ["kind"] });
  const having = (name: string) => struct({ [name]: string() }, { required: [name] });
  const [a, ab] = [{ a: string() }, { a: string(), b: string() }];

  test.each([
    ["a new optional field", struct(a), "same", struct(ab)],
    [
      "a new field of a closed struct",
      struct(a, { additionalProperties: false }),
      "wider",
      struct(ab, { additionalProperties: false }),
    ],
    ["a typed key in a map", object(), "narrower", struct(a)],
    [
      "a field among typed extras",
      struct(a, { additionalProperties: integer() }),
      "different",
      struct(ab, { additionalProperties: integer() }),
    ],
    [
      "a field under a pattern",
      struct(a, { patternProperties: { "^b": true } }),
      "narrower",
      struct(ab, { patternProperties: { "^b": true } }),
    ],
    ["a field that allOf declares", { allOf: [struct(a), struct({ b: true })] }, "narrower", struct(ab)],
    ["a map beside a struct", { anyOf: [struct(a), object()] }, "narrower", struct(a)],
    ["two branches at once", { anyOf: [having("a"), having("b")] }, "narrower", { oneOf: [having("a"), having("b")] }],
    [
      "a field that another variant has",
      { anyOf: [variant("x"), variant("y", a)] },
      "same",
      { anyOf: [variant("x", a), variant("y", a)] },
    ],
    [
      "a map that is a struct in another variant",
      { oneOf: [variant("x", { data: object() }), variant("y", { data: struct(a) })] },
      "narrower",
      { oneOf: [variant("x", { data: struct({ b: string() }) }), variant("y", { data: struct(a) })] },
    ],
  ])("%s", (_, before, relation, after) => expectRelation(before, relation, after, "declared"));

  test("any writer may have used the name of a new field", () => expectRelation(struct(a), "narrower", struct(ab)));
});
