import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { interleaved, printTable, ratioTable } from "./compare.ts";

export const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A Node process to time: its arguments, and what shows that it did its job. */
export interface Job {
  args: string[];
  cwd?: string;
  status?: number;
  prints?: string;
}

export const command = (args: string[], rest: Partial<Job> = {}): Job => ({
  args: [fromRoot("dist/cli.js"), ...args],
  ...rest,
});

/** Variables such as NODE_EXTRA_CA_CERTS slow every start, which would flatter a ratio to an empty process. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

export function run({ args, cwd, status = 0, prints = "" }: Job, nodeOptions: string[] = []) {
  const start = performance.now();
  const child = spawnSync(process.execPath, [...nodeOptions, ...args], {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  if (child.status !== status || !(child.stdout + child.stderr).includes(prints)) {
    throw new Error(
      `node ${args.join(" ")} gave ${child.status}:\n${child.stdout.slice(-500)}${child.stderr.slice(-500)}`,
    );
  }
  return { ms, stdout: child.stdout, stderr: child.stderr };
}

export function peakMemory(job: Job): string {
  const { stderr } = run(job, ["--require", fromRoot("test/bench/peak-memory.cjs")]);
  return `${Math.round(Number(/peak KiB (\d+)/.exec(stderr)[1]) / 1024)} MiB`;
}

/** Like `compare`, for whole processes. A first round, which is not timed, measures memory and fills the file cache. */
export function compareProcesses(title: string, jobs: Record<string, Job>, rounds = 5): void {
  const peaks = ["Peak memory", ...Object.values(jobs).map(peakMemory)];
  const times = interleaved(jobs, rounds, (job) => run(job).ms);
  printTable(ratioTable(title, times).map((row, index) => [...row, peaks[index]]));
}

/** Lends a function that names files in a folder, which is removed afterwards. */
export function withScratch(work: (file: (name: string) => string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), "rampart-bench-"));
  try {
    work((name) => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
