import { isObject } from "../../../record/json-object.ts";
import { quote } from "../../../record/printable.ts";
import type { Finding } from "../finding.ts";
import { canonical, type Segment } from "../json.ts";
import type { Lowering } from "../logic/clause.ts";
import { cached } from "../maps.ts";
import { dealias, refusesAll, shapeOf, withAncestors } from "../schema/content.ts";
import type { Applicator } from "../schema/keywords.ts";
import { edgesOf, type Place, type SchemaGraph } from "../schema/places.ts";
import { describesInPlace, inPlace, memberPlaces } from "../schema/positions.ts";
import type { Solver } from "../solve/outcome.ts";
import { type Pair, pairVariants } from "./variants.ts";
import { position, segmentOf, shown } from "./wording.ts";

const UNNAMED: Applicator[][] = [
  ["patternProperties"],
  ["additionalProperties", "unevaluatedProperties"],
  ["items", "unevaluatedItems"],
  ["contains"],
];

/** The places that carry an annotation, outermost first, each with its value. */
function annotated(places: Place[], keyword: string): { path: string; value: unknown }[] {
  return places.flatMap(({ path, written }) =>
    isObject(written) && written[keyword] !== undefined
      ? [{ path: `${path}/${keyword}`, value: written[keyword] }]
      : [],
  );
}

/** The fields that the places declare, without those that one of them forbids. */
function fieldsOf(places: Place[]): Map<string, Place[]> {
  const fields = new Map<string, Place[]>();
  for (const { name, to } of places.flatMap((place) => edgesOf(place, "properties"))) {
    if (!refusesAll(to)) cached<string, Place[]>(fields, name, () => []).push(to);
  }
  return fields;
}

/** The defaults in force. One that stands beside a `$ref` or a union overrides those within. */
function defaultsOf(places: Place[]): { path: string; value: unknown }[] {
  const holders = places.filter((place) => annotated([place], "default").length > 0);
  const inner = holders.flatMap(({ edges }) => edges.filter(describesInPlace).map(({ to }) => to));
  const overridden = new Set(inPlace(inner));
  return annotated(
    holders.filter((place) => !overridden.has(place)),
    "default",
  );
}

function changedDefault({ before, after }: Pair, at: Segment[]): Finding[] {
  const [olds, news] = [defaultsOf(before), defaultsOf(after)];
  const onlyIn = (these: typeof olds, those: typeof olds) =>
    these.find(({ value }) => !those.some((other) => canonical(other.value) === canonical(value)));
  const [was, is] = [onlyIn(olds, news), onlyIn(news, olds)];
  const site = is ?? was;
  if (!site) return [];
  const [from, to] = [was ?? olds[0], is ?? news[0]].map((one) => (one ? shown(one.value) : "none"));
  const message = `The default of ${position(at)} changed from ${from} to ${to}, so a record without it means something else.`;
  return [{ kind: "meaning", code: "default-changed", schemaPath: site.path, message }];
}

function addedFormats({ before, after }: Pair, at: Segment[]): Finding[] {
  const known = annotated(before, "format").map(({ value }) => value);
  return annotated(after, "format")
    .filter(({ value }) => !known.includes(value))
    .map(({ path, value }) => {
      const message = `The format ${shown(value)} is new at ${position(at)}. A validator that checks formats may refuse old records.`;
      return { kind: "notice", code: "format-added", schemaPath: path, message };
    });
}

function removedFields(olds: Map<string, Place[]>, news: Map<string, Place[]>, at: Segment[]): Finding[] {
  const added = [...news].filter(([name]) => !olds.has(name));
  return [...olds]
    .filter(([name]) => !news.has(name))
    .map(([name, [field]]) => {
      const [heir, ...rivals] = added.filter(([, [other]]) => other?.content === field?.content);
      const fate = heir && rivals.length === 0 ? `was removed, or renamed to ${quote(heir[0])}` : "was removed";
      const message = `The field ${position([...at, name])} ${fate}, so new readers pass over what old records hold there.`;
      return { kind: "meaning", code: "field-removed", schemaPath: field?.path as string, message };
    });
}

/** The positions below a pair that both schemas describe, other than its fields. */
function unnamedMembers({ before, after }: Pair): [Segment, Pair][] {
  const under = (places: Place[], keywords: Applicator[]) => places.flatMap((place) => edgesOf(place, ...keywords));
  const groups = UNNAMED.flatMap((keywords) => {
    const [olds, news] = [under(before, keywords), under(after, keywords)];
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

function annotationsOf(place: Place): string {
  return canonical([...annotated([place], "default"), ...annotated([place], "format")]);
}

function isEdited(place: Place, twin: Place | undefined): boolean {
  return !twin || shapeOf(twin) !== shapeOf(place) || annotationsOf(twin) !== annotationsOf(place);
}

/** A bare `$ref` stands for its target, so that a definition is looked at once however often it is used. */
function pathOf(place: Place): string {
  const [edge] = place.edges;
  return edge && dealias(place) !== place && annotationsOf(place) === "[]" ? edge.to.path : place.path;
}

/** Walks both schemas position by position, for what validation cannot see: lost fields, defaults and formats. */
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
    const keepsDefaults = changedDefault({ before: inPlace(pair.before), after: inPlace(pair.after) }, at).length === 0;
    for (const variant of pairVariants(lowering, solver, pair)) {
      logic.budget.spend(20 * (variant.before.length + variant.after.length));
      if (!keepsDefaults) yield* changedDefault(variant, at);
      yield* addedFormats(variant, at);
      const [olds, news] = [fieldsOf(variant.before), fieldsOf(variant.after)];
      const removed = removedFields(olds, news, at);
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
