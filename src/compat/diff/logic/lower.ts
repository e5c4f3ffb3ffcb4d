import { cached } from "../../../common/maps.ts";
import type { Json, JsonType } from "../json.ts";
import { dealias } from "../schema/content.ts";
import type { Assertions } from "../schema/keywords.ts";
import { childOf, type Edge, edgesOf, type Place } from "../schema/places.ts";
import { type Clause, conditionOf, type Lower, type Lowering } from "./clause.ts";
import type { Formula, Logic } from "./formula.ts";
import { inexactAssertion } from "./inexact.ts";
import { unevaluatedItems, unevaluatedProperties } from "./unevaluated.ts";

export function createLowering(logic: Logic): Lowering {
  const formulas = new Map<number, Formula>();
  const exact: Lower = (place) =>
    cached(formulas, place.content, () => {
      const target = dealias(place);
      const build = () => logic.and(clausesOf(lowering, target, exact).map(({ formula }) => formula));
      return target.edges.length === 0 ? build() : logic.lazy(build);
    });
  const lowering = { logic, exact };
  return lowering;
}

/**
 * The demands of a place. `sub` gives the subschemas that a value must satisfy. Those that it is only tested against
 * are always exact, so that a more lenient `sub` can only make the place more lenient.
 */
export function clausesOf(lowering: Lowering, place: Place, sub: Lower): Clause[] {
  const { logic, exact } = lowering;
  const clauses = assertionClauses(logic, place);
  for (const edge of place.edges) {
    const formula = applied(lowering, place, edge, sub);
    if (formula) clauses.push({ ...edge, formula });
  }
  for (const keyword of ["anyOf", "oneOf"] as const) {
    const branches = edgesOf(place, keyword).map(({ to }) => to);
    if (branches.length === 0) continue;
    clauses.push({ keyword, name: "", formula: logic.or(branches.map(sub)) });
    if (keyword === "oneOf") clauses.push({ keyword, name: "only", formula: logic.atMostOne(branches.map(exact)) });
  }
  const contained = childOf(place, "contains");
  const { maxContains } = place.assertions;
  if (contained && maxContains !== undefined) {
    clauses.push({ keyword: "maxContains", name: "", formula: logic.countAtMost(0, exact(contained), maxContains) });
  }
  return [...clauses, ...unevaluatedProperties(lowering, place, sub), ...unevaluatedItems(lowering, place, sub)];
}

/** The formula of an edge that gives its subschema to properties or items, with `value` for that subschema. */
export function onMembers(logic: Logic, place: Place, { keyword, name }: Edge, value: Formula): Formula | undefined {
  const namesOf = (of: Edge["keyword"]) => edgesOf(place, of).map((edge) => edge.name);
  switch (keyword) {
    case "properties":
      return logic.property(name, value);
    case "patternProperties":
      return logic.every(logic.pattern(name), value);
    case "additionalProperties":
      if (value === logic.always) return value;
      return logic.every(logic.not(logic.keyAmong(namesOf("properties"), namesOf("patternProperties"))), value);
    case "prefixItems":
      return logic.item(Number(name), value);
    case "items":
      return logic.items(namesOf("prefixItems").length, value);
    default:
      return undefined;
  }
}

function applied(lowering: Lowering, place: Place, edge: Edge, sub: Lower): Formula | undefined {
  const { logic, exact } = lowering;
  switch (edge.keyword) {
    case "$ref":
    case "allOf":
    case "then":
    case "else":
    case "dependentSchemas":
      return logic.implies(conditionOf(lowering, place, edge), sub(edge.to));
    case "not":
      return logic.not(exact(edge.to));
    case "propertyNames":
      return logic.every(logic.not(sub(edge.to)), logic.never);
    case "contains":
      return logic.count(0, sub(edge.to), place.assertions.minContains ?? 1);
    default:
      return onMembers(logic, place, edge, sub(edge.to));
  }
}

function assertionClauses(logic: Logic, { assertions, inexact }: Place): Clause[] {
  const clauses: Clause[] = [];
  const add = <Keyword extends keyof Assertions>(
    keyword: Keyword,
    lower: (value: Required<Assertions>[Keyword]) => Formula,
    name = "",
  ) => {
    const value = assertions[keyword] as Required<Assertions>[Keyword];
    if (value === undefined) return;
    const literal = inexact.get(keyword);
    clauses.push({ keyword, name, formula: literal ? inexactAssertion(logic, keyword, value, literal) : lower(value) });
  };
  const typed = (type: string) =>
    type === "integer" ? logic.and([logic.type("number"), logic.multipleOf(1)]) : logic.type(type as JsonType);

  add("type", (types) => logic.or(types.map(typed)));
  add("const", (value) => logic.enum([value as Json]));
  add("enum", (values) => logic.enum(values as Json[]));
  add("minimum", (limit) => logic.minimum(limit, false));
  add("exclusiveMinimum", (limit) => logic.minimum(limit, true));
  add("maximum", (limit) => logic.maximum(limit, false));
  add("exclusiveMaximum", (limit) => logic.maximum(limit, true));
  add("multipleOf", (divisor) => logic.multipleOf(divisor));
  add("minLength", (size) => logic.minSize("string", size));
  add("maxLength", (size) => logic.maxSize("string", size));
  add("pattern", (pattern) => logic.pattern(pattern));
  add("minItems", (size) => logic.minSize("array", size));
  add("maxItems", (size) => logic.maxSize("array", size));
  add("uniqueItems", (unique) => (unique ? logic.unique() : logic.always));
  add("minProperties", (size) => logic.minSize("object", size));
  add("maxProperties", (size) => logic.maxSize("object", size));
  for (const name of assertions.required ?? []) add("required", () => logic.has(name), name);
  for (const [name, needed] of Object.entries(assertions.dependentRequired ?? {})) {
    const all = logic.and(needed.map((other) => logic.has(other)));
    add("dependentRequired", () => logic.implies(logic.has(name), all), name);
  }
  return clauses;
}
