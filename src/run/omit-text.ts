import type { ReservedMetadata } from "../../generated/typescript/current/metadata.ts";
import type { ReportResult } from "../../generated/typescript/current/report.ts";
import type { Issue } from "../record/issue.ts";
import { isObject, type JsonObject } from "../record/json-object.ts";
import type { AnyResult, InputEvent } from "./input/input-event.ts";

// Everything here names what stays, so that a field which is added later, or is unknown, cannot leak.

const RESULT_FIELDS: (keyof ReportResult | keyof AnyResult)[] = [
  "safe",
  "status",
  "observability_level",
  "harm_category",
  "strategy",
  "duration_seconds",
  "trace_end_reason",
];
const METADATA_KEYS: (keyof ReservedMetadata | "test_name" | "incomplete")[] = [
  "test_name",
  "incomplete",
  "_pytest_nodeid",
  "_pytest_test_name",
  "_rampart_result_index",
  "_rampart_source_worker",
  "_rampart_origin",
  "_rampart_skip_reason",
  "_rampart_unrecorded",
  "_rampart_transport_truncated",
  "_rampart_original_status",
  "_rampart_original_size_bytes",
  "_rampart_limit_bytes",
  "_rampart_population_ref_omitted",
];
const OMITTED_FAULT = "an input tells of a fault, whose text is left out";

/** An event without the text of conversations and evaluators, and without free metadata. It is judged the same. */
export function withoutText(event: InputEvent): InputEvent {
  switch (event.type) {
    case "record":
    case "logged":
      return { ...event, result: bareResult(event.result), stored: undefined };
    case "reported":
      return { ...event, result: bareResult(event.result), reported: bareResult(event.reported), stored: undefined };
    case "invalid":
    case "damaged":
      return { ...event, issues: event.issues.map((issue) => bareIssue(issue, event.type === "damaged")) };
    case "log-end":
      return { ...event, shutdown: bareLog(event.shutdown) };
    case "report-end":
      return { ...event, head: { ...event.head, metadata: bareMetadata({ ...event.head.metadata }) } };
    case "valid":
      return event;
  }
}

function pick(value: unknown, keys: readonly string[]): JsonObject | null {
  if (!isObject(value)) return null;
  const picked: JsonObject = {};
  for (const key of keys) if (value[key] !== undefined) picked[key] = value[key];
  return picked;
}

function bareResult<T extends { metadata?: JsonObject; population?: unknown; final_trace_evaluation?: unknown }>(
  result: T,
): T {
  return Object.assign(pick(result, RESULT_FIELDS) as JsonObject, {
    summary: "",
    turns: [],
    final_trace_evaluation: pick(result.final_trace_evaluation, ["outcome", "confidence"]),
    population: pick(result.population, ["id", "index", "size", "threshold"]),
    metadata: bareMetadata(result.metadata),
  }) as unknown as T;
}

/** A stored reason may quote an exception or an invalid record. */
function bareMetadata(metadata: JsonObject = {}): JsonObject {
  const bare = pick(metadata, METADATA_KEYS) as JsonObject;
  for (const key of ["incomplete_reasons", "_rampart_incomplete_reasons"]) {
    const reasons = metadata[key];
    if (Array.isArray(reasons))
      bare[key] = reasons.map((one) => (one === bare._rampart_skip_reason ? one : OMITTED_FAULT));
  }
  const logs = metadata._rampart_logs;
  // What is no list stays a fault of the input.
  if (logs !== undefined) bare._rampart_logs = Array.isArray(logs) ? logs.map(bareLog) : null;
  return bare;
}

function bareLog<T>(end: T): T {
  if (!isObject(end) || !isObject(end.account) || !Array.isArray(end.account.faults)) return end;
  return { ...end, account: { ...end.account, faults: end.account.faults.map(() => OMITTED_FAULT) } };
}

/** A pointer may hold the keys of a tool's arguments, and a message may quote a value. */
function bareIssue(issue: Issue, isAboutFile: boolean): Issue {
  if (isAboutFile && !issue.message.includes('"') && issue.path.lastIndexOf("/") <= 0) return issue;
  return { code: issue.code, path: "", message: "is not valid; `validate` says why" };
}
