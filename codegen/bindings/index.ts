import type { Contract } from "../model/contract.ts";
import type { Outputs } from "../outputs.ts";

/** The packages for other languages. */
export async function emitBindings(_contract: Contract): Promise<Outputs> {
  return {};
}
