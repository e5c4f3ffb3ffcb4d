import { primitives } from "../../src/record/scan/index.ts";
import { RESULT_TYPES } from "../migration/index.ts";
import type { FormatModel } from "../model/model.ts";
import type { StructShape } from "../model/shape.ts";
import { startModule } from "./module.ts";
import { objectScanner } from "./value.ts";

/**
 * A module whose `scan` walks the bytes of a document and builds nothing. It may defer on a valid document, but must
 * never pass one that the format's validator or the rules for all JSON would refuse.
 */
export function emitScanner(format: FormatModel, runtime: string): string {
  const { root } = format;
  const module = startModule();
  const unstamped = root.kind === "union" && root.variants.some((variant) => !isStamped(variant, format));
  const scanner = objectScanner(unstamped ? (root.variants[0] as StructShape) : root, module);
  const result = format.definitions.find(({ name }) => name === RESULT_TYPES[format.family]);
  const resultScanner = result?.kind === "struct" && objectScanner(result, module);
  const code = module.declarations().join("\n\n");
  const used = Object.keys(primitives).filter((name) => new RegExp(`\\b${name}[(.]`).test(code));
  return `import type { Scanner } from "${runtime}/scan/defer.ts";
    import { primitives } from "${runtime}/scan/index.ts";

    const { ${used.join(", ")} } = primitives;

    ${code}

    export const scan = ${scanner};
    ${resultScanner ? `export const scanResult = ${resultScanner};` : ""}`;
}

/** A reader refuses a document without the format's stamp, whatever the schema says. */
function isStamped({ fields }: StructShape, { stamp }: FormatModel): boolean {
  return (
    !stamp?.required ||
    fields.some(
      ({ key, required, shape }) =>
        key === stamp.key && required && shape.kind === "const" && shape.value === stamp.value,
    )
  );
}
