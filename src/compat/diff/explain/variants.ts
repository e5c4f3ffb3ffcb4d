import { groupBy } from "../../../common/maps.ts";
import { JSON_TYPES } from "../json.ts";
import { conditionOf, type Lowering } from "../logic/clause.ts";
import { clashingTags, type Tags, tagsOf } from "../logic/tags.ts";
import { edgesOf, type Place } from "../schema/places.ts";
import { inPlace } from "../schema/positions.ts";
import type { Solver } from "../solve/solution.ts";

/** The subschemas that describe one position of a document, in the old schema and in the new. */
export interface Pair {
  before: Place[];
  after: Place[];
}

/** An innermost branch of the unions at a position, or the whole position if it has none. */
interface Variant {
  /** The branch and all that applies along with it. */
  places: Place[];
  heads: Place[];
  /** The path of the definition that it refers to, if it does. */
  name: string | undefined;
  content: string;
}

function variantsOf(roots: Place[]): Variant[] {
  const variants: Variant[] = [];
  const seen = new Set<Place>();
  const visit = (heads: Place[], outer: Place[]) => {
    const own = inPlace(heads, ({ keyword }) => keyword !== "anyOf" && keyword !== "oneOf");
    const branches = own.flatMap((place) => edgesOf(place, "anyOf", "oneOf")).map(({ to }) => to);
    const places = [...outer, ...own];
    for (const branch of branches) if (!seen.has(branch) && seen.add(branch)) visit([branch], places);
    if (branches.length > 0) return;
    const name = own.flatMap((place) => edgesOf(place, "$ref"))[0]?.to.path;
    variants.push({ places, heads, name, content: heads.map(({ content }) => content).join() });
  };
  visit(roots, []);
  return variants;
}

/**
 * Splits a position by the branches of its unions and conditionals, and pairs each old part with the new ones that
 * continue it, so that a field of one variant is not mistaken for its namesake in another.
 */
export function pairVariants(lowering: Lowering, solver: Solver, pair: Pair): Pair[] {
  return byBranch(lowering, solver, pair).flatMap((part) => [part, ...byCondition(lowering, pair, part)]);
}

function byBranch({ logic, exact }: Lowering, { project, solve }: Solver, { before, after }: Pair): Pair[] {
  const olds = variantsOf(before);
  const news = variantsOf(after);
  const whole = [{ before: inPlace(before), after: inPlace(after) }];
  if (olds.length === 1 && news.length === 1) return whole;
  const formulaOf = ({ heads }: Variant) => logic.and(heads.map(exact));
  const mayOverlap = (old: Variant, other: Variant) => {
    const a = formulaOf(old);
    const b = formulaOf(other);
    if (clashingTags(tagsOf(a), tagsOf(b)).length > 0) return false;
    return JSON_TYPES.some((type) => project(a, type) !== logic.never && project(b, type) !== logic.never);
  };
  const oldNames = new Set(olds.map(({ name }) => name));
  const oldContents = new Set(olds.map(({ content }) => content));
  const isClaimed = ({ name, content }: Variant) => (name && oldNames.has(name)) || oldContents.has(content);

  const byName = groupBy(news, ({ name }) => name ?? "");
  const byContent = groupBy(news, ({ content }) => content);

  function heirsOf(old: Variant): Variant[] {
    const same = (old.name && byName.get(old.name)) || byContent.get(old.content);
    if (same) return same.length === 1 ? same : same.filter((other) => mayOverlap(old, other));
    logic.budget.spend(news.length);
    const overlapping = news.filter((other) => mayOverlap(old, other));
    if (overlapping.every(isClaimed)) {
      // The branch is gone. If that is a break, its fields need no finding each.
      const lost = solve(logic.and([...[...before, ...old.heads].map(exact), logic.not(logic.and(after.map(exact)))]));
      return lost.status === "found" ? [] : overlapping;
    }
    return overlapping.filter((other) => !isClaimed(other));
  }

  // Old branches that cannot be told apart by their heirs are compared with them as one.
  const indexes = new Map(news.map((variant, index) => [variant, index]));
  const lines = olds.map((old) => ({ old, heirs: heirsOf(old) })).filter(({ heirs }) => heirs.length > 0);
  const groups = [...groupBy(lines, ({ heirs }) => heirs.map((heir) => indexes.get(heir)).join()).values()];
  const placesOf = (variants: Variant[]) => [...new Set(variants.flatMap(({ places }) => places))];
  if (groups.length === 0) return whole;
  return groups.map((group) => ({
    before: placesOf(group.map(({ old }) => old)),
    after: placesOf(group[0]?.heirs ?? []),
  }));
}

/** One view of the part for each `if` that tests a tag, without the `then` of the other tags. */
function byCondition(lowering: Lowering, roots: Pair, part: Pair): Pair[] {
  const view = (side: keyof Pair, tags: Tags) => {
    const members = new Set(part[side]);
    lowering.logic.budget.spend(members.size);
    return inPlace(
      roots[side],
      (edge, from) =>
        members.has(edge.to) && clashingTags(tags, tagsOf(conditionOf(lowering, from, edge))).length === 0,
    );
  };
  return part.before
    .flatMap((place) => edgesOf(place, "then").map((edge) => tagsOf(conditionOf(lowering, place, edge))))
    .filter(({ properties }) => properties.size > 0)
    .map((tags) => ({ before: view("before", tags), after: view("after", tags) }));
}
