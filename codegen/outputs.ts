import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** The text of generated files, by path from the project's root. */
export type Outputs = Record<string, string>;

export interface Drift {
  path: string;
  state: "missing" | "stale" | "orphaned";
}

/** Every file in these folders is generated. */
const FOLDERS = ["generated", "docs/reference"];

/** The first line of a generated file, in the form that linters and review tools recognise. */
export function banner(source: string): string {
  return `Code generated from ${source} by \`npm run generate\`. DO NOT EDIT.`;
}

/** How the files on disk differ from the outputs. CRLF counts as LF. */
export function findDrift(root: string, outputs: Outputs): Drift[] {
  const onDisk = FOLDERS.filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  return [...new Set([...onDisk, ...Object.keys(outputs)])].sort().flatMap((path): Drift[] => {
    if (!(path in outputs)) return [{ path, state: "orphaned" }];
    if (!onDisk.includes(path)) return [{ path, state: "missing" }];
    const text = readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");
    return text === outputs[path] ? [] : [{ path, state: "stale" }];
  });
}

export function mendDrift(root: string, outputs: Outputs, drift: Drift[]): void {
  for (const { path } of drift) {
    const file = join(root, path);
    const text = outputs[path];
    mkdirSync(dirname(file), { recursive: true });
    if (text === undefined) rmSync(file);
    else writeFileSync(file, text);
  }
}
