import type { ReportMetadata } from "../../generated/typescript/report.v1/types.ts";
import { summarizeIssues } from "../record/issue.ts";
import { printable } from "../record/printable.ts";
import { compareCodePoints } from "./code-point-order.ts";
import type { InputEvent, LogPosition } from "./input/input-event.ts";
import { type Expectations, findMissingLogs, type SeenLog } from "./summary/missing-logs.ts";
import type { RunSummary } from "./summary/run-summary.ts";
import { Summarizer } from "./summary/summarizer.ts";

export type ResultEvent = Extract<InputEvent, { result: unknown }>;

/** What a caller keeps of each result, if anything. */
export type Keep<T> = (event: ResultEvent) => T | undefined;

export interface CollectedRun<T> {
  summary: RunSummary;
  /** Records and reports in the order given, then the workers' results in merge order. */
  kept: T[];
  /** The duration and metadata of each report among the inputs. */
  reports: { durationSeconds: number | null; metadata: ReportMetadata }[];
}

/** One input, while its events arrive. */
export interface Source {
  add(event: InputEvent): void;
  /** Call it after the last event. */
  close(): void;
}

const FAULTS_NAMED = 3;

/** Gathers the events of any number of inputs, interleaved in any way, into one run. */
export class Collector<T> {
  readonly summarizer = new Summarizer();
  readonly #keep: Keep<T> | undefined;
  readonly #inOrder: T[] = [];
  readonly #logged: { position: LogPosition; item: T }[] = [];
  readonly #logs: SeenLog[] = [];
  readonly #reports: CollectedRun<T>["reports"] = [];

  constructor(keep?: Keep<T>) {
    this.#keep = keep;
  }

  /** `file` names the input in reasons, unless it is a log, which is named by its worker. */
  open(file = ""): Source {
    const faults: string[] = [];
    let [faultCount, worker] = [0, ""];
    const fault = (text: () => string): unknown => ++faultCount <= FAULTS_NAMED && faults.push(text());
    return {
      add: (event) => {
        if ("issues" in event) fault(() => `line ${event.line}: ${summarizeIssues(event.issues)}`);
        else if ("result" in event) this.#addResult(event);
        else if (event.type === "report-end") this.#endReport(event, file);
        else if (event.type === "log-end") {
          worker = `worker ${printable(event.worker, 80)}`;
          this.#logs.push(event);
        }
      },
      close: () => {
        const name = worker || printable(file.length > 80 ? `...${file.slice(-77)}` : file);
        for (const text of faults) this.summarizer.addReason(`${name}, ${text}`);
        if (faultCount > FAULTS_NAMED) this.summarizer.addReason(`${name}, more faults: ${faultCount - FAULTS_NAMED}`);
      },
    };
  }

  finish(expectations: Expectations = {}): CollectedRun<T> {
    for (const reason of findMissingLogs(this.#logs, expectations)) this.summarizer.addReason(reason);
    const merged = this.#logged.sort((a, b) => comparePositions(a.position, b.position)).map(({ item }) => item);
    return { summary: this.summarizer.finish(), kept: this.#inOrder.concat(merged), reports: this.#reports };
  }

  #addResult(event: ResultEvent): void {
    this.summarizer.add(event.result);
    const item = this.#keep?.(event);
    if (item === undefined) return;
    if (event.type === "logged") this.#logged.push({ position: event.position, item });
    else this.#inOrder.push(item);
  }

  #endReport({ durationSeconds, metadata }: CollectedRun<T>["reports"][number], file: string): void {
    this.#reports.push({ durationSeconds, metadata });
    const { incomplete, incomplete_reasons: reasons = [] } = metadata;
    for (const reason of reasons) this.summarizer.addReason(reason);
    if (incomplete && reasons.length === 0) this.summarizer.addReason(`${file} says that its run is incomplete`);
  }
}

function comparePositions(a: LogPosition, b: LogPosition): number {
  return compareCodePoints(a.nodeid, b.nodeid) || a.index - b.index || compareCodePoints(a.worker, b.worker);
}
