import type { Contract } from "./contract.ts";
import { keysOf, valueAt } from "./json.ts";
import { type ParsedFiles, resolveReference } from "./parsed-files.ts";

const VERSIONED = /^schemas\/([^/]+)\.v([1-9]\d*)\.[^/]+$/;

interface Versioned {
  family: string;
  number: number;
}

function versionedAs(path: string): Versioned | undefined {
  const [, family, number] = VERSIONED.exec(path) ?? [];
  return family === undefined ? undefined : { family, number: Number(number) };
}

/** A schema, and then the latest version of each that refers to it, directly or through another. */
export function carriedBy(schema: string, parsedFiles: ParsedFiles): string[] {
  const versioned = [...parsedFiles.keys()].flatMap(
    (file) => (file.endsWith(".schema.json") && versionedAs(file)) || [],
  );
  const isLatest = (one: Versioned | undefined): boolean =>
    one !== undefined && !versioned.some(({ family, number }) => family === one.family && number > one.number);
  const refers = (file: string, value: unknown, target: string): boolean => {
    const reference = valueAt(value, "$ref");
    if (
      typeof reference === "string" &&
      resolveReference(reference, { file, pointer: "" }, parsedFiles)?.file === target
    )
      return true;
    return keysOf(value).some((key) => refers(file, valueAt(value, key), target));
  };
  const carried = new Set([schema]);
  for (const target of carried) {
    for (const [file, json] of parsedFiles)
      if (isLatest(versionedAs(file)) && refers(file, json, target)) carried.add(file);
  }
  return [...carried];
}

/**
 * All the files of these schemas' versions, each under the next number or the one before. Only `$id`s, references and version stamps
 * change; descriptions and the layout of the text stay as they are.
 */
export function renumbered({ files }: Contract, schemas: string[], step: 1 | -1): Map<string, string> {
  const versions = schemas.flatMap((schema) => versionedAs(schema) ?? []);
  const renumber = (text: string, { family, number }: Versioned): string => {
    const name = family.replace(/\W/g, "\\$&");
    const reference = `(?<!\\\\)"(?:urn:rampart:${name}:v(?=\\d+["#])|(?:\\./)?${name}\\.v(?=\\d+\\.schema\\.json["#]))`;
    const stamp = `"const"\\s*:\\s*"rampart\\.${name}\\.v(?=\\d+")`;
    return text.replace(
      new RegExp(`(${reference}|${stamp})${number}(?!\\d)`, "g"),
      (_, start) => start + (number + step),
    );
  };
  const copies = new Map<string, string>();
  for (const { family, number } of versions) {
    const prefix = (n: number): string => `schemas/${family}.v${n}.`;
    for (const [path, { text }] of files) {
      if (path.startsWith(prefix(number)))
        copies.set(path.replace(prefix(number), prefix(number + step)), versions.reduce(renumber, text));
    }
  }
  return copies;
}
