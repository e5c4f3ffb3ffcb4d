import { expect, test } from "vitest";
import { parseModel } from "../../codegen/model/model.ts";
import { contract } from "../support/contract.ts";

const { id } = contract.current;

function edited(file, change) {
  const json = JSON.parse(contract.files[file]);
  change(json);
  return () => parseModel({ ...contract.files, [file]: JSON.stringify(json) });
}

test.each([
  [{ type: "array", uniqueItems: true }, "/uniqueItems"],
  [{ type: "string", format: "uri" }, "/format"],
  [{ type: "number", multipleOf: 2 }, "/multipleOf"],
  [{ type: "string", minimum: 1 }, "/minimum"],
  [{ oneOf: [{ type: "string" }] }, "/oneOf"],
  [{ type: "integer", enum: [1] }, "/enum"],
  [{ type: ["string", "number"] }, "/type"],
  [{ anyOf: [{ type: "string" }, { type: "number" }] }, "/anyOf"],
  [{ type: "string", pattern: "^a$" }, "/pattern"],
  [{ $ref: "#/$defs/SafetyStatus", minLength: 5 }, "/minLength"],
  [{ $ref: "https://example.com/schema" }, "/$ref"],
  [{ type: "object", properties: {}, additionalProperties: false }, "/additionalProperties"],
  [{ type: "object", properties: {}, required: ["a"] }, "/required"],
  [{ type: "string", description: "" }, ""],
])("a field %j stops generation with its pointer", (field, below) => {
  const generate = edited(`${id}.schema.json`, (schema) => {
    schema.properties.extra = { description: "More.", ...field };
  });
  expect(generate).toThrow(`schemas/${id}.schema.json#/properties/extra${below}  `);
});

const struct = (properties) => ({ type: "object", required: Object.keys(properties), properties });
const tagged = (tag) => struct({ kind: { description: "The kind.", const: tag } });

test.each([
  [{ oneOf: [tagged("a"), { ...tagged("b"), required: [] }] }, "#/$defs/Extra/oneOf  "],
  [{ oneOf: [tagged("a"), { $ref: "#/$defs/Turn" }] }, "#/$defs/Extra/oneOf  "],
  [{ oneOf: [tagged("a"), tagged("a")] }, "#/$defs/Extra/oneOf  "],
  [{ oneOf: [tagged("a"), { type: "string" }] }, "#/$defs/Extra/oneOf  "],
  [{ type: "array", items: { $ref: "#/$defs/Extra" } }, "#/$defs/Extra  is recursive"],
  [struct({ next: { description: "More.", $ref: "#/$defs/Extra" } }), "has no finite Extra"],
  [{ ...tagged("a"), deprecated: true }, "#/$defs/Extra/deprecated  "],
])("a type %j stops generation", (type, message) => {
  const generate = edited(`${id}.schema.json`, (schema) => {
    schema.$defs.Extra = type;
    schema.properties.extra = { description: "More.", $ref: "#/$defs/Extra" };
  });
  expect(generate).toThrow(message);
});

test.each([
  [{ rule: "timestamp", at: ["#/$defs/Turn/properties/timestmap"] }, "timestmap"],
  [{ rule: "less-than", at: ["#/$defs/Turn"], left: "timestamp", right: "turn_number" }, "numeric"],
  [{ rule: "unique", at: ["#/$defs/Turn"] }, '"unique" rule'],
])("the rule %j, which would not be applied, stops generation", (rule, message) => {
  expect(edited(`${id}.rules.json`, ({ rules }) => rules.push({ code: "x", ...rule }))).toThrow(message);
});

test("every type has a description, and every optional field says what its absence means", () => {
  const fields = contract.traces.flatMap(({ definitions }) => definitions.flatMap((shape) => shape.fields ?? []));
  expect(fields.filter(({ required, description }) => !required && !/absent/i.test(description))).toEqual([]);
  expect(contract.formats.flatMap(({ definitions }) => definitions).filter(({ description }) => !description)).toEqual(
    [],
  );
});
