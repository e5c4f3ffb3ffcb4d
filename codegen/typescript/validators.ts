import { createRequire } from "node:module";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import type { FormatModel, Limits } from "../model/model.ts";
import { preciseView } from "../views/precise-view.ts";
import { AJV_DIALECT, ruleKeywords } from "./rule-keywords.ts";

// Ajv writes this text where it needs to count characters. Its own is a require(), which an ES module cannot run.
// This reaches into Ajv, which is why package.json pins its version.
createRequire(import.meta.url)("ajv/dist/runtime/ucs2length.js").default.code = "codePointLength";

/** A module with one Ajv validator for each struct and union, and its declarations. */
export function emitValidators(format: FormatModel, limits: Limits): { code: string; declarations: string } {
  // The view uses no keyword newer than draft-07, and this class spares the bookkeeping that newer ones need.
  const ajv = new Ajv({
    code: { source: true, esm: true },
    keywords: ruleKeywords(limits),
    allErrors: true,
    messages: false,
    inlineRefs: false,
    passContext: true,
    strictNumbers: false,
    strictTypes: false,
  });
  const schemas = Object.entries(preciseView(format, AJV_DIALECT)).map(([$id, view]) => ({ $id, ...view }));
  ajv.addSchema(schemas);
  const exports = Object.fromEntries(schemas.map(({ $id }) => [`validate${$id}`, $id]));
  return {
    code: `import { codePointLength } from "../../../src/record/text-length.ts";\n${standalone.default(ajv, exports)}`,
    declarations: [
      `import type { Validator } from "../../../src/record/format.ts";\n`,
      ...Object.keys(exports).map((name) => `export declare const ${name}: Validator;`),
    ].join("\n"),
  };
}
