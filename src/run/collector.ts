import { compareCodePoints } from "./code-point-order.ts";
import type { InputEvent, ReportHead, ResultEvent } from "./input/input-event.ts";
import { Ledger } from "./ledger/ledger.ts";
import type { Expectations } from "./ledger/standing.ts";
import type { RunSummary } from "./summary/run-summary.ts";
import { Summarizer } from "./summary/summarizer.ts";

/** What a caller keeps of each result, if anything. */
export type Keep<T> = (event: ResultEvent) => T | undefined;

export interface CollectedRun<T> {
  summary: RunSummary;
  /** The results that no worker sent, in the order given, and then the workers' in merge order. */
  kept: T[];
  /** What each report among the inputs says of its run. */
  reports: ReportHead[];
}

interface Sent<T> {
  test: string;
  index: number;
  worker: string;
  item: T;
}

/** Takes the events of any number of inputs, interleaved in any way, through the ledger and into a summary. */
export class Collector<T> {
  readonly ledger = new Ledger();
  /** Whether some record, result or line could not be used. */
  hasInvalid = false;
  readonly #summarizer = new Summarizer();
  readonly #keep: Keep<T> | undefined;
  readonly #inOrder: T[] = [];
  readonly #sent: Sent<T>[] = [];
  readonly #reports: ReportHead[] = [];

  constructor(keep?: Keep<T>) {
    this.#keep = keep;
  }

  /** Starts an input, and gives the function that takes its events. */
  open(file?: string, size?: number): (event: InputEvent) => void {
    const source = this.ledger.open(file, size);
    return (event) => {
      if (!("result" in event)) this.ledger.note(source, event);
      else if (this.ledger.admit(source, event)) this.#add(event);
      if (event.type === "invalid") this.hasInvalid = true;
      if (event.type === "report-end") this.#reports.push(event.head);
    };
  }

  finish(expectations: Expectations = {}): CollectedRun<T> {
    const { gaps, safe, ...judged } = this.#summarizer.finish();
    const standing = this.ledger.close(expectations, { gaps, safe });
    const summary = { passed: safe && standing.incompleteReasons.length === 0, ...standing, ...judged };
    const merged = this.#sent.sort(compareSent).map(({ item }) => item);
    return { summary, kept: this.#inOrder.concat(merged), reports: this.#reports };
  }

  #add(event: ResultEvent): void {
    this.#summarizer.add(event);
    const item = this.#keep?.(event);
    if (item === undefined) return;
    const { test, index, result } = event;
    const wasSent = event.type === "logged" || result.metadata?._rampart_origin !== undefined;
    if (wasSent) this.#sent.push({ test, index, worker: String(result.metadata?._rampart_source_worker), item });
    else this.#inOrder.push(item);
  }
}

function compareSent(a: Sent<unknown>, b: Sent<unknown>): number {
  return compareCodePoints(a.test, b.test) || a.index - b.index || compareCodePoints(a.worker, b.worker);
}
