import { toPointer } from "../../../record/pointer.ts";
import type { Segment } from "../json.ts";
import type { Formula } from "../logic/formula.ts";
import { saysNothing, shapeOf } from "../schema/content.ts";
import { edgesOf, type Place, type SchemaGraph } from "../schema/places.ts";
import { inPlace, memberPlaces, namesIn } from "../schema/positions.ts";
import type { Direction, TrailStep } from "./trail.ts";

const CONDITIONALS = ["then", "else", "dependentSchemas"] as const;

/** The edit behind a break. */
export interface Blame {
  schemaPath: string;
  /** Equal for all the witnesses of this edit. */
  identity: string;
  place: Place;
}

/**
 * Finds the step of a trail at which the two schemas part, and excuses it. That is the last step, unless the reader
 * applies a whole subschema there that the writer does not: one edit, however many of its demands are failed.
 */
export function blameAndExcuse(direction: Direction, trail: TrailStep[]): Blame {
  const { lenient, lowering } = direction;
  const { logic, exact } = lowering;
  const parting = trail.findIndex((step, index) => partsAt(direction, step, trail[index + 1]));
  const { place, clause, member, followed } = trail[parting] as TrailStep;
  const { keyword, name } = clause;
  const isUnion = keyword === "anyOf" || keyword === "oneOf";
  const schemaPath = keyword === "$ref" ? place.path : (clause.to?.path ?? keywordPath(place, keyword, name));
  let detail = name;

  const orElse = (accepted: Formula) => (formula: Formula) => logic.or([formula, accepted]);
  if (keyword === "type") lenient.excuse(place, undefined, orElse(logic.not(clause.formula)));
  else if (keyword === "$ref" || (isUnion && name === "")) {
    // Only what this branch of the writer's allows is excused, so an edit within another branch is still found.
    lenient.excuse(place, clause, orElse(logic.and(followed.map(exact))));
    const branches = followed.flatMap((one) => edgesOf(one, "anyOf", "oneOf")).map(({ to }) => to);
    if (isUnion) detail = branches.find((branch) => followed.includes(branch))?.path ?? "";
  } else if (typeof member === "string" && isNamedField(followed, member) && clause.formula.kind === "every") {
    // Each field that a closed object lacks is an edit of its own.
    const others = (keys: Formula) => logic.and([keys, logic.not(logic.enum([member]))]);
    lenient.excuse(place, clause, (rule) =>
      rule.kind === "every" ? logic.every(others(rule.keys), rule.value) : rule,
    );
    if (keyword.endsWith("Properties") && !sameKeywordIsLooser(direction, place, keyword)) detail = member;
  } else lenient.excuse(place, clause, () => logic.always);
  return { schemaPath, identity: `${schemaPath} ${detail}`, place };
}

function isNamedField(followed: Place[], key: string): boolean {
  return followed.some((place) => namesIn(place).includes(key));
}

/** Whether the writer has this very place without the same rule, so that the rule is the edit and not the field. */
function sameKeywordIsLooser({ writer }: Direction, place: Place, keyword: string): boolean {
  const twin = writer.places.get(place.path);
  const rules = (of: Place) => of.edges.filter((edge) => edge.keyword === keyword).map(({ to }) => shapeOf(to));
  return twin !== undefined && rules(twin).join() !== rules(place).join();
}

/** Where a keyword is written, under its draft-07 name if it has that. */
function keywordPath({ path, schema }: Place, keyword: string, name: string): string {
  if (typeof schema === "boolean") return path;
  if (keyword === "dependentRequired") return path + toPointer([keyword in schema ? keyword : "dependencies", name]);
  return keyword in schema ? path + toPointer([keyword]) : path;
}

/** Whether the other schema has the place too, written alike. */
function isKept(place: Place, other: SchemaGraph): boolean {
  const twin = other.places.get(place.path);
  return twin !== undefined && shapeOf(twin) === shapeOf(place);
}

function partsAt({ reader, writer }: Direction, step: TrailStep, next: TrailStep | undefined): boolean {
  if (!next) return true;
  const { keyword } = step.clause;
  const isFollowed = next.followed.some(({ path }) => path === next.place.path);
  if (step.member !== undefined) return !isFollowed && next.followed.every(saysNothing);
  if (keyword === "$ref") {
    // The edit is at this use if the definition is as it was, or if the writer refers to another that is.
    const alternatives = step.followed
      .filter(({ path }) => path === step.place.path)
      .flatMap((use) => edgesOf(use, "$ref"));
    return !isFollowed && (isKept(next.place, writer) || alternatives.some(({ to }) => isKept(to, reader)));
  }
  if (!(CONDITIONALS as readonly string[]).includes(keyword)) return false;
  return !step.followed.some((one) => edgesOf(one, ...CONDITIONALS).some(({ to }) => step.followed.includes(to)));
}

/** The changed subschema of the reader's that is nearest to a position in the document. */
export function nearestChange({ reader, writer }: Direction, at: Segment[]): Place | undefined {
  let places = inPlace([reader.root]);
  const levels = [places];
  for (const segment of at) {
    places = inPlace(memberPlaces(places, segment));
    levels.push(places);
  }
  return levels.flat().findLast((place) => !isKept(place, writer));
}
