// Ajv on the published schemas, as a user without this package would set it up.
import { readFileSync, writeFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { fromRoot } from "./processes.ts";

export const schemaPath = (id: string) => fromRoot(`schemas/${id}.schema.json`);

const ajv = new Ajv2020({ code: { source: true }, strict: false });
for (const id of ["trace.v1", "trace.v2", "xdist.v2"])
  ajv.addSchema(JSON.parse(readFileSync(schemaPath(id), "utf8")), id);
export const ajvAccepts = ajv.getSchema("trace.v2");

/** Writes a validator as a CommonJS module that needs no compiling, and gives its path. */
export function writeStandalone(id: string, path: string): string {
  const runtime = (_: string, name: string) => `require(${JSON.stringify(fromRoot(`node_modules/${name}`))})`;
  writeFileSync(path, standalone.default(ajv, ajv.getSchema(id)).replace(/require\("(ajv\/[^"]*)"\)/g, runtime));
  return path;
}
