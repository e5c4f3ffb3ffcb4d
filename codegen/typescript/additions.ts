import type { Format } from "../model/contract.ts";
import { type Shape, withoutNull } from "../model/shape.ts";

/** For each major, the fields that it declares and the one before it did not. Migration needs them. */
export function emitAdditions(traces: Format[]): string {
  const entries = traces.slice(1).map((format, index) => [format.major, addedPaths(traces[index]?.root, format.root)]);
  return `/** By major, the paths of the fields that are new in it. Null stands for every member of an array or a map. */
    export const additions: Record<number, (string | null)[][]> = ${JSON.stringify(Object.fromEntries(entries))};`;
}

function addedPaths(older: Shape | undefined, newer: Shape): (string | null)[][] {
  const [before, after] = [older && withoutNull(older), withoutNull(newer)];
  const under = (key: string | null, paths: (string | null)[][]): (string | null)[][] =>
    paths.map((path) => [key, ...path]);
  if (before?.kind === "array" && after.kind === "array") return under(null, addedPaths(before.items, after.items));
  if (before?.kind === "map" && after.kind === "map") return under(null, addedPaths(before.values, after.values));
  if (before?.kind !== "struct" || after.kind !== "struct") return [];
  return after.fields.flatMap(({ key, shape }) => {
    const old = before.fields.find((field) => field.key === key);
    return old ? under(key, addedPaths(old.shape, shape)) : [[key]];
  });
}
