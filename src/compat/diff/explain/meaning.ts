import { quote } from "../../../record/printable.ts";
import type { Finding } from "../finding.ts";
import { cached, canonical, isObject, type Segment } from "../json.ts";
import type { Lowering } from "../logic/clause.ts";
import { refusesAll } from "../schema/content.ts";
import type { Applicator } from "../schema/keywords.ts";
import { edgesOf, type Place, type SchemaGraph } from "../schema/places.ts";
import { memberPlaces } from "../schema/positions.ts";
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

function changedDefault({ before, after }: Pair, at: Segment[]): Finding[] {
  const [[was], [is]] = [annotated(before, "default"), annotated(after, "default")];
  const site = is ?? was;
  if (!site || (was && is && canonical(was.value) === canonical(is.value))) return [];
  const [from, to] = [was, is].map((one) => (one ? shown(one.value) : "none"));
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

/** Walks both schemas position by position, for what validation cannot see: lost fields, defaults and formats. */
export function* meaningChanges(
  lowering: Lowering,
  { solve }: Solver,
  before: SchemaGraph,
  after: SchemaGraph,
): Generator<Finding> {
  const { logic, exact } = lowering;
  const seen = new Set<string>();
  const queue: [Segment[], Pair][] = [[[], { before: [before.root], after: [after.root] }]];
  for (const [at, pair] of queue) {
    const key = JSON.stringify([pair.before, pair.after].map((places) => places.map(({ path }) => path).sort()));
    if (pair.before.length === 0 || pair.after.length === 0 || seen.has(key)) continue;
    seen.add(key);
    for (const variant of pairVariants(lowering, pair)) {
      logic.budget.spend(20 * (variant.before.length + variant.after.length));
      yield* changedDefault(variant, at);
      yield* addedFormats(variant, at);
      const [olds, news] = [fieldsOf(variant.before), fieldsOf(variant.after)];
      const removed = removedFields(olds, news, at);
      // What is no object any more is a break, and its fields need no finding each.
      const stillObject = () => solve(logic.and([logic.type("object"), ...pair.after.map(exact)])).status !== "none";
      if (removed.length > 0 && stillObject()) yield* removed;
      for (const [name, places] of olds) queue.push([[...at, name], { before: places, after: news.get(name) ?? [] }]);
      for (const [segment, members] of unnamedMembers(variant)) queue.push([[...at, segment], members]);
    }
  }
}

/** Edits that do nothing in the schema's dialect, though their author will have meant them to. */
export function* ignoredKeywords(before: SchemaGraph, after: SchemaGraph): Generator<Finding> {
  const textOf = (place: Place | undefined, keyword: string) =>
    isObject(place?.written) ? canonical(place.written[keyword]) : "";
  for (const place of after.places.values()) {
    for (const keyword of place.ignored) {
      if (textOf(place, keyword) === textOf(before.places.get(place.path), keyword)) continue;
      const message = `"${keyword}" has no effect here: it is from another draft, or stands beside a $ref in draft-07. Some validators apply it anyway.`;
      yield { kind: "notice", code: "ignored-keyword", schemaPath: `${place.path}/${keyword}`, message };
    }
  }
}
