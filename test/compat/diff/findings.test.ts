import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diffSchemas, formatDiff, isCompatible } from "../../../src/compat/diff/index.ts";

const trace = (major: number) =>
  JSON.parse(readFileSync(new URL(`../../../schemas/trace.v${major}.schema.json`, import.meta.url), "utf8"));
const summary = ({ findings }) => findings.map(({ kind, code, schemaPath }) => `${kind} ${code} ${schemaPath}`);

function afterEdit(schema, edit) {
  const edited = structuredClone(schema);
  edit(edited.$defs);
  return diffSchemas(schema, edited);
}

test("v2 breaks v1 for one reason besides its version, shown by a small record", () => {
  const v1 = trace(1);
  v1.properties.version.const = "rampart.trace.v2";
  const diff = diffSchemas(v1, trace(2));
  expect(summary(diff)).toEqual(["old-records break #/$defs/PopulationRef/properties/id/minLength"]);
  expect(diff.findings[0].witness.result.population).toEqual({ id: "", index: 0, size: 1, threshold: 0 });
  expect(Object.keys(diff.findings[0].witness.result)).toHaveLength(4);
});

const set = Object.assign;
test.each([
  ["a required field", (d) => d.Result.required.push("strategy"), ["old-records break Result/required"]],
  ["a new enum value", (d) => d.SafetyStatus.enum.push("skipped"), ["old-readers break SafetyStatus/enum"]],
  ["a new value of an open enum", (d) => d.HarmCategory.enum.push("spam"), []],
  ["a value gone from an open enum", (d) => d.HarmCategory.enum.pop(), ["meaning value-removed HarmCategory"]],
  ["a value gone from a closed enum", (d) => d.TraceEndReason.enum.pop(), ["old-records break TraceEndReason/enum"]],
  [
    "a dropped type",
    (d) => delete d.Result.properties.summary.type,
    ["old-readers break Result/properties/summary/type"],
  ],
  ["dropped items", (d) => delete d.Result.properties.turns.items, ["old-readers break Result/properties/turns/items"]],
  ["a dropped branch", (d) => d.Request.anyOf.pop(), ["old-records break Request/anyOf"]],
  ["a dropped cross-field rule", (d) => delete d.Turn.anyOf, ["old-readers break Turn/anyOf"]],
  [
    "null at one use of a definition",
    (d) => set(d.Result.properties, { status: { anyOf: [d.Result.properties.status, { type: "null" }] } }),
    ["old-readers break Result/properties/status"],
  ],
  [
    "a reference to another struct",
    (d) => set(d.Response.properties.side_effects.items, { $ref: "#/$defs/PopulationRef" }),
    [
      "old-records break Response/properties/side_effects/items",
      "old-readers break Response/properties/side_effects/items",
      "meaning field-removed SideEffect/properties/details",
      "meaning field-removed SideEffect/properties/kind",
    ],
  ],
  [
    "three edits",
    (d) => {
      set(d.Payload.properties.id, { minLength: 1 });
      set(d.EvalResult.properties.confidence, { maximum: 1 });
      d.Result.properties.population.anyOf.pop();
    },
    [
      "old-records break EvalResult/properties/confidence/maximum",
      "old-records break Payload/properties/id/minLength",
      "old-records break Result/properties/population/anyOf",
    ],
  ],
  ["a removed field", (d) => delete d.Result.properties.strategy, ["meaning field-removed Result/properties/strategy"]],
  [
    "a removed field that a cross-field rule still mentions",
    (d) => delete d.Turn.properties.eval_result,
    ["old-readers break Turn/properties/eval_result/anyOf/0", "meaning field-removed Turn/properties/eval_result"],
  ],
  [
    "a changed default in a shared definition",
    (d) => set(d.EvalResult.properties.confidence, { default: 0 }),
    ["meaning default-changed EvalResult/properties/confidence/default"],
  ],
  [
    "a default that moves into its definition",
    (d) => set(d.PayloadFormat, { default: "text" }) && delete d.Payload.properties.format.default,
    [],
  ],
  [
    "a new default",
    (d) => set(d.Result.properties.turns, { default: [] }),
    ["meaning default-changed Result/properties/turns/default"],
  ],
  [
    "a format",
    (d) => set(d.Turn.properties.timestamp, { format: "date-time" }),
    ["notice format-added Turn/properties/timestamp/format"],
  ],
])("%s", (_, edit, expected) => {
  expect(summary(afterEdit(trace(2), edit)).map((line) => line.replace("#/$defs/", ""))).toEqual(expected);
});

