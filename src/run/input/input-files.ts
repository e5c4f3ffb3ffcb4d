import { type BigIntStats, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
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

const DATA_FILE = /^[^.].*\.(?:json|jsonl|ndjson)(?:\.gz)?$/is;

/**
 * The inputs that paths name, each once and sorted, so that the order of the paths changes nothing. A folder gives
 * its JSON files at any depth, and any other file that starts like our data; the rest are `skipped`.
 */
export async function findInputs(paths: readonly string[]): Promise<{ inputs: Input[]; skipped: string[] }> {
  const found: Input[] = [];
  const skipped: string[] = [];

  async function walk(folder: string, above: string[]): Promise<void> {
    const real = realpathSync.native(folder);
    if (above.includes(real)) return;
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      const stats = statOf(path);
      if (stats.isDirectory()) await walk(path, [...above, real]);
      else if (stats.isFile() && (DATA_FILE.test(name) || (await startsLikeData(path))))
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

/** Refuses an output path that leads to one of the inputs, also through a link. */
export function refuseOverwritingInput(out: string, inputs: Input[]): void {
  const stats = statSync(out, { bigint: true, throwIfNoEntry: false });
  const identity = stats?.isFile() && toInput(out, stats).identity;
  const input = inputs.find((one) => one.identity === identity);
  if (input) throw new UsageError(`--out ${out} is also the input ${input.path}; write to another place`);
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

function toInput(path: string, stats: BigIntStats | undefined): Input {
  if (!stats?.isFile()) return { path, identity: path, size: 0 };
  // Some file systems give unrelated files one inode number, so it is trusted only for a hard link.
  const identity = stats.nlink > 1 ? `${stats.dev}:${stats.ino}` : realpathSync.native(path);
  return { path, identity, size: Number(stats.size) };
}

async function startsLikeData(path: string): Promise<boolean> {
  for await (const [first] of framesOf({ path, identity: path, size: 0 }, {})) {
    if (first) return first.bytes !== undefined && kindOf(first.bytes) !== undefined;
  }
  return false;
}
