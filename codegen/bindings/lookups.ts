import type { ClassType, EnumType, Type } from "quicktype-core";
import type { FormatModel } from "../model/model.ts";
import { type Definition, type Field, type Shape, shapesIn, withoutNull } from "../model/shape.ts";

// What the model knows of a type, and the view that quicktype was given hides.

/** A union that a constant tells apart, with quicktype's class for each variant. */
export interface TaggedUnion {
  key: string;
  variants: { tag: string; type: ClassType }[];
}

function definitionOf(format: FormatModel, type: Type): Definition | undefined {
  return format.definitions.find(({ name }) => name === type.getCombinedName());
}

export function fieldOf(format: FormatModel, owner: ClassType, key: string): Field | undefined {
  const struct = definitionOf(format, owner);
  return struct?.kind === "struct" ? struct.fields.find((field) => field.key === key) : undefined;
}

/** Whether some string has this enum as its known values, and so takes others too. */
export function isOpenEnum(format: FormatModel, { cases }: EnumType): boolean {
  return [...shapesIn(format.root)].some(
    (shape) => shape.kind === "string" && shape.known?.values.every((value) => cases.has(value)),
  );
}

/** The only value that a required field may have, if there is one. */
export function constantOf(format: FormatModel, owner: ClassType, key: string): string | boolean | undefined {
  const field = fieldOf(format, owner, key);
  return field?.required && field.shape.kind === "const" ? field.shape.value : undefined;
}

/** The union that a class stands for, if it does. */
export function unionOf(format: FormatModel, type: ClassType): TaggedUnion | undefined {
  const union = definitionOf(format, type);
  if (union?.kind !== "union" || !union.tags) return undefined;
  const classOf = (index: number): ClassType => type.getProperties().get(`variant${index}`)?.type as ClassType;
  return { key: union.key, variants: union.tags.map((tag, index) => ({ tag, type: classOf(index) })) };
}

/** The unions among these classes that have a class as a variant, each with the key that tells it apart. */
export function unionsWith(
  format: FormatModel,
  classes: Iterable<Type>,
  variant: ClassType,
): { type: Type; key: string }[] {
  return [...classes].flatMap((type) => {
    const union = type.kind === "class" ? unionOf(format, type as ClassType) : undefined;
    return union?.variants.some((one) => one.type === variant) ? { type, key: union.key } : [];
  });
}

/** Whether a field holds its own struct again, with no array or map between. */
export function holdsOwner(format: FormatModel, owner: ClassType, key: string): boolean {
  const held = new Set<Shape>([withoutNull(fieldOf(format, owner, key)?.shape ?? { kind: "any" })]);
  for (const shape of held) {
    if (shape.kind === "struct") for (const field of shape.fields) held.add(withoutNull(field.shape));
    if (shape.kind === "union") for (const variant of shape.variants) held.add(variant);
  }
  return held.has(definitionOf(format, owner) as Shape);
}
