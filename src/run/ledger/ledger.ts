import type { ClosedLog, ReservedMetadata } from "../../../generated/typescript/current/metadata.ts";
import { validateReservedMetadata } from "../../../generated/typescript/current/metadata.ts";
import { checkDocument } from "../../record/document.ts";
import type { JsonObject } from "../../record/json-object.ts";
import { plural } from "../../record/plural.ts";
import { printable, quote } from "../../record/printable.ts";
import type { InputEvent, ReportHead, ResultEvent } from "../input/input-event.ts";
import { Arrivals } from "./arrivals.ts";
import { findOtherCommits, runsOf } from "./identity.ts";
import { Reasons } from "./reasons.ts";
import { findMissingShards } from "./shards.ts";
import { addFault, describeFaults, type Source } from "./source.ts";
import type { Expectations, Standing } from "./standing.ts";
import { accountForTests } from "./tests.ts";
import { findMissingWorkers, type SeenLog } from "./workers.ts";

/** Decides whether a run is whole, from its inputs' faults and from what they say of themselves. Nothing else does. */
export class Ledger {
  readonly #sources: Source[] = [];
  readonly #arrivals = new Arrivals();
  /** The logs that have no account. */
  readonly #bareLogs: SeenLog[] = [];
  readonly #reasons = new Reasons();
  readonly #failedReports: string[] = [];

  open(file = "", size = 0): Source {
    const source = { file, size, faults: [], faultCount: 0, hasAccount: false, hasStrays: false };
    this.#sources.push(source);
    return source;
  }

  /** Makes the run incomplete, for a loss that only the caller knows of. */
  addReason(reason: string): void {
    this.#reasons.addCause(reason);
  }

  /** Whether a result counts. One that has already arrived does not, nor does the record that closes a damaged merge. */
  admit(source: Source, event: ResultEvent): boolean {
    const { metadata = {}, status } = event.result;
    const { _rampart_origin: origin, _rampart_logs: logs, _rampart_incomplete_reasons: carried } = metadata;
    if (Array.isArray(carried)) for (const reason of carried) if (typeof reason === "string") this.addReason(reason);
    if (metadata._rampart_transport_truncated === true) this.#reasons.addEffect(truncation(event));
    if (origin === undefined && logs === undefined) {
      source.hasStrays = true;
      return true;
    }
    const given = { _rampart_origin: origin, _rampart_logs: logs };
    // The origin of a logged result is its envelope's, which has been checked.
    const facts = event.type === "logged" ? (given as ReservedMetadata) : this.#takeFacts(source, event.line, given);
    if (!facts) return true;
    return facts._rampart_origin !== undefined && this.#arrivals.add(facts._rampart_origin, status, event.test, source);
  }

  /** Takes whatever a reader finds besides results. */
  note(source: Source, event: Exclude<InputEvent, ResultEvent>): void {
    if (event.type === "report-end") this.#endReport(source, event.head);
    else if (event.type === "log-end") {
      const { worker, shutdown } = event;
      const { account, shard, streamed_result_count: results = 0 } = shutdown ?? {};
      source.worker = worker;
      if (account) this.#arrivals.close({ worker, results, ...(shard && { shard }), account }, source);
      else this.#bareLogs.push({ worker, shard, file: source.file, size: source.size });
    } else if (event.type !== "valid") addFault(source, event.line, event.issues);
  }

  /**
   * Ends the run. `gaps` are those in its populations. A report that says that it failed must never be part of a pass,
   * so it becomes a reason if the results are `safe` and nothing else is wrong.
   */
  close(expectations: Expectations, { gaps, safe }: { gaps: string[]; safe: boolean }): Standing {
    const logs = this.#arrivals.closedLogs();
    const seen = [...this.#bareLogs, ...logs.flatMap(toSeenLog)];
    const causes = [
      ...describeFaults(this.#sources),
      ...logs.flatMap(({ account }) => account.faults ?? []),
      ...findMissingWorkers(seen, expectations),
      ...findMissingShards(seen, expectations),
      ...findOtherCommits(logs, this.#sources, expectations),
    ];
    for (const reason of causes) this.addReason(reason);
    for (const reason of [...this.#arrivals.findLosses(), ...gaps]) this.#reasons.addEffect(reason);
    if (safe && this.#reasons.isEmpty && !expectations.isBaseline) {
      for (const file of this.#failedReports) this.addReason(`${file} says that its run failed`);
    }

    const { notRun, noResults } = accountForTests(logs, (log) => this.#arrivals.testsOf(log), expectations);
    const skipReason =
      notRun.length > 0 && !expectations.allowSkipped ? `${plural(notRun.length, "test")} did not run` : undefined;
    const incompleteReasons = [...this.#reasons.list(), ...(skipReason ? [skipReason] : [])];
    return { incompleteReasons, skipReason, runs: runsOf(logs), notRun, noResults, logs };
  }

  #endReport(source: Source, { verdict, total_runs: total, metadata = {} }: ReportHead): void {
    const { _rampart_logs, _rampart_skip_reason } = metadata as JsonObject;
    const skipReason = this.#takeFacts(source, 1, { _rampart_logs, _rampart_skip_reason })?._rampart_skip_reason;
    const { incomplete, incomplete_reasons: reasons = [] } = metadata;
    const isSkipOnly = source.hasAccount && reasons.length === 1 && reasons[0] === skipReason;
    for (const reason of reasons) if (!source.hasAccount || reason !== skipReason) this.addReason(reason);
    if (incomplete && reasons.length === 0) this.addReason(`${source.file} says that its run is incomplete`);
    if (verdict === "fail" && !(isSkipOnly && total > 0)) this.#failedReports.push(source.file);
  }

  /** Metadata is free-form, so no reader has checked the keys that the ledger rests on. */
  #takeFacts(source: Source, line: number, metadata: JsonObject): ReservedMetadata | undefined {
    const { value, issues } = checkDocument<ReservedMetadata>({ validate: validateReservedMetadata }, metadata);
    if (issues) addFault(source, line, issues);
    for (const log of value?._rampart_logs ?? []) this.#arrivals.close(log, source);
    return value;
  }
}

function toSeenLog({ worker, shard, account }: ClosedLog): SeenLog[] {
  return worker === undefined ? [] : [{ worker, shard, account }];
}

function truncation({ test, result }: ResultEvent): string {
  const worker = result.metadata?._rampart_source_worker;
  const sender = typeof worker === "string" ? `worker ${printable(worker, 80)}` : "a worker";
  return `${sender} truncated a result of ${quote(test, 80)} that was over the size cap`;
}
