import type { Contract } from "./contract.ts";

export const versionName = (major: number): string => `rampart.trace.v${major}`;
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
