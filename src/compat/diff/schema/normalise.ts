import { isObject } from "../../../record/json-object.ts";
import { asWritten } from "../exact-json.ts";
import { canonical } from "../json.ts";
import { isIgnored } from "./dialects.ts";
import { APPLICATORS, ASSERTIONS, type Assertions } from "./keywords.ts";
import type { Site } from "./schema-index.ts";

export const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];
const BOUND_OF_FLAG: Record<string, string> = { exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" };
const CONSTRAINTS = new Set([...ASSERTIONS, ...APPLICATORS, ...REFERENCES, "nullable"]);

/** The keywords that constrain a value in the site's dialect. Those that do not are added to `ignored`. */
export function effectiveKeywords({ schema, resource: { dialect } }: Site, ignored: string[]): Record<string, unknown> {
  if (typeof schema === "boolean") return schema ? {} : { enum: [] };
  const effective: Record<string, unknown> = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (!CONSTRAINTS.has(keyword) || value === undefined) continue;
    if (isIgnored(keyword, schema, dialect)) ignored.push(keyword);
    else effective[keyword] = value;
  }
  // In draft-04 a flag makes the bound beside it exclusive.
  for (const [flag, bound] of Object.entries(BOUND_OF_FLAG)) {
    if (effective[flag] === true && bound in effective) {
      effective[flag] = effective[bound];
      delete effective[bound];
    } else if (typeof effective[flag] === "boolean") delete effective[flag];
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

/** For each assertion that is written with a number that no double holds: its value, or each of an enum's, as written. */
export function inexactIn({ schema }: Site, assertions: Assertions): Map<string, string[]> {
  const inexact = new Map<string, string[]>();
  if (typeof schema === "boolean") return inexact;
  for (const [keyword, value] of Object.entries(assertions)) {
    if (!/^(const|enum|multipleOf)$|imum$/.test(keyword)) continue;
    const source = schema[keyword] === true ? (BOUND_OF_FLAG[keyword] ?? keyword) : keyword;
    const texts =
      keyword === "enum" ? value.map((_: unknown, i: number) => asWritten(value, i)) : [asWritten(schema, source)];
    if (texts.join() !== (keyword === "enum" ? value : [value]).map(canonical).join()) inexact.set(keyword, texts);
  }
  return inexact;
}
