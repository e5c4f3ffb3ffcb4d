import { groupBy } from "../../../common/maps.ts";
import type { Finding } from "../finding.ts";
import { canonical } from "../json.ts";
import type { Place, SchemaGraph } from "../schema/places.ts";

function ignoredAt(place: Place): { keyword: string; text: string }[] {
  const schema = place.schema as Record<string, unknown>;
  return place.ignored.map((keyword) => ({ keyword, text: canonical([keyword, schema[keyword]]) }));
}

/** Edits that do nothing in the schema's dialect, though their author will have meant them to. */
function ignoredKeywords(before: SchemaGraph, after: SchemaGraph): Finding[] {
  const anywhere = new Set([...before.places.values()].flatMap(ignoredAt).map(({ text }) => text));
  return [...after.places.values()].flatMap((place) => {
    const twin = before.places.get(place.path);
    const known = twin ? new Set(ignoredAt(twin).map(({ text }) => text)) : anywhere;
    return ignoredAt(place)
      .filter(({ text }) => !known.has(text))
      .map(({ keyword }): Finding => {
        const message = `"${keyword}" has no effect here: it is from another draft, or stands beside a $ref before 2019-09. Some validators apply it anyway.`;
        return { kind: "notice", code: "ignored-keyword", schemaPath: `${place.path}/${keyword}`, message };
      });
  });
}

function assumedDialects({ resources }: SchemaGraph): Finding[] {
  return [...resources].flatMap(({ path, dialect: { draft, assumedSince } }) => {
    const message = `The schema is read as ${draft}, since ${assumedSince}.`;
    return assumedSince ? [{ kind: "notice", code: "dialect-assumed", schemaPath: path, message }] : [];
  });
}

/** Where the schemas may not have been read as their authors meant. */
export function readingNotices(before: SchemaGraph, after: SchemaGraph): Finding[] {
  return [...assumedDialects(before), ...assumedDialects(after), ...ignoredKeywords(before, after)];
}

/** Keeps the first of the notices that say the same, and lists the places of the others in it. */
export function groupNotices(findings: Finding[]): Finding[] {
  const notices = findings.filter(({ kind }) => kind === "notice");
  const grouped = [...groupBy(notices, ({ message }) => message).values()].map(([first, ...rest]) => ({
    ...(first as Finding),
    ...(rest.length > 0 && { alsoAt: rest.map(({ schemaPath }) => schemaPath) }),
  }));
  return [...findings.filter(({ kind }) => kind !== "notice"), ...grouped];
}