test.each([
  { additionalProperties: false },
  { additionalProperties: { type: "string" } },
  { propertyNames: { maxLength: 20 } },
  { maxProperties: 4 },
  { patternProperties: { "^x-": { type: "string" } } },
  { not: { minProperties: 9 } },
])("%j closes an open struct", (keywords) => {
  const diff = afterEdit(trace(2), (d) => set(d.PopulationRef, keywords));
  expect(diff).toMatchObject({
    oldRecords: "compatible",
    oldReaders: "compatible",
    findings: [{ kind: "meaning", code: "object-closed" }],
  });
  const closed = trace(2);
  set(closed.$defs.PopulationRef, keywords);
  expect(diffSchemas(closed, trace(2)).findings).toMatchObject([{ kind: "meaning", code: "object-opened" }]);
  expect(diff.findings[0].schemaPath).toContain(`#/$defs/PopulationRef/${Object.keys(keywords)[0]}`);
});

test("a shared definition is reported once, with its other uses", () => {
  const { findings } = afterEdit(trace(2), (d) => d.EvalResult.required.push("rationale"));
  expect(findings).toHaveLength(1);
  expect(findings[0].message).toMatch(/\/result\/final_trace_evaluation\/rationale.*\/result\/turns\/\*\/eval_result/);
});

test("the order of keys and the names of definitions change nothing", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const refactored = JSON.parse(JSON.stringify(trace(2), reversed).replace(/\bTurn\b/g, "Exchange"));
  expect(diffSchemas(trace(2), refactored, { writers: "any" }).findings).toEqual([]);
});

test("each field that a closed object lacks has its own finding", () => {
  const closed = (names) => ({
    properties: Object.fromEntries(names.map((name) => [name, true])),
    additionalProperties: false,
  });
  const { findings } = diffSchemas(closed(["a"]), closed(["a", "b", "c"]));
  expect(findings.map(({ witness }) => Object.keys(witness))).toEqual([["b"], ["c"]]);
});

const fields = () => ({ properties: { name: { type: "string" }, size: { type: "integer", default: 1 } } });
const tag = (kind: string) => ({ required: ["kind"], properties: { kind: { const: kind } } });
const when = (kind: string, then) => ({ if: tag(kind), then });
const [cat, dog] = ["Cat", "Dog"].map((name) => ({ $ref: `#/$defs/${name}` }));

test.each([
  ["named branches", { anyOf: [cat, dog] }],
  ["tagged branches", { oneOf: [{ allOf: [tag("cat"), cat] }, { allOf: [tag("dog"), dog] }] }],
  ["conditionals", { type: "object", allOf: [when("cat", cat), when("dog", dog)] }],
])("a field is told from its namesake in %s", (_, union) => {
  const schema = { ...union, $defs: { Cat: fields(), Dog: fields() } };
  const meaning = (edit) => summary(afterEdit(schema, edit)).filter((line) => line.startsWith("meaning"));
  expect(meaning((d) => delete d.Dog.properties.name)).toEqual(["meaning field-removed #/$defs/Dog/properties/name"]);
  expect(meaning((d) => set(d.Dog.properties.size, { default: 2 }))).toEqual([
    "meaning default-changed #/$defs/Dog/properties/size/default",
  ]);
});

test("a removed variant is one break, not a loss of each field", () => {
  const union = (...kinds) => ({ oneOf: kinds.map((kind) => ({ type: "object", allOf: [tag(kind), fields()] })) });
  expect(summary(diffSchemas(union("cat", "dog", "owl"), union("dog", "owl")))).toEqual(["old-records break #/oneOf"]);
});

test("__proto__ is an ordinary key", () => {
  const schema = (type) => JSON.parse(`{"properties": {"__proto__": {"type": "${type}"}}}`);
  const [finding] = diffSchemas(schema("number"), schema("integer")).findings;
  expect(JSON.stringify(finding.witness)).toBe('{"__proto__":0.5}');
});

test("a default that moves out of a branch is unchanged, unless its value changes", () => {
  const inside = { anyOf: [{ type: "string", default: "a" }, { type: "null" }] };
  const outside = (value) => ({ anyOf: [{ type: "string" }, { type: "null" }], default: value });
  expect(summary(diffSchemas(inside, outside("a")))).toEqual([]);
  expect(summary(diffSchemas(inside, outside("b")))).toEqual(["meaning default-changed #/default"]);
});

