import type { Contract } from "./contract.ts";

export const versionOf = (major: number): string => `rampart.trace.v${major}`;
export const schemaIdOf = (major: number): string => `urn:rampart:trace:v${major}`;
export const schemaPathOf = (major: number): string => `schemas/trace.v${major}.schema.json`;

/** The number in a version such as `rampart.trace.v2`, or NaN. */
export function majorOfVersion(version: string): number {
  return Number(/^rampart\.trace\.v([1-9]\d*)$/.exec(version)?.[1]);
}

/** The major that a file such as `schemas/trace.v2.rules.json` belongs to. NaN, which fails every comparison, if none. */
export function majorOfPath(path: string): number {
  return Number(/^schemas\/trace\.v([1-9]\d*)\.[^/]+$/.exec(path)?.[1]);
}

/** The majors that have a schema, in rising order. The last is the current one. */
export function majorsIn({ files }: Contract): number[] {
  const schemas = [...files.keys()].filter((path) => path === schemaPathOf(majorOfPath(path)));
  return schemas.map(majorOfPath).sort((a, b) => a - b);
}

/** The highest major that has a schema, or 0. */
export function currentMajor(contract: Contract): number {
  return majorsIn(contract).at(-1) ?? 0;
}

/**
 * A major's files under another major's number. Only the `$id`, references to it and the version stamp change;
 * descriptions and the layout of the text stay as they are.
 */
export function renumbered(contract: Contract, from: number, to: number): Map<string, string> {
  const renumber = (text: string): string =>
    text
      .replace(new RegExp(`(?<!\\\\)"${schemaIdOf(from)}(?=["#])`, "g"), `"${schemaIdOf(to)}`)
      .replace(new RegExp(`("const"\\s*:\\s*)"${versionOf(from)}"`, "g"), `$1"${versionOf(to)}"`);
  const files = [...contract.files].filter(([path]) => majorOfPath(path) === from);
  return new Map(files.map(([path, { text }]) => [path.replace(`.v${from}.`, `.v${to}.`), renumber(text)]));
}
