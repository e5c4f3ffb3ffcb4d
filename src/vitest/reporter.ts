import { randomBytes } from "node:crypto";
import { appendFileSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Reporter, TestModule, TestRunEndReason, Vitest } from "vitest/node";
import { totalOf } from "../evaluation/counts.ts";
import { errorResult, thrownResult } from "../evaluation/error-result.ts";
import { findInputs } from "../run/input/input-files.ts";
import { collectRun } from "../run/read-run.ts";
import { wantsColor } from "../run/render/color.ts";
import { renderText } from "../run/render/text.ts";
import { jsonReport, keepForReport } from "../run/report/json-report.ts";
import { resultCapOf, serializeShutdown, type TransportOptions } from "../run/transport/envelope.ts";
import { appendLine, openWorkerLog } from "../run/transport/log-writer.ts";
import { writeWholeFile } from "../run/whole-file.ts";
import { CHANNEL_KEY, type Channel, logPath, type Notes, workerName } from "./channel.ts";
import { unrecordedFailures } from "./failures.ts";
import { clearEarlierRun, countLines, logsOf, prefixOf } from "./log-folder.ts";

/** Options of the reporter. Paths are relative to Vitest's root. */
export interface ReporterOptions extends TransportOptions {
  /** The folder of the worker logs. The default is `rampart-logs`. */
  logs?: string;
  /** The JSON report, which a single shard does not write. The default is `rampart-report.json`. */
  report?: string;
}

/** The log of what only the main process sees: failures that no test recorded. */
const CONTROLLER = "main";
const OUTSIDE = "(outside any test)";

/**
 * The controller of a run. It closes the logs of the workers that finished, writes the report, prints its summary, and
 * makes Vitest exit with 1 unless the run passes.
 */
export class RampartReporter implements Reporter {
  readonly #options: ReporterOptions;
  #vitest!: Vitest;
  #channel: Channel | undefined;
  #fileCount = 0;
  #checkAtExit = (): void => {};

  constructor(options: ReporterOptions = {}) {
    this.#options = options;
  }

  get #shard(): { index: number; count: number } {
    return this.#vitest.config.shard ?? { index: 1, count: 1 };
  }

  get #reportPath(): string {
    return resolve(this.#vitest.config.root, this.#options.report ?? "rampart-report.json");
  }

  onInit(vitest: Vitest): void {
    this.#vitest = vitest;
  }

  onTestRunStart(files: readonly unknown[]): void {
    // Merging blob reports replays a run without running its tests.
    if (this.#vitest.config.mergeReports) return;
    this.#fileCount = files.length;
    process.off("exit", this.#checkAtExit);
    const folder = resolve(this.#vitest.config.root, this.#options.logs ?? "rampart-logs");
    clearEarlierRun(folder, this.#shard);
    rmSync(this.#reportPath, { force: true });
    const runId = randomBytes(8).toString("hex");
    this.#channel = { folder, prefix: prefixOf(this.#shard), runId, maxResultBytes: resultCapOf(this.#options) };
    // If this process dies, the empty log fails whatever reads the folder.
    appendFileSync(logPath(this.#channel, CONTROLLER), "");
    (this.#vitest.provide as (key: string, value: Channel) => void)(CHANNEL_KEY, this.#channel);
  }

  async onTestRunEnd(
    modules: readonly TestModule[],
    errors: readonly unknown[],
    reason: TestRunEndReason,
  ): Promise<void> {
    const channel = this.#channel;
    if (!channel) return;
    await this.#closeLogs(channel, modules, errors, reason);
    this.#watchForLateResults(channel);

    const isShard = this.#shard.count > 1;
    const { inputs } = await findInputs(logsOf(channel));
    const run = await collectRun(inputs, { loneShard: true }, isShard ? undefined : keepForReport);
    if (!isShard) await writeWholeFile(this.#reportPath, jsonReport(run));
    const { summary } = run;

    const isEmpty = totalOf(summary.counts) === 0 && summary.incompleteReasons.length === 0;
    if (isEmpty && (isShard || this.#vitest.config.passWithNoTests)) return;
    if (!summary.passed) process.exitCode = 1;
    const scope = isShard ? "This is one shard. Give all shards' logs to `rampart-trace report`.\n" : "";
    this.#vitest.logger.log(`\n${await renderText(summary, wantsColor())}${scope}`);
  }

  /** Vitest gives the reason `passed` even when a worker was killed, so each file's own state decides. */
  async #closeLogs(
    channel: Channel,
    modules: readonly TestModule[],
    errors: readonly unknown[],
    reason: TestRunEndReason,
  ): Promise<void> {
    const controller = openWorkerLog(logPath(channel, CONTROLLER), channel);
    for (const { nodeid, result } of modules.flatMap(unrecordedFailures)) controller.write(nodeid, result);
    for (const error of errors) controller.write(OUTSIDE, thrownResult(error));

    const written = new Set(logsOf(channel));
    const workers = modules
      .map((module) => ({
        path: logPath(channel, workerName(module.moduleId, module.project.name)),
        recorded: (module.meta() as Notes).rampartResults ?? 0,
        isFinished: module.state() !== "pending" && module.state() !== "queued",
        isTypeCheck: "typecheck" in module.meta(),
      }))
      .filter(
        ({ path, recorded, isFinished, isTypeCheck }) =>
          !isTypeCheck && (written.has(path) || recorded > 0 || !isFinished),
      );
    for (const { path } of workers) appendFileSync(path, "");

    const shard = {
      id: channel.runId,
      index: this.#shard.index - 1,
      count: this.#shard.count,
      logs: logsOf(channel).length,
    };
    for (const { path, recorded, isFinished } of workers) {
      // A log may hold more than its file reported, as when a test that timed out records late. It may not hold less.
      if (isFinished) appendLine(path, serializeShutdown(Math.max(recorded, await countLines(path)), shard));
    }
    // When a global set-up throws, Vitest reports no error and no file. The count is of all shards' files.
    const expected = this.#shard.count === 1 ? this.#fileCount : Number(this.#fileCount >= this.#shard.index);
    const neverStarted = modules.length < expected || (modules.length === 0 && reason === "failed");
    if (neverStarted)
      controller.write(OUTSIDE, errorResult("Vitest found no tests, or stopped before it ran them.", {}));
    else if (reason !== "interrupted") controller.close(shard);
  }

  /** Workers are stopped after the run ends, so a worker-scoped fixture can record when the verdict is already out. */
  #watchForLateResults(channel: Channel): void {
    const sizes = (): Map<string, number> => new Map(logsOf(channel).map((path) => [path, statSync(path).size]));
    const before = sizes();
    this.#checkAtExit = () => {
      if ([...sizes()].every(([path, size]) => before.get(path) === size)) return;
      rmSync(this.#reportPath, { force: true });
      console.error(
        `FAIL  A result was recorded after the run had ended, so the run is incomplete; see ${channel.folder}`,
      );
      process.exitCode = 1;
    };
    process.once("exit", this.#checkAtExit);
  }
}
