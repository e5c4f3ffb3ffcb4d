import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { readModel } from "../../codegen/model/model.ts";
import { projectRoot } from "./cli.ts";

export const contract = readModel(join(projectRoot, "schemas"));

/** A canonical schema in an Ajv that knows nothing of this project. */
export function stockValidator(id: string, files = contract.files) {
  const ajv = new Ajv2020({ strict: true, strictRequired: false, strictNumbers: false, allowUnionTypes: true });
  const schemas = Object.keys(files).filter((name) => name.endsWith(".schema.json"));
  for (const name of schemas) ajv.addSchema(JSON.parse(files[name]), name);
  return ajv.getSchema(`${id}.schema.json`);
}
