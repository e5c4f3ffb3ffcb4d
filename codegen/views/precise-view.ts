import type { Format } from "../model/contract.ts";
import { describeCondition } from "../model/describe.ts";
import type { Condition, Requirement, Shape, StructShape, UnionShape } from "../model/shape.ts";
import type { View } from "./shape-view.ts";

/**
 * A format as Ajv should see it, so that one defect gives one error: no `anyOf` whose branches each complain, and the
 * rules written as the keywords of `rule-keywords.ts`. Each struct and union is a schema, with its name as `$id`.
 */
export function preciseView(format: Format): (View & { $id: string })[] {
  return format.definitions.flatMap((shape) => (shape.kind === "enum" ? [] : { $id: shape.name, ...define(shape) }));
}

function define(shape: StructShape | UnionShape): View {
  if (shape.kind === "union") {
    // biome-ignore lint/suspicious/noThenProperty: it is the JSON Schema keyword
    return { if: { required: [shape.key] }, then: use(shape.present), else: use(shape.absent) };
  }
  return {
    type: "object",
    required: shape.fields.filter((field) => field.required).map((field) => field.key),
    properties: Object.fromEntries(shape.fields.map((field) => [field.key, use(field.shape)])),
    ...(shape.conditions.length > 0 && { allOf: shape.conditions.map(condition) }),
    lessThan: shape.comparisons,
  };
}

function use(shape: Shape, nullable = false): View | boolean {
  const type = (name: string): View => ({ type: nullable ? [name, "null"] : name });
  switch (shape.kind) {
    case "any":
    case "never":
      return shape.kind === "any";
    case "nullable":
      return use(shape.inner, true);
    case "const":
    case "enum":
      return { enum: [...(shape.kind === "enum" ? shape.values : [shape.value]), ...(nullable ? [null] : [])] };
    case "string": {
      const { minLength, maxLength, pattern } = shape;
      const matches = pattern && { source: pattern.source, code: pattern.code, message: pattern.message };
      return { ...type("string"), minLength, maxLength, matches };
    }
    case "number":
    case "integer": {
      const { kind, ...bounds } = shape;
      return { allOf: [{ numeric: kind }, { ...type(kind), ...bounds }] };
    }
    case "array":
      return { ...type("array"), minItems: shape.minItems, maxItems: shape.maxItems, items: member(shape.items) };
    case "map":
      return { ...type("object"), additionalProperties: member(shape.values) };
    case "struct":
    case "union": {
      const reference = { $ref: shape.name };
      return nullable ? { ...type("object"), if: { not: { type: "object" } }, else: reference } : reference;
    }
    default:
      return type(shape.kind);
  }
}

/** A collection may be huge, so validation gives up inside it once it has enough errors to show. */
function member(shape: Shape): View | boolean {
  return shape.kind === "any" || { allOf: [use(shape), { stopWhenEnough: true }] };
}

function condition(rule: Condition): View {
  const alternative = (requirements: Requirement[]): View => ({
    required: requirements.filter(({ required }) => required).map(({ key }) => key),
    properties: Object.fromEntries(requirements.map(({ key, shape }) => [key, use(shape)])),
  });
  const keys = [...new Set(rule.alternatives.flat().map(({ key }) => key))];
  return {
    if: { anyOf: rule.alternatives.map(alternative) },
    else: { unmet: { keys, message: describeCondition(rule) } },
  };
}
