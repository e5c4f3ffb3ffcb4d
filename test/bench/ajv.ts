// Ajv on the published schema, as a user without this package would set it up.
import { readFileSync, writeFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { fromRoot } from "./processes.ts";

export const schemaPath = fromRoot("schemas/trace.v2.schema.json");

const ajv = new Ajv2020({ code: { source: true }, strict: false });
export const ajvAccepts = ajv.compile(JSON.parse(readFileSync(schemaPath, "utf8")));

/** Writes the validator as a CommonJS module that needs no compiling, and gives its path. */
export function writeStandalone(path: string): string {
  const runtime = (_: string, name: string) => `require(${JSON.stringify(fromRoot(`node_modules/${name}`))})`;
  writeFileSync(path, standalone.default(ajv, ajvAccepts).replace(/require\("(ajv\/[^"]*)"\)/g, runtime));
  return path;
}
