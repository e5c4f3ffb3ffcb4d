import { cached } from "../../../common/maps.ts";
import { canonical, type Json } from "../json.ts";
import type { Formula } from "./formula.ts";

/** What tells the branches of a union apart at a glance. Values are in canonical form. */
export interface Tags {
  /** The only values that the formula allows, if it lists them. */
  values?: ReadonlyMap<string, Json>;
  /** The same for each of its properties that lists them. */
  properties: Map<string, ReadonlyMap<string, Json>>;
  required: Set<string>;
  /** The only keys that it allows, if it lists them. */
  keys?: ReadonlyMap<string, Json>;
}

const known = new WeakMap<Formula, Tags>();
const listed = new WeakMap<Formula, Tags["values"] | null>();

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
  return cached(known, formula, () => tagsAmong(conjuncts(formula)));
}

/** The tags of formulas that all hold, read from the atoms among them. */
export function tagsAmong(parts: Formula[]): Tags {
  const tags: Tags = { values: listedValues(parts), properties: new Map(), required: new Set() };
  for (const part of parts) {
    if (part.kind === "has") tags.required.add(part.name);
    else if (part.kind === "every" && isNever(part.value) && part.keys.negation?.kind === "enum") {
      tags.keys = part.keys.negation.values;
    } else if (part.kind === "property") {
      const values = valuesOf(part.value);
      const shortest = tags.properties.get(part.name)?.size ?? Number.POSITIVE_INFINITY;
      if (values && values.size < shortest) tags.properties.set(part.name, values);
    }
  }
  return tags;
}

function valuesOf(formula: Formula): Tags["values"] {
  return cached(listed, formula, () => listedValues(conjuncts(formula)) ?? null) ?? undefined;
}

function isNever({ negation }: Formula): boolean {
  return negation?.kind === "and" && negation.parts.length === 0;
}

function forbids({ keys }: Tags, name: string): boolean {
  return keys !== undefined && !keys.has(canonical(name));
}

/** Whether an atom holds for all the objects that have these tags, or for none, if the tags settle that. */
export function settledBy(tags: Tags, atom: Formula): boolean | undefined {
  if (atom.kind === "has") return forbids(tags, atom.name) ? false : undefined;
  if (atom.kind !== "property") return undefined;
  if (forbids(tags, atom.name)) return true;
  const values = tags.required.has(atom.name) ? tags.properties.get(atom.name) : undefined;
  return values && shareNothing(values, valuesOf(atom.value)) ? false : undefined;
}

function shareNothing(a: Tags["values"], b: Tags["values"]): boolean {
  if (!a || !b) return false;
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
  for (const value of fewer.keys()) if (more.has(value)) return false;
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
  const lacks = (one: Tags, other: Tags) => one.keys && [...other.required].some((name) => forbids(one, name));
  if (lacks(a, b) || lacks(b, a)) return true;
  return clashingTags(a, b).some((name) => a.required.has(name) || b.required.has(name));
}
