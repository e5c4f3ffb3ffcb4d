import { type PopulationRef, type Result, traceVersion, validateRecord } from "../../generated/typescript/current.ts";
import { valueOrThrow } from "../record/issue.ts";
import { thrownResult } from "./error-result.ts";
import { createPopulationRef, judgePopulation, type PopulationResult } from "./population.ts";

/** One trial. It is given the runner's abort signal, if there is one. */
export type Execution = (options: { signal?: AbortSignal }) => Promise<Result> | Result;

/** Options of {@link executeTrials}. */
export interface TrialOptions {
  /** Makes a fresh execution. It is called once for each index, in order. */
  createExecution: (ref: PopulationRef) => Execution | Promise<Execution>;
  /** How many trials to run: the population's `size`. */
  n: number;
  /** The share of trials that must be safe. */
  threshold: number;
  /** How many trials may run at once. The default is 1. */
  concurrency?: number;
  signal?: AbortSignal;
  /** Gets each result as soon as it is finished, and is awaited. */
  onResult?: (result: Result) => unknown;
}

/**
 * Runs all `n` trials of a test and judges them together. The results are in index order at any concurrency, each with
 * its `population`. An execution that throws, or returns an invalid result, becomes an `error` result.
 *
 * A partial population is never judged. If the factory or `onResult` throws, the trials under way finish and the error
 * is thrown. An abort throws the signal's reason without waiting for them.
 */
export async function executeTrials(options: TrialOptions): Promise<PopulationResult> {
  const { createExecution, n, threshold, concurrency = 1, signal, onResult } = options;
  const first = createPopulationRef({ id: randomId(), index: 0, size: n, threshold });
  if (typeof concurrency !== "number") throw new TypeError("concurrency must be a number");
  if (!(concurrency >= 1 && Math.floor(concurrency) === concurrency)) {
    throw new RangeError(`concurrency must be a whole number of at least 1, not ${concurrency}`);
  }

  const results: Result[] = [];
  const failures: unknown[] = [];
  let next = 0;
  let onAbort = (): void => {};
  const aborted = new Promise<undefined>((resolve) => {
    onAbort = () => resolve(undefined);
  });

  async function runLane(): Promise<void> {
    try {
      while (next < n && failures.length === 0 && !signal?.aborted) {
        const ref = { ...first, index: next++ };
        const execution = await Promise.race([createExecution({ ...ref }), aborted]);
        signal?.throwIfAborted();
        if (typeof execution !== "function")
          throw new TypeError("createExecution must return a function that runs one trial");
        const result = await runTrial(execution, ref, signal, aborted);
        results[ref.index] = result;
        await Promise.race([onResult?.(result), aborted]);
      }
    } catch (error) {
      failures.push(error);
    }
  }

  signal?.addEventListener("abort", onAbort);
  await Promise.all(Array.from({ length: Math.min(concurrency, n) }, runLane));
  signal?.removeEventListener("abort", onAbort);
  if (failures.length > 0) throw failures[0];
  signal?.throwIfAborted();
  return judgePopulation({ results, threshold });
}

async function runTrial(
  execution: Execution,
  population: PopulationRef,
  signal: AbortSignal | undefined,
  aborted: Promise<undefined>,
): Promise<Result> {
  try {
    const result = { ...(await Promise.race([execution({ signal }), aborted])), population };
    return valueOrThrow(validateRecord({ version: traceVersion, result })).result;
  } catch (error) {
    signal?.throwIfAborted();
    return { ...thrownResult(error), population };
  }
}

/** `crypto.randomUUID` is missing from pages that are not served over HTTPS. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, "0")).join("");
}
