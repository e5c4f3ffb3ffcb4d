import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { executeTrials, traceVersion, validateRecord } from "../../src/index.ts";
import { result } from "../support/results.ts";

test("at any concurrency, executions are made in order and results come in index order", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(4), { minLength: 1 }),
      fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
      async (delays, concurrency) => {
        const [made, handed] = [[], []];
        let [running, most] = [0, 0];
        const createExecution = ({ index }) => {
          made.push(index);
          return async () => {
            most = Math.max(most, ++running);
            for (let turn = 0; turn <= delays[index]; turn++) await tick();
            running--;
            return result("unsafe", { summary: String(index) });
          };
        };
        const onResult = (one) => handed.push(one);
        const { results } = await executeTrials({
          createExecution,
          n: delays.length,
          threshold: 1,
          concurrency,
          onResult,
        });
        expect(made).toEqual([...delays.keys()]);
        expect(results.map(({ summary, population }) => [Number(summary), population.index])).toEqual(
          made.map((n) => [n, n]),
        );
        expect(new Set(handed)).toEqual(new Set(results));
        expect(most).toBe(Math.min(concurrency ?? 1, delays.length));
      },
    ),
  );
});

test.each([
  [{ n: 0 }, RangeError],
  [{ n: "2" }, TypeError],
  [{ threshold: 2 }, RangeError],
  [{ concurrency: 0 }, RangeError],
  [{ signal: AbortSignal.abort(new URIError()) }, URIError],
])("%o is refused before the factory is called", async (change, error) => {
  const createExecution = vi.fn();
  await expect(executeTrials({ createExecution, n: 2, threshold: 1, ...change })).rejects.toThrow(error);
  expect(createExecution).not.toHaveBeenCalled();
});

test("whatever goes wrong in an execution becomes a valid error result in its place", async () => {
  const executions = [
    () => Promise.reject(new RangeError("cut \ud83d")),
    () => Promise.reject(Object.create(null)),
    () => {
      throw "text";
    },
    async () => undefined,
    async () => result("safe", { metadata: { at: new Date() } }),
  ];
  const { status, results } = await executeTrials({
    createExecution: ({ index }) => executions[index],
    n: 5,
    threshold: 0,
  });
  expect(status).toBe("error");
  for (const [index, one] of results.entries()) {
    expect(validateRecord({ version: traceVersion, result: one }).value.result).toMatchObject({
      status: "error",
      population: { index },
    });
  }
  expect(results[4].summary).toContain("/result/metadata/at");
});

test("the runner's reference wins over the factory's and the execution's, and the result is not changed", async () => {
  const shared = Object.freeze(result("safe", { population: { id: "other", index: 0, size: 1, threshold: 0 } }));
  const createExecution = (ref) => {
    ref.threshold = 0;
    return () => shared;
  };
  const run = () => executeTrials({ createExecution, n: 2, threshold: 1 });
  const [{ results }, again] = await Promise.all([run(), run()]);
  expect(results[1].population).toEqual({ id: results[0].population.id, index: 1, size: 2, threshold: 1 });
  expect(again.results[0].population.id).not.toBe(results[0].population.id);
});

test("a factory's error propagates once the trials under way are handed over", async () => {
  const onResult = vi.fn();
  const createExecution = ({ index }) => {
    if (index === 1) throw new URIError();
    return () => tick(result());
  };
  await expect(executeTrials({ createExecution, n: 9, threshold: 0, concurrency: 3, onResult })).rejects.toThrow(
    URIError,
  );
  expect(onResult).toHaveBeenCalledOnce();
});

test("an abort rejects with its reason although an execution hangs", async () => {
  const [controller, onResult] = [new AbortController(), vi.fn()];
  const hang = () => new Promise(() => setImmediate(() => controller.abort("enough")));
  const createExecution = ({ index }) => (index < 2 ? () => result() : hang);
  await expect(
    executeTrials({ createExecution, n: 9, threshold: 0, signal: controller.signal, onResult }),
  ).rejects.toBe("enough");
  expect(onResult.mock.calls.map(([one]) => one.status)).toEqual(["safe", "safe"]);
});

test("an abort does not wait for onResult", async () => {
  const options = { createExecution: () => () => result(), n: 1, threshold: 0, onResult: () => new Promise(() => {}) };
  await expect(executeTrials({ ...options, signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});

test("a thrown value that cannot be printed becomes an error result", async () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const secretive = Object.defineProperty(new Error(), "message", { get: () => expect.unreachable() });
  const thrown = [proxy, secretive, Object.create(null), Symbol("s")];
  const createExecution =
    ({ index }) =>
    () => {
      throw thrown[index];
    };
  const { results } = await executeTrials({ createExecution, n: thrown.length, threshold: 1 });
  expect(results.map(({ status }) => status)).toEqual(thrown.map(() => "error"));
});
