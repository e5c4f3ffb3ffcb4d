import type { Upgrades } from "../migration/index.ts";
import type { Model } from "../model/model.ts";
import type { Outputs } from "../outputs.ts";
import { emitGo } from "./go/index.ts";
import { emitJava } from "./java/index.ts";
import { emitPython } from "./python/index.ts";
import { emitRust } from "./rust/index.ts";

/** The packages for other languages, each for the current trace major. */
export async function emitBindings(model: Model, upgrades: Upgrades): Promise<Outputs> {
  const outputs: Outputs = {};
  for (const emit of [emitPython, emitGo, emitRust, emitJava]) Object.assign(outputs, await emit(model, upgrades));
  return outputs;
}
