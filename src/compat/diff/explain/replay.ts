import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { cached } from "../../../common/maps.ts";
import type { Json } from "../json.ts";
import { matches } from "../logic/patterns.ts";
import { refusesAll } from "../schema/content.ts";
import { appliesInPlace, BY_NAME } from "../schema/keywords.ts";
import { edgesOf, type Place } from "../schema/places.ts";

/** A second opinion on whether the writer's schema accepts a witness and the reader's refuses it. */
export type Judge = (writer: Place, reader: Place, witness: Json) => boolean;

const UNIONS = ["anyOf", "oneOf"] as const;
const LISTS = ["allOf", ...UNIONS, "prefixItems"];
const MAX_BRANCHES = 200;

/** Judges with Ajv, which is set up for the first witness, since most comparisons have none. */
export function createAjvJudge(): Judge {
  let judge: Judge | undefined;
  return (writer, reader, witness) => {
    judge ??= setUpJudge();
    return judge(writer, reader, witness);
  };
}

/**
 * Each definition is compiled when a document first reaches it, through the keyword `resolved`,
 * so a witness costs no more than the part of the schema that it touches.
 */
function setUpJudge(): Judge {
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
    // Otherwise the code nests once for each property, which a wide object does not survive.
    allErrors: true,
    ownProperties: true,
    code: { optimize: false, regExp: Object.assign(regExp, { code: "matches" }) },
  });
  ajv.addKeyword({
    keyword: "resolved",
    errors: false,
    validate: (index: number, value: Json) => judge(places[index] as Place, value),
  });

  // Ajv's own unions nest its code once for each branch, which thousands of branches do not survive.
  ajv.addKeyword({
    keyword: "wideUnions",
    errors: false,
    validate: (unions: [keyword: string, branches: [string, { resolved: number }][]][], value: Json) =>
      unions.every(([keyword, branches]) => {
        const fitting = branches.filter(([, { resolved }]) => judge(places[resolved] as Place, value));
        return keyword === "oneOf" ? fitting.length === 1 : fitting.length > 0;
      }),
  });

  /** The place in 2020-12 keywords. `unevaluated*` must see through references, so below one they are written out. */
  function restate(place: Place, isWatched: boolean): object | boolean {
    if (refusesAll(place)) return false;
    const watch = isWatched || edgesOf(place, "unevaluatedProperties", "unevaluatedItems").length > 0;
    ajv.opts.unevaluated ||= watch;
    const schema: Record<string, unknown> = { ...place.assertions };
    const grouped = new Map<string, [string, unknown][]>();
    const wide: string[] = watch ? [] : UNIONS.filter((keyword) => edgesOf(place, keyword).length > MAX_BRANCHES);
    for (const { keyword, name, to } of place.edges) {
      const inPlace = appliesInPlace(keyword);
      const isDeferred = watch ? !inPlace && to.edges.length > 0 : keyword === "$ref" || wide.includes(keyword);
      const subschema = isDeferred ? { resolved: places.push(to) - 1 } : restate(to, watch && inPlace);
      // Ajv skips a property of this name, but not a pattern.
      const isProto = keyword === "properties" && name === "__proto__";
      const group = isProto ? "patternProperties" : keyword === "$ref" ? "allOf" : keyword;
      cached<string, [string, unknown][]>(grouped, group, () => []).push([isProto ? `^${name}$` : name, subschema]);
    }
    if (wide.length > 0) schema.wideUnions = wide.map((keyword) => [keyword, grouped.get(keyword)]);
    for (const [keyword, entries] of grouped) {
      if (wide.includes(keyword)) continue;
      if (BY_NAME.includes(keyword)) schema[keyword] = Object.fromEntries(entries);
      else schema[keyword] = LISTS.includes(keyword) ? entries.map(([, subschema]) => subschema) : entries[0]?.[1];
    }
    return schema;
  }

  function compile(place: Place): ValidateFunction {
    // Ajv's tracking of what was evaluated throws on some valid schemas, so it is on only where it is needed.
    // Ajv does not promise that the option can be switched, which is why package.json pins its version.
    ajv.opts.unevaluated = false;
    return ajv.compile(restate(place, false));
  }

  function judge(place: Place, value: Json): boolean {
    const known = cached(verdicts, place, () => new Map<Json, boolean>());
    return cached(known, value, () => cached(validators, place, () => compile(place))(value));
  }

  return (writer, reader, witness) => {
    try {
      return judge(writer, witness) && !judge(reader, witness);
    } catch (error) {
      // Ajv fails on some valid input, such as a constant with a key called `valueOf`. That confirms nothing.
      if (error instanceof TypeError) return false;
      throw error;
    }
  };
}
