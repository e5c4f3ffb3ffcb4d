import type { TestCase, TestModule, TestSuite } from "vitest/node";
import type { Result } from "../../generated/typescript/trace.v2/types.ts";
import { thrownResult } from "../evaluation/error-result.ts";
import { type Notes, nodeIdOf } from "./channel.ts";

type Entity = TestCase | TestSuite | TestModule;

/** An `error` result for each test, suite or file that failed without recording a verdict that says so. */
export function unrecordedFailures(module: TestModule): { nodeid: string; result: Result }[] {
  return [module, ...module.children.allSuites(), ...module.children.allTests()].flatMap((entity) => {
    const errors = errorsOf(entity);
    if (errors.length === 0 || (entity.meta() as Notes).rampartFailed) return [];
    return [{ nodeid: nodeIdOf(namesOf(entity), module.project.name), result: thrownResult(errors[0]) }];
  });
}

/** A test that passed on a retry still lists the errors of its earlier attempts, and they count. */
function errorsOf(entity: Entity): readonly unknown[] {
  if (entity.type !== "test") return entity.errors();
  const { state, errors = [] } = entity.result();
  return state === "failed" ? [errors[0] ?? "The test failed."] : errors;
}

function namesOf(entity: Entity): string[] {
  return entity.type === "module" ? [entity.relativeModuleId] : [...namesOf(entity.parent), entity.name];
}
