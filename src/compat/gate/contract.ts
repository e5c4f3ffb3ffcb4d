import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../common/usage-error.ts";
import { ignoredFiles } from "./git.ts";

export const SCHEMAS = "schemas";
export const DECLARATION = "trace-compatibility.json";

export interface ContractFile {
  text: string;
  /** The SHA-256 of the file's bytes, with CRLF read as LF. */
  digest: string;
}

/** The contents of `schemas/` at one moment. */
export interface Contract {
  /** By path from the contract's folder, with forward slashes, in the byte order of the paths. */
  files: Map<string, ContractFile>;
  /** The SHA-256 of the list that `sha256sum` prints for the files. */
  fingerprint: string;
}

export function contractFile(bytes: Buffer): ContractFile {
  // Latin-1 maps bytes to characters one to one, so nothing but the line ends can change.
  const digest = createHash("sha256").update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1").digest("hex");
  return { text: new TextDecoder().decode(bytes), digest };
}

export function contractOf(entries: [string, ContractFile][]): Contract {
  const sorted = entries.toSorted(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  const list = sorted.map(([path, { digest }]) => `${digest}  ${path}\n`).join("");
  return { files: new Map(sorted), fingerprint: createHash("sha256").update(list).digest("hex") };
}

/** Reads the contract as it is on disk, committed or not, without what git ignores. It may have no files. */
export function readContract(folder: string): Contract {
  const ignored = ignoredFiles(folder, [SCHEMAS, DECLARATION]);
  // Git has no say over a contract that it ignores as a whole, such as one in node_modules.
  if (ignored.has(DECLARATION)) ignored.clear();
  return contractOf(existsSync(join(folder, SCHEMAS)) ? readTree(folder, SCHEMAS, ignored) : []);
}

function readTree(folder: string, path: string, ignored: Set<string>): [string, ContractFile][] {
  if (ignored.has(path)) return [];
  const fullPath = join(folder, path);
  const stats = lstatSync(fullPath);
  if (stats.isDirectory()) return readdirSync(fullPath).flatMap((name) => readTree(folder, `${path}/${name}`, ignored));
  if (stats.isFile()) return [[path, contractFile(readFileSync(fullPath))]];
  throw new UsageError(
    `${path} is a link or a special file, whose content git does not track; put a copy in its place`,
  );
}

/** The paths that were added, changed or removed from one contract to the other. */
export function changedPaths(before: Contract, after: Contract): string[] {
  const paths = new Set([...before.files.keys(), ...after.files.keys()]);
  return [...paths].filter((path) => before.files.get(path)?.digest !== after.files.get(path)?.digest);
}
