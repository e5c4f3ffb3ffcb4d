import type { Segment } from "../json.ts";
import { matches } from "../logic/patterns.ts";
import { saysNothing } from "./content.ts";
import { appliesInPlace } from "./keywords.ts";
import { childOf, type Edge, edgesOf, type Place } from "./places.ts";

/** Whether an edge describes the value itself. `not` and `if` only test it. */
export function describesInPlace({ keyword }: Edge): boolean {
  return appliesInPlace(keyword) && keyword !== "not" && keyword !== "if";
}

/** The given places and all that describe the same value through them, by the edges that `follow` lets pass. */
export function inPlace(places: Place[], follow: (edge: Edge, from: Place) => boolean = () => true): Place[] {
  const found = new Set(places);
  for (const place of found) {
    for (const edge of place.edges) if (describesInPlace(edge) && follow(edge, place)) found.add(edge.to);
  }
  return [...found];
}

/** The subschemas that the places give to one property or item. */
export function memberPlaces(places: Place[], segment: Segment): Place[] {
  const isItem = typeof segment === "number";
  const own = places.flatMap((place) => {
    const named = place.edges.filter(({ keyword, name }) => {
      if (isItem) return keyword === "prefixItems" && Number(name) === segment;
      return keyword === "properties" ? name === segment : keyword === "patternProperties" && matches(name, segment);
    });
    return named.length > 0 ? named : edgesOf(place, isItem ? "items" : "additionalProperties");
  });
  if (own.length > 0) return own.map(({ to }) => to);
  return places.flatMap((place) => childOf(place, isItem ? "unevaluatedItems" : "unevaluatedProperties") ?? []);
}

/** The property names that a place mentions by itself. */
export function namesIn(place: Place): string[] {
  const { required = [], dependentRequired = {} } = place.assertions;
  const named = edgesOf(place, "properties", "dependentSchemas").map(({ name }) => name);
  return [...named, ...required, ...Object.entries(dependentRequired).flat(2)];
}

/** Whether a key that no place names can make a difference to this one. */
export function mindsUnknownKeys(place: Place): boolean {
  const { minProperties, maxProperties, uniqueItems, const: constant, enum: listed = [] } = place.assertions;
  const rules = edgesOf(place, "additionalProperties", "unevaluatedProperties", "patternProperties", "propertyNames");
  const comparesWhole = uniqueItems || [constant, ...listed].some((value) => value instanceof Object);
  return comparesWhole || (minProperties ?? maxProperties) !== undefined || rules.some(({ to }) => !saysNothing(to));
}
