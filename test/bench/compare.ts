import { Bench } from "tinybench";

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A time of three digits, in the unit that suits it. */
export function duration(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** Prints a Markdown table, ready for docs/performance.md. The first row is its heading. */
export function printTable([heading, ...rows]: string[][]): void {
  const widths = heading.map((_, column) => Math.max(...[heading, ...rows].map((row) => row[column].length)));
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  console.log(`\n${[heading, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n")}`);
}

/** Each job's median time, and that as a multiple of the first job's. */
export function ratioTable(title: string, times: Map<string, number[]>): string[][] {
  const [first] = [...times.values()].map(median);
  const rows = [...times].map(([name, all]) => [name, duration(median(all)), `${(median(all) / first).toFixed(2)}x`]);
  return [[title, "Time", "Ratio"], ...rows];
}

/** Measures each job once a round. */
export function interleaved<T>(jobs: Record<string, T>, rounds: number, measure: (job: T) => number) {
  const samples = Array.from({ length: rounds }, () => Object.values(jobs).map(measure));
  return new Map(Object.keys(jobs).map((name, index) => [name, samples.map((round) => round[index])]));
}

/** Times the jobs in turn, round after round, so that they share the machine's noise. */
export async function timeInTurn(jobs: Record<string, () => unknown>, roundMs = 150) {
  const times = new Map(Object.keys(jobs).map((name) => [name, [] as number[]]));
  for (let round = 0; round < 7; round++) {
    const bench = new Bench({ time: roundMs, iterations: 1, warmup: round === 0, warmupIterations: 1, throws: true });
    for (const [name, job] of Object.entries(jobs)) bench.add(name, job, { async: false });
    for (const task of await bench.run()) times.get(task.name).push(task.result.latency.mean);
  }
  return times;
}
