import type { FormatModel } from "../model/model.ts";
import type { Definition, Field, Shape } from "../model/shape.ts";

export type View = Record<string, unknown>;

/**
 * A format as a type generator should see it: one titled definition for each type, and no bounds, cross-field
 * conditions or open structs, which make generators invent names or let misspelt fields compile.
 * `override` gives the view of any shape that one generator needs to see differently, and `defineUnion` that of a union.
 */
export function shapeView(
  format: FormatModel,
  override: (shape: Shape) => View | undefined,
  defineUnion = (variants: View[]): View => ({ anyOf: variants }),
): View {
  const reference = ({ name }: Definition): View => ({
    $ref: name === format.root.name ? "#" : `#/definitions/${name}`,
  });

  function use(shape: Shape): View {
    const special = override(shape);
    if (special) return special;
    switch (shape.kind) {
      case "enum":
      case "struct":
      case "union":
        return reference(shape);
      case "nullable":
        return { anyOf: [use(shape.inner), { type: "null" }] };
      case "const":
        return { type: typeof shape.value, enum: [shape.value] };
      case "array":
        return { type: "array", items: use(shape.items) };
      case "map":
        return { type: "object", additionalProperties: shape.values.kind === "any" || use(shape.values) };
      case "any":
        return {};
      default:
        return { type: shape.kind };
    }
  }

  function property({ key, shape, description, isDeprecated }: Field): [string, View] {
    const view = use(shape);
    // Beside a bare $ref, a description would make the generator copy the type under a new name.
    return [key, { description, ...(isDeprecated && { deprecated: true }), ...(view.$ref ? { anyOf: [view] } : view) }];
  }

  function define(definition: Definition): View {
    const heading = { title: definition.name, description: definition.description };
    if (definition.kind === "enum") return { ...heading, type: "string", enum: definition.values };
    if (definition.kind === "union") return { ...heading, ...defineUnion(definition.variants.map(use)) };
    const fields = definition.fields.filter(({ shape }) => shape.kind !== "never");
    return {
      ...heading,
      type: "object",
      properties: Object.fromEntries(fields.map(property)),
      required: fields.filter((field) => field.required).map((field) => field.key),
      additionalProperties: false,
    };
  }

  const others = format.definitions.filter((definition) => definition !== format.root);
  return {
    ...define(format.root),
    definitions: Object.fromEntries(others.map((other) => [other.name, define(other)])),
  };
}
