import { type Documents, LIMITS, type Place, placeBelow } from "./documents.ts";
import type { GateFinding } from "./finding.ts";
import { keysOf } from "./json.ts";

/**
 * Limits are never frozen and belong to no major, so any of them may be relaxed. Whether a stored record lies
 * beyond a tightened one is something that only its owners know, which makes that change an `unknown`.
 */
export function limitChanges(before: Documents, after: Documents): GateFinding[] {
  const root = (documents: Documents): Place => ({ file: LIMITS, pointer: "", value: documents.get(LIMITS) });
  return tightened(root(before), root(after));
}

function tightened(old: Place, next: Place): GateFinding[] {
  if (typeof old.value !== "number") {
    return keysOf(old.value).flatMap((key) => tightened(placeBelow(old, key), placeBelow(next, key)));
  }
  const unknown = (message: string): GateFinding[] => [
    { code: "unknown", file: LIMITS, pointer: old.pointer, message },
  ];
  if (typeof next.value !== "number") return unknown(`was ${old.value}, and is now missing or not a number`);
  const isLowerBound = /[/_]min(imum)?(_|$)/.test(old.pointer);
  if (isLowerBound ? next.value <= old.value : next.value >= old.value) return [];
  return unknown(`was tightened from ${old.value} to ${next.value}, and stored records may lie beyond that`);
}
