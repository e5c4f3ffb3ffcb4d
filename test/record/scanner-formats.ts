import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseModel } from "../../codegen/model/model.ts";
import { emitScanner } from "../../codegen/scanner/index.ts";
import { emitValidators } from "../../codegen/typescript/validators.ts";
import { projectRoot } from "../support/cli.ts";
import { contract } from "../support/contract.ts";

const struct = (properties: object, rest = {}) => ({
  type: "object",
  properties: Object.fromEntries(
    Object.entries(properties).map(([key, schema]) => [key, schema && { description: "A field.", ...schema }]),
  ),
  ...rest,
});

/** The kinds of shape, bound and rule that the real schemas do not use yet. */
const ODD_SCHEMA = {
  title: "Odd",
  ...struct({
    a: { type: "boolean" },
    yes: { const: true },
    'quoted "é"': { enum: ["", "x", "é", "a/b", "line\n", null] },
    short: { type: "string", minLength: 2, maxLength: 3 },
    code: { type: "string", pattern: "^(ab|[^a-c]\\d{1,2})*x?$", examples: ["ab"] },
    loose: { type: "string", pattern: "b/", examples: ["ab/c"] },
    open: { type: "number", exclusiveMinimum: -1, exclusiveMaximum: 2 },
    pair: { type: "array", minItems: 1, maxItems: 2, items: { type: ["integer", "null"], maximum: 7 } },
    table: { type: "object", additionalProperties: { type: "object", additionalProperties: { type: "number" } } },
    choices: { type: "array", items: { $ref: "#/$defs/Choice" } },
    rules: { $ref: "#/$defs/Rules" },
    tree: { $ref: "#/$defs/Tree" },
  }),
  $defs: {
    Choice: { anyOf: [{ $ref: "#/$defs/Left" }, { $ref: "#/$defs/Right" }] },
    Tree: { oneOf: [{ $ref: "#/$defs/Fork" }, { $ref: "#/$defs/Leaf" }] },
    Fork: struct(
      { below: { type: "array", items: { $ref: "#/$defs/Tree" } }, is: { const: "fork" } },
      { required: ["is"] },
    ),
    Leaf: struct({ weight: { type: "number" }, below: {}, is: { const: "leaf" } }, { required: ["is"] }),
    Left: struct({ left: { type: "integer" }, both: { type: "number" } }, { required: ["left"] }),
    Right: struct({ left: false, both: {} }),
    Rules: struct(
      {
        low: { type: ["number", "null"] },
        high: { type: "number" },
        free: { examples: [[1, 2]] },
        flag: { type: "boolean" },
      },
      {
        anyOf: [
          { required: ["free"], properties: { free: { type: "array", minItems: 2 } } },
          { required: ["free", "low"], properties: { free: { type: "boolean" } } },
          { required: ["low"], properties: { low: { type: "number" }, free: { const: "a" } } },
          { required: ["flag"], properties: { flag: { const: true } } },
        ],
      },
    ),
  },
};
const ODD_RULES = {
  rules: [{ rule: "less-than", code: "index-range", at: ["#/$defs/Rules"], left: "low", right: "high" }],
};

async function generateOdd() {
  const files = { "odd.v1.schema.json": JSON.stringify(ODD_SCHEMA), "odd.v1.rules.json": JSON.stringify(ODD_RULES) };
  const model = parseModel({ ...contract.files, ...files }).formats.find(({ id }) => id === "odd.v1");
  // Generated code finds src/ three folders up.
  const parent = join(projectRoot, ".cache/scanner");
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "odd-"));
  try {
    writeFileSync(join(folder, "validators.js"), emitValidators(model, contract.limits).code);
    writeFileSync(join(folder, "scanner.ts"), emitScanner(model, "../../../src/record"));
    const { validateOdd } = await import(join(folder, "validators.js"));
    const { scan } = await import(join(folder, "scanner.ts"));
    return { id: model.id, model, format: { validate: validateOdd, scan } };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Every format of the contract and the odd one, each with its model. */
export const scannedFormats = await Promise.all([
  ...contract.formats.map(async (model) => {
    const { format } = await import(`../../generated/typescript/${model.id}/format.ts`);
    return { id: model.id, model, format };
  }),
  generateOdd(),
]);
