import { compile } from "json-schema-to-typescript";
import type { FormatModel } from "../model/model.ts";
import { isDefinition, referencesOf, type Shape } from "../model/shape.ts";
import { camelCase } from "../names.ts";
import { shapeView, type View } from "../views/shape-view.ts";

/** The types that a format defines, and a list of values for each enum. Another format's types are imported. */
export async function emitTypes(format: FormatModel): Promise<string> {
  const own = format.definitions.filter(({ owner }) => owner === format.id);
  const foreign = new Set(own.flatMap(referencesOf).filter(({ owner }) => owner !== format.id));

  function override(shape: Shape): View | undefined {
    if (isDefinition(shape) && foreign.has(shape)) return { tsType: shape.name };
    if (shape.kind === "any") return { tsType: "unknown" };
    if (shape.kind !== "string" || !shape.known) return undefined;
    // A plain `string` would swallow the union, and editors would no longer complete the known values.
    return {
      anyOf: [override(shape.known) ?? { $ref: `#/definitions/${shape.known.name}` }, { tsType: "(string & {})" }],
    };
  }

  const types = await compile(shapeView(format, override), format.root.name, { bannerComment: "", format: false });
  const imports = [...foreign].map(({ name, owner }) => `import type { ${name} } from "../${owner}/types.ts";`);
  const lists = own.flatMap((shape) =>
    shape.kind === "enum"
      ? `/** The values of {@link ${shape.name}}. */
        export const ${camelCase(shape.name)}Values = ${JSON.stringify(shape.values)} as const;`
      : [],
  );
  return [imports.join("\n"), types, ...lists].join("\n\n");
}
