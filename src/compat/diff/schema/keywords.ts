import { isObject } from "../../../record/json-object.ts";

/** The keywords that constrain a value by themselves, in the order in which they are blamed. */
export interface Assertions {
  type?: string[];
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  minContains?: number;
  maxContains?: number;
  required?: string[];
  dependentRequired?: Record<string, string[]>;
  minProperties?: number;
  maxProperties?: number;
}

export const ASSERTIONS = [
  ...["type", "const", "enum", "minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "pattern", "minItems", "maxItems", "uniqueItems", "minContains", "maxContains"],
  ...["required", "dependentRequired", "minProperties", "maxProperties"],
];

/** The keywords whose subschemas apply to the value itself. */
const IN_PLACE = ["$ref", "allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"] as const;
/** The keywords whose subschemas apply to its members or keys. */
const ON_MEMBERS = [
  ...(["properties", "patternProperties", "additionalProperties", "unevaluatedProperties", "propertyNames"] as const),
  ...(["prefixItems", "items", "unevaluatedItems", "contains"] as const),
] as const;
export type Applicator = (typeof IN_PLACE)[number] | (typeof ON_MEMBERS)[number];

export const APPLICATORS: readonly string[] = [...IN_PLACE, ...ON_MEMBERS, "additionalItems", "dependencies"];
export const DEFINITIONS = ["$defs", "definitions"];
/** The keywords that hold subschemas by name. */
export const BY_NAME = ["properties", "patternProperties", "dependentSchemas", "dependencies", ...DEFINITIONS];

export function appliesInPlace(keyword: Applicator): boolean {
  return (IN_PLACE as readonly string[]).includes(keyword);
}

/** The subschemas that one keyword holds, each with its name or index if it has one. */
export function subschemasUnder(keyword: string, value: unknown): [name: string | undefined, schema: unknown][] {
  const several = Array.isArray(value) || (BY_NAME.includes(keyword) && isObject(value));
  const entries: [string | undefined, unknown][] = several ? Object.entries(value) : [[undefined, value]];
  return entries.filter(([, schema]) => typeof schema === "boolean" || isObject(schema));
}