const object = (properties, required = []) => ({ type: "object", properties, required });
const [text, integer] = [{ type: "string" }, { type: "integer" }];
const said = ({ findings }) => findings.map(({ message }) => message).join("\n");

test("a format that changes or goes is a change of meaning, and one that moves out of a branch is none", () => {
  const at = (format) => object({ at: { type: "string", format } });
  const changed = diffSchemas(at("date"), at("date-time"));
  expect(summary(changed)).toEqual(["meaning format-changed #/properties/at/format"]);
  expect(said(changed)).toContain('from "date" to "date-time"');
  expect(summary(diffSchemas(at("date"), at(undefined)))).toEqual(["meaning format-changed #/properties/at/format"]);
  const inside = { anyOf: [{ type: "string", format: "date" }, { type: "null" }] };
  expect(isCompatible(diffSchemas(inside, { type: ["string", "null"], format: "date" }))).toBe(true);
});

test("every enum value that was dropped or added is named", () => {
  const values = (prefix) => Array.from({ length: 12 }, (_, index) => `${prefix}${index}`);
  const { findings } = diffSchemas({ enum: ["kept", ...values("old")] }, { enum: ["kept", ...values("new")] });
  expect(
    findings.map(({ message }) => JSON.parse(`[${/hold (.*) at/.exec(message)[1].replaceAll(" or", ",")}]`)),
  ).toEqual([values("old"), values("new")]);
});

test.each([
  [{ a: text }, { b: text }, 1],
  [{ a: text, n: integer }, { b: text }, 1],
  [{ a: text, c: text }, { b: text }, 0],
  [{ a: text }, { b: text, c: text }, 0],
  [{ a: text }, { b: integer }, 0],
])("from %j to %j, %i rename is offered", (before, after, count) => {
  expect(said(diffSchemas(object(before), object(after))).split("renamed to")).toHaveLength(count + 1);
});

test("a key that is borrowed from another branch has that branch's type", () => {
  const union = (label) => ({ anyOf: [object({ w: integer, ...label }, ["w"]), object({ label: text }, ["id"])] });
  expect(diffSchemas(union({}), union({ label: text })).findings).toEqual([]);
  const { witness } = diffSchemas(union({}), union({ label: integer })).findings[0];
  expect(witness).toEqual({ w: 0, label: "" });
});

test("the edited branch of a union is blamed, though the definitions were renamed and reordered", () => {
  const note = object({ verb: text }, ["verb"]);
  const ok = object({ seq: integer, out: text }, ["seq", "out"]);
  const bad = (required) => object({ seq: integer, fault: text }, required);
  const union = ($defs) => ({ $defs, anyOf: Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` })) });
  const diff = diffSchemas(
    union({ Note: note, Ok: ok, Bad: bad(["seq", "fault"]) }),
    union({ Failed: bad(["fault"]), Done: ok, Hint: note }),
  );
  expect(summary(diff)).toEqual(["old-readers break #/$defs/Bad/required"]);
});

test("a notice that repeats is given once, with its other places", () => {
  const fields = (keywords) =>
    object(Object.fromEntries([..."abcdef"].map((name) => [name, { ...text, ...keywords }])));
  const diff = diffSchemas(fields({}), fields({ format: "uri" }));
  expect(diff.findings).toMatchObject([
    { code: "format-added", alsoAt: [..."bcdef"].map((name) => `#/properties/${name}/format`) },
  ]);
  expect(formatDiff(diff)).toContain("#/properties/d/format and 2 more");
});

test.each(["declared", "any"])("a file of definitions alone is compared one by one, for %s writers", (writers) => {
  const before = {
    definitions: { Id: integer, Ping: object({ id: { $ref: "#/definitions/Id" } }), Gone: { const: 1 } },
  };
  const after = { $defs: { Ping: object({ id: { $ref: "#/$defs/Id" } }), Id: { ...integer, minimum: 0 }, New: text } };
  const diff = diffSchemas(before, after, { writers });
  expect(summary(diff)).toEqual([
    "old-records break #/$defs/Id/minimum",
    "meaning definition-removed #/definitions/Gone",
  ]);
  expect(diff.findings[0]).toMatchObject({ definition: "Ping", witness: { id: -1 } });
  expect(diffSchemas(after, { $defs: { ...after.$defs, More: text } }, { writers }).findings).toEqual([]);
});
