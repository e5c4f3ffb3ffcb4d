import { isObject } from "../../../record/json-object.ts";
import { type Json, membersOf, type Segment, typeOf } from "../json.ts";
import { type Clause, conditionOf, type Lowering } from "../logic/clause.ts";
import { tagsOf } from "../logic/tags.ts";
import { refusesAll, shapeOf } from "../schema/content.ts";
import { type Applicator, appliesInPlace } from "../schema/keywords.ts";
import { edgesOf, type Place, type SchemaGraph } from "../schema/places.ts";
import { inPlace, memberPlaces, namesIn } from "../schema/positions.ts";
import type { Solver } from "../solve/solution.ts";
import type { LenientReader } from "./lenient-reader.ts";

/** One direction of a comparison. */
export interface Direction {
  kind: "old-records" | "old-readers";
  writer: SchemaGraph;
  reader: SchemaGraph;
  lenient: LenientReader;
  lowering: Lowering;
  solver: Solver;
}

/** A clause of the reader that a part of the witness fails. */
export interface TrailStep {
  place: Place;
  clause: Clause;
  value: Json;
  at: Segment[];
  /** The member of the value that is at fault, if one is. */
  member?: Segment;
  /** The writer's subschemas that describe the value and that it satisfies. */
  followed: Place[];
}

/** The demand on one property at which a trail is to go on, of several that the object there may fail. */
export interface Focus {
  place: Place;
  /** How far down in the document the object is. */
  depth: number;
  keyword: string;
  name: string;
}

/** Follows a refused witness from the reader's root down to the demand that it fails. */
export function trailOf(direction: Direction, witness: Json, focus?: Focus): TrailStep[] {
  const { lenient, solver } = direction;
  const steps: TrailStep[] = [];
  let place = direction.reader.root;
  let value = witness;
  let at: Segment[] = [];
  let followed = followedBy(direction, [direction.writer.root], value);
  for (;;) {
    const wanted = focus?.place === place && focus.depth === at.length ? focus : undefined;
    const fails = ({ formula }: Clause): boolean => !solver.holds(formula, value);
    const isWanted = ({ keyword, name }: Clause): boolean =>
      keyword === wanted?.keyword && (name === wanted.name || name === "");
    const clauses = lenient.clauses(place);
    const clause = (clauses.filter(isWanted).find(fails) ?? clauses.find(fails)) as Clause;
    const step: TrailStep = { place, clause, value, at, followed };
    steps.push(step);
    const isUnion = clause.keyword === "anyOf" || (clause.keyword === "oneOf" && clause.name === "");
    const next = isUnion ? intendedBranch(direction, step) : clause.to;
    if (!next || ["not", "contains"].includes(clause.keyword)) return steps;

    if (!appliesInPlace(clause.keyword as Applicator)) {
      const member = faultyMember(direction, step, next, wanted?.name);
      step.member = member?.[0];
      if (!member || clause.keyword === "propertyNames" || refusesAll(next)) return steps;
      [value, at] = [member[1], [...at, member[0]]];
      followed = followedBy(direction, memberPlaces(followed, member[0]), value);
    }
    place = next;
  }
}

function followedBy({ lowering, solver: { holds } }: Direction, places: Place[], value: Json): Place[] {
  return inPlace(
    places,
    (edge, from) => holds(conditionOf(lowering, from, edge), value) && holds(lowering.exact(edge.to), value),
  );
}

function faultyMember(
  { lenient, solver: { holds } }: Direction,
  { clause, place, value }: TrailStep,
  schema: Place,
  first?: string,
) {
  const all = membersOf(value);
  const members = [...all.filter(([key]) => key === first), ...all];
  const isRefused = ([, member]: [Segment, Json]) => !holds(lenient.formula(schema), member);
  if (clause.keyword === "unevaluatedItems") return members.findLast(isRefused);
  if (!isObject(value)) return members.find((one) => isRefused(one) && memberPlaces([place], one[0]).includes(schema));
  return members.find(
    ([key, member]) =>
      (clause.keyword === "propertyNames" || isRefused([key, member])) && !holds(clause.formula, { [key]: member }),
  );
}

/** The branch of a union that the value was written for, if one stands out. Otherwise the union itself is at fault. */
function intendedBranch(direction: Direction, { place, clause, value, followed }: TrailStep): Place | undefined {
  const { lowering, solver, lenient } = direction;
  const { logic, exact } = lowering;
  // A branch is the same in both schemas if it is written alike, or says the same under other names.
  const among = (places: Place[]) => {
    const known = new Set(places.flatMap((one) => [shapeOf(one), one.content]));
    return (branch: Place) => known.has(shapeOf(branch)) || known.has(branch.content);
  };
  const isFollowed = among(followed);
  const isOffered = among(inPlace(followed));
  const fitting = edgesOf(place, clause.keyword as Applicator)
    .map(({ to }) => to)
    .filter((branch) => isFollowed(branch) || !isOffered(branch))
    .filter((branch) => solver.project(exact(branch), typeOf(value)) !== logic.never);

  const unchanged = fitting.find(isFollowed);
  if (unchanged) return unchanged;
  const tagged = fitting.filter((branch) =>
    [...tagsOf(exact(branch)).properties].every(
      ([name, values]) => values.size > 1 || solver.holds(logic.property(name, logic.enum(values.values())), value),
    ),
  );
  const candidates = tagged.length === 0 && fitting.length === 1 ? fitting : tagged;
  const isUnionToo = followed.some((one) => edgesOf(one, "anyOf", "oneOf").length > 0);
  if (candidates.length > 1 && !isUnionToo) return undefined;
  const faults = (branch: Place) =>
    inPlace([branch], ({ keyword }) => keyword === "$ref" || keyword === "allOf")
      .flatMap((one) => lenient.clauses(one))
      .filter(({ keyword, formula }) => keyword !== "$ref" && !solver.holds(formula, value)).length;
  // The branch that was edited is the one with most of the same fields; a position proves little after a reordering.
  const fields = new Set(followed.flatMap(namesIn));
  const ranked = candidates.map((branch) => {
    const own = new Set(inPlace([branch]).flatMap(namesIn));
    const shared = [...own].filter((name) => fields.has(name)).length;
    const isInPlace = Number(followed.some(({ path }) => path === branch.path));
    return { branch, likeness: shared / (own.size + fields.size - shared || 1), isInPlace };
  });
  ranked.sort((a, b) => b.likeness - a.likeness || b.isInPlace - a.isInPlace || faults(a.branch) - faults(b.branch));
  return ranked[0]?.branch;
}
