/** What a schema and its rules say about one value. Every emitter works from shapes, never from the schema's text. */
export type Shape =
  | StringShape
  | EnumShape
  | NumberShape
  | ArrayShape
  | MapShape
  | StructShape
  | UnionShape
  | { kind: "const"; value: string | boolean }
  | { kind: "nullable"; inner: Shape }
  | { kind: "boolean" | "null" | "any" | "never" };

/** A shape that becomes a type of its own. There is one object for each, and it may be found again inside itself. */
export type Definition = EnumShape | StructShape | UnionShape;

export interface Named {
  name: string;
  description: string;
  /** The id of the format whose schema defines it, such as `trace.v2`. */
  owner: string;
}

export interface StringShape {
  kind: "string";
  minLength?: number;
  maxLength?: number;
  pattern?: Pattern;
  /** The values that are known, where any other string is valid too. */
  known?: EnumShape;
}

/** A `pattern` keyword, with the code `schema`, or a rule with a code of its own. */
export interface Pattern {
  source: string;
  code: string;
  message: string;
  accepts: string[];
  refuses: string[];
}

export interface EnumShape extends Named {
  kind: "enum";
  values: string[];
}

export interface NumberShape {
  kind: "number" | "integer";
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
}

export interface ArrayShape {
  kind: "array";
  items: Shape;
  minItems?: number;
  maxItems?: number;
}

/** An object whose keys are data. */
export interface MapShape {
  kind: "map";
  values: Shape;
}

/** An object with declared fields. It also takes unknown keys. */
export interface StructShape extends Named {
  kind: "struct";
  fields: Field[];
  conditions: Condition[];
  comparisons: LessThan[];
}

export interface Field {
  key: string;
  shape: Shape;
  required: boolean;
  description: string;
  /** The struct that declares it, which is another than its own if that extends one. */
  declaredIn: string;
  isDeprecated: boolean;
  default?: unknown;
  /** The first of the schema's `examples`. */
  example?: unknown;
  /** It is `readOnly`: it follows from other fields, so a reader may refuse a value that its shape allows. */
  isDerived?: boolean;
}

/** A cross-field `anyOf`: it holds when all the requirements of one alternative do. */
export interface Condition {
  alternatives: Requirement[][];
}

/** The field has this shape if it is present, and is present if `required`. The shape says nothing of its contents. */
export interface Requirement {
  key: string;
  required: boolean;
  shape: Shape;
}

/** A `less-than` rule between two numeric fields. It holds when either is absent or null. */
export interface LessThan {
  code: string;
  left: string;
  right: string;
}

/** Structs that `key` tells apart. */
export interface UnionShape extends Named {
  kind: "union";
  key: string;
  variants: StructShape[];
  /** Each variant's constant under `key`. Without them there are two: the first requires `key`, the second forbids it. */
  tags?: string[];
}

export function isDefinition(shape: Shape): shape is Definition {
  return "name" in shape;
}

export function withoutNull(shape: Shape): Shape {
  return shape.kind === "nullable" ? shape.inner : shape;
}

/** The shapes directly inside a shape. */
export function childrenOf(shape: Shape): Shape[] {
  switch (shape.kind) {
    case "string":
      return shape.known ? [shape.known] : [];
    case "nullable":
      return [shape.inner];
    case "array":
      return [shape.items];
    case "map":
      return [shape.values];
    case "struct":
      return shape.fields.map((field) => field.shape);
    case "union":
      return shape.variants;
    default:
      return [];
  }
}

/** A shape and every shape inside it, each once, in order of first use. */
export function shapesIn(shape: Shape, found = new Set<Shape>()): Set<Shape> {
  if (found.has(shape)) return found;
  found.add(shape);
  for (const child of childrenOf(shape)) shapesIn(child, found);
  return found;
}

/** The variant that an object is meant as, if any. */
export function variantOf({ key, variants, tags }: UnionShape, value: unknown): StructShape | undefined {
  const tag = (value as Record<string, unknown> | null | undefined)?.[key];
  return variants[tags ? tags.indexOf(tag as string) : Number(tag === undefined)];
}

/** The definitions that a shape refers to by name, without those that they use in turn. */
export function referencesOf(shape: Shape): Definition[] {
  return childrenOf(shape).flatMap((child) => (isDefinition(child) ? [child] : referencesOf(child)));
}

/** Whether a shape has a value that holds none of the definitions around it. */
export function canEnd(shape: Shape, around: Shape[]): boolean {
  if (around.includes(shape)) return false;
  const inside = (child: Shape): boolean => canEnd(child, [...around, shape]);
  if (shape.kind === "struct") return shape.fields.every((field) => !field.required || inside(field.shape));
  if (shape.kind === "union") return shape.variants.some(inside);
  return shape.kind !== "array" || !shape.minItems || inside(shape.items);
}
