import { followPointer, toPointer } from "../../src/record/pointer.ts";

/** The JSON Schema keywords that the generators understand. */
export interface SchemaNode {
  $id?: string;
  $ref?: string;
  title?: string;
  description?: string;
  default?: unknown;
  examples?: unknown[];
  readOnly?: boolean;
  deprecated?: boolean;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  items?: SchemaNode | boolean;
  minItems?: number;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, SchemaNode | boolean>;
  additionalProperties?: SchemaNode | boolean;
  anyOf?: SchemaNode[];
  oneOf?: SchemaNode[];
}

export type Rule = { code: string; at: string[] } & (
  | { rule: "less-than"; left: string; right: string }
  | { rule: "timestamp"; pattern: string; accepts: string[]; refuses: string[] }
);

/** One versioned schema with its rules. */
export interface SchemaFile {
  /** The start of its file names, such as `trace.v2`. */
  id: string;
  schema: SchemaNode;
  rules: Rule[];
}

/** A subschema and where it stands. */
export interface Subschema {
  source: SchemaFile;
  pointer: string;
  node: SchemaNode;
}

/** A schema says something that the generators cannot honour. */
export class GenerationError extends Error {
  constructor({ source, pointer }: Omit<Subschema, "node">, problem: string) {
    super(`schemas/${source.id}.schema.json${pointer}  ${problem}`);
  }
}

const ANNOTATIONS = [
  "$schema",
  "$id",
  "$defs",
  "$comment",
  "title",
  "description",
  "default",
  "examples",
  "deprecated",
  "readOnly",
];

/** Stops at a keyword that would otherwise be ignored. */
export function allowOnly(place: Subschema, keywords: string[]): void {
  if (place.node.deprecated && !/\/properties\/[^/]+$/.test(place.pointer)) {
    throw new GenerationError(
      child(place, "deprecated"),
      "can be honoured only on a field; mark the fields that hold this",
    );
  }
  const keyword = Object.keys(place.node).find((key) => !ANNOTATIONS.includes(key) && !keywords.includes(key));
  if (keyword === undefined) return;
  throw new GenerationError(
    child(place, keyword),
    `is a keyword that the generators cannot honour here; use ${keywords.join(", ") || "none"}, or add it to codegen/model`,
  );
}

export function child({ source, pointer, node }: Subschema, ...keys: (string | number)[]): Subschema {
  const below = toPointer(keys);
  return { source, pointer: pointer + below, node: followPointer(node, below).value as SchemaNode };
}

export function rootOf(source: SchemaFile): Subschema {
  return { source, pointer: "#", node: source.schema };
}

/** Follows the `$ref` of a place, within its schema or to a neighbour's `$id`. Nothing is fetched. */
export function follow(place: Subschema, sources: SchemaFile[]): Subschema {
  const [id, fragment = ""] = String(place.node.$ref).split("#");
  const source = id ? sources.find(({ schema }) => schema.$id === id) : place.source;
  const target = source && child(rootOf(source), ...followPointer(source.schema, fragment).keys);
  if (target?.node === undefined) {
    throw new GenerationError(
      child(place, "$ref"),
      `points to ${place.node.$ref}, which is not under schemas/; was it renamed?`,
    );
  }
  return target;
}

/** The name that a place gives to its type: its key in `$defs`, or the title of a root. */
export function declaredName({ pointer, node }: Subschema): string | undefined {
  if (pointer === "#") return node.title;
  return /^#\/\$defs\/([^/]+)$/.exec(pointer)?.[1];
}
