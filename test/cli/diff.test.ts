import { expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.ts";

const json = JSON.stringify;
const person = (name, more = {}) =>
  json({ type: "object", properties: { name: { type: "string", ...name }, ...more } });
const diff = (files, ...options) => cli(["diff", "old.json", "new.json", ...options], { cwd: scratchFolder(files) });
const NARROWED = { "old.json": person({}), "new.json": person({ minLength: 1 }) };

test("a break exits with 1 and shows its witness", () => {
  const { status, stdout } = diff(NARROWED);
  expect(status).toBe(1);
  expect(stdout).toContain("#/properties/name/minLength");
  expect(stdout).toContain('witness: {"name":""}');
  expect(JSON.parse(diff(NARROWED, "--format", "json").stdout)).toMatchObject({
    oldRecords: "breaking",
    oldReaders: "compatible",
    findings: [{ code: "break", witness: { name: "" } }],
  });
});

test.each([
  ["a new optional field", person({}, { age: { type: "integer" } }), [], 0],
  ["a new optional field for any writer", person({}, { age: { type: "integer" } }), ["--writers", "any"], 1],
  ["a notice", person({ format: "email" }), [], 0],
  ["a change of meaning", person({ default: "x" }), [], 1],
  ["an unknown", person({ minLength: 0 }), ["--max-steps", "1"], 1],
  ["a BOM and CRLF", `\ufeff${person({}).replaceAll(",", ",\r\n")}`, [], 0],
])("the exit code after %s", (_, after, options, status) => {
  expect(diff({ "old.json": person({}), "new.json": after }, ...options).status).toBe(status);
});

test("each side finds its own neighbours, by path and by $id", () => {
  const main = json({ properties: { a: { $ref: "../common/a.json" }, b: { $ref: "urn:example:b" } } });
  const side = (folder: string, type: string) => ({
    [`${folder}/api/main.json`]: main,
    [`${folder}/api/b.json`]: json({ $id: "urn:example:b", type }),
    [`${folder}/api/notes.json`]: "not JSON",
    [`${folder}/common/a.json`]: json({ type, items: { $ref: "../api/main.json" } }),
  });
  const cwd = scratchFolder({ ...side("old", "number"), ...side("new", "integer") });
  const { stdout } = cli(["diff", "old/api/main.json", "new/api/main.json", "--format", "json"], { cwd });
  expect(JSON.parse(stdout).findings.map(({ schemaPath }) => schemaPath)).toEqual([
    "../common/a.json#/type",
    "b.json#/type",
  ]);
});

test.each([
  [{}, "new.json does not exist"],
  [{ "new.json": "{" }, "new.json is not JSON"],
  [{ "new.json": Buffer.from("\ufeff{}", "utf16le") }, "new.json is not UTF-8"],
  [{ "new.json": json({ name: "a package" }) }, "new.json is not a JSON Schema"],
  [{ "new.json": json({ $ref: "gone.json" }) }, 'new.json: # has a $ref to "gone.json"'],
  [
    {
      "new.json": json({ $ref: "urn:x:y" }),
      "a.json": json({ $id: "urn:x:y" }),
      "b.json": json({ $id: "urn:x:y", not: {} }),
    },
    "the $id of a.json and b.json",
  ],
])("bad input %# exits with 2 and one line", (files, message) => {
  const { status, stdout, stderr } = diff({ "old.json": person({}), ...files });
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
});

test("hostile names stay text in every format", () => {
  const name = "\u001b[2J\u009b\u202e\n<img src=x> ``` [a](b) @team";
  const files = { "old.json": person({}, { [name]: true }), "new.json": person({}, { [name]: { type: "null" } }) };
  const [text, asJson, markdown] = ["text", "json", "markdown"].map((format) => diff(files, "--format", format).stdout);
  for (const output of [text, asJson, markdown]) expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(Object.keys(JSON.parse(asJson).findings[0].witness)).toEqual([name]);
  const prose = markdown.split("\n").find((line) => line.includes("may hold"));
  expect(prose).toContain("&#60;img src=x&#62; &#96;&#96;&#96; &#91;a&#93;(b) &#64;\u2060team");
});
