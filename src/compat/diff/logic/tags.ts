import { cached, type Json } from "../json.ts";
import type { Formula } from "./formula.ts";

/** What tells the branches of a union apart at a glance. Values are in canonical form. */
export interface Tags {
  /** The only values that the formula allows, if it lists them. */
  values?: ReadonlyMap<string, Json>;
  /** The same for each of its properties that lists them. */
  properties: Map<string, ReadonlyMap<string, Json>>;
  required: Set<string>;
}

const known = new WeakMap<Formula, Tags>();

function conjuncts(formula: Formula): Formula[] {
  const found = new Set([formula]);
  for (const part of found) {
    if (part.kind === "lazy") found.add(part.expand());
    else if (part.kind === "and") for (const inner of part.parts) found.add(inner);
  }
  return [...found];
}

function listedValues(parts: Formula[]): Tags["values"] {
  const lists = parts.flatMap((part) => (part.kind === "enum" ? [part.values] : []));
  return lists.sort((a, b) => a.size - b.size)[0];
}

export function tagsOf(formula: Formula): Tags {
  return cached(known, formula, () => {
    const parts = conjuncts(formula);
    const tags: Tags = { values: listedValues(parts), properties: new Map(), required: new Set() };
    for (const part of parts) {
      if (part.kind === "has") tags.required.add(part.name);
      if (part.kind !== "property") continue;
      const values = listedValues(conjuncts(part.value));
      const shortest = tags.properties.get(part.name)?.size ?? Number.POSITIVE_INFINITY;
      if (values && values.size < shortest) tags.properties.set(part.name, values);
    }
    return tags;
  });
}

function shareNothing(a: Tags["values"], b: Tags["values"]): boolean {
  if (!a || !b) return false;
  for (const value of a.keys()) if (b.has(value)) return false;
  return true;
}

/** The properties on whose value two formulas cannot agree. */
export function clashingTags(a: Tags, b: Tags): string[] {
  const names: string[] = [];
  for (const [name, values] of a.properties) if (shareNothing(values, b.properties.get(name))) names.push(name);
  return names;
}

/** Whether the tags prove that nothing satisfies both formulas. The properties count only among objects. */
export function areDisjoint(a: Tags, b: Tags): boolean {
  if (shareNothing(a.values, b.values)) return true;
  return clashingTags(a, b).some((name) => a.required.has(name) || b.required.has(name));
}
