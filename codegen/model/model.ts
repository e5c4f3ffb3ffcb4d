import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startLowering } from "./lower.ts";
import {
  canEnd,
  type Definition,
  isDefinition,
  type Shape,
  type StructShape,
  shapesIn,
  type UnionShape,
} from "./shape.ts";
import { GenerationError, type Rule, rootOf, type SchemaFile } from "./subschema.ts";

/** One version of one kind of document. */
export interface FormatModel {
  /** The start of its file names, such as `trace.v2`. */
  id: string;
  family: string;
  major: number;
  root: StructShape | UnionShape;
  /** The types that it uses, in order of first use. Some may be owned by another format. */
  definitions: Definition[];
  /** The constant field by which a document names its version, if it has one. */
  stamp?: { key: string; value: string; required: boolean };
}

/** Everything under `schemas/`. */
export interface Model {
  formats: FormatModel[];
  /** The majors of the trace record, oldest first. */
  traces: FormatModel[];
  current: FormatModel;
  limits: Limits;
  /** The text of each file by name, with LF line ends. */
  files: Record<string, string>;
}

export interface Limits extends Record<string, number> {
  max_depth: number;
  max_integer_digits: number;
  max_integer_field: number;
}

export function readModel(folder: string): Model {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return parseModel(Object.fromEntries(names.sort().map((name) => [name, read(name)])));
}

export function parseModel(files: Record<string, string>): Model {
  const ids = Object.keys(files).flatMap((name) => /^(.+\.v\d+)\.schema\.json$/.exec(name)?.[1] ?? []);
  const sources = ids.map((id): SchemaFile => {
    const rulesFile = `${id}.rules.json`;
    const rules = rulesFile in files ? parseFile<{ rules: Rule[] }>(files, rulesFile).rules : [];
    return { id, schema: parseFile(files, `${id}.schema.json`), rules };
  });
  const builder = startLowering(sources);
  const roots = sources.map((source) => ({ source, root: builder.shapeAt(rootOf(source), "") }));
  builder.finish();
  const formats = roots.map(({ source, root }) => toFormat(source, root));
  formats.sort((a, b) => a.family.localeCompare(b.family, "en") || a.major - b.major);

  const traces = familyOf({ formats }, "trace");
  const current = traces.at(-1);
  if (!current) throw new Error("schemas/ holds no trace schema");
  const { description: _, lower_bounds: __, ...limits } = parseFile<Limits>(files, "limits.json");
  return { formats, traces, current, limits, files };
}

function parseFile<T>(files: Record<string, string>, name: string): T {
  try {
    return JSON.parse(files[name] ?? "");
  } catch (cause) {
    throw new Error(`schemas/${name} is not JSON`, { cause });
  }
}

function toFormat(source: SchemaFile, root: Shape): FormatModel {
  if (root.kind !== "struct" && root.kind !== "union") throw new GenerationError(rootOf(source), "must be an object");
  const [family = "", major] = source.id.split(/\.v(?=\d+$)/);
  const definitions = [...shapesIn(root)].filter(isDefinition);
  const twin = definitions.find((a) => definitions.some((b) => a !== b && a.name === b.name));
  if (twin) throw new GenerationError(rootOf(source), `uses two types that are both named ${twin.name}`);
  const endless = definitions.find((definition) => !canEnd(definition, []));
  if (endless)
    throw new GenerationError(rootOf(source), `has no finite ${endless.name}; make a field that leads back optional`);
  const fields = (root.kind === "union" ? root.variants[0] : root)?.fields ?? [];
  const [stamp] = fields.flatMap(({ key, required, shape }) =>
    shape.kind === "const" && typeof shape.value === "string" && (required || shape.value.endsWith(source.id))
      ? [{ key, value: shape.value, required }]
      : [],
  );
  return { id: source.id, family, major: Number(major), root, definitions, stamp };
}

/** The versions of one kind of document, oldest first. */
export function familyOf({ formats }: Pick<Model, "formats">, family: string): FormatModel[] {
  return formats.filter((format) => format.family === family);
}
