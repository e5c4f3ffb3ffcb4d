import type { Field, Named, Shape, StructShape, UnionShape } from "./shape.ts";
import type { ShapeBuilder } from "./shape-builder.ts";
import { GenerationError, type Subschema } from "./subschema.ts";

const CHOICES =
  "can be honoured only as objects that a required constant string tells apart, as two objects of which the second " +
  "forbids a key that the first requires, or as an anyOf of a type or null, or of an enum or any string";

/** Structs are a union if one key tells them apart. Null among the branches is left to the caller. */
export function lowerUnion(place: Subschema, branches: Shape[], named: Named, builder: ShapeBuilder): UnionShape {
  const variants = branches.filter((shape) => shape.kind === "struct");
  if (variants.length < 2 || branches.some(({ kind }) => kind !== "struct" && kind !== "null")) {
    throw new GenerationError(place, CHOICES);
  }
  const union: UnionShape = { kind: "union", ...named, key: "", variants };
  builder.later(() => {
    const keys = variants[0]?.fields.filter(({ required }) => required).map(({ key }) => key) ?? [];
    const [found] = keys.flatMap((key) => discriminator(key, variants) ?? []);
    if (!found) throw new GenerationError(place, CHOICES);
    Object.assign(union, found);
  });
  return union;
}

function discriminator(key: string, variants: StructShape[]): Pick<UnionShape, "key" | "tags"> | undefined {
  const fields = variants.map((variant) => variant.fields.find((field) => field.key === key));
  if (fields.length === 2 && fields[1]?.shape.kind === "never") return { key };
  const tags = new Set(fields.flatMap(tagOf));
  return tags.size === variants.length ? { key, tags: [...tags] } : undefined;
}

function tagOf(field: Field | undefined): string[] {
  return field?.required && field.shape.kind === "const" && typeof field.shape.value === "string"
    ? [field.shape.value]
    : [];
}
