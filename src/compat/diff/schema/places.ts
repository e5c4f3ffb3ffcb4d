import { cached, canonical, isObject, toPointer } from "../json.ts";
import { isPattern } from "../logic/patterns.ts";
import { isForeign } from "./dialects.ts";
import { Documents, type Site, type Source } from "./documents.ts";
import {
  APPLICATORS,
  type Applicator,
  ASSERTIONS,
  type Assertions,
  appliesInPlace,
  subschemasUnder,
} from "./keywords.ts";

/** A subschema in the terms of 2020-12, whatever its dialect, with its references resolved. */
export interface Place {
  /** Where it is written: a finding's `schemaPath`. */
  path: string;
  written: Site["schema"];
  assertions: Assertions;
  edges: Edge[];
  parents: Place[];
  /** Keywords that are written here and that the dialect ignores. */
  ignored: string[];
  /** Set when its meaning depends on the route that led to it: text that is equal only if the meaning is. */
  dynamic?: string;
  /** Equal for two places, of either schema, that say the same all the way down. */
  content: number;
}

/** A keyword's link to one of its subschemas. `name` is the key, pattern or index, if the keyword has several. */
export interface Edge {
  keyword: Applicator;
  name: string;
  to: Place;
}

/** The subschemas that a schema's root can reach, by path. */
export interface SchemaGraph {
  root: Place;
  places: Map<string, Place>;
}

const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];
const CONSTRAINTS = new Set([...ASSERTIONS, ...APPLICATORS, ...REFERENCES, "nullable"]);

export function edgesOf(place: Place, ...keywords: Applicator[]): Edge[] {
  return place.edges.filter((edge) => keywords.includes(edge.keyword));
}

export function childOf(place: Place, keyword: Applicator): Place | undefined {
  return place.edges.find((edge) => edge.keyword === keyword)?.to;
}

/** Reads a schema, or throws an `InvalidSchemaError`. */
export function readSchema(source: Source): SchemaGraph {
  const documents = new Documents(source);
  const places = new Map<string, Place>();
  const placeAt = ({ path, schema }: Site) =>
    cached<string, Place>(places, path, () => {
      return { path, written: schema, assertions: {}, edges: [], parents: [], ignored: [], content: -1 };
    });
  const root = placeAt(documents.root);
  const dynamicReferences: [Place, Site][] = [];

  // The map grows while it is walked, so a long chain of references needs no deep recursion.
  for (const place of places.values()) {
    const site = documents.sites.get(place.path) as Site;
    const schema = effectiveKeywords(site, place.ignored);
    const link = (keyword: Applicator, name: string, target: Site) => {
      const to = placeAt(target);
      place.edges.push({ keyword, name, to });
      to.parents.push(place);
    };
    place.assertions = assertionsOf(schema);
    for (const keyword of Object.keys(schema).sort()) {
      const value = schema[keyword];
      if (REFERENCES.includes(keyword) && typeof value === "string") {
        const target = documents.resolve(value, site);
        const anchor = keyword === "$ref" ? undefined : dynamicAnchorOf(target, value);
        const outermost = anchor === undefined ? target : anchoredIn(documents, documents.root, anchor);
        if (!outermost) dynamicReferences.push([place, target]);
        link("$ref", keyword, outermost ?? target);
      } else if (APPLICATORS.includes(keyword)) {
        const modern = modernKeyword(keyword, schema);
        for (const [name] of modern ? subschemasUnder(keyword, value) : []) {
          const path = place.path + toPointer(name === undefined ? [keyword] : [keyword, name]);
          link(modern as Applicator, name ?? "", documents.sites.get(path) as Site);
        }
      }
    }
    for (const pattern of [place.assertions.pattern, ...edgesOf(place, "patternProperties").map(({ name }) => name)]) {
      if (pattern !== undefined && !isPattern(pattern)) {
        throw documents.invalid(place.path, `has a pattern that is not a regular expression: ${pattern}`);
      }
    }
  }

  markDynamic(documents, dynamicReferences);
  const loop = findLoop(places);
  if (loop) throw documents.invalid(loop.path, "leads into references that go round for ever on the same value");
  return { root, places };
}

function effectiveKeywords({ schema, resource: { dialect } }: Site, ignored: string[]): Record<string, unknown> {
  if (typeof schema === "boolean") return schema ? {} : { enum: [] };
  const effective: Record<string, unknown> = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (!CONSTRAINTS.has(keyword) || value === undefined) continue;
    const besideRef = dialect === "draft-07" && "$ref" in schema && keyword !== "$ref";
    if (besideRef || isForeign(keyword, dialect)) ignored.push(keyword);
    else effective[keyword] = value;
  }
  return effective;
}

/** The 2020-12 name of an applicator, or nothing if it has no effect in this schema. */
function modernKeyword(keyword: string, schema: Record<string, unknown>): string | undefined {
  if (keyword === "dependencies") return "dependentSchemas";
  if (keyword === "items" && Array.isArray(schema.items)) return "prefixItems";
  if (keyword === "additionalItems") return Array.isArray(schema.items) ? "items" : undefined;
  return (keyword === "then" || keyword === "else") && !("if" in schema) ? undefined : keyword;
}

function assertionsOf(schema: Record<string, unknown>): Assertions {
  const present = ASSERTIONS.filter((keyword) => keyword in schema);
  const assertions: Assertions = Object.fromEntries(present.map((keyword) => [keyword, schema[keyword]]));
  if (assertions.type) assertions.type = [...new Set([assertions.type, schema.nullable === true ? "null" : []].flat())];
  if (isObject(schema.dependencies)) {
    const merged = new Map(Object.entries(assertions.dependentRequired ?? {}));
    for (const [key, names] of Object.entries(schema.dependencies)) {
      if (Array.isArray(names)) merged.set(key, [...new Set([...(merged.get(key) ?? []), ...(names as string[])])]);
    }
    assertions.dependentRequired = Object.fromEntries(merged);
  }
  return assertions;
}

/** The dynamic anchor by which a reference finds its target. That of `$recursiveRef` has the empty name. */
function dynamicAnchorOf({ schema }: Site, reference?: string): string | undefined {
  if (typeof schema === "boolean") return undefined;
  const anchor = schema.$recursiveAnchor === true ? "" : schema.$dynamicAnchor;
  return typeof anchor === "string" && (reference?.endsWith(`#${anchor}`) ?? true) ? anchor : undefined;
}

function anchoredIn(documents: Documents, { resource }: Site, anchor: string): Site | undefined {
  const site = documents.sites.get(resource.anchors.get(anchor) ?? resource.path);
  return site && dynamicAnchorOf(site) === anchor ? site : undefined;
}

/** A dynamic reference has a fixed target if the root has its anchor, or if only one resource has. These have not. */
function markDynamic(documents: Documents, references: [Place, Site][]): void {
  if (references.length === 0) return;
  const sites = [...documents.sites.values()];
  const everything = canonical(sites.filter(({ path }) => path.endsWith("#")).map(({ schema }) => schema));
  const anchored = sites.filter((site) => dynamicAnchorOf(site) !== undefined);
  for (const [place, target] of references) {
    const hasRival = anchored.some((site) => site !== target && dynamicAnchorOf(site) === dynamicAnchorOf(target));
    if (hasRival) place.dynamic = place.path + everything;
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
