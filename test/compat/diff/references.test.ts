import { expect, test } from "vitest";
import { diffSchemas, InvalidSchemaError } from "../../../src/compat/diff/index.ts";

const shared = (name) => ({ $id: "urn:example:shared", $defs: { Name: { $anchor: "name", type: "string", ...name } } });

test.each(["lib/shared.json#/$defs/Name", "./lib/shared.json#name", "urn:example:shared#/%24defs/Name"])(
  "an edit of a neighbour is found through %s",
  ($ref) => {
    const main = { $id: "urn:example:main", properties: { name: { $ref } } };
    const options = {
      beforeRefs: { "lib/shared.json": shared({}) },
      afterRefs: { "lib/shared.json": shared({ minLength: 1 }) },
    };
    expect(diffSchemas(main, main, options).findings).toMatchObject([
      { code: "break", schemaPath: "lib/shared.json#/$defs/Name/minLength", witness: { name: "" } },
    ]);
  },
);

test("fields beside a $ref are declared along with the target's", () => {
  const refs = { "base.json": { type: "object", properties: { id: { type: "string" } } } };
  const extended = (safe) => ({ $ref: "base.json", properties: { safe, truncated: false } });
  const diff = diffSchemas(extended({ type: "boolean" }), extended({ const: true }), {
    beforeRefs: refs,
    afterRefs: refs,
  });
  expect(diff.findings).toMatchObject([{ kind: "old-records", witness: { safe: false } }]);
});

test("a pointer may lead under an unknown keyword", () => {
  const api = (type) => ({ $ref: "#/components/a~1b", components: { "a/b": { type } } });
  expect(diffSchemas(api("number"), api("integer")).findings).toMatchObject([{ schemaPath: "#/components/a~1b/type" }]);
});

test("a dynamic reference follows the route that led to it", () => {
  const item = (keywords) => ({ item: { $dynamicAnchor: "item", ...keywords } });
  const lists = (names) => ({
    $id: "https://example.com/lists",
    properties: { counts: { $ref: "counts" }, names: { $ref: "names" } },
    $defs: {
      list: { $id: "list", items: { $dynamicRef: "#item" }, $defs: item({}) },
      counts: { $id: "counts", $ref: "list", $defs: item({ type: "integer" }) },
      names: { $id: "names", $ref: "list", $defs: item({ type: "string", ...names }) },
    },
  });
  expect(diffSchemas(lists({}), lists({ minLength: 1 })).findings).toMatchObject([{ witness: { names: [""] } }]);
});

test.each(["https://json-schema.org/draft/2020-12/schema", "http://json-schema.org/draft-07/schema#"])(
  "%s needs no file",
  ($ref) => {
    const holder = (keywords) => ({ properties: { schema: { $ref, ...keywords } } });
    expect(diffSchemas(holder({}), holder({ type: "object" }))).toMatchObject({
      oldReaders: "compatible",
      findings: [{ witness: { schema: false } }],
    });
  },
);

const nested = (depth: number) => Array.from({ length: depth }).reduce((items) => ({ items }), {});

test.each([
  [[], "must be object,boolean"],
  [{ properties: { a: { type: "text" } } }, "#/properties/a/type"],
  [{ version: "rampart.trace.v2", result: {} }, 'keys such as "version"'],
  [{ $schema: "https://json-schema.org/draft/2020-12/schema", items: [true] }, "prefixItems"],
  [{ $schema: "http://json-schema.org/draft-03/schema#" }, "draft-04 or later"],
  [{ $schema: "https://example.com/linter.json", rules: {} }, 'keys such as "rules"'],
  [{ items: { $ref: "#/$defs/Gone" } }, '#/items has a $ref to "#/$defs/Gone"'],
  [{ $ref: "#/constructor" }, "does not exist"],
  [{ $ref: "https://example.com/other.json" }, "nothing is fetched"],
  [{ anyOf: [{ $ref: "#" }] }, "for ever"],
  [nested(600), "500 levels"],
])("bad input %# is refused with its place", (schema, message) => {
  expect(() => diffSchemas({}, schema)).toThrow(InvalidSchemaError);
  expect(() => diffSchemas({}, schema)).toThrow(message);
  expect(() => diffSchemas(schema, {})).toThrow("the old schema");
});
