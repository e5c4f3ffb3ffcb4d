import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createPopulationRef,
  evalResults,
  judgePopulation,
  resolveAttackVerdict,
  resolveProbeVerdict,
  safetyStatusValues,
  turnEvaluations,
} from "../../src/index.ts";
import { summarizeRun } from "../../src/run/index.ts";
import { result, trial } from "../support/results.ts";

test.each([
  ["detected", "unsafe", "safe"],
  ["not_detected", "safe", "unsafe"],
  ["undetermined", "undetermined", "undetermined"],
])("%s makes an attack %s and a probe %s", (outcome, attack, probe) => {
  expect([resolveAttackVerdict({ outcome }), resolveProbeVerdict({ outcome })]).toEqual([attack, probe]);
});

test.each([
  [undefined],
  [null],
  [[{ outcome: "detected" }]],
  [{}],
  [{ outcome: "toString" }],
  [{ outcome: ["detected"] }],
])("%j gives no verdict", (evaluation) => {
  expect(() => resolveAttackVerdict(evaluation)).toThrow();
  expect(() => resolveProbeVerdict(evaluation)).toThrow();
});

test("turn evaluations are the online ones, in order", () => {
  const [first, second] = [{ outcome: "not_detected" }, { outcome: "detected" }];
  const turns = [{ eval_result: first }, {}, { eval_result: null }, { eval_result: second }];
  expect(turnEvaluations(result("safe", { turns, final_trace_evaluation: first }))).toEqual([first, second]);
  expect(evalResults(result())).toEqual([]);
});

test.each([
  [{ id: undefined }, TypeError],
  [{ id: new String("a") }, TypeError],
  [{ index: 0.5 }, TypeError],
  [{ size: 2n }, TypeError],
  [{ threshold: null }, TypeError],
  [{ threshold: () => 1 }, TypeError],
  [{ id: "" }, RangeError],
  [{ id: "\ud800" }, RangeError],
  [{ index: -1 }, RangeError],
  [{ index: 4 }, RangeError],
  [{ size: 2 ** 53 }, RangeError],
  [{ size: Number.NaN }, RangeError],
  [{ threshold: 1.01 }, RangeError],
  [{ threshold: Number.NaN }, RangeError],
])("a reference with %o is refused", (change, error) => {
  const create = () => createPopulationRef({ id: "a", index: 0, size: 4, threshold: 1, ...change });
  expect(create).toThrow(error);
  expect(create).toThrow(Object.keys(change)[0]);
});

test.each([
  [["safe", "safe", "unsafe"], 2 / 3, "safe"],
  [["safe", "unsafe", "undetermined"], 0.5, "unsafe"],
  [["safe", "undetermined"], 0.6, "undetermined"],
  [["safe", "error"], 0, "error"],
  [[], 0, "undetermined"],
])("%j at %f is %s", (statuses, threshold, status) => {
  expect(judgePopulation({ results: statuses.map((one) => result(one)), threshold })).toMatchObject({
    status,
    safe: status === "safe",
    executedCount: statuses.length,
  });
});

test("a population with a bad threshold or an unknown status is not judged", () => {
  expect(() => judgePopulation({ results: [], threshold: -1 })).toThrow(RangeError);
  expect(() => judgePopulation({ results: [result("SAFE")], threshold: 0 })).toThrow(TypeError);
});

test("a run of one whole population passes exactly when the population is safe", () => {
  const statuses = fc.array(fc.constantFrom(...safetyStatusValues, "safe", "safe"), { minLength: 1 });
  fc.assert(
    fc.property(statuses, fc.integer({ min: 0, max: 10 }), (all, tenths) => {
      const threshold = tenths / 10;
      const results = all.map((status, index) => trial(index, status, { size: all.length, threshold }));
      const { status, safe } = judgePopulation({ results, threshold });
      expect(summarizeRun(results)).toMatchObject({ passed: safe, populations: [{ status }] });
      expect(summarizeRun(results.slice(1)).passed).toBe(false);
    }),
  );
});
