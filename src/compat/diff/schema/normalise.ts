import { isObject } from "../../../record/json-object.ts";
import { isForeign } from "./dialects.ts";
import type { Site } from "./documents.ts";
import { APPLICATORS, ASSERTIONS, type Assertions } from "./keywords.ts";

export const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];
const CONSTRAINTS = new Set([...ASSERTIONS, ...APPLICATORS, ...REFERENCES, "nullable"]);

/** The keywords that constrain a value in the site's dialect. Those that do not are added to `ignored`. */
export function effectiveKeywords({ schema, resource: { dialect } }: Site, ignored: string[]): Record<string, unknown> {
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
export function modernKeyword(keyword: string, schema: Record<string, unknown>): string | undefined {
  if (keyword === "dependencies") return "dependentSchemas";
  if (keyword === "items" && Array.isArray(schema.items)) return "prefixItems";
  if (keyword === "additionalItems") return Array.isArray(schema.items) ? "items" : undefined;
  return (keyword === "then" || keyword === "else") && !("if" in schema) ? undefined : keyword;
}

/** The assertions, with `type` as a list. Like Ajv, it honours `dependencies` and OpenAPI's `nullable` in any dialect. */
export function assertionsOf(schema: Record<string, unknown>): Assertions {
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
