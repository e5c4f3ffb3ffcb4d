import { isObject } from "../../../record/json-object.ts";
import { asWritten } from "../exact-json.ts";
import type { Finding } from "../finding.ts";
import { canonical, type Segment } from "../json.ts";
import type { Place } from "../schema/places.ts";
import { describesInPlace, inPlace } from "../schema/positions.ts";
import type { Pair } from "./variants.ts";
import { position, shown } from "./wording.ts";

interface Annotation {
  path: string;
  value: unknown;
  /** Equal for equal values. */
  text: string;
}

/** The places that carry an annotation, outermost first, each with its value. */
function annotated(places: Place[], keyword: string): Annotation[] {
  return places.flatMap(({ path, schema }) =>
    isObject(schema) && schema[keyword] !== undefined
      ? [{ path: `${path}/${keyword}`, value: schema[keyword], text: asWritten(schema, keyword) }]
      : [],
  );
}

/** Text that is equal for two places with the same annotations, of those that carry meaning. */
export function annotationsOf(place: Place): string {
  return canonical([...annotated([place], "default"), ...annotated([place], "format")]);
}

function onlyIn(these: Annotation[], those: Annotation[]): Annotation[] {
  return these.filter(({ text }) => !those.some((other) => other.text === text));
}

/** The defaults in force. One that stands beside a `$ref` or a union overrides those within. */
function defaultsOf(places: Place[]): Annotation[] {
  const holders = places.filter((place) => annotated([place], "default").length > 0);
  const inner = holders.flatMap(({ edges }) => edges.filter(describesInPlace).map(({ to }) => to));
  const overridden = new Set(inPlace(inner));
  return annotated(
    holders.filter((place) => !overridden.has(place)),
    "default",
  );
}

export function changedDefault({ before, after }: Pair, at: Segment[]): Finding[] {
  const olds = defaultsOf(before);
  const news = defaultsOf(after);
  const [was] = onlyIn(olds, news);
  const [is] = onlyIn(news, olds);
  const site = is ?? was;
  if (!site) return [];
  const [from, to] = [was ?? olds[0], is ?? news[0]].map((one) => (one ? shown(one.value) : "none"));
  const change = from === to ? `in the later digits or members of ${from}` : `from ${from} to ${to}`;
  const message = `The default of ${position(at)} changed ${change}, so a record without it means something else.`;
  return [{ kind: "meaning", code: "default-changed", schemaPath: site.path, message }];
}

/** The formats that one variant of a position has lost or gained. One that only moved within the `whole` is kept. */
export function changedFormats({ before, after }: Pair, whole: Pair, at: Segment[]): Finding[] {
  const olds = annotated(before, "format");
  const news = annotated(after, "format");
  const added = onlyIn(news, olds);
  const [lost] = onlyIn(olds, added.length > 0 ? news : annotated(whole.after, "format"));
  if (lost) {
    const to = added[0] ? shown(added[0].value) : "none";
    const message = `The format of ${position(at)} changed from ${shown(lost.value)} to ${to}, so old and new readers parse it differently.`;
    return [{ kind: "meaning", code: "format-changed", schemaPath: (added[0] ?? lost).path, message }];
  }
  return added.map(({ path, value }) => {
    const message = `The format ${shown(value)} is new. A validator that checks formats may refuse old records.`;
    return { kind: "notice", code: "format-added", schemaPath: path, message };
  });
}
