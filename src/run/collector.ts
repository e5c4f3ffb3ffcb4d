import type { ReportMetadata } from "../../generated/typescript/report.v1/types.ts";
import { summarizeIssues } from "../record/issue.ts";
import { printable } from "../record/printable.ts";
import { compareCodePoints } from "./code-point-order.ts";
import type { InputEvent, LogPosition } from "./input/input-event.ts";
import { type Expectations, findMissingLogs, type SeenLog } from "./summary/missing-logs.ts";
import type { RunSummary } from "./summary/run-summary.ts";
import { Summarizer } from "./summary/summarizer.ts";

export type ResultEvent = Extract<InputEvent, { result: unknown }>;

/** What a caller keeps of each result, if anything. `file` names the input that it came from. */
export type Keep<T> = (event: ResultEvent, file: string) => T | undefined;

export interface CollectedRun<T> {
  summary: RunSummary;
  /** Records and reports in the order given, then the workers' results in merge order. */
  kept: T[];
  /** The duration and metadata of each report among the inputs. */
  reports: { durationSeconds: number | null; metadata: ReportMetadata }[];
}

/** What is known of one input. It has a `worker` once it has ended as a log. */
interface Source {
  file: string;
  worker?: string;
  faults: string[];
  faultCount: number;
}

const FAULTS_NAMED = 3;

/** Gathers the events of any number of inputs, interleaved in any way, into one run. */
export class Collector<T> {
  readonly summarizer = new Summarizer();
  readonly #keep: Keep<T> | undefined;
  readonly #inOrder: T[] = [];
  readonly #logged: { position: LogPosition; item: T }[] = [];
  readonly #sources: Source[] = [];
  readonly #logs: SeenLog[] = [];
  readonly #reports: CollectedRun<T>["reports"] = [];

  constructor(keep?: Keep<T>) {
    this.#keep = keep;
  }

  /** Starts an input, and gives the function that takes its events. */
  open(file = ""): (event: InputEvent) => void {
    const source: Source = { file, faults: [], faultCount: 0 };
    this.#sources.push(source);
    return (event) => {
      if ("result" in event) this.#addResult(event, file);
      else if (event.type === "report-end") this.#endReport(event, file);
      else if (event.type === "log-end") {
        source.worker = event.worker;
        this.#logs.push({ ...event, file });
      } else if ("issues" in event && ++source.faultCount <= FAULTS_NAMED) {
        source.faults.push(`line ${event.line}: ${summarizeIssues(event.issues)}`);
      }
    };
  }

  finish(expectations: Expectations = {}): CollectedRun<T> {
    this.#nameFaults();
    for (const reason of findMissingLogs(this.#logs, expectations)) this.summarizer.addReason(reason);
    const merged = this.#logged.sort((a, b) => comparePositions(a.position, b.position)).map(({ item }) => item);
    return { summary: this.summarizer.finish(), kept: this.#inOrder.concat(merged), reports: this.#reports };
  }

  /** A log is named by its worker, and by its file too if another has the same worker. */
  #nameFaults(): void {
    const logsOf = new Map<string, number>();
    for (const { worker } of this.#logs) logsOf.set(worker, (logsOf.get(worker) ?? 0) + 1);
    for (const { file, worker, faults, faultCount } of this.#sources) {
      const place = file.length > 80 ? `...${file.slice(-77)}` : file;
      const name =
        worker === undefined
          ? place
          : `worker ${printable(worker, 80)}${logsOf.get(worker) === 1 ? "" : ` (${place})`}`;
      for (const text of faults) this.summarizer.addReason(`${name}, ${text}`);
      if (faultCount > FAULTS_NAMED) this.summarizer.addReason(`${name}, more faults: ${faultCount - FAULTS_NAMED}`);
    }
  }

  #addResult(event: ResultEvent, file: string): void {
    this.summarizer.add(event.result);
    const item = this.#keep?.(event, file);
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
