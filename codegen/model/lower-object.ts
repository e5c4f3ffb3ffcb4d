import { pascalCase } from "../names.ts";
import {
  type Condition,
  childrenOf,
  type Field,
  type LessThan,
  type Requirement,
  type Shape,
  type StructShape,
  withoutNull,
} from "./shape.ts";
import type { ShapeBuilder } from "./shape-builder.ts";
import { allowOnly, child, declaredName, follow, GenerationError, type Subschema } from "./subschema.ts";

/** An object is a struct if it declares properties, and otherwise a map. A struct with a `$ref` extends another. */
export function lowerObject(place: Subschema, name: string, builder: ShapeBuilder): Shape {
  const { node } = place;
  const rest = child(place, "additionalProperties");
  if (!node.properties) {
    allowOnly(place, ["type", "additionalProperties"]);
    return { kind: "map", values: rest.node === undefined ? { kind: "any" } : builder.shapeAt(rest, `${name}Value`) };
  }
  allowOnly(place, ["type", "$ref", "required", "properties", "anyOf", "additionalProperties"]);
  if ((node.additionalProperties ?? true) !== true) {
    throw new GenerationError(rest, "must be true: readers keep unknown fields");
  }
  const base = node.$ref === undefined ? undefined : builder.shapeAt(follow(place, builder.sources), name);
  if (base && base.kind !== "struct") throw new GenerationError(child(place, "$ref"), "must point to a struct");

  const struct: StructShape = {
    kind: "struct",
    ...builder.named(place, name),
    fields: [],
    conditions: [],
    comparisons: [],
  };
  builder.later(() => {
    const own = Object.keys(node.properties ?? {}).map((key) => lowerField(place, name, key, builder));
    const fields = [...(base?.fields ?? []), ...own];
    const clash = own.find(({ key }) => key in Object.prototype || base?.fields.some((field) => field.key === key));
    if (clash) throw new GenerationError(child(place, "properties", clash.key), "has a name that is already taken");
    requireDeclared(child(place, "required"), node.required ?? [], own);
    struct.fields = fields;
    struct.conditions = [...(base?.conditions ?? []), ...(node.anyOf ? [lowerCondition(place, fields, builder)] : [])];
    struct.comparisons = [...(base?.comparisons ?? []), ...lowerComparisons(place, fields, builder)];
  });
  return struct;
}

function lowerField(struct: Subschema, declaredIn: string, key: string, builder: ShapeBuilder): Field {
  const place = child(struct, "properties", key);
  const shape = builder.shapeAt(place, declaredIn + pascalCase(key));
  const { description = "", examples, readOnly: isDerived } = place.node;
  if (!description.trim() && shape.kind !== "never") {
    throw new GenerationError(place, "needs a description that says what it means, and what its absence means");
  }
  const required = struct.node.required?.includes(key) ?? false;
  const isDeprecated = place.node.deprecated === true;
  return {
    key,
    shape,
    required,
    description,
    declaredIn,
    isDeprecated,
    default: defaultOf(place, builder),
    example: examples?.[0],
    isDerived,
  };
}

/** A field without a default of its own has that of the type that it refers to. */
function defaultOf(place: Subschema, { sources }: ShapeBuilder): unknown {
  const { default: own, $ref } = place.node;
  if (own !== undefined || $ref === undefined) return own;
  const target = follow(place, sources);
  return declaredName(target) ? target.node.default : undefined;
}

function requireDeclared(place: Subschema, keys: string[], fields: Field[]): void {
  const stray = keys.find((key) => !fields.some((field) => field.key === key));
  if (stray !== undefined) throw new GenerationError(place, `names "${stray}", which is not a declared field`);
}

function lowerCondition(struct: Subschema, fields: Field[], builder: ShapeBuilder): Condition {
  const alternatives = (struct.node.anyOf ?? []).map((_, index) => {
    const branch = child(struct, "anyOf", index);
    allowOnly(branch, ["required", "properties"]);
    const { required = [], properties = {} } = branch.node;
    const keys = [...new Set([...required, ...Object.keys(properties)])];
    requireDeclared(branch, keys, fields);
    return keys.map((key): Requirement => {
      const place = child(branch, "properties", key);
      if (place.node === undefined) return { key, required: true, shape: { kind: "any" } };
      allowOnly(place, ["type", "const", "minItems"]);
      const shape = builder.shapeAt(place, "");
      if (childrenOf(shape).some(({ kind }) => kind !== "any") || shape.kind === "integer") {
        throw new GenerationError(place, "may ask only for one JSON type, a constant or a number of items");
      }
      return { key, required: required.includes(key), shape };
    });
  });
  return { alternatives };
}

function lowerComparisons(place: Subschema, fields: Field[], builder: ShapeBuilder): LessThan[] {
  const numeric = fields.filter(({ shape }) => ["number", "integer"].includes(withoutNull(shape).kind));
  return builder.takeRules(place, "less-than").map(({ code, left, right }) => {
    if (![left, right].every((key) => numeric.some((field) => field.key === key))) {
      throw new GenerationError(place, `has a rule on "${left}" and "${right}", which must both be numeric fields`);
    }
    return { code, left, right };
  });
}
