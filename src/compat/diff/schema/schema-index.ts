import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { isObject } from "../../../record/json-object.ts";
import { toKey, toPointer } from "../../../record/pointer.ts";
import { quote } from "../../../record/printable.ts";
import { canonical } from "../json.ts";
import { checkSchema, type Dialect, dialectOf, isIgnored, metaschemaAt, refuseData } from "./dialects.ts";
import { InvalidSchemaError } from "./invalid-schema-error.ts";
import { APPLICATORS, DEFINITIONS, subschemasUnder } from "./keywords.ts";

/** A schema and the documents that it may refer to. */
export interface SchemaSource {
  /** What error messages call it. */
  label: string;
  schema: unknown;
  /** Its own file name, by which its neighbours may refer back to it. */
  fileName?: string;
  /** The neighbour with this relative file name, if there is one. */
  neighbour(name: string): unknown;
  /** The neighbours among which an `$id` is sought, by relative file name. */
  neighbours(): Record<string, unknown>;
  /** The documents that have passed the metaschema that they name, for a caller who reads them often and never edits them. */
  checked?: WeakSet<object>;
}

/** A document, or a part of one that has its own `$id`: what a fragment is relative to. */
export interface Resource {
  /** The relative name of its file. The main document's is empty. */
  document: string;
  uri: string;
  path: string;
  dialect: Dialect;
  /** The path of each anchor, by name. */
  anchors: Map<string, string>;
  /** The same for those that are dynamic. `$recursiveAnchor` has the empty name. */
  dynamicAnchors: Map<string, string>;
}

/** A subschema as it is written. */
export interface Site {
  path: string;
  schema: boolean | Record<string, unknown>;
  resource: Resource;
}

function absolute(reference: string, base: string): string {
  return (URL.canParse(reference, base) ? new URL(reference, base).href : reference).replace(/#.*/s, "");
}

/** Finds subschemas by path and by reference. A neighbour is read when it is first needed, and nothing is fetched. */
export class SchemaIndex {
  readonly sites = new Map<string, Site>();
  readonly root: Site;
  readonly #source: SchemaSource;
  readonly #byUri = new Map<string, Resource>();

  constructor(source: SchemaSource) {
    this.#source = source;
    this.root = this.#add("", source.schema, { draft: "2020-12" });
  }

  /** An error about the subschema at `path`. */
  invalid(path: string, problem: string): InvalidSchemaError {
    return new InvalidSchemaError(`${this.#source.label}: ${path} ${problem}`);
  }

  /** The subschema that a reference written at `from` names. */
  resolve(reference: string, from: Site): Site {
    const [address = "", ...rest] = reference.split("#");
    const fragment = percentDecode(rest.join("#"));
    const resource = address === "" ? from.resource : this.#resourceAt(address, from);
    const site = resource && this.#within(resource, fragment);
    if (site) return site;
    const advice = resource ? "which does not exist" : "which is not among the neighbouring files; nothing is fetched";
    throw this.invalid(from.path, `has a $ref to ${quote(reference, 200)}, ${advice}`);
  }

  #add(document: string, schema: unknown, inherited: Dialect): Site {
    const path = `${document}#`;
    const known = this.sites.get(path);
    if (known) return known;
    const where = this.#describe(document);
    const dialect = dialectOf(schema, inherited, where);
    const { checked } = this.#source;
    if (!checked?.has(schema as object)) checkSchema(schema, dialect, where);
    if (isObject(schema) && "$schema" in schema) checked?.add(schema);
    if (document === "") refuseData(schema, where);
    return this.#index(schema, path, {
      document,
      uri: `file:///${document}`,
      path,
      dialect,
      anchors: new Map(),
      dynamicAnchors: new Map(),
    });
  }

  #describe(document: string): string {
    return document === "" ? this.#source.label : `${document} (beside ${this.#source.label})`;
  }

  #index(value: unknown, path: string, outer: Resource): Site {
    const schema = value as Site["schema"];
    const site = { path, schema, resource: outer };
    this.sites.set(path, site);
    if (typeof schema === "boolean") return site;

    const id = outer.dialect.draft === "draft-04" ? (schema.id ?? schema.$id) : schema.$id;
    const idIsIgnored = isIgnored("$id", schema, outer.dialect) && path !== outer.path;
    const [address, anchor] = typeof id === "string" && !idIsIgnored ? id.split("#") : [];
    const uri = address && absolute(address, outer.uri);
    if (uri && (uri !== outer.uri || path === outer.path)) {
      const names = "$schema" in schema && path !== outer.path;
      const dialect = names ? dialectOf(schema, outer.dialect, this.#describe(outer.document)) : outer.dialect;
      site.resource = { document: outer.document, uri, path, dialect, anchors: new Map(), dynamicAnchors: new Map() };
      if (!this.#byUri.has(uri)) this.#byUri.set(uri, site.resource);
    }
    for (const name of [anchor, schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof name === "string" && name !== "") site.resource.anchors.set(name, path);
    }
    const dynamicAnchor = schema.$recursiveAnchor === true ? "" : schema.$dynamicAnchor;
    if (typeof dynamicAnchor === "string") site.resource.dynamicAnchors.set(dynamicAnchor, path);
    for (const keyword of Object.keys(schema)) {
      if (!APPLICATORS.includes(keyword) && !DEFINITIONS.includes(keyword)) continue;
      for (const [name, subschema] of subschemasUnder(keyword, schema[keyword])) {
        this.#index(subschema, path + toPointer(name === undefined ? [keyword] : [keyword, name]), site.resource);
      }
    }
    return site;
  }

  #resourceAt(address: string, from: Site): Resource | undefined {
    const { document, dialect } = from.resource;
    const uri = absolute(address, from.resource.uri);
    if (this.#byUri.has(uri)) return this.#byUri.get(uri);

    if (!URL.canParse(address) && !address.startsWith("/")) {
      const name = posix.join(posix.dirname(document), percentDecode(address));
      const schema = name === this.#source.fileName ? this.#source.schema : this.#source.neighbour(name);
      if (schema === this.#source.schema && isObject(schema)) return this.root.resource;
      if (schema !== undefined) return this.#add(name, schema, dialect).resource;
    }

    const matches = Object.entries(this.#source.neighbours()).filter(([name, schema]) => {
      const id = isObject(schema) && (schema.$id ?? schema.id);
      return typeof id === "string" && absolute(id, `file:///${name}`) === uri;
    });
    if (new Set(matches.map(([, schema]) => canonical(schema))).size > 1) {
      const names = matches.map(([name]) => name).join(" and ");
      throw this.invalid(from.path, `refers to ${quote(uri, 200)}, the $id of ${names}; keep them in separate folders`);
    }
    const [name, schema] = matches[0] ?? [uri, metaschemaAt(uri)];
    return schema === undefined ? undefined : this.#add(name, schema, dialect).resource;
  }

  #within(resource: Resource, fragment: string): Site | undefined {
    const path = /^(\/|$)/.test(fragment) ? resource.path + fragment : resource.anchors.get(fragment);
    if (path === undefined || this.sites.has(path)) return this.sites.get(path ?? "");

    // A pointer may lead under an unknown keyword, as OpenAPI's #/components/schemas do.
    let value: unknown = this.sites.get(resource.path)?.schema;
    for (const token of fragment.split("/").slice(1)) {
      const key = toKey(token);
      if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
      value = (value as Record<string, unknown>)[key];
    }
    checkSchema(value, resource.dialect, this.#describe(resource.document), path.slice(resource.document.length + 1));
    return this.#index(value, path, resource);
  }
}
