import type { Finding } from "../finding.ts";
import { canonical } from "../json.ts";
import type { Place, SchemaGraph } from "../schema/places.ts";

function ignoredAt(place: Place): { keyword: string; text: string }[] {
  const written = place.written as Record<string, unknown>;
  return place.ignored.map((keyword) => ({ keyword, text: canonical([keyword, written[keyword]]) }));
}

/** Edits that do nothing in the schema's dialect, though their author will have meant them to. */
export function ignoredKeywords(before: SchemaGraph, after: SchemaGraph): Finding[] {
  const anywhere = new Set([...before.places.values()].flatMap(ignoredAt).map(({ text }) => text));
  return [...after.places.values()].flatMap((place) => {
    const twin = before.places.get(place.path);
    const known = twin ? new Set(ignoredAt(twin).map(({ text }) => text)) : anywhere;
    return ignoredAt(place)
      .filter(({ text }) => !known.has(text))
      .map(({ keyword }): Finding => {
        const message = `"${keyword}" has no effect here: it is from another draft, or stands beside a $ref in draft-07. Some validators apply it anyway.`;
        return { kind: "notice", code: "ignored-keyword", schemaPath: `${place.path}/${keyword}`, message };
      });
  });
}
