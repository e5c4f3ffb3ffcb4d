import { cached } from "../../../common/maps.ts";
import { toPointer } from "../../../record/pointer.ts";
import { dynamicTarget, enter, NO_SCOPE, type Scope } from "./dynamic-scope.ts";
import {
  APPLICATORS,
  type Applicator,
  type Assertions,
  appliesInPlace,
  DEFINITIONS,
  subschemasUnder,
} from "./keywords.ts";
import { assertionsOf, effectiveKeywords, inexactIn, modernKeyword, REFERENCES } from "./normalise.ts";
import { type Resource, SchemaIndex, type SchemaSource, type Site } from "./schema-index.ts";

/** A subschema in the terms of 2020-12, whatever its dialect, with its references resolved. */
export interface Place {
  /** Where it is schema: a finding's `schemaPath`. */
  path: string;
  schema: Site["schema"];
  assertions: Assertions;
  /** The values, as written, of the assertions that hold a number which no double does. */
  inexact: Map<string, string[]>;
  edges: Edge[];
  parents: Place[];
  /** Keywords that are written here and that the dialect ignores. */
  ignored: string[];
  /** Equal for two places, of either schema, that say the same all the way down. */
  content: number;
}

/** A keyword's link to one of its subschemas. `name` is the key, pattern or index, if the keyword has several. */
export interface Edge {
  keyword: Applicator;
  name: string;
  to: Place;
}

/** The subschemas that a schema's root can reach, by path. A copy for a further dynamic scope has a longer key. */
export interface SchemaGraph {
  root: Place;
  places: Map<string, Place>;
  /** For a schema whose root uses none of its definitions: an object with a property for each, to compare them by. */
  catalogue?: Place;
  /** The documents, and parts of them, that the places are in. */
  resources: Set<Resource>;
}

const MAX_SCOPES = 32;
const CATALOGUE = "catalogue";

export function edgesOf(place: Place, ...keywords: Applicator[]): Edge[] {
  return place.edges.filter((edge) => keywords.includes(edge.keyword));
}

export function childOf(place: Place, keyword: Applicator): Place | undefined {
  return place.edges.find((edge) => edge.keyword === keyword)?.to;
}

function blankPlace(path: string, schema: Place["schema"]): Place {
  return { path, schema, assertions: {}, inexact: new Map(), edges: [], parents: [], ignored: [], content: -1 };
}

function link(from: Place, edge: Edge): void {
  from.edges.push(edge);
  edge.to.parents.push(from);
}

/** Reads a schema, or throws an `InvalidSchemaError`. */
export function readSchema(source: SchemaSource): SchemaGraph {
  const index = new SchemaIndex(source);
  const places = new Map<string, Place>();
  const scopesAt = new Map<string, string[]>();
  const unread: [Place, Site, Scope][] = [];

  function placeAt(site: Site, outer: Scope): Place {
    const { path, schema } = site;
    const scope = enter(outer, site.resource);
    const scopes = cached<string, string[]>(scopesAt, path, () => []);
    if (!scopes.includes(scope.key) && scopes.push(scope.key) > MAX_SCOPES) {
      throw index.invalid(path, `is used in more than ${MAX_SCOPES} dynamic scopes`);
    }
    return cached(places, scope.key === scopes[0] ? path : `${path} ${scope.key}`, () => {
      const place: Place = blankPlace(path, schema);
      unread.push([place, site, scope]);
      return place;
    });
  }

  const root = placeAt(index.root, NO_SCOPE);
  // The list grows while it is walked, so a long chain of references needs no deep recursion.
  for (const [place, site, scope] of unread) {
    const schema = effectiveKeywords(site, place.ignored);
    place.assertions = assertionsOf(schema);
    place.inexact = inexactIn(site, place.assertions);
    for (const [keyword, name, target] of linksOf(index, site, schema, scope)) {
      link(place, { keyword, name, to: placeAt(target, scope) });
    }
    if (place !== root || root.edges.length > 0 || typeof site.schema === "boolean") continue;
    const catalogue = cached(places, CATALOGUE, () => blankPlace("#", {}));
    for (const keyword of DEFINITIONS) {
      for (const [name = ""] of subschemasUnder(keyword, site.schema[keyword])) {
        const definition = index.sites.get(`#${toPointer([keyword, name])}`) as Site;
        link(catalogue, { keyword: "properties", name, to: placeAt(definition, scope) });
      }
    }
  }

  const loop = findLoop(places);
  if (loop) throw index.invalid(loop.path, "leads into references that go round for ever on the same value");
  const resources = new Set(unread.map(([, site]) => site.resource));
  return { root, places, catalogue: places.get(CATALOGUE), resources };
}

function* linksOf(
  index: SchemaIndex,
  site: Site,
  schema: Record<string, unknown>,
  scope: Scope,
): Generator<[keyword: Applicator, name: string, target: Site]> {
  const siteAt = (path: string) => index.sites.get(path) as Site;
  for (const keyword of Object.keys(schema).sort()) {
    const value = schema[keyword];
    if (REFERENCES.includes(keyword) && typeof value === "string") {
      const target = index.resolve(value, site);
      yield ["$ref", keyword, keyword === "$ref" ? target : siteAt(dynamicTarget(scope, value, target))];
    }
    const modern = APPLICATORS.includes(keyword) && modernKeyword(keyword, schema);
    if (!modern) continue;
    for (const [name] of subschemasUnder(keyword, value)) {
      const path = site.path + toPointer(name === undefined ? [keyword] : [keyword, name]);
      yield [modern as Applicator, name ?? "", siteAt(path)];
    }
  }
}

/** Peels off the places whose in-place subschemas all end. What is left would keep a validator going for ever. */
function findLoop(places: Map<string, Place>): Place | undefined {
  const waiting = new Map<Place, number>();
  const users = new Map<Place, Place[]>();
  for (const place of places.values()) {
    const inPlace = place.edges.filter(({ keyword }) => appliesInPlace(keyword));
    waiting.set(place, inPlace.length);
    for (const { to } of inPlace) cached<Place, Place[]>(users, to, () => []).push(place);
  }
  const ended = [...places.values()].filter((place) => waiting.get(place) === 0);
  for (const place of ended) {
    for (const user of users.get(place) ?? []) {
      waiting.set(user, (waiting.get(user) as number) - 1);
      if (waiting.get(user) === 0) ended.push(user);
    }
  }
  return [...places.values()].find((place) => waiting.get(place) !== 0);
}
