// The verdict on trace v1 against v2, in both directions, from the schemas' text.
import { readFileSync } from "node:fs";
import { compare as compareSchemas } from "../../src/compat/diff/compare.ts";
import { diffSchemas, sourceInMemory } from "../../src/compat/diff/diff-schemas.ts";
import { readSchema } from "../../src/compat/diff/schema/places.ts";
import { printTable, ratioTable, timeInTurn } from "./compare.ts";
import { check_compat, initSync } from "./peers/node_modules/jsoncompat/jsoncompat_wasm.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read("peers/node_modules/jsoncompat/jsoncompat_wasm_bg.wasm") });

/** jsoncompat refuses `$id`, so neither tool gets it. */
function schemaText(major: number): string {
  const { $id, ...schema } = JSON.parse(read(`../../schemas/trace.v${major}.schema.json`).toString());
  return JSON.stringify(schema);
}

const [v1, v2] = [schemaText(1), schemaText(2)];
for (const [title, old] of [
  ["v1 against v2", v1],
  ["v1 against v2, with the same version constant", v1.replaceAll("rampart.trace.v1", "rampart.trace.v2")],
]) {
  const graph = (text: string) => readSchema(sourceInMemory("schema", JSON.parse(text)));
  const verdict = () => compareSchemas(graph(old), graph(v2), {});
  if (verdict().oldRecords !== "breaking" || check_compat(old, v2, "both")) throw new Error("The break was missed");
  const times = await timeInTurn(
    {
      "verdicts, findings and witnesses": verdict,
      "the same, with each witness replayed by Ajv": () => diffSchemas(JSON.parse(old), JSON.parse(v2)),
      "jsoncompat, a boolean for each direction": () =>
        ["serializer", "deserializer"].map((role) => check_compat(old, v2, role)),
      "jsoncompat, one boolean for both": () => check_compat(old, v2, "both"),
    },
    400,
  );
  printTable(ratioTable(title, times));
}

const narrowed = (count: number) =>
  [1, 0].map((more) => ({
    properties: Object.fromEntries(Array.from({ length: count }, (_, n) => [`p${n}`, { maxLength: n + more }])),
  }));
const edits = [100, 300, 1000].map((count) => [
  `${count} edits`,
  () => diffSchemas(...(narrowed(count) as [object, object])),
]);
printTable(ratioTable("One object", await timeInTurn(Object.fromEntries(edits), 0)));
