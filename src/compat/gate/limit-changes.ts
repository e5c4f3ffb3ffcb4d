import { toPointer } from "../../record/pointer.ts";
import type { GateFinding } from "./finding.ts";
import { keysOf, valueAt } from "./json.ts";
import { LIMITS, type ParsedFiles } from "./parsed-files.ts";

/**
 * Limits are never frozen and belong to no major, so any of them may be relaxed. Whether a stored record lies beyond a
 * tightened one is something that only its owners know, which makes that change an `unknown`. Each number is an
 * upper bound, unless the file lists its key under `lower_bounds`.
 */
export function limitChanges(before: ParsedFiles, after: ParsedFiles): GateFinding[] {
  const old = before.get(LIMITS);
  const next = after.get(LIMITS);
  const lowerBounds = [valueAt(old, "lower_bounds") ?? valueAt(next, "lower_bounds")].flat();

  function changesAt(keys: string[]): GateFinding[] {
    const was = valueAt(old, ...keys);
    const is = valueAt(next, ...keys);
    const unknown = (message: string): GateFinding[] => [
      { code: "unknown", file: LIMITS, pointer: toPointer(keys), message },
    ];
    if (typeof was !== "number") return keysOf(was).flatMap((key) => changesAt([...keys, key]));
    if (typeof is !== "number") return unknown(`was ${was}, and is now missing or not a number`);
    const isRelaxed = lowerBounds.includes(keys.at(-1)) ? is <= was : is >= was;
    return isRelaxed ? [] : unknown(`was tightened from ${was} to ${is}, and stored records may lie beyond that`);
  }
  return changesAt([]);
}
