import type { Lowering } from "../logic/clause.ts";
import { clashingTags, tagsOf } from "../logic/tags.ts";
import { edgesOf, type Place } from "../schema/places.ts";
import { inPlace } from "../schema/positions.ts";

/** The subschemas that describe one position of a document, in the old schema and in the new. */
export interface Pair {
  before: Place[];
  after: Place[];
}

const isBranch = (keyword: string) => keyword === "anyOf" || keyword === "oneOf";

/** The subschemas that always apply along with the given ones. */
function certain(places: Place[]): Place[] {
  return inPlace(places, ({ keyword }) => keyword === "$ref" || keyword === "allOf");
}

/** The innermost branches of the unions at a position, each with the subschemas that apply along with it. */
function variantsOf(roots: Place[]): { branch: Place; places: Place[] }[] {
  const variants: { branch: Place; places: Place[] }[] = [];
  const seen = new Set<Place>();
  const visit = (start: Place[], outer: Place[], branch?: Place) => {
    const own = inPlace(start, ({ keyword }) => !isBranch(keyword));
    const branches = own.flatMap((place) => edgesOf(place, "anyOf", "oneOf")).map(({ to }) => to);
    const places = [...outer, ...own];
    if (branch && branches.length === 0) variants.push({ branch, places });
    for (const inner of branches) if (!seen.has(inner) && seen.add(inner)) visit([inner], places, inner);
  };
  visit(roots, []);
  return variants;
}

/**
 * Splits a position by the branches of its unions, and pairs each old branch with the new ones that continue it, so
 * that a field of one variant is not mistaken for its namesake in another. A branch that is gone has no pair.
 */
export function pairVariants({ logic, exact }: Lowering, { before, after }: Pair): Pair[] {
  const [olds, news] = [variantsOf(before), variantsOf(after)];
  if (olds.length === 0 || news.length === 0) {
    const [all, others] = [inPlace(before), inPlace(after)];
    const tags = tagsOf(logic.and(after.map(exact)));
    const kept = olds.filter(({ branch }) => clashingTags(tagsOf(exact(branch)), tags).length === 0);
    const narrowed = kept.length > 0 && kept.length < olds.length;
    return [{ before: narrowed ? [...new Set(kept.flatMap(({ places }) => places))] : all, after: others }];
  }

  const definitions = (branch: Place) => certain([branch]).flatMap((place) => edgesOf(place, "$ref"));
  const nameOf = (branch: Place) => definitions(branch)[0]?.to.path;
  const [oldNames, newNames] = [olds, news].map((list) => list.map(({ branch }) => nameOf(branch)));
  const oldContents = new Set(olds.map(({ branch }) => branch.content));
  return olds.flatMap(({ branch, places }, index) => {
    logic.budget.spend(news.length);
    const name = oldNames?.[index];
    const sameName = news.filter((_, other) => name !== undefined && newNames?.[other] === name);
    const sameContent = news.filter((variant) => variant.branch.content === branch.content);
    const tags = tagsOf(exact(branch));
    const changed = () =>
      news.filter(
        (variant) =>
          !oldContents.has(variant.branch.content) && clashingTags(tags, tagsOf(exact(variant.branch))).length === 0,
      );
    const heirs = [sameName, sameContent].find((list) => list.length > 0) ?? changed();
    return heirs.length === 0 ? [] : [{ before: places, after: [...new Set(heirs.flatMap((heir) => heir.places))] }];
  });
}
