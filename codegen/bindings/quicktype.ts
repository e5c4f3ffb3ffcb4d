import { InputData, JSONSchemaInput, type Options, quicktypeMultiFile } from "quicktype-core";
import type { Format } from "../model/contract.ts";
import type { Shape } from "../model/shape.ts";
import { banner } from "../outputs.ts";
import { shapeView, type View } from "../views/shape-view.ts";

export interface TypeOptions extends Partial<Omit<Options, "inputData">> {
  /** The view of any shape that this language needs to see differently. */
  override?: (shape: Shape) => View | undefined;
}

/**
 * A format's types as quicktype renders them: the text of each file by name, with the banner as its leading comment.
 * A language that writes a single file names it `outputFilename`.
 */
export async function renderTypes(
  format: Format,
  { override, ...options }: TypeOptions,
): Promise<Record<string, string>> {
  const schemas = new JSONSchemaInput(undefined);
  await schemas.addSource({ name: format.root.name, schema: JSON.stringify(shapeView(format, override)) });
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
