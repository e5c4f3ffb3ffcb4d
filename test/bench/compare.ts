import { Bench } from "tinybench";

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Times the jobs in turn, round after round, so that they share the machine's noise. The first job is ours: each
 * row gives a job's median time and how many times faster ours is. `roundMs: 0` runs each job once a round.
 */
export async function compare(title: string, jobs: Record<string, () => unknown>, { rounds = 7, roundMs = 150 } = {}) {
  const times = new Map(Object.keys(jobs).map((name) => [name, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    const bench = new Bench({ time: roundMs, iterations: 1, warmup: round === 0, warmupIterations: 1, throws: true });
    for (const [name, job] of Object.entries(jobs)) bench.add(name, job, { async: job.constructor !== Function });
    for (const task of await bench.run()) times.get(task.name).push(task.result.latency.mean);
  }
  const [ours] = [...times.values()].map(median);
  console.log(`\n${title}`);
  for (const [name, samples] of times) {
    const ms = median(samples);
    console.log(`  ${name.padEnd(44)}${ms.toPrecision(4).padStart(10)} ms${(ms / ours).toFixed(2).padStart(9)}x`);
  }
}
