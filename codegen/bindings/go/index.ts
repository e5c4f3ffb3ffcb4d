import type { Contract } from "../../model/contract.ts";
import type { Outputs } from "../../outputs.ts";

export async function emitGo(_contract: Contract): Promise<Outputs> {
  return {};
}
