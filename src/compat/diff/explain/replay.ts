import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { cached, type Json } from "../json.ts";
import { matches } from "../logic/patterns.ts";
import { refusesAll } from "../schema/content.ts";
import { appliesInPlace, BY_NAME } from "../schema/keywords.ts";
import { edgesOf, type Place } from "../schema/places.ts";

/** A second opinion on whether a schema accepts a document. */
export type Judge = (root: Place, document: Json) => boolean;

const LISTS = ["allOf", "anyOf", "oneOf", "prefixItems"];

/**
 * Judges with Ajv. Each definition is compiled when a document first reaches it, through the keyword `resolved`,
 * so a witness costs no more than the part of the schema that it touches.
 */
export function createAjvJudge(): Judge {
  const places: Place[] = [];
  const validators = new Map<Place, ValidateFunction>();
  const verdicts = new Map<Place, Map<Json, boolean>>();
  const regExp = (pattern: string) => ({ test: (text: string) => matches(pattern, text), toString: () => pattern });
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    logger: false,
    messages: false,
    ownProperties: true,
    code: { optimize: false, regExp: Object.assign(regExp, { code: "matches" }) },
  });
  ajv.addKeyword({
    keyword: "resolved",
    errors: false,
    validate: (index: number, value: Json) => judge(places[index] as Place, value),
  });

  /** The place in 2020-12 keywords. `unevaluated*` must see through references, so below one they are written out. */
  function restate(place: Place, isWatched: boolean): object | boolean {
    if (refusesAll(place)) return false;
    const watch = isWatched || edgesOf(place, "unevaluatedProperties", "unevaluatedItems").length > 0;
    const schema: Record<string, unknown> = { ...place.assertions };
    const grouped = new Map<string, [string, unknown][]>();
    for (const { keyword, name, to } of place.edges) {
      const isDeferred = keyword === "$ref" && !watch;
      const subschema = isDeferred ? { resolved: places.push(to) - 1 } : restate(to, watch && appliesInPlace(keyword));
      // Ajv skips a property of this name, but not a pattern.
      const isProto = keyword === "properties" && name === "__proto__";
      const group = isProto ? "patternProperties" : keyword === "$ref" ? "allOf" : keyword;
      cached<string, [string, unknown][]>(grouped, group, () => []).push([isProto ? `^${name}$` : name, subschema]);
    }
    for (const [keyword, entries] of grouped) {
      if (BY_NAME.includes(keyword)) schema[keyword] = Object.fromEntries(entries);
      else schema[keyword] = LISTS.includes(keyword) ? entries.map(([, subschema]) => subschema) : entries[0]?.[1];
    }
    return schema;
  }

  const judge: Judge = (place, value) =>
    cached(
      cached(verdicts, place, () => new Map<Json, boolean>()),
      value,
      () => cached(validators, place, () => ajv.compile(restate(place, false)))(value),
    );
  return judge;
}
