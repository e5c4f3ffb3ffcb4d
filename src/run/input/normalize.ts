import type { Result } from "../../../generated/typescript/current/trace.ts";
import type { TransportResult } from "../../../generated/typescript/current/xdist.ts";
import { payloadFormatValues } from "../../../generated/typescript/trace.v2/types.ts";
import { type Checked, refuse } from "../../record/issue.ts";
import { isObject, type JsonObject } from "../../record/json-object.ts";

const BINARY_FORMATS: unknown[] = ["image", "pdf", "docx", "xlsx", "audio"];

/**
 * Rewrites, in place, what RAMPART's transport spells differently from trace v2, and keeps the difference in metadata.
 * The result is not yet validated, so anything of an unexpected type is left for the validator to refuse.
 */
export function normalizeResult(result: unknown): void {
  if (!isObject(result)) return;
  const unrecorded: string[] = [];
  function dropNull(owner: unknown, key: string, path: string): void {
    if (!isObject(owner) || owner[key] !== null) return;
    delete owner[key];
    unrecorded.push(`${path}/${key}`);
  }

  dropNull(result, "duration_seconds", "");
  dropNull(result.final_trace_evaluation, "confidence", "/final_trace_evaluation");
  for (const [index, turn] of itemsOf(result.turns).entries()) {
    if (!isObject(turn)) continue;
    dropNull(turn.eval_result, "confidence", `/turns/${index}/eval_result`);
    if (isObject(turn.request)) itemsOf(turn.request.attachments).filter(isObject).forEach(normalizePayload);
  }
  if (unrecorded.length > 0) {
    const earlier = isObject(result.metadata) ? itemsOf(result.metadata._rampart_unrecorded) : [];
    annotate(result, { _rampart_unrecorded: [...new Set([...earlier, ...unrecorded])] });
  }
}

/** Takes the transport's own flags off a valid result, unless `safe` contradicts its status. */
export function dropFlags(sent: TransportResult): Checked<Result> {
  if (sent.safe === undefined && sent.rampart_truncated === undefined) return { value: sent };
  const { safe, rampart_truncated: isMarker, ...result } = sent;
  if (safe === (result.status !== "safe"))
    return refuse("schema", "/safe", `is ${safe}, but the status is "${result.status}"`);
  if (isMarker) result.metadata = { ...result.metadata, _rampart_transport_truncated: true };
  return { value: result };
}

/** The path is data about the worker's machine, and is never opened. */
function normalizePayload(payload: JsonObject): void {
  const { format, artifact } = payload;
  const isBinary = BINARY_FORMATS.includes(format);
  const hasPath = typeof artifact === "string";
  if (!isBinary && !hasPath) return;
  annotate(payload, {
    ...(format !== undefined && { _rampart_worker_format: format }),
    ...(hasPath && { _rampart_worker_artifact_path: artifact }),
  });
  if (isBinary || payloadFormatValues.some((known) => known === format)) payload.format = "text";
  if (hasPath) payload.artifact = null;
}

function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function annotate(owner: JsonObject, notes: JsonObject): void {
  if (owner.metadata === undefined) owner.metadata = {};
  if (isObject(owner.metadata)) Object.assign(owner.metadata, notes);
}
