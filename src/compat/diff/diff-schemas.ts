import { posix } from "node:path";
import { compare } from "./compare.ts";
import { createAjvJudge } from "./explain/replay.ts";
import type { DiffOptions, JsonSchema, SchemaDiff } from "./finding.ts";
import type { Source } from "./schema/documents.ts";
import { readSchema } from "./schema/places.ts";

/** A schema and its neighbours, all in memory. */
export function sourceOf(label: string, schema: JsonSchema, refs: Record<string, JsonSchema> = {}): Source {
  const byName = new Map(Object.entries(refs).map(([name, neighbour]) => [posix.normalize(name), neighbour]));
  return { label, schema, neighbour: (name) => byName.get(name), neighbours: () => Object.fromEntries(byName) };
}

/**
 * Works out what a change to a JSON Schema breaks, in both directions. `compatible` is proved, each break comes with a
 * document that Ajv has confirmed, and what cannot be decided is `unknown`. Neither schema is modified.
 *
 * @throws InvalidSchemaError if an input is not a schema, or has a `$ref` that cannot be resolved locally.
 */
export function diffSchemas(before: JsonSchema, after: JsonSchema, options: DiffOptions = {}): SchemaDiff {
  const old = readSchema(sourceOf("the old schema", before, options.beforeRefs));
  return compare(old, readSchema(sourceOf("the new schema", after, options.afterRefs)), options, createAjvJudge());
}
