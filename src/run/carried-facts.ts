import type { ReservedMetadata } from "../../generated/typescript/current/metadata.ts";
import type { JsonObject } from "../record/json-object.ts";
import type { Standing } from "./ledger/standing.ts";

/** The reasons that no later reader can lift. */
export function lastingReasons({ incompleteReasons, skipReason }: Standing): string[] {
  return incompleteReasons.filter((reason) => reason !== skipReason);
}

/** A result as the last of its run's merged results, which holds what a reader needs to account for them all. */
export function asLast<T extends { metadata?: JsonObject }>(result: T, standing: Standing): T {
  const reasons = lastingReasons(standing);
  const facts: ReservedMetadata = {
    _rampart_logs: standing.logs,
    ...(reasons.length > 0 && { _rampart_incomplete_reasons: reasons }),
  };
  return { ...result, metadata: { ...result.metadata, ...facts } };
}

/** A result without the facts that it held as the last of its run, for a writer that keeps them elsewhere. */
export function withoutRunFacts<T extends { metadata?: JsonObject }>(result: T): T {
  if (result.metadata?._rampart_logs === undefined) return result;
  const { _rampart_logs, _rampart_incomplete_reasons, ...metadata } = result.metadata;
  return { ...result, metadata };
}
