import { cached } from "../../../common/maps.ts";
import { dealias, refusesAll, saysNothing } from "../schema/content.ts";
import { type Edge, edgesOf, type Place } from "../schema/places.ts";
import { namesIn } from "../schema/positions.ts";
import { conditionOf, type Lower, type Lowering } from "./clause.ts";
import type { Formula } from "./formula.ts";
import { onMembers } from "./lower.ts";
import { clashingTags, tagsOf } from "./tags.ts";

/**
 * How a subschema bears on a writer. One that is not `followed` adds its keys to a struct, but does not turn a map into
 * one: a `borrowed` one with the values that it gives them, and a `mentioned` one with any.
 */
type Role = "followed" | "borrowed" | "mentioned";

/**
 * The values that a writer of declared keys can produce for a subschema. An object is a struct if a subschema that the writer
 * follows lists `properties`, and a map otherwise. A struct has only the keys that those subschemas mention, and
 * those that satisfy `extraKeys`.
 */
export function declaredWriter(lowering: Lowering, extraKeys: Formula): Lower {
  const { logic, exact } = lowering;
  const known = new Map<string, Formula>();
  const anything: Formula = logic.declarations(() =>
    logic.and([logic.declares(logic.always, false), logic.every(logic.always, anything), logic.items(0, anything)]),
  );

  function declarations(place: Place, role: Role): Formula {
    const target = dealias(place);
    const listed = [target.assertions.const, ...(target.assertions.enum ?? [])];
    if (listed.some((value) => typeof value === "object" && value !== null)) return anything;
    if (target.edges.length === 0 && namesIn(target).length === 0) return logic.always;
    return cached(known, `${target.content} ${role}`, () =>
      logic.declarations(() =>
        logic.and([
          ownKeys(target, role),
          ...target.edges.map((edge) => through(target, edge, role)),
          ...(role === "followed" ? [union(target, "anyOf"), union(target, "oneOf")] : []),
        ]),
      ),
    );
  }

  function ownKeys(place: Place, role: Role): Formula {
    const fields = edgesOf(place, "properties").filter(({ to }) => !refusesAll(to));
    const others = edgesOf(place, "additionalProperties", "unevaluatedProperties");
    const describesOthers = others.some(({ to }) => !saysNothing(to) && !refusesAll(to));
    const needsOthers = (place.assertions.minProperties ?? 0) > fields.length && fields.length > 0;
    if (describesOthers || needsOthers) return logic.declares(logic.always, false);
    const patterns = edgesOf(place, "patternProperties").map(({ name }) => name);
    const typed = role === "borrowed" ? edgesOf(place, "properties", "patternProperties") : [];
    const keysOf = ({ keyword, name }: Edge) => (keyword === "properties" ? logic.enum([name]) : logic.pattern(name));
    const untyped = namesIn(place).filter((name) => !typed.some((edge) => edge.name === name));
    const keys = logic.keyAmong(untyped, role === "borrowed" ? [] : patterns);
    const isStruct = role === "followed" && fields.length > 0;
    return logic.and([
      logic.declares(isStruct ? logic.or([keys, extraKeys]) : keys, isStruct),
      ...typed.map((edge) => logic.declares(keysOf(edge), false, exact(edge.to))),
    ]);
  }

  function through(place: Place, edge: Edge, role: Role): Formula {
    const followed = role === "followed";
    const lent = () => declarations(edge.to, role === "borrowed" ? role : "mentioned");
    switch (edge.keyword) {
      case "$ref":
      case "allOf":
        return declarations(edge.to, role);
      case "anyOf":
      case "oneOf":
        return followed ? logic.always : lent();
      case "then":
      case "else":
      case "dependentSchemas": {
        if (!followed) return lent();
        const when = conditionOf(lowering, place, edge);
        const skipped = { when: logic.not(when), declared: logic.always };
        return logic.choice([skipped, { when, declared: declarations(edge.to, role) }], lent());
      }
      case "if":
      case "not":
        return declarations(edge.to, "mentioned");
      case "contains":
      case "unevaluatedItems":
        return logic.items(0, lent());
      case "unevaluatedProperties":
        return logic.every(logic.always, lent());
      default:
        return onMembers(logic, place, edge, declarations(edge.to, role)) ?? logic.always;
    }
  }

  /** The writer follows one branch. Under `anyOf` it may add the fields of the others, unless a tag sets them apart. */
  function union(place: Place, keyword: "anyOf" | "oneOf"): Formula {
    const branches = edgesOf(place, keyword).map(({ to }) => ({ to, lent: declarations(to, "mentioned") }));
    const lenders = branches.filter(({ lent }) => lent !== logic.always);
    if (lenders.length === 0) return logic.always;
    const options = branches.map(({ to }) => {
      const mixable = keyword === "oneOf" ? [] : lenders;
      logic.budget.spend(mixable.length);
      const borrowed = mixable
        .filter((other) => other.to !== to && clashingTags(tagsOf(exact(to)), tagsOf(exact(other.to))).length === 0)
        .map((other) => declarations(other.to, "borrowed"));
      return { when: exact(to), declared: logic.and([declarations(to, "followed"), ...borrowed]) };
    });
    return logic.choice(options, logic.and(lenders.map(({ lent }) => lent)));
  }

  return (root) => logic.and([exact(root), declarations(root, "followed")]);
}
