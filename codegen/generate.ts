import { join } from "node:path";
import { parseArgs } from "node:util";
import { migrationSteps } from "../src/record/migrate-steps.ts";
import { emitBindings } from "./bindings/index.ts";
import { emitReference } from "./docs/reference.ts";
import { emitFixtures } from "./fixtures/index.ts";
import { planUpgrades } from "./migration/index.ts";
import { MigrationError } from "./migration/step-book.ts";
import { readModel } from "./model/model.ts";
import { GenerationError } from "./model/subschema.ts";
import { findDrift, mendDrift, type Outputs } from "./outputs.ts";
import { emitTypeScript } from "./typescript/index.ts";

const root = join(import.meta.dirname, "..");
const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;

try {
  const model = readModel(join(root, "schemas"));
  const upgrades = planUpgrades(model, migrationSteps);
  const outputs: Outputs = {};
  for (const emit of [emitTypeScript, emitFixtures, emitReference, emitBindings]) {
    Object.assign(outputs, await emit(model, upgrades));
  }
  const drift = findDrift(root, outputs);
  if (check && drift.length > 0) {
    for (const { path, state } of drift) console.error(`${path} is ${state}`);
    console.error("Run `npm run generate` and commit the result.");
    process.exitCode = 1;
  } else {
    mendDrift(root, outputs, drift);
    console.log(`${Object.keys(outputs).length} generated files are current (${drift.length} changed).`);
  }
} catch (error) {
  if (!(error instanceof GenerationError || error instanceof MigrationError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
