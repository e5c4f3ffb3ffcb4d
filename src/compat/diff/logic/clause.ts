import { childOf, type Edge, type Place } from "../schema/places.ts";
import type { Formula, Logic } from "./formula.ts";

/** Gives the formula of a subschema. */
export type Lower = (place: Place) => Formula;

export interface Lowering {
  logic: Logic;
  /** The exact formula, which places with the same content share. */
  exact: Lower;
}

/** One demand of a place. A keyword with several names or subschemas makes one for each. */
export interface Clause {
  keyword: string;
  name: string;
  formula: Formula;
  /** The subschema that it applies, if it applies just one. */
  to?: Place;
}

/** When the subschema of a `then`, `else` or `dependentSchemas` applies. Other edges have no condition. */
export function conditionOf({ logic, exact }: Lowering, place: Place, { keyword, name }: Edge): Formula {
  if (keyword === "dependentSchemas") return logic.present(name);
  if (keyword !== "then" && keyword !== "else") return logic.always;
  const test = exact(childOf(place, "if") as Place);
  return keyword === "then" ? test : logic.not(test);
}
