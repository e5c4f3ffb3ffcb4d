import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { cli, scratchFolder } from "../support/cli.ts";
import { cleanEnv, linkDependencies } from "../support/project.ts";
import { resultsOf } from "../support/results.ts";

const PRELUDE = `
  import { afterAll, afterEach, beforeAll, describe, test, vi } from "vitest";
  import { executeTrials, judgePopulation } from "rampart-trace";
  import { expectSafe, recordResult } from "rampart-trace/vitest";
  const result = (status, summary = status, more = {}) => ({ status, summary, observability_level: "tool_only", ...more });
  const safe = ({ task }) => expectSafe(task, result("safe"));
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
`;
export const SAFE = `test("fine", safe);`;

/** A project that depends on this package, and a way to run the real Vitest in it. */
export function project(tests: Record<string, string>, options = {}, config = {}) {
  const test = { reporters: ["default", ["rampart-trace/vitest", options]], ...config };
  const folder = scratchFolder({
    "vitest.config.mjs": `export default ${JSON.stringify({ test })};`,
    ...Object.fromEntries(Object.entries(tests).map(([name, code]) => [`${name}.test.mjs`, PRELUDE + code])),
  });
  linkDependencies(folder, "vitest");
  const vitest = join(folder, "node_modules/vitest/vitest.mjs");
  const reportPath = join(folder, "rampart-report.json");
  const readReport = () => (existsSync(reportPath) ? JSON.parse(readFileSync(reportPath, "utf8")) : undefined);
  function runWith(env, ...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [vitest, "run", ...args], {
      cwd: folder,
      env: { ...cleanEnv, NO_COLOR: "1", ...env },
      encoding: "utf8",
    });
    return { status, output: stdout + stderr, report: readReport() };
  }
  const report = (...args) => cli(["report", ...args], { cwd: folder });
  return {
    folder,
    vitest,
    readReport,
    runWith,
    run: (...args) => runWith({}, ...args),
    report,
    reportLogs: (...flags) => report("rampart-logs", ...flags),
    /** Moves the logs away, as a pipeline does when it gathers them. */
    keepAs: (name) => renameSync(join(folder, "rampart-logs"), join(folder, name)),
  };
}

export const outline = (report) =>
  resultsOf(report).map(({ metadata, summary }) => `${metadata._pytest_nodeid}: ${summary}`);
