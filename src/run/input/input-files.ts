import { type BigIntStats, fstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { UsageError } from "../../record/usage-error.ts";
import { compareCodePoints } from "../code-point-order.ts";
import { kindOf } from "./document-kind.ts";
import { framesOf } from "./input-frames.ts";

/** A file to read, standard input (the path `-`), or a folder that has nothing to read. */
export interface Input {
  path: string;
  /** The same for every path that leads to one file. */
  identity: string;
  /** In bytes, or 0 where it is not known beforehand. */
  size: number;
  isEmptyFolder?: boolean;
}

const DATA_FILE = /^[^.].*\.(?:json|jsonl|ndjson)(?:\.|$)/is;
/** How far into another file to look for data, which may have a banner or a torn line above it. */
const DOCUMENTS_TRIED = 20;

/**
 * The inputs that paths name, each once and sorted, so that the order of the paths changes nothing. A folder gives,
 * at any depth, its empty folders, its files with a JSON extension, and its files of any extension under which it has
 * data. The rest are `skipped`.
 */
export async function findInputs(paths: readonly string[]): Promise<{ inputs: Input[]; skipped: string[] }> {
  if (!Array.isArray(paths)) throw new TypeError("Give the paths as an array");
  const found: Input[] = [];
  const skipped: string[] = [];

  async function walk(folder: string, above: string[]): Promise<void> {
    const real = realpathSync.native(folder);
    if (above.includes(real)) return;
    const entries = readdirSync(folder).map((name) => ({
      name,
      path: join(folder, name),
      stats: statOf(join(folder, name)),
    }));
    if (entries.length === 0) found.push({ ...toInput(folder), isEmptyFolder: true });
    const dataExtensions = new Set<string>();
    for (const { name, path, stats } of entries) {
      if (stats.isFile() && !DATA_FILE.test(name) && (await holdsData(path))) dataExtensions.add(extname(name) || name);
    }
    for (const { name, path, stats } of entries) {
      if (stats.isDirectory()) await walk(path, [...above, real]);
      else if (stats.isFile() && (DATA_FILE.test(name) || dataExtensions.has(extname(name) || name)))
        found.push(toInput(path, stats));
      else skipped.push(path);
    }
  }

  for (const path of paths) {
    const stats = path === "-" ? undefined : statOf(path);
    const before = found.length;
    if (stats?.isDirectory()) await walk(path, []);
    if (found.length === before) found.push({ ...toInput(path, stats), isEmptyFolder: stats?.isDirectory() });
  }
  const inputs = new Map<string, Input>();
  for (const input of found.sort((a, b) => compareCodePoints(a.path, b.path))) {
    if (!inputs.has(input.identity)) inputs.set(input.identity, input);
  }
  return { inputs: [...inputs.values()], skipped };
}

/** Refuses an output path that leads to one of the files to read, also through a link or standard input. */
export function refuseOverwriting(out: string, paths: string[]): void {
  if (out === "-") throw new UsageError("--out needs the name of a file");
  const target = statSync(out, { bigint: true, throwIfNoEntry: false });
  if (!target?.isFile()) return;
  const same = paths.find((path) => {
    const { dev, ino } = path === "-" ? fstatSync(0, { bigint: true }) : statOf(path);
    return dev === target.dev && ino === target.ino;
  });
  if (same) throw new UsageError(`--out ${out} is also the input ${same}; write to another place`);
}

/** A worker's id is its log's file name without extensions. */
export function workerOf({ path }: Input): string {
  return path === "-" ? "stdin" : basename(path).replace(/(?<=.)\..*/s, "");
}

export function nameOf({ path }: Input): string {
  return path === "-" ? "<stdin>" : path;
}

function statOf(path: string): BigIntStats {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!stats) throw new UsageError(`cannot read ${path}: there is no such file or folder`);
  return stats;
}

function toInput(path: string, stats?: BigIntStats): Input {
  if (!stats?.isFile()) return { path, identity: path, size: 0 };
  // Some file systems give unrelated files one inode number, so it is trusted only for a hard link.
  const identity = stats.nlink > 1 ? `${stats.dev}:${stats.ino}` : realpathSync.native(path);
  return { path, identity, size: Number(stats.size) };
}

/** A gzip file that is too damaged to tell is taken for data, so that its loss is reported. */
async function holdsData(path: string): Promise<boolean> {
  let tried = 0;
  for await (const frames of framesOf(toInput(path), {})) {
    for (const { bytes, issues } of frames) {
      if (bytes ? kindOf(bytes) : issues[0]?.message.includes("gzip")) return true;
      if (++tried === DOCUMENTS_TRIED) return false;
    }
  }
  return false;
}
