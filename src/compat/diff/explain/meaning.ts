import { cached } from "../../../common/maps.ts";
import { quote } from "../../../record/printable.ts";
import type { Finding } from "../finding.ts";
import { canonical, type Json, type Segment } from "../json.ts";
import type { Lowering } from "../logic/clause.ts";
import { dealias, refusesAll, shapeOf, withAncestors } from "../schema/content.ts";
import type { Applicator } from "../schema/keywords.ts";
import { edgesOf, type Place, type SchemaGraph } from "../schema/places.ts";
import { inPlace, memberPlaces } from "../schema/positions.ts";
import type { Solver } from "../solve/solution.ts";
import { annotationsOf, changedDefault, changedFormats } from "./annotations.ts";
import { type Pair, pairVariants } from "./variants.ts";
import { position, segmentOf, shown } from "./wording.ts";

type Fields = Map<string, Place[]>;

const UNNAMED: Applicator[][] = [
  ["patternProperties"],
  ["additionalProperties", "unevaluatedProperties"],
  ["items", "unevaluatedItems"],
  ["contains"],
];

/** The fields that the places declare, without those that one of them forbids. */
function fieldsOf(places: Place[]): Fields {
  const fields: Fields = new Map();
  for (const { name, to } of places.flatMap((place) => edgesOf(place, "properties"))) {
    if (!refusesAll(to)) cached<string, Place[]>(fields, name, () => []).push(to);
  }
  return fields;
}

function removedFields(olds: Fields, news: Fields, at: Segment[], noun: "field" | "definition"): Finding[] {
  const gone = [...olds].filter(([name]) => !news.has(name));
  const added = [...news].filter(([name]) => !olds.has(name));
  return gone.map(([name, [field]]) => {
    const alike = (fields: typeof gone) => fields.filter(([, [other]]) => other?.content === field?.content);
    const [heir, ...rivals] = alike(added);
    const isRename = heir && rivals.length === 0 && alike(gone).length === 1;
    const fate = isRename ? `was removed, or renamed to ${quote(heir[0])}` : "was removed";
    const effect = noun === "field" ? "new readers pass over what old records hold there" : "a $ref to it fails";
    const message = `The ${noun} ${position([...at, name])} ${fate}, so ${effect}.`;
    return { kind: "meaning", code: `${noun}-removed`, schemaPath: field?.path as string, message };
  });
}

/** The values that an open enum no longer lists. It still takes them, but as strings that mean nothing. */
function unlistedValues(
  { exact }: Lowering,
  { holds }: Solver,
  { after }: Pair,
  whole: Pair,
  at: Segment[],
): Finding[] {
  const listed = ({ assertions: own }: Place) => (own.enum ?? ("const" in own ? [own.const] : [])) as Json[];
  const { before: olds, after: news } = whole;
  const kept = new Set(news.flatMap(listed).map(canonical));
  const isOpen = (value: Json) =>
    olds
      .flatMap((place) => edgesOf(place, "anyOf"))
      .some(({ to }) => inPlace([to]).flatMap(listed).length === 0 && takes([to], value));
  const takes = (places: Place[], value: Json) => places.some((place) => holds(exact(place), value));
  return olds.flatMap((place) => {
    const gone = listed(place).filter((value) => !kept.has(canonical(value)) && isOpen(value) && takes(after, value));
    if (gone.length === 0) return [];
    const message = `The open enum at ${position(at)} no longer lists ${gone.map(shown).join(" or ")}, so new readers do not know what old records mean by it.`;
    return [{ kind: "meaning", code: "value-removed", schemaPath: place.path, message }];
  });
}

/** The positions below a pair that both schemas describe, other than its fields. */
function unnamedMembers({ before, after }: Pair): [Segment, Pair][] {
  const under = (places: Place[], keywords: Applicator[]) => places.flatMap((place) => edgesOf(place, ...keywords));
  const groups = UNNAMED.flatMap((keywords) => {
    const olds = under(before, keywords);
    const news = under(after, keywords);
    return olds.map((edge): [Segment, Pair] => {
      const namesakes = (edges: typeof olds) => edges.filter(({ name }) => name === edge.name).map(({ to }) => to);
      const heirs = namesakes(news).length > 0 ? namesakes(news) : news.map(({ to }) => to);
      return [segmentOf(edge), { before: namesakes(olds), after: heirs }];
    });
  });
  const indexes = new Set(under([...before, ...after], ["prefixItems"]).map(({ name }) => Number(name)));
  for (const index of indexes) {
    groups.push([index, { before: memberPlaces(before, index), after: memberPlaces(after, index) }]);
  }
  return groups;
}

function isEdited(place: Place, twin: Place | undefined): boolean {
  return !twin || shapeOf(twin) !== shapeOf(place) || annotationsOf(twin) !== annotationsOf(place);
}

/** A bare `$ref` stands for its target, so that a definition is looked at once however often it is used. */
function pathOf(place: Place): string {
  const [edge] = place.edges;
  return edge && dealias(place) !== place && annotationsOf(place) === "[]" ? edge.to.path : place.path;
}

/** Walks both schemas position by position, for what validation cannot see: lost fields and values, defaults and formats. */
export function* meaningChanges(
  lowering: Lowering,
  solver: Solver,
  before: SchemaGraph,
  after: SchemaGraph,
): Generator<Finding> {
  const { logic, exact } = lowering;
  const edited = withAncestors(
    [...before.places].filter(([key, place]) => isEdited(place, after.places.get(key))).map(([, place]) => place),
  );
  const seen = new Set<string>();
  const lost = new Set<string>();
  const queue: [Segment[], Pair][] = [[[], { before: [before.root], after: [after.root] }]];
  for (const [at, pair] of queue) {
    const [oldPaths, newPaths] = [pair.before, pair.after].map((places) => JSON.stringify(places.map(pathOf).sort()));
    const key = `${oldPaths}${newPaths}`;
    if (pair.before.length === 0 || pair.after.length === 0 || seen.has(key)) continue;
    if (oldPaths === newPaths && !pair.before.some((place) => edited.has(place))) continue;
    // A branch may still mention a field that was removed, but what was within it needs no findings.
    if (pair.before.some(({ path }) => lost.has(path))) continue;
    seen.add(key);
    // An absent value follows no branch, so a default that only moves into or out of one is unchanged.
    const whole = { before: inPlace(pair.before), after: inPlace(pair.after) };
    const keepsDefaults = changedDefault(whole, at).length === 0;
    yield* unlistedValues(lowering, solver, pair, whole, at);
    for (const variant of pairVariants(lowering, solver, pair)) {
      logic.budget.spend(20 * (variant.before.length + variant.after.length));
      if (!keepsDefaults) yield* changedDefault(variant, at);
      yield* changedFormats(variant, whole, at);
      const olds = fieldsOf(variant.before);
      const news = fieldsOf(variant.after);
      const removed = removedFields(olds, news, at, pair.before[0] === before.catalogue ? "definition" : "field");
      // What is no object any more is a break, and its fields need no finding each.
      const stillObject = () =>
        solver.solve(logic.and([logic.type("object"), ...pair.after.map(exact)])).status !== "none";
      if (removed.length > 0 && stillObject()) yield* removed;
      for (const { schemaPath } of removed) lost.add(schemaPath);
      for (const [name, places] of olds) queue.push([[...at, name], { before: places, after: news.get(name) ?? [] }]);
      for (const [segment, members] of unnamedMembers(variant)) queue.push([[...at, segment], members]);
    }
  }
}
