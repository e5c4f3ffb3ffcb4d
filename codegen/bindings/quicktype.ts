import { InputData, JSONSchemaInput, type Options, quicktypeMultiFile, type Type } from "quicktype-core";
import type { FormatModel } from "../model/model.ts";
import type { Shape } from "../model/shape.ts";
import { banner } from "../outputs.ts";
import { shapeView, type View } from "../views/shape-view.ts";

type TypeOptions = Partial<Omit<Options, "inputData">>;

/**
 * A format's types as quicktype renders them: the text of each file by name, with the banner as its leading comment.
 * A language that writes a single file names it `outputFilename`.
 */
export async function renderTypes(format: FormatModel, options: TypeOptions): Promise<Record<string, string>> {
  const schemas = new JSONSchemaInput(undefined);
  const schema = JSON.stringify(shapeView(format, plainTypes, asClass), withFieldOrder);
  await schemas.addSource({ name: format.root.name, schema });
  const inputData = new InputData();
  inputData.addInput(schemas);
  const files = await quicktypeMultiFile({
    inputData,
    // The schema says which types there are, so nothing is merged or guessed.
    combineClasses: false,
    inferMaps: false,
    inferEnums: false,
    leadingComments: [banner(`schemas/${format.id}.schema.json`)],
    ...options,
  });
  return Object.fromEntries([...files].map(([name, { lines }]) => [name, `${lines.join("\n").trimEnd()}\n`]));
}

/** Quicktype would merge the variants of a union, so it sees a class that holds each. `unionOf` tells such a class. */
function asClass(variants: View[]): View {
  const properties = Object.fromEntries(variants.map((variant, index) => [`variant${index}`, variant]));
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** Without this, quicktype sorts the fields of a struct by name. */
function withFieldOrder(_key: string, view: View | null): View | null {
  if (view?.type !== "object" || !view.properties) return view;
  return { ...view, quicktypePropertyOrder: Object.keys(view.properties) };
}

/** For a renderer's `descriptionForType`, since quicktype's own adds the description of each field of that type. */
export function describeType(format: FormatModel, type: Type): string[] | undefined {
  const description = format.definitions.find(({ name }) => name === type.getCombinedName())?.description;
  return description ? description.split("\n") : undefined;
}

/**
 * Leaves quicktype no union to invent. An open enum is its known values, a constant is its type, and a union with no
 * tags is a map. The schema still checks all three.
 */
function plainTypes(shape: Shape): View | undefined {
  if (shape.kind === "string" && shape.known) return { $ref: `#/definitions/${shape.known.name}` };
  if (shape.kind === "const") return { type: typeof shape.value };
  return shape.kind === "union" && !shape.tags ? { type: "object", additionalProperties: true } : undefined;
}
