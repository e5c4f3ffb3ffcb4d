import { format as prettier } from "prettier";
import { RESULT_TYPES, type Upgrades } from "../migration/index.ts";
import { type FormatModel, familyOf, type Model } from "../model/model.ts";
import { banner, type Outputs } from "../outputs.ts";
import { emitScanner } from "../scanner/index.ts";
import { emitDefaults } from "./defaults.ts";
import { emitFixtureIndex, emitFixtureModule } from "./fixtures.ts";
import { emitCurrentVersion, emitVersions } from "./seam.ts";
import { emitTypes } from "./types.ts";
import { emitValidators } from "./validators.ts";

const RUNTIME = "../../../src/record";

/** Everything under `generated/typescript/`. */
export async function emitTypeScript(model: Model, upgrades: Upgrades): Promise<Outputs> {
  const outputs: Outputs = {};
  async function add(path: string, source: string, code: string): Promise<void> {
    const text = `// ${banner(source)}\n\n${code}`;
    outputs[`generated/typescript/${path}`] = await prettier(text, { parser: "typescript", printWidth: 120 });
  }

  for (const format of model.formats) {
    const { code, declarations } = emitValidators(format, model.limits);
    const modules = {
      "types.ts": await emitTypes(format),
      "validators.js": code,
      "validators.d.ts": declarations,
      "defaults.ts": emitDefaults(format),
      "scanner.ts": emitScanner(format, RUNTIME),
      "format.ts": emitFormat(format, model),
      "fixtures.ts": emitFixtureModule(format, model),
      ...(model.traces.includes(format) && { "entry.ts": emitEntry(format) }),
    };
    for (const [name, text] of Object.entries(modules)) {
      await add(`${format.id}/${name}`, `schemas/${format.id}.schema.json`, text);
    }
  }
  await add("current.ts", "schemas/", emitCurrent(model.current));
  for (const family of new Set(model.formats.map((format) => format.family))) {
    const versions = familyOf(model, family);
    await add(`current/${family}.ts`, "schemas/", emitCurrentVersion(versions.at(-1) as FormatModel));
    await add(`current/${family}-types.ts`, "schemas/", `export type * from "../${versions.at(-1)?.id}/types.ts";`);
    if (family in RESULT_TYPES) await add(`versions/${family}.ts`, "schemas/", emitVersions(versions, upgrades));
  }
  await add("fixtures.ts", "schemas/", emitFixtureIndex(model));
  await add("limits.ts", "schemas/limits.json", emitLimits(model));
  return outputs;
}

function emitFormat({ root: { name }, stamp, family }: FormatModel, { limits }: Model): string {
  const result = RESULT_TYPES[family];
  return `import type { Format } from "${RUNTIME}/format.ts";
    import { scan, ${result ? "scanResult" : ""} } from "./scanner.ts";
    import type { ${name}, ${result ?? ""} } from "./types.ts";
    import { validate${name}, ${result ? `validate${result}` : ""} } from "./validators.js";

    export const format = { ${stamp?.required ? `stamp: ${JSON.stringify(stamp, ["key", "value"])}, ` : ""}validate: validate${name}, scan } as Format<${name}>;
    ${result ? `\n/** One result of a document, which may nest as deep as that of a record. */\nexport const resultFormat = { validate: validate${result}, scan: scanResult, maxDepth: ${limits.max_depth - 1} } as Format<${result}>;` : ""}`;
}

/** The entry point `rampart-trace/vN`. */
function emitEntry({ root: { name }, stamp }: FormatModel): string {
  return `import { checkDocument, type ReadOptions, readDocument } from "${RUNTIME}/document.ts";
    import { type Checked, valueOrThrow } from "${RUNTIME}/issue.ts";
    import { format } from "./format.ts";
    import type { ${name} } from "./types.ts";

    export * from "./types.ts";

    /** The \`version\` of every record of this major. */
    export const traceVersion = ${JSON.stringify(stamp?.value)};

    /**
     * Reads one \`${stamp?.value}\` record from JSON text or its UTF-8 bytes. Nothing is dropped and no default is filled in.
     *
     * @throws \`SchemaError\` with the issues, or its subclass \`UnsupportedSchemaVersionError\` for another version.
     */
    export function deserializeRecord(input: string | Uint8Array, options?: ReadOptions): ${name} {
      return valueOrThrow(readDocument(format, input, options));
    }

    /** Checks that a value in memory is a \`${stamp?.value}\` record. Gives the same value, now typed, or the issues. */
    export function validateRecord(value: unknown): Checked<${name}> {
      return checkDocument(format, value);
    }`;
}

function emitCurrent({ id }: FormatModel): string {
  return `export * from "./${id}/entry.ts";`;
}

function emitLimits({ limits }: Model): string {
  return Object.entries(limits)
    .map(([name, value]) => `export const ${name.toUpperCase()}: number = ${value};`)
    .join("\n");
}
