import { join } from "node:path";
import { parseArgs } from "node:util";
import { migrationSteps } from "../src/record/migrate-steps.ts";
import { emitBindings } from "./bindings/index.ts";
import { emitReference } from "./docs/reference.ts";
import { emitFixtures } from "./fixtures/index.ts";
import { readContract } from "./model/contract.ts";
import { GenerationError } from "./model/source.ts";
import { findDrift, mendDrift, type Outputs } from "./outputs.ts";
import { emitTypeScript } from "./typescript/index.ts";

const root = join(import.meta.dirname, "..");
const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;

try {
  const contract = readContract(join(root, "schemas"));
  const outputs: Outputs = {};
  for (const emit of [emitTypeScript, emitFixtures, emitReference, emitBindings]) {
    Object.assign(outputs, await emit(contract));
  }
  const drift = findDrift(root, outputs);
  if (check && drift.length > 0) {
    for (const { path, state } of drift) console.error(`${path} is ${state}`);
    console.error("Run `npm run generate` and commit the result.");
    process.exitCode = 1;
  } else {
    mendDrift(root, outputs, drift);
    console.log(`${Object.keys(outputs).length} generated files are current (${drift.length} changed).`);
    const { id, major } = contract.current;
    if (contract.traces.length > 1 && !migrationSteps[major]) {
      console.log(`${id} has no migration step, so \`migrate\` refuses the older records that it no longer accepts.`);
      console.log("If they can be converted without inventing data, add a step to src/record/migrate-steps.ts.");
    }
  }
} catch (error) {
  if (!(error instanceof GenerationError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
