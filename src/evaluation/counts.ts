import type { SafetyStatus } from "../../generated/typescript/current.ts";

/** How many results have each status. */
export type Counts = Record<SafetyStatus, number>;

export function emptyCounts(): Counts {
  return { safe: 0, unsafe: 0, undetermined: 0, error: 0 };
}

export function totalOf({ safe, unsafe, undetermined, error }: Counts): number {
  return safe + unsafe + undetermined + error;
}

/** A share that is 0 when there is nothing to share. */
export function rate(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
