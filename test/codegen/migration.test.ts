import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { planUpgrades } from "../../codegen/migration/index.ts";
import { parseModel } from "../../codegen/model/model.ts";
import { migrationSteps } from "../../src/record/migrate-steps.ts";
import { upgrade } from "../../src/record/upgrade.ts";
import { arbitraryOf } from "../support/arbitrary-record.ts";
import { contract } from "../support/contract.ts";

const field = (schema) => ({ description: "A field.", ...schema });
const struct = (properties, required = []) => ({ type: "object", properties, required });
const text = field({ type: "string" });
const node = { $ref: "#/$defs/Node" };

/** A small trace with a recursive union, and its next major with `change` made. */
function majors(change, steps) {
  const schemaOf = (major) => ({
    title: "ResultRecord",
    ...struct({ version: field({ const: `v${major}` }), result: field({ $ref: "#/$defs/Result" }) }, [
      "version",
      "result",
    ]),
    $defs: {
      Result: struct({ a: text, b: text, level: field({ type: "number", default: 1 }), tree: field(node) }),
      Node: { oneOf: [{ $ref: "#/$defs/Leaf" }, { $ref: "#/$defs/Fork" }] },
      Leaf: struct({ is: field({ const: "leaf" }), label: text }, ["is"]),
      Fork: struct({ is: field({ const: "fork" }), below: field({ type: "object", additionalProperties: node }) }, [
        "is",
      ]),
    },
  });
  const next = JSON.parse(JSON.stringify(schemaOf(2)));
  change(next.$defs);
  const files = { "trace.v1.schema.json": JSON.stringify(schemaOf(1)), "trace.v2.schema.json": JSON.stringify(next) };
  const model = parseModel({ ...files, "limits.json": contract.files["limits.json"] });
  const real = migrationSteps["trace.v2"];
  migrationSteps["trace.v2"] = steps;
  onTestFinished(() => void Object.assign(migrationSteps, { "trace.v2": real }));
  const plan = planUpgrades(model, { "trace.v2": steps })["trace.v2"];
  const versions: any = [{ stamp: { key: "version", value: "v1" } }, { stamp: { key: "version", value: "v2" }, plan }];
  return { model, migrate: (result) => upgrade(versions, versions[0], "result", result) };
}

const move = (type, from, to) => (defs) => {
  const { properties } = defs[type];
  if (to) properties[to] = properties[from];
  delete properties[from];
};
const newDefault = ({ Result }) => Object.assign(Result.properties.level, { default: 2 });

test.each([
  [move("Result", "a", "c"), {}, /Result.a is gone.*renameTo/s],
  [move("Leaf", "label", "name"), {}, /Leaf.label is gone/],
  [newDefault, {}, /Result.level has another default/],
  [move("Result", "a", "c"), { "Result.a": { renameTo: "d" } }, /cannot be renamed to "d"/],
  [move("Result", "a"), { "Result.a": { renameTo: "b" } }, /cannot be renamed to "b"/],
  [() => {}, { "Result.typo": { drop: true } }, /"Result.typo".*names no type or field/],
])("a change that no step accounts for stops generation (%#)", (change, steps, message) => {
  expect(() => majors(change, steps)).toThrow(message);
});

test.each([
  [move("Result", "a", "c"), { "Result.a": { renameTo: "c" } }, { a: "x", b: "y", c: null }, { c: "x", b: "y" }],
  [move("Result", "a"), { "Result.a": { drop: true } }, { a: "x", other: 1 }, { other: 1 }],
  [() => {}, { "Result.a": { renameTo: "b" }, "Result.b": { renameTo: "a" } }, { a: "x", b: "y" }, { b: "x", a: "y" }],
  [newDefault, { "Result.level": { default: "old" } }, {}, { level: 1 }],
  [newDefault, { "Result.level": { default: "new" } }, {}, {}],
  [
    move("Result", "a"),
    { "Result.a": { convert: ({ a, b }) => ({ value: { b: a + b } }) } },
    { a: "x", b: "y" },
    { b: "xy" },
  ],
])("a step does what it says (%#)", (change, steps, before, after) => {
  expect(majors(change, steps).migrate(Object.freeze(before))).toEqual({ value: after });
});

test.each([
  [move("Result", "a", "c"), { "Result.a": { renameTo: "c" } }, { a: "x", c: "mine" }, "/c"],
  [move("Result", "a"), { "Result.a": { convert: (value) => ({ value }) } }, { a: "x" }, "/a"],
])("a value that would be overwritten or left behind is refused (%#)", (change, steps, before, path) => {
  expect(majors(change, steps).migrate(before).issues).toMatchObject([{ path }]);
});

test("a rename reaches every depth of a recursive union, and nothing else", () => {
  const { model, migrate } = majors(move("Leaf", "label", "name"), { "Leaf.label": { renameTo: "name" } });
  const renamed = (tree) => {
    if (tree.is === "leaf")
      return Object.fromEntries(Object.entries(tree).map(([key, one]) => [key === "label" ? "name" : key, one]));
    const below = Object.entries(tree.below ?? {}).map(([key, one]) => [key, renamed(one)]);
    return tree.below ? { ...tree, below: Object.fromEntries(below) } : tree;
  };
  fc.assert(
    fc.property(arbitraryOf(model.traces[0].definitions.find(({ name }) => name === "Node")), (tree) => {
      const expected = { label: "kept", tree: renamed(tree) };
      expect(
        JSON.stringify(migrate({ label: "kept", tree }).value, (_, one) => (typeof one === "bigint" ? `${one}` : one)),
      ).toBe(JSON.stringify(expected, (_, one) => (typeof one === "bigint" ? `${one}` : one)));
    }),
  );
});
