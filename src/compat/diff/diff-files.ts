import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../../common/usage-error.ts";
import { printable } from "../../record/printable.ts";
import { NOT_UTF8 } from "../../record/syntax-message.ts";
import { diffGraphs } from "./diff-schemas.ts";
import { parseKeepingDigits } from "./exact-json.ts";
import type { DiffOptions, SchemaDiff } from "./finding.ts";
import { InvalidSchemaError } from "./schema/invalid-schema-error.ts";
import { readSchema } from "./schema/places.ts";
import type { SchemaSource } from "./schema/schema-index.ts";

const MAX_MEBIBYTES = 32;

function readJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) {
    throw new UsageError(`${file} ${stats ? "is a folder" : "does not exist"}; give the path of a JSON Schema file`);
  }
  if (stats.size > MAX_MEBIBYTES * 2 ** 20) throw new InvalidSchemaError(`${file} is over ${MAX_MEBIBYTES} MiB`);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new InvalidSchemaError(`${file} ${NOT_UTF8}`);
  try {
    return parseKeepingDigits(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InvalidSchemaError(`${file} is not JSON: ${printable((error as Error).message)}`);
  }
}

function fileSource(file: string): SchemaSource {
  const folder = dirname(file);
  const isFile = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
  let siblings: Record<string, unknown> | undefined;
  const readSiblings = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".json") && name !== basename(file))
      .sort()
      .flatMap((name) => {
        try {
          return isFile(name) ? [[name, readJson(join(folder, name))]] : [];
        } catch {
          // A file that nothing names may be anything. If it was the one sought, the $ref is reported.
          return [];
        }
      });
  return {
    label: file,
    fileName: basename(file),
    schema: readJson(file),
    neighbour: (name) => (isFile(name) ? readJson(join(folder, name)) : undefined),
    neighbours: () => {
      siblings ??= Object.fromEntries(readSiblings()) as Record<string, unknown>;
      return siblings;
    },
  };
}

/** `diffSchemas` on two files. A `$ref` finds a file by its relative path, or a file of the same folder by its `$id`. */
export function diffFiles(oldFile: string, newFile: string, options: DiffOptions): SchemaDiff {
  return diffGraphs(readSchema(fileSource(oldFile)), readSchema(fileSource(newFile)), options);
}
